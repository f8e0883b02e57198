"""One position in a game's history, with how it came about and the tallies up to it."""

from dataclasses import dataclass
from enum import StrEnum

from game.events import Event, Moved
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role


class Mover(StrEnum):
    """Who made a move. The values are stored."""

    PLAYER = "player"
    SOLVER = "solver"
    RECORD = "record"

    @property
    def is_player(self) -> bool:
        return self is Mover.PLAYER


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    position: Position
    move: Move | None = None  # that led here; None for the deal
    automatic: bool = False  # it followed by itself, so it is undone with the move before it
    mover: Mover = Mover.PLAYER  # of an automatic move, whoever set it off
    events: tuple[Event, ...] = ()
    points: int = 0
    streak: int = 0  # of moves in a row that have made progress
    move_count: int = 0  # without the automatic ones and the solver's
    taken_back: frozenset[int] = frozenset()  # serials of the cards that have been fetched from the foundations
    last_own: "Step | None" = None  # the step before the first move that was not the player's, if there has been one

    @classmethod
    def first(cls, game: Game, position: Position) -> "Step":
        return cls(position, points=game.scheme.opening if game.scheme else 0)

    def followed_by(self, game: Game, move: Move, automatic: bool = False, mover: Mover = Mover.PLAYER) -> "Step":
        outcome = game.outcome(self.position, move)
        streak = self.streak + 1 if game.progress(outcome.position) > game.progress(self.position) else 0
        is_counted = not automatic and mover is not Mover.SOLVER
        return Step(
            outcome.position,
            game.spelt(move),
            automatic,
            mover,
            outcome.events,
            points=game.scheme.after(self.points, outcome, streak) if game.scheme else 0,
            streak=streak,
            move_count=self.move_count + is_counted,
            taken_back=self._taken_back_after(game, outcome.events),
            last_own=self.last_own or (None if mover.is_player else self),
        )

    def _taken_back_after(self, game: Game, events: tuple[Event, ...]) -> frozenset[int]:
        serials = self.taken_back
        for moved in (event for event in events if isinstance(event, Moved)):
            if game.piles[moved.source].role is Role.FOUNDATION:
                serials |= {moved.cards[-1].serial}
            elif serials and game.piles[moved.target].role is Role.FOUNDATION:
                serials -= {moved.cards[-1].serial}
        return serials
