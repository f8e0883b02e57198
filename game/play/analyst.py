"""What is known of the game on the table, and what to search next. Asking it a question changes nothing."""

from enum import Enum, auto
from functools import partial

from game.analysis.outlook import Outlook
from game.play.scheduler import MOST_CREDIT, Search
from game.play.session import Session
from game.play.verdicts import Line, Verdicts
from game.solver import Verdict
from game.solver.worker import Answer

GLANCE_SECONDS = 0.25  # the shortest search that is worth starting
FULL_SECONDS = MOST_CREDIT
LONG_SECONDS = 20.0  # only if the player asks
EARLIER_SECONDS = 3.0  # for a position before this one
SLICE_SECONDS = 0.001  # of each frame, to find out whether the game is stuck


class Standing(Enum):
    """What the player can be told of the game."""

    WINNABLE = auto()
    LOST_SINCE = auto()  # an earlier position is known to be winnable
    LOST = auto()
    UNWINNABLE_DEAL = auto()
    THINKING = auto()
    NOT_KNOWN = auto()


class Analyst:
    def __init__(self, session: Session, proof: Line | None = None) -> None:
        """`proof` is a line that wins from the session's first position."""
        self._session = session
        self.verdicts = Verdicts(session.game, session.steps[0])
        if proof:
            self.verdicts.record(0, Verdict.WON, proof)
        self.follow()

    def follow(self) -> None:
        """To be called after every change of the session."""
        session = self._session
        self.verdicts.update(session.steps)
        self.outlook = Outlook(session.game, session.position, session.taken_back)

    def advance(self) -> None:
        """Do one frame's share of the work that is not the worker's."""
        if self.looking_for_moves:
            self.outlook.advance(SLICE_SECONDS)

    @property
    def verdict(self) -> Verdict:
        return self.verdicts.verdict(self._session.cursor)

    @property
    def line(self) -> Line | None:
        """The known winning line from here."""
        return self.verdicts.line(self._session.cursor)

    @property
    def stuck(self) -> bool:
        """No move leads anywhere new, even by going through the stock."""
        return self.outlook.stuck

    @property
    def looking_for_moves(self) -> bool:
        return not self.outlook.done and self.verdict is not Verdict.WON

    @property
    def last_winnable(self) -> int | None:
        """The latest place in the history, up to this one, that is known to be winnable."""
        return min(self.verdicts.won_until, self._session.cursor) if self.verdicts.won_until >= 0 else None

    def standing(self, searching: bool) -> Standing:
        if self.verdict is Verdict.WON:
            return Standing.WINNABLE
        if self.verdict is Verdict.UNKNOWN:
            return Standing.THINKING if searching else Standing.NOT_KNOWN
        if self.verdicts.lost_from == 0:
            return Standing.UNWINNABLE_DEAL
        return Standing.LOST if self.last_winnable is None else Standing.LOST_SINCE

    def next_search(self, asked_for: bool) -> Search | None:
        """This position, by ever longer tries; or, if it is lost, one that may show where it was lost."""
        if self.verdict is Verdict.LOST:
            earlier = self.verdicts.doubtful_place()
            return None if earlier is None else self._search(earlier, EARLIER_SECONDS, 1.0, asked_for)
        if self.verdict is Verdict.WON:
            return None
        place = self._session.cursor
        tried = self.verdicts.undecided.get(place, 0)
        if tried < FULL_SECONDS:
            return self._search(place, FULL_SECONDS, FULL_SECONDS if tried else GLANCE_SECONDS, asked_for)
        if asked_for and tried < LONG_SECONDS:
            return self._search(place, LONG_SECONDS, LONG_SECONDS, asked_for)
        return None

    def _search(self, place: int, seconds: float, least_seconds: float, asked_for: bool) -> Search:
        step, take = self._session.steps[place], partial(self._take, place)
        return Search(step, self._session.game, step.position, seconds, least_seconds, take, asked_for)

    def _take(self, place: int, answer: Answer, seconds: float) -> None:
        if answer.verdict is Verdict.UNKNOWN:
            self.verdicts.undecided[place] = seconds
        else:
            self.verdicts.record(place, answer.verdict, answer.moves)
