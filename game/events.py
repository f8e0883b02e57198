"""What happens in a move. Scores, sounds and sprites follow these, and work nothing out for themselves."""

from typing import NamedTuple

from game.cards import Card


class Moved(NamedTuple):
    source: str
    target: str
    cards: tuple[Card, ...]  # as they now lie, bottom first


class Turned(NamedTuple):
    """A card has turned face up where it lies."""

    pile: str
    card: Card


class Redealt(NamedTuple):
    piles: tuple[str, ...]  # that have been laid out afresh


Event = Moved | Turned | Redealt
