"""Narrows down where a game was lost. It only says what to search, so a command and a scene can both drive it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.moves import Move
from game.solver import Verdict

_FIRST_SHARE = 1 / 200  # of the time, for each search of the first round
_GROWTH = 3  # from round to round
_LEAST_SECONDS = 0.001


class Probe(NamedTuple):
    place: int  # the position after so many moves
    seconds: float


class Bounds:
    """Every position up to `last_winnable` can be won, and none from `first_lost` on."""

    def __init__(self, moves: Sequence[Move], seconds: float) -> None:
        self.moves = moves
        self.last_winnable: int | None = None
        self.first_lost: int | None = None
        self.line: tuple[Move, ...] = ()  # that wins from `last_winnable`
        self._seconds_left, self._allowance = seconds, seconds * _FIRST_SHARE
        self._undecided: set[int] = set()  # in this round

    @property
    def unknown(self) -> range:
        low = -1 if self.last_winnable is None else self.last_winnable
        return range(low + 1, len(self.moves) + 1 if self.first_lost is None else self.first_lost)

    @property
    def losing_place(self) -> int | None:
        """The position in which the losing move was made, once that is proved."""
        return None if self.unknown or self.first_lost is None else self.last_winnable

    def verdict(self, place: int) -> Verdict:
        if place in self.unknown:
            return Verdict.UNKNOWN
        return Verdict.WON if place < self.unknown.start else Verdict.LOST

    def next_probe(self) -> Probe | None:
        """None when all is known, or the time is spent."""
        place = self._next_place()
        if place is None or self._seconds_left <= 0:
            return None
        return Probe(place, min(self._allowance, self._seconds_left))

    def allow(self, seconds: float) -> None:
        self._seconds_left = seconds

    def record(self, place: int, verdict: Verdict, line: Sequence[Move] = (), seconds: float = 0) -> None:
        self._seconds_left -= max(seconds, _LEAST_SECONDS) if verdict is Verdict.UNKNOWN else seconds
        if place not in self.unknown:
            return
        if verdict is Verdict.WON:
            followed = 0
            for played, winning in zip(self.moves[place:], line, strict=False):
                if played != winning:
                    break
                followed += 1
            self.last_winnable, self.line = place + followed, tuple(line[followed:])
        elif verdict is Verdict.LOST:
            self.first_lost = place
        else:
            self._undecided.add(place)
        if self.unknown and self._next_place() is None:
            self._undecided.clear()
            self._allowance *= _GROWTH

    def _next_place(self) -> int | None:
        """The end first. Then halve what lies between each bound and the nearest position that would not yield."""
        unknown, end = self.unknown, len(self.moves)
        if end in unknown and end not in self._undecided:
            return end
        edges = [unknown.start - 1, *sorted(place for place in self._undecided if place in unknown), unknown.stop]
        return next(((low + high) // 2 for low, high in (edges[-2:], edges[:2]) if high - low > 1), None)
