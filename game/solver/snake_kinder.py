"""A kinder game for rows that build in suit beside cells. A position is only how far each row has been dug.

A card is *dug* once it no longer lies where the luck of the deal put it. Dug cards may lie anywhere that they fit: as
many go home as the dug cards below them allow, as many are built as there are hosts, and the rest need cells. In a real
position a card is home only if one of each lower rank is, and is built only on a row's undug top card or on a card that
is built, since an empty row takes nothing. So a real position never needs fewer cells than `_count` says, and a real
win digs the rows in an order that wins here. If none does, the position is lost.

Two shortcuts keep the search small.
- A top card is dug at once when every copy of the card below it can go home. Nothing could then need it as a host, so
  no count is the worse for it, then or later.
- As in `CellsForm`, a move to a cell waits for the move that needs it. So cards are dug only on the way to one that
  has a place, to a host for a card that is dug already, or to a card and its host in two rows.
"""

from typing import Final

from game.solver.form import FIRST, PackedForm
from game.solver.specialist import Specialist
from game.solver.stacks import Stack

# What happens to a card.
DUG: Final = 0
UNCOVERED: Final = 1
DEALT_ON: Final = 2  # it was dealt on its host, which has been uncovered


class Suit:
    """How many copies of each of a suit's cards are dug, and how many top a row. Many positions share it."""

    def __init__(self, dug: list[int], tops: list[int], copies: int) -> None:
        self.dug = dug  # by rank
        self.tops = tops
        self.after: list[Suit | None] = [None] * (3 * len(dug))
        self.cells = 0  # that the suit needs
        # Each has a bit for a rank.
        self.placeable = 0  # a copy of it might go home or be built
        self.spent = 0
        self.wanted_hosts = 0  # a dug card could be built on it
        self._count(copies)

    def _count(self, copies: int) -> None:
        home = [copies]
        for rank in range(1, len(self.dug) - 1):
            home.append(min(self.dug[rank], home[-1]))
            if home[rank - 1]:
                self.placeable |= 1 << rank
            if home[rank - 1] == copies:
                self.spent |= 1 << rank
            if self.dug[rank]:
                self.wanted_hosts |= 2 << rank
        built = 0
        for rank in range(len(self.dug) - 2, 0, -1):
            hosts = built + self.tops[rank + 1]
            if hosts:
                self.placeable |= 1 << rank
            built = min(self.dug[rank], hosts)
            self.cells += max(self.dug[rank] - home[rank] - built, 0)


class Layer:
    """A row with some of its cards dug."""

    def __init__(self, suit: int, rank: int, key: int) -> None:
        self.suit = suit  # of its top card
        self.rank = rank  # 0 for an empty row
        self.key = key
        self.dealt_on = 0  # how many cards were dealt as a run on its top card, and count as dug with it uncovered
        self.below: Layer | None = None


class Dig:
    """A position of the kinder game."""

    def __init__(self, rows: list[Layer], suits: list[Suit], key: int, cells: int) -> None:
        self.rows = rows
        self.suits = suits
        self.key = key
        self.cells = cells

    def copy(self) -> "Dig":
        return Dig(self.rows.copy(), self.suits.copy(), self.key, self.cells)


