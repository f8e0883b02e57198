"""A position: where every card lies. It never changes; a move makes a new one by way of a draft."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from game.cards import Card
from game.events import Event, Moved, Turned

Cards = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Position:
    number: int  # of the deal
    piles: Mapping[str, Cards] = field(hash=False)  # by name, each bottom card first
    redeals_used: int = 0
    base_rank: int = 1  # that the foundations start from
    direction: int = 1  # that the foundations run in: 1 up, -1 down, 0 not yet decided

    def key(self) -> Hashable:
        """Equal for positions whose cards lie alike, however many redeals it took."""
        return tuple(self.piles.values()), self.direction

    def notation(self) -> dict[str, str]:
        return {name: " ".join(map(str, cards)) for name, cards in self.piles.items()}


class MoveOutcome(NamedTuple):
    position: Position
    events: tuple[Event, ...]  # in the order that they happened


class Draft:
    """A position under construction, and the events that have led to it."""

    __slots__ = ("base_rank", "direction", "events", "number", "piles", "redeals_used")

    def __init__(self, position: Position) -> None:
        piles = position.piles
        self.piles: dict[str, Cards] = piles.copy() if isinstance(piles, MappingProxyType) else dict(piles)
        self.number = position.number
        self.redeals_used = position.redeals_used
        self.base_rank = position.base_rank
        self.direction = position.direction
        self.events: list[Event] = []

    def shift(self, source: str, target: str, count: int = 1) -> None:
        cards = self.piles[source]
        self.piles[source] = cards[:-count]
        self.piles[target] += cards[-count:]
        self.events.append(Moved(source, target, cards[-count:]))

    def draw(self, target: str, count: int = 1) -> None:
        """Turn cards from the stock onto a pile, one by one."""
        stock = self.piles["stock"]
        drawn = tuple(card.turned(True) for card in reversed(stock[-count:]))
        self.piles["stock"] = stock[:-count]
        self.piles[target] += drawn
        self.events.append(Moved("stock", target, drawn))

    def turn_up(self, name: str) -> None:
        cards = self.piles[name]
        if cards and not cards[-1].face_up:
            self.piles[name] = (*cards[:-1], cards[-1].turned(True))
            self.events.append(Turned(name, self.piles[name][-1]))

    def finish(self) -> Position:
        return Position(self.number, MappingProxyType(self.piles), self.redeals_used, self.base_rank, self.direction)
