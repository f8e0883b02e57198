"""Stacks, foundations and stocks, each stored once under a number, so that a position is a short list of numbers."""

from typing import Final

from game.solver.terms import Tactic, Terms

DOWN: Final = 256  # added to a card that lies face down
EMPTY: Final = 0  # the number of the empty pile


class Stack:
    """A row or reserve: a card on a shorter pile. What the search asks of a pile is worked out once, here."""

    def __init__(self, number: int, below: int, card: int, down: bool) -> None:
        self.number = number
        self.below = below
        self.card = card
        self.down = down
        self.size = 0
        self.run = 0  # how many cards at the top may move together
        self.built = False  # the top card lies on a face-up card that it could be put on
        self.lowest = DOWN  # the lowest rank
        self.cost = 0
        self.core = EMPTY  # what is left without the cards that are built on top
        # The piles that are one card taller form a linked list.
        self.first_taller = EMPTY
        self.sibling = EMPTY


class Stacks:
    def __init__(self, terms: Terms, tactic: Tactic) -> None:
        self.terms = terms
        self.all = [Stack(EMPTY, EMPTY, 0, False)]
        self.card_cost = tactic.weight("card")
        self.down_cost = tactic.weight("down")
        self.loose_cost = tactic.weight("loose")
        self.seam_cost = tactic.weight("seam")
        self.block_cost = tactic.weight("block")
        self.suit_block_cost = tactic.weight("suit_block")
        self.bury_cost = tactic.weight("bury")
        self.base_cost = tactic.weight("base")
        self.row_cost = tactic.weight("row")
        self.longest = max(terms.rank)

    def stack(self, cards: list[int]) -> int:
        pile = self.all[EMPTY]
        for card in cards:
            pile = self.push(pile, card)
        return pile.number

    def push(self, pile: Stack, card: int) -> Stack:
        down = card >= DOWN
        if down:
            card -= DOWN
        number = pile.first_taller
        while number != EMPTY:
            taller = self.all[number]
            if taller.card == card and taller.down == down:
                return taller
            number = taller.sibling
        taller = Stack(len(self.all), pile.number, card, down)
        taller.sibling = pile.first_taller
        pile.first_taller = taller.number
        self.all.append(taller)
        self._describe(taller, pile)
        return taller

    def carry(self, source: Stack, count: int, target: Stack) -> Stack:
        """The target with the source's top cards on it."""
        if count > 1:
            target = self.carry(self.all[source.below], count - 1, target)
        return self.push(target, source.card)

    def lifted(self, pile: Stack, count: int) -> Stack:
        """What is left when the top cards have gone, turned up."""
        for _ in range(count):
            pile = self.all[pile.below]
        return self.push(self.all[pile.below], pile.card) if pile.down else pile

    def _describe(self, pile: Stack, below: Stack) -> None:
        terms = self.terms
        card = pile.card
        rank = terms.rank[card]
        shown = not pile.down and not below.down
        joined = shown and terms.runs[card][below.card] != 0
        pile.size = below.size + 1
        pile.run = below.run + 1 if joined else 1
        pile.built = shown and terms.builds[card][below.card] != 0
        pile.lowest = rank if rank < below.lowest else below.lowest
        pile.core = below.core if pile.built else pile.number

        cost = below.cost + self.card_cost
        if pile.down:
            cost += self.down_cost
        if below.size == 0:
            cost += self.row_cost + self.base_cost * (self.longest - rank) // self.longest
        elif not joined:
            cost += self.seam_cost if pile.built else self.loose_cost
            if rank > below.lowest:
                cost += self.block_cost
        if rank > below.lowest:
            cost += self._blocking_cost(card, below)
        pile.cost = cost

    def _blocking_cost(self, card: int, pile: Stack) -> int:
        rank = self.terms.rank[card]
        buried = 0
        own_suit = 0
        while pile.lowest < rank:
            gap = rank - self.terms.rank[pile.card]
            if gap > 0:
                buried += gap
                if pile.card + gap == card:
                    own_suit = self.suit_block_cost
            pile = self.all[pile.below]
        return own_suit + self.bury_cost * buried // 16


class Home:
    """The foundations: how many copies of each card are on them. The number before a suit counts as all home."""

    def __init__(self, number: int, counts: bytes, terms: Terms) -> None:
        self.number = number
        self.counts = counts
        self.total = 0
        self.lag = 0  # grows with the square of what each foundation lacks, since the slowest holds up the game
        for card in terms.cards:
            self.total += counts[card]
            self.lag += (terms.copies - counts[card]) * terms.after[card]


class Homes:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.all: list[Home] = []
        self.numbers: dict[bytes, int] = {}
        self.single = [bytes([count]) for count in range(terms.copies + 1)]
        self.steps: dict[int, int] = {}

    def holding(self, cards: list[int]) -> int:
        counts = bytearray(self.terms.size)
        for card in self.terms.cards:
            if self.terms.rank[card] == 1:
                counts[card - 1] = self.terms.copies
        for card in cards:
            counts[card] += 1
        return self._number(bytes(counts))

    def changed(self, number: int, card: int, by: int) -> int:
        """The foundations with one copy of a card more (by 1) or less (by -1)."""
        step = (number * DOWN + card) * by
        after = self.steps.get(step)
        if after is None:
            counts = self.all[number].counts
            after = self._number(counts[:card] + self.single[counts[card] + by] + counts[card + 1 :])
            self.steps[step] = after
        return after

    def _number(self, counts: bytes) -> int:
        number = self.numbers.setdefault(counts, len(self.all))
        if number == len(self.all):
            self.all.append(Home(number, counts, self.terms))
        return number


class Talons:
    """A talon is the waste from the bottom up, then the stock from the top down. Turning cards does not change it."""

    def __init__(self) -> None:
        self.all: list[bytes] = []
        self.numbers: dict[bytes, int] = {}

    def number(self, cards: bytes) -> int:
        number = self.numbers.setdefault(cards, len(self.all))
        if number == len(self.all):
            self.all.append(cards)
        return number

    def without(self, number: int, index: int) -> int:
        cards = self.all[number]
        return self.number(cards[:index] + cards[index + 1 :])
