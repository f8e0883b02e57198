"""What is known about each position in the history of one deal."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from game.analysis.carrying import HORIZON, carried
from game.moves import Move
from game.play.step import Step
from game.rules import Game
from game.solver import Verdict

Line = tuple[Move, ...]

MOST_UNKNOWNS = 4  # in narrowing down where a game was lost


class Verdicts:
    """Positions go by their place in the history. Winnable carries backward, and lost forward."""

    def __init__(self, game: Game, deal: Step) -> None:
        self.game = game
        self.steps = [deal]
        self.won_until = -1
        self.lost_from: int | None = None
        self.undecided: dict[int, float] = {}  # by place, the seconds of the latest search that decided nothing
        self._lines: dict[int, tuple[Line, int]] = {}  # a line, and how much of it is already played

    def verdict(self, place: int) -> Verdict:
        if place <= self.won_until:
            return Verdict.WON
        return Verdict.LOST if self.lost_from is not None and place >= self.lost_from else Verdict.UNKNOWN

    def line(self, place: int) -> Line | None:
        """If need be, by way of the player's own moves to a later position that has a line."""
        if place > self.won_until:
            return None
        later = next(known for known in range(place, self.won_until + 1) if known in self._lines)
        line, played = self._lines[later]
        return (*(step.move for step in self.steps[place + 1 : later + 1] if step.move), *line[played:])

    def record(self, place: int, verdict: Verdict, line: Line = ()) -> None:
        if verdict is Verdict.WON:
            self._keep(place, line, 0)
            self._carry(place)
        elif verdict is Verdict.LOST:
            self.lost_from = place if self.lost_from is None else min(place, self.lost_from)

    def doubtful_place(self) -> int | None:
        """The position to search next, to find the last one that could be won."""
        between = range(self.won_until + 1, self.lost_from or 0)
        failed = {place for place in self.undecided if place in between}
        if len(failed) >= MOST_UNKNOWNS:
            return None
        # Halve what is left. A position near the loss is the likeliest to be decided, so after a failure look later.
        bounds = [self.won_until, *sorted(failed), between.stop]
        return next(((low + high) // 2 for high, low in pairwise(reversed(bounds)) if high - low > 1), None)

    def update(self, steps: Sequence[Step]) -> None:
        """Take in a history that may have grown, or branched, and carry the known line into its new steps."""
        common = range(min(len(steps), len(self.steps)))
        shared = bisect_left(common, True, key=lambda place: steps[place] is not self.steps[place])
        if shared < len(self.steps):
            self._forget_from(shared)
        if shared < len(steps):
            self.steps += steps[shared:]
            self._carry(shared - 1)
            if self.game.is_won(steps[-1].position):
                self._keep(len(steps) - 1, (), 0)

    def _keep(self, place: int, line: Line, played: int) -> None:
        self._lines[place] = line, played
        self.won_until = max(self.won_until, place)

    def _forget_from(self, place: int) -> None:
        if (line := self.line(place - 1)) is not None:
            self._lines[place - 1] = line, 0
            self.won_until = place - 1
        for dropped in range(place, len(self.steps)):
            self._lines.pop(dropped, None)
            self.undecided.pop(dropped, None)
        if self.lost_from is not None and self.lost_from >= place:
            self.lost_from = None
        del self.steps[place:]

    def _carry(self, place: int) -> None:
        """Pass the line of one position on to those that follow it, and to the last if that is not far off it."""
        if place not in self._lines:
            return
        (line, played), last = self._lines[place], len(self.steps) - 1
        while place < last and line[played : played + 1] == (self.steps[place + 1].move,):
            place, played = place + 1, played + 1
            self._keep(place, line, played)
        if place < last <= place + HORIZON and last not in self._lines:
            rest = carried(self.game, self.steps[place].position, line[played:], self.steps[last].position)
            if rest is not None:
                self._keep(last, rest, 0)
