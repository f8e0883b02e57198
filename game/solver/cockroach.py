"""Cockroach without the order of its rows, which takes most of a form's time to no purpose.

A run can be shifted between hosts of one rank, so all that matters about the ordinary rows is which cards they hold.
They need one row for each card that is left without a host when as many as possible have one. The reserve fills
any row that can be emptied, and a card goes home whenever that costs no row. Those two habits can lose a win.
"""

from typing import Final

from game.solver.form import FIRST, HOME, RESERVE, TALON, TURNED, PackedForm
from game.solver.stacks import Home, Stack
from game.solver.terms import ANY_NUMBER, Terms

SUITS: Final = 5
PATTERNS: Final = 1 << SUITS  # of the cards of one rank, with a bit for each suit


class Waste:
    """A card on a shorter waste."""

    def __init__(self, below: "Waste | None", card: int, key: int) -> None:
        self.below = below
        self.card = card
        self.key = key  # a bit for each place in the first talon
        self.cost = -1  # until it is rated
        self.lowest = ANY_NUMBER  # rank


class Layout:
    """A position. Each is made by changing a copy of the one before."""

    def __init__(self, ranks: bytes, home: Home, reserve: Stack, trump_row: Stack, waste: Waste, dealt: int) -> None:
        self.before: Layout | None = None
        self.ranks = ranks  # for each rank, the pattern of its cards in the ordinary rows
        self.home = home
        self.reserve = reserve
        self.trump_row = trump_row
        self.waste = waste
        self.dealt = dealt  # cards of the first talon
        self.rows = 0  # that are needed

    def next(self) -> "Layout":
        after = Layout(self.ranks, self.home, self.reserve, self.trump_row, self.waste, self.dealt)
        after.before = self
        after.rows = self.rows
        return after


def _homeless(terms: Terms, firsts: list[int]) -> bytes:
    """By the patterns of guests and hosts, how many guests are left over. That is Hall's theorem."""
    takers = [sum([terms.builds[guest][host + 1] << suit for suit, host in enumerate(firsts)]) for guest in firsts]
    table = [0] * (PATTERNS * PATTERNS)
    for guests in range(1, PATTERNS):
        suits = [suit for suit in range(SUITS) if guests >> suit & 1]
        willing = 0
        for suit in suits:
            willing |= takers[suit]
        for hosts in range(PATTERNS):
            most = len(suits) - (willing & hosts).bit_count()
            for suit in suits:
                most = max(most, table[(guests ^ 1 << suit) * PATTERNS + hosts])
            table[guests * PATTERNS + hosts] = most
    return bytes(table)


