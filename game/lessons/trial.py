"""A legal move in its position, with the facts about it that a lesson asks for."""

from dataclasses import dataclass
from functools import cached_property

from game.cards import Card
from game.events import Turned
from game.messages import Message
from game.moves import DEAL, Move
from game.position import Cards, MoveOutcome, Position
from game.rules import Game
from game.rules.parts.matching import Adjacent
from game.rules.parts.piles import Role

_TO_EMPTY = {
    Role.ROW: Message("The rules would let you move {card} to the empty row."),
    Role.CELL: Message("The rules would let you put {card} in a cell."),
    Role.FIELD: Message("The rules would let you put {card} in a field."),
}


@dataclass(frozen=True, eq=False)
class Trial:
    game: Game
    before: Position
    move: Move

    @cached_property
    def _outcome(self) -> MoveOutcome:
        return self.game.outcome(self.before, self.move)

    @property
    def after(self) -> Position:
        return self._outcome.position

    @property
    def deals(self) -> bool:
        return self.move == DEAL

    @property
    def source(self) -> Role | None:
        return None if self.deals else self.game.piles[self.move.source].role

    @property
    def target(self) -> Role | None:
        return None if self.deals else self.game.piles[self.move.target].role

    @property
    def cards(self) -> Cards:
        """Those that move, bottom first."""
        return () if self.deals else self.before.piles[self.move.source][-self.move.count :]

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def onto(self) -> Cards:
        """What the target holds."""
        return () if self.deals else self.before.piles[self.move.target]

    @property
    def under(self) -> Card:
        return self.onto[-1]

    @property
    def left(self) -> Cards:
        """What the moving cards lay on."""
        return () if self.deals else self.before.piles[self.move.source][: -self.move.count]

    @property
    def freed(self) -> Card | None:
        """The face-up card of a row that the move uncovers."""
        return self.left[-1] if self.source is Role.ROW and self.left and self.left[-1].face_up else None

    @property
    def builds(self) -> bool:
        return self.target is Role.ROW and bool(self.onto)

    @property
    def turned_up(self) -> int:
        """How many face-down cards it turns up in the rows."""
        turned = (event.pile for event in self._outcome.events if isinstance(event, Turned))
        return sum(self.game.piles[name].role is Role.ROW for name in turned)

    @cached_property
    def others(self) -> list["Trial"]:
        """The other moves that could be made instead."""
        return [other for other in trials(self.game, self.before) if other.move != self.move]

    @cached_property
    def sequels(self) -> list["Trial"]:
        """The moves that could be made next."""
        return trials(self.game, self.after)

    def allowed(self) -> Message:
        """A sentence that grants that the move is legal."""
        if self.deals:
            return Message("The rules would let you deal now.")
        if self.game.is_pair(self.move):
            return Message("The rules would let you pair {card} with {partner}.", card=self.card, partner=self.under)
        if self.source is Role.FOUNDATION:
            return Message("The rules would let you take {card} back from its foundation.", card=self.card)
        if self.target is Role.FOUNDATION and self.game.find(Adjacent) is None:
            return Message("The rules would let you send {card} to a foundation.", card=self.card)
        if self.onto:
            return Message("The rules would let you put {card} on {under}.", card=self.card, under=self.under)
        return _TO_EMPTY[self.game.piles[self.move.target].role].using(card=self.card)


def trials(game: Game, position: Position) -> list[Trial]:
    return [Trial(game, position, move) for move in game.legal_moves(position)]


def can_go_up(game: Game, position: Position, pile: str) -> bool:
    """Whether a pile's top card could go to a foundation."""
    return any(game.objection(position, Move(pile, home)) is None for home in game.names(Role.FOUNDATION))