class KinderSnake(Specialist):
    def __init__(self, form: PackedForm, state: list[int], allowance: int) -> None:
        super().__init__(form, state, allowance)
        terms = self.terms = form.terms
        lengths = [terms.after[card] + 1 for card in terms.cards if terms.rank[card] == 1]
        self.dug = [[0, *[terms.copies] * length, 0] for length in lengths]
        self.tops = [[0] * (length + 2) for length in lengths]
        self.known: dict[bytes, Suit] = {}
        self.unit = 1
        rows = [self._layers(form.piles.all[row]) for row in state[FIRST : form.first_cell]]
        suits = [self._suit(self.dug[suit], self.tops[suit]) for suit in range(len(lengths))]
        self.seen: set[int] = set()
        self.waiting: list[Dig] = []
        self._add(Dig(rows, suits, 0, sum([suit.cells for suit in suits])))

    def _layers(self, pile: Stack) -> Layer:
        terms, piles = self.terms, self.form.piles.all
        cores = [piles[pile.core]]
        while cores[-1].size:
            cores.append(piles[self.form.piles.lifted(cores[-1], 1).core])
        layers = [Layer(terms.suit[core.card], terms.rank[core.card], self.unit) for core in cores]
        for index in range(1, len(cores)):
            layers[index - 1].below = layers[index]
            layers[index].dealt_on = cores[index - 1].size - cores[index].size - 1
        self.unit *= len(layers)
        pile = cores[0]
        if pile.size:
            self.tops[layers[0].suit][layers[0].rank] += 1
        while pile.size:
            self.dug[terms.suit[pile.card]][terms.rank[pile.card]] -= 1
            pile = piles[pile.below]
        return layers[0]

    def _suit(self, dug: list[int], tops: list[int]) -> Suit:
        key = bytes(dug + tops)
        suit = self.known.get(key)
        if suit is None:
            suit = self.known[key] = Suit(dug, tops, self.terms.copies)
            self.nodes += 10
        return suit

    def memory(self) -> int:
        return 100 * len(self.seen) + 350 * len(self.waiting) + 1400 * len(self.known)

    def _change(self, dig: Dig, number: int, rank: int, change: int) -> None:
        suit = dig.suits[number]
        after = suit.after[3 * rank + change]
        if after is None:
            dug, tops = suit.dug.copy(), suit.tops.copy()
            dug[rank] += change != UNCOVERED
            tops[rank] += int(change == UNCOVERED) - int(change == DUG)
            after = suit.after[3 * rank + change] = self._suit(dug, tops)
        dig.suits[number] = after
        dig.cells += after.cells - suit.cells

    def _dig(self, dig: Dig, row: int) -> bool:
        """Dig a row's top card, and say whether there was room for it before it uncovered the next."""
        layer = dig.rows[row]
        below = layer.below
        if below is None:
            return False
        self._change(dig, layer.suit, layer.rank, DUG)
        if dig.cells > self.terms.cells:
            return False
        dig.rows[row] = below
        dig.key += layer.key
        if below.rank:
            self._change(dig, below.suit, below.rank, UNCOVERED)
            for step in range(below.dealt_on):
                self._change(dig, below.suit, below.rank - 1 - step, DEALT_ON)
        return True

    def _add(self, dig: Dig) -> None:
        self.nodes += 1
        row = 0
        while row < len(dig.rows):
            layer = dig.rows[row]
            row = 0 if dig.suits[layer.suit].spent >> layer.rank & 1 and self._dig(dig, row) else row + 1
        if dig.key == self.unit - 1:  # every row is dug out, which proves nothing
            self.is_exhaustive = False
            self.ended = True
        if dig.key not in self.seen:
            self.seen.add(dig.key)
            self.waiting.append(dig)

    def step(self) -> None:
        if not self.waiting:
            self.ended = True
            return
        start = self.waiting.pop()
        # The positions that digging one row passes through, before any card has a place.
        idle: list[Dig] = []
        idle_rows: list[int] = []
        for row in range(len(start.rows)):
            dig = start
            while dig.rows[row].rank:
                self.nodes += 1
                layer = dig.rows[row]
                has_place = dig.suits[layer.suit].placeable >> layer.rank & 1
                dig = dig.copy()
                if not self._dig(dig, row):
                    break
                top = dig.rows[row]
                if has_place or top.dealt_on or dig.suits[top.suit].wanted_hosts >> top.rank & 1:
                    self._add(dig)
                    break
                if top.rank:
                    idle.append(dig)
                    idle_rows.append(row)
        self._add_meetings(start, idle, idle_rows)

    def _add_meetings(self, start: Dig, idle: list[Dig], idle_rows: list[int]) -> None:
        """A host that is uncovered in one row, and its guest from another."""
        guests = [*start.rows, *[idle[index].rows[idle_rows[index]] for index in range(len(idle))]]
        for index in range(len(idle)):
            host = idle[index].rows[idle_rows[index]]
            for other in range(len(guests)):
                guest = guests[other]
                if guest.rank + 1 == host.rank and guest.suit == host.suit and guest.rank:
                    row = other if other < len(start.rows) else idle_rows[other - len(start.rows)]
                    if row != idle_rows[index]:
                        self._dig_through(idle[index].copy(), row, guest)

    def _dig_through(self, dig: Dig, row: int, last: Layer) -> None:
        while self._dig(dig, row):
            if dig.rows[row] is last.below:
                self._add(dig)
                return
