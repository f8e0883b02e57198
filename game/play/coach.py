"""All the help that the table gives, behind one object. No call waits for the solver."""

from collections.abc import Hashable, Iterable
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.advice.guessing import Guesser
from game.analysis.carrying import carried
from game.analysis.outlook import Outlook
from game.moves import Move
from game.play.automatic import automatic_ascent, finishing_moves
from game.play.deal_picker import Deal, Supply
from game.play.session import Session, Step
from game.play.settings import AutoPlay, DealChoice
from game.play.verdicts import Ledger, Line
from game.rules import Game
from game.solver import Verdict
from game.solver.worker import Answer, Worker

__all__ = ["Coach", "Deal", "Hint", "Verdict"]

TRIES = (5.0, 20.0)  # seconds for the position on the table: a first search, then a longer one
SIDE_SECONDS = 3.0  # for an earlier position, or a new deal
SLICE_SECONDS = 0.001  # of each frame, to find out whether the game is stuck


class Hint(NamedTuple):
    move: Move
    sure: bool  # it is the next move of a winning line, not a guess


class _Question(NamedTuple):
    """About a position of the game on the table."""

    step: Step
    place: int
    seconds: float


class _Prospect(NamedTuple):
    """A deal that may turn out to be winnable."""

    game: Game
    number: int


