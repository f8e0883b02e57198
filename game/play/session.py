"""One deal being played: its history, clock and score."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from game.events import Event, Moved
from game.moves import Move
from game.play.scoring import Scoring, offered_scoring, score
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    position: Position
    move: Move | None = None  # that led here; None for the deal
    automatic: bool = False  # it followed by itself, so it is undone with the move before it
    points: int = 0
    streak: int = 0  # of moves in a row that have made progress
    events: tuple[Event, ...] = ()

    @classmethod
    def first(cls, game: Game, position: Position) -> "Step":
        return cls(position, points=game.scheme.opening if game.scheme else 0)

    def followed_by(self, game: Game, move: Move, automatic: bool = False) -> "Step":
        outcome = game.outcome(self.position, move)
        streak = self.streak + 1 if game.progress(outcome.position) > game.progress(self.position) else 0
        points = game.scheme.after(self.points, outcome, streak) if game.scheme else 0
        return Step(outcome.position, game.spelt(move), automatic, points, streak, outcome.events)


class Session:
    def __init__(self, game: Game, number: int, scoring: Scoring = Scoring.STANDARD) -> None:
        self.game = game
        self.steps = [Step.first(game, game.deal(number))]  # those past the cursor can be redone
        self.number = self.steps[0].position.number
        self.cursor = 0
        self.seconds = 0.0
        self.seconds_before_restart = 0.0  # they come back with the first move that is redone
        self.scoring = offered_scoring(game, scoring)
        self.helped = False  # by a hint, a rewind, the guide or watched moves
        self.watched = False  # the solver finished it, or the moves came from a record: a win is not the player's
        self.daily: date | None = None
        self.taken_back: set[int] = set()  # serials of cards that the player has fetched from the foundations

    @property
    def position(self) -> Position:
        return self.steps[self.cursor].position

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps[1 : self.cursor + 1] if step.move)

    @property
    def started(self) -> bool:
        return len(self.steps) > 1

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps) - 1

    @property
    def score(self) -> int | None:
        return score(self.game, self.scoring, self.position, self.steps[self.cursor].points, self.seconds)

    def play(self, move: Move, automatic: bool = False) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        step = self.steps[self.cursor].followed_by(self.game, move, automatic)
        if not self.cursor:  # every move will now be the player's own
            self.seconds_before_restart, self.helped, self.watched = 0.0, self.helped or self.watched, False
        self.cursor += 1
        self.steps[self.cursor :] = [step]
        for moved in (event for event in step.events if isinstance(event, Moved)):
            if self.game.piles[moved.source].role is Role.FOUNDATION:
                self.taken_back.add(moved.cards[-1].serial)
            elif self.game.piles[moved.target].role is Role.FOUNDATION:
                self.taken_back.discard(moved.cards[-1].serial)

    def play_together(self, moves: Iterable[Move]) -> None:
        """Make moves that one undo takes back."""
        for place, move in enumerate(moves):
            self.play(move, automatic=place > 0)

    def undo(self) -> None:
        while self.can_undo:
            self.cursor -= 1
            if not self.steps[self.cursor + 1].automatic:
                return

    def redo(self) -> None:
        while self.can_redo:
            self.go_to(self.cursor + 1)
            if not (self.can_redo and self.steps[self.cursor + 1].automatic):
                return

    def go_to(self, cursor: int) -> None:
        self.cursor = min(max(cursor, 0), len(self.steps) - 1)
        if self.cursor:
            self.seconds, self.seconds_before_restart = self.seconds + self.seconds_before_restart, 0.0

    def restart(self) -> None:
        """Go back to the deal, and stop the clock at nought. Redo still has the moves, and the time that they took."""
        self.seconds_before_restart += self.seconds
        self.cursor, self.seconds = 0, 0.0
        self.taken_back.clear()

    def tick(self, seconds: float) -> None:
        if (self.cursor or self.seconds) and not self.won:
            self.seconds += seconds
