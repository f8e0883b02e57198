"""What a way of scoring must say. Each family that keeps a score has its own."""

from abc import ABC, abstractmethod
from typing import ClassVar

from game.position import MoveOutcome
from game.rules.parts.piles import Piece


class Scheme(Piece, ABC):
    opening: ClassVar[int] = 0  # the score at the deal
    low_is_good: ClassVar[bool] = False

    @abstractmethod
    def after(self, points: int, outcome: MoveOutcome, streak: int) -> int:
        """The score after a move. `streak` counts the moves in a row that have made progress, this one included."""
