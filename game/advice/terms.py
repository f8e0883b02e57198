"""A piece of advice, and the kinds of reason that it can have."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.messages import Message
from game.moves import Move


class Why(Enum):
    """What a reason claims. Code may branch on this, and never on the words."""

    WINS = auto()
    SAFE_HOME = auto()
    HOME = auto()
    DIRECTION = auto()  # it decides which way the foundations run
    WHOLE_SUIT = auto()
    TURNS_UP = auto()
    UNWINDS = auto()  # a card leaves the reserve or the braid
    EMPTIES = auto()  # a row or a cell
    CHAIN = auto()  # so many more cards follow it, one on another
    CLEARS = auto()  # cards leave the table, in a game of matching
    BUILDS = auto()
    JOINS = auto()  # in suit, where only such runs move
    STORES = auto()  # in a cell or an empty row
    FILLS = auto()  # an empty row, so that the stock may be dealt
    # These only prepare, and have a goal.
    FREES = auto()  # the goal lies under the cards that move
    PLACE_FOR = auto()  # the goal will go on a card that this brings out or uncovers
    ROOM_FOR = auto()  # the goal will go to the place that this empties
    FOLLOWS = auto()  # the goal will go home on this card
    SHIFTS_STOCK = auto()  # the goal will come up, as it would not have
    # Reasons to deal.
    DEAL_UNTIL = auto()  # the goal
    WAIT = auto()  # a card could go home, but the goal needs it
    ONLY_MOVE = auto()
    NO_GAIN = auto()  # no card can go home or be turned up
    NEW_CARDS = auto()
    MOVES_ON = auto()  # through cards that are known


class Reason(NamedTuple):
    why: Why
    words: Message
    goal: Card | None = None
    within: int = 0  # more moves, deals apart, in which the claim comes about


@dataclass(frozen=True)
class Advice:
    moves: tuple[Move, ...]  # one move, or a run of deals
    reason: Message
    why: Why
    goal: Card | None  # the card to mark, which the player has seen; its serial is the real card's
    within: int
    line: tuple[Move, ...]  # all the moves that are foreseen, these first

    @property
    def move(self) -> Move:
        return self.moves[0]
