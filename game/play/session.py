"""One deal being played: its history, clock and score."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from itertools import zip_longest

from game.cards import Card
from game.moves import Move
from game.play.scoring import Scoring, offered_scoring, score
from game.play.step import Mover, Step
from game.position import Position
from game.rules import Game

MAIN_SLOT = "main"


class Help(StrEnum):
    """The ways in which a deal can have been helped. The values are stored."""

    HINT = "hint"
    REWIND = "rewind"
    WATCH = "watch"
    REVIEW = "review"
    RECORD = "record"  # somebody else's moves were opened
    UNNAMED = "unnamed"  # format 1 did not keep the kind


class Session:
    def __init__(
        self, game: Game, number: int, scoring: Scoring = Scoring.STANDARD, start: Position | None = None
    ) -> None:
        """`start` stands in for the deal."""
        self.game = game
        self.steps = [Step.first(game, start or game.deal(number))]  # those past the cursor can be redone
        self.number = self.steps[0].position.number
        self.layout: Position | None = None  # the player's own, which is saved and shared whole, and sets no record
        self.cursor = 0
        self.seconds = 0.0
        self.seconds_before_restart = 0.0  # they come back with the first move that is redone
        self.scoring = offered_scoring(game, scoring)
        self.help: set[Help] = set()  # in any try at this deal
        self.daily: date | None = None
        self.slot: str | None = MAIN_SLOT  # which of its game's saved games it is; None if it is not saved or counted

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def position(self) -> Position:
        return self.step.position

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps[1 : self.cursor + 1] if step.move)

    @property
    def dealing_order(self) -> list[Card]:
        if self.layout is None:
            return self.game.dealing_order(self.number)
        piles = [cards for name, cards in self.layout.piles.items() if name != "stock"]
        return [card for layer in zip_longest(*piles) for card in layer if card]

    @property
    def taken_back(self) -> frozenset[int]:
        return self.step.taken_back

    @property
    def started(self) -> bool:
        return len(self.steps) > 1

    @property
    def won(self) -> bool:
        return self.game.is_won(self.position)

    @property
    def from_record(self) -> bool:
        return self.started and self.steps[1].mover is Mover.RECORD

    @property
    def watched(self) -> bool:
        """The solver finished it, or it began with a record's moves: a win is not the player's."""
        return self.from_record or (self.step.mover is Mover.SOLVER and self.won)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps) - 1

    @property
    def score(self) -> int | None:
        return self.score_at(self.step)

    @property
    def earned_score(self) -> int | None:
        return self.earned_at(self.step)

    def earned_at(self, step: Step) -> int | None:
        """The score as it stood when the solver or a record first made a move."""
        return self.score_at(step.last_own or step)

    def score_at(self, step: Step) -> int | None:
        return score(self.game, self.scoring, step.position, step.points, self.seconds)

    def is_same_deal(self, other: "Session") -> bool:
        return (self.game, self.number, self.layout) == (other.game, other.number, other.layout)

    def play(self, move: Move, automatic: bool = False, mover: Mover = Mover.PLAYER) -> None:
        """Make a move, or raise IllegalMove and change nothing."""
        step = self.step.followed_by(self.game, move, automatic, mover)
        if not self.cursor:
            self.seconds_before_restart = 0.0
        self.cursor += 1
        self.steps[self.cursor :] = [step]

    def play_together(self, moves: Iterable[Move], mover: Mover = Mover.PLAYER) -> None:
        """Make moves that one undo takes back."""
        for place, move in enumerate(moves):
            self.play(move, place > 0, mover)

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
            self.seconds += self.seconds_before_restart
            self.seconds_before_restart = 0.0

    def restart(self) -> None:
        """Go back to the deal, and stop the clock at nought. Redo still has the moves, and the time that they took."""
        self.seconds_before_restart += self.seconds
        self.cursor, self.seconds = 0, 0.0

    def tick(self, seconds: float) -> None:
        if (self.cursor or self.seconds) and not self.won:
            self.seconds += seconds
