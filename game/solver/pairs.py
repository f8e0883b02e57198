"""Pyramid. A position is one number: the cards left, how far the stock has been turned, and the redeals used."""

from typing import Final

from game.solver.depth_first import Maze

_PASS_BITS: Final = 2
_PASS_MASK: Final = (1 << _PASS_BITS) - 1
MOST_REDEALS: Final = _PASS_MASK
UNLIMITED: Final = -1


class PairMaze(Maze):
    """Cards go by their index in `ranks`: the places, the waste from the bottom up, the stock from the top down.

    `covers[card]` has a bit for each place that must be empty before that place is free.
    """

    def __init__(self, ranks: list[int], covers: list[int], total: int, redeals: int, clear_all: bool) -> None:
        self.ranks = ranks
        self.covers = covers
        self.total = total
        self.redeals = redeals  # that are left at the start
        self.places = len(covers)
        self.in_places = (1 << self.places) - 1
        self.goal = (1 << len(ranks)) - 1 if clear_all else self.in_places
        self.shift = _PASS_BITS + len(ranks).bit_length()
        talon = range(self.places, len(ranks))
        self.spares = [[card for card in talon if ranks[card] == rank] for rank in range(total + 1)]
        self.known: dict[int, bool] = {}

    def state(self, left: int, turned: int, redeals_used: int) -> int:
        """`turned` is moved on to the index of the stock's top card."""
        while turned < len(self.ranks) and not left >> turned & 1:
            turned += 1
        return left << self.shift | turned << _PASS_BITS | redeals_used

    def turned(self, state: int) -> int:
        return (state & ((1 << self.shift) - 1)) >> _PASS_BITS

    def is_won(self, state: int) -> bool:
        return state >> self.shift & self.goal == 0

    def is_new(self, state: int, seen: set[int]) -> bool:
        """Not if the same cards have lain so with more redeals in hand."""
        return not any(state - spared in seen for spared in range((state & _PASS_MASK) + 1))

    def cards_taken(self, state: int, child: int) -> list[int]:
        gone = (state ^ child) >> self.shift
        return [card for card in range(len(self.ranks)) if gone >> card & 1]

    def children(self, state: int) -> list[int]:
        left = state >> self.shift
        turned = self.turned(state)
        used = state & _PASS_MASK
        free = self._free_places(left)
        for card in free:
            # It pairs with nothing and only covers others, so it can never be better to wait.
            if self.ranks[card] == self.total:
                return [self.state(left ^ 1 << card, turned, used)]

        found: list[int] = []
        waste = turned - 1
        while waste >= self.places and not left >> waste & 1:
            waste -= 1
        tops = [waste] if waste >= self.places else []
        if turned < len(self.ranks):
            found.append(self.state(left, turned + 1, used))
            tops.append(turned)
        elif tops and used != self.redeals:
            found.append(self.state(left, self.places, used if self.redeals == UNLIMITED else used + 1))
        for taken in self._removals(tops + free):
            if self._could_clear(self._with_spares_first(left ^ taken)):
                found.append(self.state(left ^ taken, turned, used))
        return found

    def _free_places(self, left: int) -> list[int]:
        return [card for card in range(self.places) if left >> card & 1 and not left & self.covers[card]]

    def _removals(self, free: list[int]) -> list[int]:
        found: list[int] = []
        for index in range(len(free)):
            card = free[index]
            wanted = self.total - self.ranks[card]
            if wanted == 0:
                found.append(1 << card)
            for later in range(index + 1, len(free)):
                if self.ranks[free[later]] == wanted:
                    found.append(1 << card | 1 << free[later])
        return found

    def _with_spares_first(self, left: int) -> int:
        """The same places, and as many of each rank in the talon, but always the first ones."""
        same = left & self.in_places
        for rank in range(1, self.total):
            spares = self.spares[rank]
            count = 0
            for card in spares:
                if left >> card & 1:
                    same |= 1 << spares[count]
                    count += 1
        return same

    def _could_clear(self, left: int) -> bool:
        """In a kinder game, where every card of the talon is always free. Any real win is a win there too."""
        if left & self.in_places == 0:
            return True
        known = self.known.get(left)
        if known is None:
            known = self._try_to_clear(left)
            self.known[left] = known
        return known

    def _try_to_clear(self, left: int) -> bool:
        free = self._free_places(left)
        for taken in self._removals(free):
            if self._could_clear(left ^ taken):
                return True
        for card in free:
            last = -1
            for spare in self.spares[max(self.total - self.ranks[card], 0)]:
                if left >> spare & 1:
                    last = spare
            if last >= 0 and self._could_clear(left ^ 1 << card ^ 1 << last):
                return True
        return False