class Coach:
    def __init__(self, worker: Worker | None = None) -> None:
        self._worker = worker or Worker()
        self._supply = Supply()
        self._ledgers: WeakKeyDictionary[Session, Ledger] = WeakKeyDictionary()
        self._ledger: Ledger | None = None  # of the game on the table
        self._place = 0
        self._step: Step | None = None
        self._outlook: Outlook | None = None
        self._job: _Question | _Prospect | None = None
        self._sought = False  # a search of this position has been asked for
        self._guided = False  # the player has been shown the way from this position
        self._guesser = Guesser()
        self._shown: Hashable = None
        self.wants_verdicts = True

    def follow(self, session: Session) -> None:
        """To be called after every change of the session, or of which session is on the table."""
        ledger, step = self._ledger_of(session), session.steps[session.cursor]
        if step is not self._step:
            if ledger is not self._ledger or session.cursor <= self._place:
                self._guesser = Guesser()
            self._ledger, self._place, self._step = ledger, session.cursor, step
            self._sought = self._guided = False
            self._outlook = Outlook(session.game, step.position, session.taken_back)
        self._assign_work()

    def rest(self) -> None:
        """No table is showing, so all work stops. What is known is kept."""
        self._ledger = self._step = self._outlook = None
        self._assign_work()

    def close(self) -> None:
        self.rest()
        self._worker.close()

    def poll(self) -> bool:
        """To be called each frame. Says whether anything that the table shows has changed."""
        if answer := self._worker.poll():
            self._take_in(answer)
        self._assign_work()
        if self._outlook and self._is_looking:
            self._outlook.advance(SLICE_SECONDS)
        before, self._shown = self._shown, (self.verdict, self.stuck, self.busy, self._last_won)
        return before != self._shown

    @property
    def busy(self) -> bool:
        """An answer about the game on the table is awaited."""
        return isinstance(self._job, _Question) or self._is_looking

    @property
    def verdict(self) -> Verdict:
        return self._ledger.verdict(self._place) if self._ledger else Verdict.UNKNOWN

    @property
    def stuck(self) -> bool:
        """No move leads anywhere new, even by going through the stock."""
        return self._outlook is not None and self._outlook.stuck

    def play_together(self, session: Session, moves: Iterable[Move], mode: AutoPlay) -> None:
        """Make moves that one undo takes back, or raise IllegalMove; then make those that follow by themselves."""
        start = session.steps[session.cursor]
        guided = self._guided and start is self._step
        try:
            session.play_together(moves)
            if session.steps[session.cursor] is not start and not _finish(session):
                self._play_automatic(session, mode, guided)
        finally:
            self.follow(session)

    def hint(self) -> Hint | None:
        """With no winning line known, a guess, and a search for something better. None if no move helps."""
        if (line := self.line()) is not None:
            return Hint(line[0], sure=True) if line else None
        self.seek()
        move = self._guesser.guess(self._outlook) if self._outlook else None
        return Hint(move, sure=False) if move else None

    def line(self) -> Line | None:
        """The known winning line from here. Ask again after each move: automatic moves may have shortened it."""
        self._guided = True
        return self._ledger.line(self._place) if self._ledger else None

    def seek(self) -> None:
        """Search this position even if verdicts are not wanted, and if it is lost, look for where it was lost."""
        self._sought = True
        self._assign_work()

    def last_winnable(self) -> int | None:
        """The cursor of the latest position, up to this one, that is known to be winnable. It may rise while busy."""
        if self.verdict is Verdict.LOST:
            self.seek()
        return self._last_won

    def next_deal(self, game: Game, choice: DealChoice, played: set[int]) -> Deal:
        return self._supply.next_deal(game, choice, played)

    @property
    def _last_won(self) -> int | None:
        return min(self._ledger.won_until, self._place) if self._ledger and self._ledger.won_until >= 0 else None

    @property
    def _is_looking(self) -> bool:
        return self._outlook is not None and not self._outlook.done and self.verdict is not Verdict.WON

    def _ledger_of(self, session: Session) -> Ledger:
        """Brought up to date."""
        ledger = self._ledgers.get(session)
        if ledger is None or ledger.steps[0] is not session.steps[0]:
            ledger = self._ledgers[session] = Ledger(session.game, session.steps[0])
            if line := self._supply.line(session.game, session.number):
                ledger.record(0, Verdict.WON, line)
        ledger.update(session.steps)
        return ledger

    def _play_automatic(self, session: Session, mode: AutoPlay, guided: bool) -> None:
        ascent = automatic_ascent(session, mode)
        moves, rest = ascent.made, None
        if moves and guided and (line := self._ledger_of(session).line(session.cursor)):
            rest = carried(session.game, session.position, line, ascent.position)
            if rest is None:
                # Cards can wait, if they would take the player off the line that they are being shown.
                moves = [move for move, _ in takewhile(lambda pair: pair[0] == pair[1], zip(moves, line, strict=False))]
        for move in moves:
            session.play(move, automatic=True)
        if rest is not None:
            self._ledger_of(session).record(session.cursor, Verdict.WON, rest)
        if moves:
            _finish(session)

    def _take_in(self, answer: Answer) -> None:
        job, self._job = self._job, None
        if isinstance(job, _Prospect):
            self._supply.take_in(job.game, job.number, answer.moves)
        elif job and self._ledger:
            self._ledger.record(job.place, answer.verdict, answer.moves)

    def _assign_work(self) -> None:
        question, short = self._question(), self._supply.wanted if self._ledger else None
        if question and self._ledger:
            if question != self._job:
                self._job = question
                self._worker.ask(self._ledger.game, question.step.position, question.seconds)
        elif short:
            if not (isinstance(self._job, _Prospect) and self._job.game is short):
                self._job = _Prospect(short, self._supply.fresh_number(short, set()))
                self._worker.ask(short, short.deal(self._job.number), SIDE_SECONDS)
        elif self._job:
            self._job = None
            self._worker.cancel()

    def _question(self) -> _Question | None:
        ledger, place = self._ledger, self._place
        if ledger is None or not (self.wants_verdicts or self._sought):
            return None
        if self.verdict is Verdict.UNKNOWN and ledger.failures[place] < len(TRIES):
            return _Question(ledger.steps[place], place, TRIES[ledger.failures[place]])
        if self.verdict is Verdict.LOST and (earlier := ledger.doubtful_place()) is not None:
            return _Question(ledger.steps[earlier], earlier, SIDE_SECONDS)
        return None


def _finish(session: Session) -> bool:
    for move in finishing_moves(session.game, session.position) or ():
        session.play(move, automatic=True)
    return session.won
