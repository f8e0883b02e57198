"""What a game is made of: groups of piles, and the rules that each group obeys.

A rule is stated once. The same piece describes itself to the player, and says why it refuses a move.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.cards import Suit
from game.position import Cards, Draft, Position


class Role(StrEnum):
    STOCK = "stock"
    WASTE = "waste"
    RESERVE = "reserve"
    BRAID = "braid"
    ROW = "row"
    CELL = "cell"
    FIELD = "field"
    FOUNDATION = "foundation"


class Occasion(Enum):
    """When a rule comes into play, and so when a guided game explains it."""

    ANY = auto()
    BUILDING = auto()  # a card goes on another
    EMPTY = auto()  # a pile is emptied, or filled again
    RUN = auto()  # several cards move together


class Attempt(NamedTuple):
    """Cards on their way from one pile to another."""

    position: Position
    source: "Pile"
    target: "Pile"
    cards: Cards
    onto: Cards  # what the target holds


@dataclass(frozen=True, kw_only=True)
class Statement:
    text: str  # for the rules page and the pile's tooltip; empty where it goes without saying
    chosen: str = ""  # what the sources leave open, where this is our own reading
    occasion: Occasion = Occasion.ANY
    status: Callable[[Position], str] | None = None  # how it stands now, where the table should show that


@dataclass(frozen=True, kw_only=True)
class Lift(Statement):
    """Decides which cards may be picked up together. If it refuses some, it refuses any more."""

    refuse: Callable[[Cards], str | None]


@dataclass(frozen=True, kw_only=True)
class Rule(Statement):
    """Decides whether lifted cards may be put down."""

    refuse: Callable[[Attempt], str | None]
    emblem: Callable[[Position, "Pile"], str] | None = None  # the word or two that an empty pile shows
    # A short cut for listing moves: `refuse` would turn away any other rank. None rules nothing out.
    ranks: Callable[[Position, "Pile"], Collection[int] | None] | None = None


@dataclass(frozen=True, kw_only=True)
class Effect(Statement):
    """Happens by itself, as part of a move."""

    apply: Callable[[Draft, str], None]  # is given the pile's name


@dataclass(frozen=True, kw_only=True)
class Dealing(Statement):
    """What the move `deal` does."""

    refuse: Callable[[Position], str | None]
    apply: Callable[[Draft], None]
    redeals: int | None = None  # how many are allowed, if there is a limit


@dataclass(frozen=True, eq=False)
class PileGroup:
    role: Role
    title: str
    names: tuple[str, ...]
    lifts: tuple[Lift, ...] = ()
    takes: tuple[Rule, ...] = ()
    after_giving: tuple[Effect, ...] = ()
    after_taking: tuple[Effect, ...] = ()
    suits: tuple[Suit, ...] = ()  # one for each pile, where piles belong to suits
    fanned: int = 0  # how many top cards a squared pile shows side by side

    @property
    def statements(self) -> tuple[Statement, ...]:
        return (*self.takes, *self.after_taking, *self.lifts, *self.after_giving)


@dataclass(frozen=True, slots=True, eq=False)
class Pile:
    name: str
    role: Role
    group: PileGroup
    suit: Suit | None

    def emblem(self, position: Position) -> str:
        return next((rule.emblem(position, self) for rule in self.group.takes if rule.emblem), "")

    def possible_ranks(self, position: Position) -> Collection[int] | None:
        for rule in self.group.takes:
            if rule.ranks and (ranks := rule.ranks(position, self)) is not None:
                return ranks
        return None


def numbered(prefix: str, count: int, first: int = 1) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(first, first + count))
