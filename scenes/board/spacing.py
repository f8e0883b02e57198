"""How far apart the cards of a fan lie, so that however long it grows no index is cut in half.

A fan that is short of room gives up, in this order: its slack; a little of each index's size; the cards inside a run of
one suit, which can be told from its ends; the cards inside any built run; more of each index's size.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.cards import Card
from game.position import Cards
from scenes.ui.easing import clamp

_LEAST_BEFORE_CLOSING_A_SUIT, _LEAST_BEFORE_CLOSING_A_RUN = 0.88, 0.8  # of an index's size


class Measures(NamedTuple):
    """How much of a covered card shows, in pixels along the fan."""

    whole: float  # enough for its whole index
    roomy: float  # where there is room to spare
    edge: float  # of a card that is closed up: blank margin only
    least_back: float  # enough of a face-down card to show its colour
    roomy_back: float


class Gap(NamedTuple):
    """From a card to the one that lies on it."""

    length: float
    squeeze: float = 1  # what shows is drawn so much smaller along the fan, so that nothing is cut
    closed: bool = False  # only its edge shows


def gaps(cards: Cards, spare: float, measures: Measures, is_built: Callable[[Card, Card], bool]) -> list[Gap]:
    """One for each card but the top one, and `spare` at most in all. `is_built` takes the upper card first."""
    covered = cards[:-1]
    faces = sum(card.face_up for card in covered)
    backs = len(covered) - faces
    back = clamp((spare - faces * measures.roomy) / max(backs, 1), measures.least_back, measures.roomy_back)
    back = min(back, spare / max(len(covered), 1))
    room = spare - backs * back
    edge = min(measures.edge, room / max(faces, 1) / 2)
    closed: set[int] = set()

    def face() -> float:
        return min((room - len(closed) * edge) / max(faces - len(closed), 1), measures.roomy)

    def in_suit(card: Card, under: Card) -> bool:
        return card.suit is under.suit and card.rank == under.rank - 1

    for joined, least in ((in_suit, _LEAST_BEFORE_CLOSING_A_SUIT), (is_built, _LEAST_BEFORE_CLOSING_A_RUN)):
        for index in range(1, len(covered)):
            if face() >= measures.whole * least:
                break
            under, card, over = cards[index - 1 : index + 2]
            if under.face_up and joined(card, under) and joined(over, card):
                closed.add(index)
    open_gap = Gap(face(), min(face() / measures.whole, 1))
    back_gap = Gap(back, (back / measures.roomy_back) ** 2)  # or little but its white margin would show
    return [
        Gap(edge, closed=True) if index in closed else open_gap if card.face_up else back_gap
        for index, card in enumerate(covered)
    ]