class Cockroach:
    def __init__(self, form: PackedForm, state: list[int]) -> None:
        terms = self.terms = form.terms
        self.piles = form.piles
        self.homes = form.homes
        self.firsts = [card for card in terms.cards if terms.rank[card] == 1]
        self.homeless = _homeless(terms, self.firsts)
        self.single = [bytes([pattern]) for pattern in range(PATTERNS)]
        self.most_rows = terms.rows - 1
        self.talon = form.talons.all[state[TALON]]
        self.wastes: dict[int, Waste] = {}

        waste = Waste(None, 0, 0)
        for place in range(state[TURNED]):
            waste = self._turned(waste, place)
        piles, ranks = self.piles.all, bytes(max(terms.rank) + 2)
        home = self.homes.all[state[HOME]]
        self.start = Layout(ranks, home, piles[state[RESERVE]], piles[state[FIRST]], waste, state[TURNED])
        for row in state[FIRST + 1 : form.first_cell]:
            self._add_run(self.start, piles[row], piles[row].size)

    def _turned(self, waste: Waste, place: int) -> Waste:
        key = waste.key | 1 << place
        taller = self.wastes.get(key)
        if taller is None:
            taller = self.wastes[key] = Waste(waste, self.talon[place], key)
        return taller

    def _as_guest(self, layout: Layout, card: int) -> int:
        """How many more rows are needed if the card comes or goes, as far as it needs a host."""
        rank = self.terms.rank[card]
        guests, hosts = layout.ranks[rank], layout.ranks[rank + 1]
        changed = guests ^ 1 << self.terms.suit[card]
        return self.homeless[changed * PATTERNS + hosts] - self.homeless[guests * PATTERNS + hosts]

    def _as_host(self, layout: Layout, card: int) -> int:
        """The same, as far as it is a host."""
        rank = self.terms.rank[card]
        guests, hosts = layout.ranks[rank - 1] * PATTERNS, layout.ranks[rank]
        return self.homeless[guests + (hosts ^ 1 << self.terms.suit[card])] - self.homeless[guests + hosts]

    def _fits(self, layout: Layout, card: int) -> bool:
        return card != 0 and layout.rows + self._as_guest(layout, card) <= self.most_rows

    def _holds(self, layout: Layout, card: int) -> bool:
        return layout.ranks[self.terms.rank[card]] >> self.terms.suit[card] & 1 == 1

    def _toggle(self, layout: Layout, card: int) -> None:
        """Put a card in the ordinary rows, or take it out."""
        rank, ranks = self.terms.rank[card], layout.ranks
        layout.rows += self._as_guest(layout, card) + self._as_host(layout, card)
        layout.ranks = ranks[:rank] + self.single[ranks[rank] ^ 1 << self.terms.suit[card]] + ranks[rank + 1 :]

    def _add_run(self, layout: Layout, pile: Stack, count: int) -> None:
        for _ in range(count):
            self._toggle(layout, pile.card)
            pile = self.piles.all[pile.below]

    def _fits_trump_row(self, layout: Layout, card: int) -> bool:
        row = layout.trump_row
        return self.terms.trumps[card] != 0 and (row.size == 0 or self.terms.builds[card][row.card] != 0)

    def _change_home(self, layout: Layout, card: int, by: int) -> None:
        layout.home = self.homes.all[self.homes.changed(layout.home.number, card, by)]

    def _lift_trump_row(self, layout: Layout, count: int) -> None:
        layout.trump_row = self.piles.lifted(layout.trump_row, count)
        if layout.trump_row.size == 0 and self.terms.trumps[layout.reserve.card]:
            layout.trump_row = self.piles.push(layout.trump_row, layout.reserve.card)
            layout.reserve = self.piles.lifted(layout.reserve, 1)

    def _wanted(self, layout: Layout, first: int) -> int:
        """The card that a foundation takes next, or the unused number after its suit."""
        counts = layout.home.counts
        while counts[first]:
            first += 1
        return first

    def settled(self, layout: Layout) -> Layout:
        while True:
            after = self._habit(layout)
            if after is None:
                return layout
            layout = after

    def _habit(self, layout: Layout) -> Layout | None:
        if layout.reserve.size and layout.rows < self.most_rows:
            after = self._played(layout, True)
            self._toggle(after, layout.reserve.card)
            return after
        for first in self.firsts:
            card = self._wanted(layout, first)
            if self._holds(layout, card) and self._as_host(layout, card) == 0:
                return self._sent_home(layout, card)
            if card == layout.trump_row.card:
                after = layout.next()
                self._change_home(after, card, 1)
                self._lift_trump_row(after, 1)
                return after
        return None

    def _sent_home(self, layout: Layout, card: int) -> Layout:
        after = layout.next()
        self._toggle(after, card)
        self._change_home(after, card, 1)
        return after

    def _played(self, layout: Layout, from_reserve: bool) -> Layout:
        after = layout.next()
        if from_reserve:
            after.reserve = self.piles.lifted(layout.reserve, 1)
        else:
            after.waste = layout.waste.below or layout.waste
        return after

    def children(self, layout: Layout) -> list[Layout]:
        """They are not settled."""
        children: list[Layout] = []
        if layout.dealt < len(self.talon):
            child = layout.next()
            child.waste = self._turned(layout.waste, layout.dealt)
            child.dealt += 1
            children.append(child)
        self._add_plays(layout, layout.waste.card, False, children)
        self._add_plays(layout, layout.reserve.card, True, children)
        for first in self.firsts:
            card = self._wanted(layout, first)
            if self._holds(layout, card) and layout.rows + self._as_host(layout, card) <= self.most_rows:
                children.append(self._sent_home(layout, card))
            self._add_returns(layout, card - 1, children)
        self._add_trump_row_moves(layout, children)
        return children

    def _add_plays(self, layout: Layout, card: int, from_reserve: bool, children: list[Layout]) -> None:
        if card and layout.home.counts[card - 1]:
            children.append(self._played(layout, from_reserve))
            self._change_home(children[-1], card, 1)
        elif self._fits(layout, card):
            children.append(self._played(layout, from_reserve))
            self._toggle(children[-1], card)
        if self._fits_trump_row(layout, card):
            children.append(self._played(layout, from_reserve))
            children[-1].trump_row = self.piles.push(layout.trump_row, card)

    def _add_returns(self, layout: Layout, card: int, children: list[Layout]) -> None:
        """Cards come back only to be hosts: for a card that has none, or for the top of the waste or the reserve."""
        while self.terms.rank[card] > 1 and self._fits(layout, card):
            saves_row = self._as_host(layout, card) < 0
            layout = layout.next()
            self._change_home(layout, card, -1)
            self._toggle(layout, card)
            if saves_row:
                children.append(layout)
                return
            for from_reserve in (False, True):
                guest = layout.reserve.card if from_reserve else layout.waste.card
                if self.terms.builds[guest][card] and self._fits(layout, guest):
                    children.append(self._played(layout, from_reserve))
                    self._toggle(children[-1], guest)
            card -= 1

    def _add_trump_row_moves(self, layout: Layout, children: list[Layout]) -> None:
        head = layout.trump_row
        for count in range(1, layout.trump_row.size + 1):
            if self._fits(layout, head.card):
                child = layout.next()
                self._add_run(child, layout.trump_row, count)
                self._lift_trump_row(child, count)
                children.append(child)
            head = self.piles.all[head.below]
        rank = self.terms.rank
        for card in range(self.firsts[-1], self.terms.size - 1):
            if self._holds(layout, card) and self._fits_trump_row(layout, card):
                makes_way = rank[card] == rank[layout.waste.card] or rank[card] == rank[layout.reserve.card]
                if makes_way or self._as_guest(layout, card) < 0:
                    self._add_parking(layout, card, children)

    def _add_parking(self, layout: Layout, card: int, children: list[Layout]) -> None:
        """A trump goes to the trump row, with as short a run as leaves no other card without a host."""
        child = layout.next()
        run = [card]
        while run:
            card = run[-1]
            child.trump_row = self.piles.push(child.trump_row, card)
            guests = self.terms.guests[card] if self._as_host(child, card) > 0 else b""
            self._toggle(child, card)
            run = [guest for guest in guests if self._holds(child, guest) and self._as_guest(child, guest) < 0]
            # Without an empty row there may be no way to choose which card comes along.
            if len(run) > 1 and layout.rows == self.most_rows:
                return
        children.append(child)

    def is_won(self, layout: Layout) -> bool:
        return layout.home.total == self.terms.total
