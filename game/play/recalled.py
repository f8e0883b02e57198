"""A long history, taken up without playing it through: a stretch is replayed when one of its steps is looked at."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from itertools import repeat
from typing import Any

from game.errors import IllegalMove
from game.moves import Move
from game.play.step import Mover, Step
from game.rules import Game

STRETCH = 50  # moves from one waypoint to the next

Played = tuple[Move, bool, Mover]  # the move, whether it was automatic, and who made it
Waypoint = Callable[[], Step]  # gives the position and tallies at the end of a stretch, and nothing else

_TALLIES = [each.name for each in fields(Step) if each.name not in ("move", "automatic", "mover", "events", "last_own")]


class _RecalledStep(Step):
    """It looks its move up. Asking it anything else has its stretch replayed."""

    __slots__ = ("_history", "_place")
    __setattr__, __delattr__ = object.__setattr__, object.__delattr__  # a frozen one is slow to make

    _history: "_History"
    _place: int

    @property
    def move(self) -> Move:
        return self._history.line[self._place - 1][0]

    @property
    def automatic(self) -> bool:
        return self._history.line[self._place - 1][1]

    @property
    def mover(self) -> Mover:
        return self._history.line[self._place - 1][2]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._history.replayed(self._place), name)


def _steps_at(history: "_History", places: Sequence[int]) -> list[Step]:
    """This loop is twice as quick as an `__init__` for each."""
    steps = list(map(object.__new__, repeat(_RecalledStep, len(places))))
    for step, place in zip(steps, places, strict=True):
        step._history = history
        step._place = place
    return list(steps)


class _History:
    def __init__(self, game: Game, deal: Step, line: Sequence[Played], waypoints: Sequence[Waypoint]) -> None:
        self._game, self._deal, self.line, self._waypoints = game, deal, line, waypoints
        self._stretches: dict[int, list[Step]] = {}  # by number, those that have been replayed
        movers = [mover for _, _, mover in line]
        others = (movers.index(mover) for mover in Mover if not mover.is_player and mover in movers)
        self._own_moves = min(others, default=len(line))
        self._last_own = _steps_at(self, [self._own_moves])[0] if self._own_moves else deal

    def replayed(self, place: int) -> Step:
        number, within = divmod(place - 1, STRETCH)
        # A waypoint is believed only if the rules lead both to it and from it.
        before = number if place == len(self.line) else max(number - 1, 0)  # the last step is the last waypoint
        if not (self._joins_waypoints(before) and self._joins_waypoints(number)):
            self._replay_from_the_deal()
        return self._stretches[number][within]

    def _joins_waypoints(self, number: int) -> bool:
        if number in self._stretches:
            return True
        last_own = self._last_own if self._own_moves < number * STRETCH else None
        try:
            start = replace(self._waypoints[number - 1](), last_own=last_own) if number else self._deal
            steps, end = self._played_from(start, number), self._waypoints[number]()
        except (IllegalMove, ValueError, LookupError, TypeError):
            return False
        if all(getattr(steps[-1], name) == getattr(end, name) for name in _TALLIES):
            self._stretches[number] = steps
        return number in self._stretches

    def _replay_from_the_deal(self) -> None:
        step = self._deal
        for number in range(len(self._waypoints)):
            self._stretches[number] = self._played_from(step, number)
            step = self._stretches[number][-1]

    def _played_from(self, step: Step, number: int) -> list[Step]:
        stretch = self.line[number * STRETCH : (number + 1) * STRETCH]
        return [step := step.followed_by(self._game, *played) for played in stretch]


def recalled_steps(game: Game, deal: Step, line: Sequence[Played], waypoints: Sequence[Waypoint]) -> list[Step]:
    """The steps of a line that the rules are known to accept, which has a waypoint after every `STRETCH` moves."""
    return _steps_at(_History(game, deal, line, waypoints), range(1, len(line) + 1))
