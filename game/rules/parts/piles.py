"""What a game is made of: groups of piles, and the pieces of rule that each group obeys.

A rule is stated once. A piece is plain data, which the solver and the help read. The same piece describes itself to the
player, and says why it refuses a move.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.cards import Card, Pack, Suit
from game.frozen import frozen
from game.messages import Message
from game.moves import Move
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


class Title(NamedTuple):
    one: Message
    many: Message


TITLES = {
    Role.STOCK: Title(Message("Stock", context="pile"), Message("Stock", context="pile")),
    Role.WASTE: Title(Message("Waste", context="pile"), Message("Waste", context="pile")),
    Role.RESERVE: Title(Message("Reserve", context="pile"), Message("Reserve", context="pile")),
    Role.BRAID: Title(Message("Braid", context="pile"), Message("Braid", context="pile")),
    Role.ROW: Title(Message("Row", context="pile"), Message("Rows", context="pile")),
    Role.CELL: Title(Message("Cell", context="pile"), Message("Cells", context="pile")),
    Role.FIELD: Title(Message("Field", context="pile"), Message("Fields", context="pile")),
    Role.FOUNDATION: Title(Message("Foundation", context="pile"), Message("Foundations", context="pile")),
}


class Sign(Enum):
    """What an empty pile shows where no word is needed."""

    ANYTHING = auto()
    NOTHING = auto()


Emblem = Sign | Message | str  # a string is a card's index


class Attempt(NamedTuple):
    """Cards on their way from one pile to another."""

    position: Position
    source: "Pile"
    target: "Pile"
    cards: Cards
    onto: Cards  # what the target holds


@frozen
class Piece:
    """One rule. A subclass is a new rule: no shortcut that was proved for its parent is used with it."""

    # What the sources leave open, where this is our own reading.
    chosen: Message | None = field(default=None, kw_only=True, compare=False, repr=False)

    def describe(self, pack: Pack) -> Iterable[Message]:
        """Sentences for the rules page and the pile's tooltip; none where it goes without saying."""
        return ()

    def status(self, pack: Pack, position: Position) -> Message | None:
        """How it stands now, where the table should show that."""
        return None


class Lift(Piece, ABC):
    """Decides which cards may be picked up together. If it refuses some, it refuses any more."""

    @abstractmethod
    def refuse(self, position: Position, source: str, cards: Cards) -> Message | None: ...

    def joins(self, under: Card, card: Card) -> bool:
        """Whether it lets the one card be picked up with the other on it."""
        return True


class Rule(Piece, ABC):
    """Decides whether lifted cards may be put down."""

    @abstractmethod
    def refuse(self, attempt: Attempt) -> Message | None: ...

    def emblem(self, position: Position, pile: "Pile") -> Emblem | None:
        """What the pile shows while it is empty."""
        return None

    def ranks(self, position: Position, pile: "Pile") -> Collection[int] | None:
        """A short cut for listing moves: `refuse` would turn away any other rank. None rules nothing out."""
        return None


class Effect(Piece, ABC):
    """Happens by itself, as part of a move."""

    @abstractmethod
    def apply(self, draft: Draft, name: str) -> None: ...


class Dealing(Piece, ABC):
    """What the move `deal` does."""

    @abstractmethod
    def refuse(self, position: Position) -> Message | None: ...

    @abstractmethod
    def apply(self, draft: Draft) -> None: ...

    def redeals_left(self, position: Position) -> int | None:
        """None where they are unlimited."""
        return 0

    @property
    def counts_redeals(self) -> bool:
        """Whether it can matter how many redeals have been used."""
        return True


class Priority(Piece, ABC):
    """Decides whether some other move has to be made before an otherwise legal one."""

    @abstractmethod
    def refuse(self, position: Position, move: Move) -> Message | None: ...


AnyPiece = TypeVar("AnyPiece", bound=Piece)


@dataclass(frozen=True, eq=False, repr=False)
class PileGroup:
    """Piles that obey the same rules."""

    role: Role
    names: tuple[str, ...]
    lifts: tuple[Lift, ...] = ()
    takes: tuple[Rule, ...] = ()
    after_giving: tuple[Effect, ...] = ()
    after_taking: tuple[Effect, ...] = ()
    suits: tuple[Suit, ...] = ()  # one for each pile, where piles belong to suits
    own_title: Title | None = None

    @property
    def title(self) -> Title:
        return self.own_title or TITLES[self.role]

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return (*self.takes, *self.after_taking, *self.lifts, *self.after_giving)

    def find(self, kind: type[AnyPiece]) -> AnyPiece | None:
        return next((piece for piece in self.pieces if isinstance(piece, kind)), None)

    def joins(self, under: Card, card: Card) -> bool:
        """Whether the two cards, lying so, could be picked up together."""
        return all(lift.joins(under, card) for lift in self.lifts)


@dataclass(frozen=True, slots=True, eq=False)
class Pile:
    name: str
    role: Role
    group: PileGroup
    suit: Suit | None
    pack: Pack

    def emblem(self, position: Position) -> Emblem | None:
        return next(filter(None, (rule.emblem(position, self) for rule in self.group.takes)), None)

    def possible_ranks(self, position: Position) -> Collection[int] | None:
        for rule in self.group.takes:
            if (ranks := rule.ranks(position, self)) is not None:
                return ranks
        return None


def numbered(prefix: str, count: int, first: int = 1) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(first, first + count))
