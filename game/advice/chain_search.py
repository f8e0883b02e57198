"""Tries every chain of known cards, in the games where one pile takes a card a rank above or below its top.

A position is the set of places that still hold a card, as bits. Rank 0 is a card that has not been seen.
"""

from dataclasses import dataclass
from typing import Final

_RANKS: Final = 64
_MOST_POSITIONS: Final = 600
_LOOKING_AHEAD: Final = 3  # cards of the chain that the next deal could start


@dataclass
class ChainTable:
    ranks: list[int]  # by place
    covers: list[int]  # by place: the places that must be empty first
    above: list[int]  # by place: those, and all that cover them in turn
    takes: list[int]  # by rank: the ranks that go on it, as bits
    unseen: list[int]  # by rank: how many cards
    stock: int


@dataclass
class ChainWeights:
    card: int
    covered: int
    depth: int  # for each card that lies on a covered one, however far up
    hidden: int
    scarce: int  # for the cards of a rank, over those that they could go on
    alike: int  # for each two of one rank
    opening: int  # for the chance that the next deal starts a chain
    chain: int  # for that chain's length


def _bits(number: int) -> int:
    count = 0
    while number:
        number &= number - 1
        count += 1
    return count


class ChainSearch:
    def __init__(self, table: ChainTable, weights: ChainWeights) -> None:
        self.table = table
        self.weights = weights
        self.seen: dict[int, int] = {}
        self.way: list[int] = []
        self.best: list[int] = []  # the places of the best chain, in order
        self.lowest = 1 << 40
        self.looked_at = 0

    def extend(self, held: int, top: int) -> None:
        table = self.table
        if self.seen.get(held * _RANKS + top, 0) or self.looked_at >= _MOST_POSITIONS:
            return
        self.seen[held * _RANKS + top] = 1
        self.looked_at += 1
        is_end = True
        for place in range(len(table.ranks)):
            if self._can_go(held, top, place):
                is_end = False
                self.way.append(place)
                self.extend(held - (1 << place), table.ranks[place])
                self.way.pop()
        if is_end or (table.stock and len(self.way)):
            cost = self._cost(held)
            if cost < self.lowest:
                self.lowest = cost
                self.best = self.way.copy()

    def _can_go(self, held: int, top: int, place: int) -> bool:
        table = self.table
        return (
            held >> place & 1 == 1
            and table.takes[top] >> table.ranks[place] & 1 == 1
            and not held & table.covers[place]
        )

    def _cost(self, held: int) -> int:
        table = self.table
        weights = self.weights
        if not held:
            return -(1 << 30)
        cost = 0
        counts = [0] * len(table.takes)
        for place in range(len(table.ranks)):
            if held >> place & 1:
                counts[table.ranks[place]] += 1
                cost += weights.card
                if held & table.covers[place]:
                    cost += weights.covered if table.ranks[place] else weights.hidden
                    cost += weights.depth * _bits(held & table.above[place])
        chances = 0
        for rank in range(1, len(table.takes)):
            hosts = 0
            for host in range(1, len(table.takes)):
                hosts += counts[host] + table.unseen[host] if table.takes[host] >> rank & 1 else 0
            cost += weights.scarce * counts[rank] * counts[rank] // (1 + hosts)
            cost += weights.alike * (counts[rank] * (counts[rank] - 1) // 2)
            if table.unseen[rank]:
                length = self._longest(held, rank, _LOOKING_AHEAD)
                chances += table.unseen[rank] * (weights.chain * length + (weights.opening if length else 0))
        return cost + chances // max(sum(table.unseen), 1)

    def _longest(self, held: int, top: int, most: int) -> int:
        longest = 0
        for place in range(len(self.table.ranks)):
            if longest < most and self._can_go(held, top, place):
                longest = max(longest, 1 + self._longest(held - (1 << place), self.table.ranks[place], most - 1))
        return longest
