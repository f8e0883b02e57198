"""A session at one moment, in a form that another thread can write while play goes on."""

import os
import time
from bisect import bisect_left
from typing import NamedTuple

from game.frozen import frozen
from game.play.session import Session
from game.play.step import Step
from game.rules import Game
from game.storage.facts import Identity, identity_of


class Run(NamedTuple):
    """Steps that take the place of all from `start` on. Snapshots share runs, so each costs only its new moves."""

    start: int
    steps: list[Step]
    before: "Run | None"


@frozen
class Snapshot:
    game: Game
    identity: Identity
    own_layout: bool
    slot: str
    last: Run
    stamp: str  # names this list of moves
    earlier_stamp: str  # names the list in the snapshot before
    unchanged: int  # moves that the two lists share
    played_on: bool  # the player has made a new move: not an undo, a tick of the clock, or somebody else's move
    continued: bool  # the deal has been this session's saved game, and has not been finished since
    ends_won: bool  # at its last move, wherever the cursor is
    won: bool
    newly_won: bool  # by the player, and in no earlier snapshot
    cursor: int
    move_count: int
    seconds: float
    seconds_before_restart: float
    scoring: str
    score: int | None
    earned_score: int | None
    from_record: bool
    watched: bool
    taken_at: int

    def steps_after(self, number: int) -> list[Step]:
        """Those of the moves after the first `number`."""
        parts, run, end = [], self.last, self.last.start + len(self.last.steps)
        while run.before and end > number + 1:
            parts.append(run.steps[max(number + 1 - run.start, 0) : end - run.start])
            run, end = run.before, run.start
        return [step for part in reversed(parts) for step in part]


class Follower:
    """Takes the snapshots of one session. Give it a stamp if the session's moves are in the file already."""

    def __init__(self, session: Session, stamp: str = "") -> None:
        self._steps = session.steps[:1]
        self._last = Run(0, session.steps[:1], None)
        self._stamp, self._won_stamp = stamp, ""
        self._continued = bool(stamp)
        if stamp:
            self._follow(session)

    def snapshot(self, session: Session, slot: str) -> Snapshot:
        earlier_stamp, earlier_count = self._stamp, len(self._steps) - 1
        unchanged = self._follow(session)
        if not unchanged == earlier_count == len(self._steps) - 1:
            self._stamp = os.urandom(8).hex()
        newly_won = session.won and not session.watched and self._won_stamp != self._stamp
        if newly_won:
            self._won_stamp = self._stamp
        movers = {step.mover for step in session.steps[unchanged + 1 :]}
        played_on, continued = any(mover.is_player for mover in movers), self._continued
        self._continued = (continued or played_on) and not session.won
        return Snapshot(
            game=session.game,
            identity=identity_of(session),
            own_layout=session.layout is not None,
            slot=slot,
            last=self._last,
            stamp=self._stamp,
            earlier_stamp=earlier_stamp,
            unchanged=unchanged,
            played_on=played_on,
            continued=continued,
            ends_won=session.game.is_won(session.steps[-1].position),
            won=session.won,
            newly_won=newly_won,
            cursor=session.cursor,
            move_count=session.step.move_count,
            seconds=session.seconds,
            seconds_before_restart=session.seconds_before_restart,
            scoring=session.scoring.value,
            score=session.score,
            earned_score=session.earned_score,
            from_record=session.from_record,
            watched=session.watched,
            taken_at=int(time.time()),
        )

    def _follow(self, session: Session) -> int:
        """Catch up with the session, and return how many moves stayed as they were."""
        old, new = self._steps, session.steps
        # A new move drops every step after it, so the steps that differ all come after those that do not.
        shared = bisect_left(range(min(len(old), len(new))), True, lo=1, key=lambda at: old[at] is not new[at])
        if not shared == len(old) == len(new):
            old[shared:] = new[shared:]
            while self._last.before and self._last.start >= shared:
                self._last = self._last.before
            self._last = Run(shared, new[shared:], self._last)
        return shared - 1
