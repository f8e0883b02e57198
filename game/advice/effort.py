"""An allowance of the solver's time, shared among the searches of one question."""

import time
from collections.abc import Callable

from game.position import Position
from game.rules import Game
from game.solver import Solution, Verdict, solve


class Effort:
    def __init__(self, game: Game, seconds: float, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._game, self._seconds, self.cancelled = game, seconds, cancelled
        self._left = seconds

    @property
    def is_spent(self) -> bool:
        return self._left <= 0 or self.cancelled()

    def solve(self, position: Position, share: float, shorten: bool = True) -> Solution:
        """With at most this share of the whole allowance."""
        if self.is_spent:
            return Solution(Verdict.UNKNOWN, (), 0.0, 0)
        start, seconds = time.process_time(), min(self._seconds * share, self._left)
        solution = solve(self._game, position, seconds, self.cancelled, shorten=shorten)
        self._left -= time.process_time() - start
        return solution
