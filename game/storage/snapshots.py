"""A session at one moment, in a form that another thread can write while play goes on."""

import json
import os
import time
from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from game.moves import Move
from game.play.session import Session
from game.rules import Game


class Link(NamedTuple):
    """A move and all those before it. Snapshots share links, so each costs only its new moves."""

    number: int
    move: Move | None
    automatic: bool
    before: "Link | None"


@dataclass(frozen=True, slots=True)
class Snapshot:
    game: Game
    deal: int
    last: Link
    stamp: str  # names this list of moves
    earlier_stamp: str  # names the list in the snapshot before
    unchanged: int  # moves that the two lists share
    played_on: bool  # there is a new move, and not only an undo, a tick of the clock or a record that was opened
    ends_won: bool  # at its last move, wherever the cursor is
    won: bool
    newly_won: bool  # by the player, and in no earlier snapshot
    cursor: int
    seconds: float
    seconds_before_restart: float
    scoring: str
    score: int | None
    helped: bool
    watched: bool
    daily: str | None
    taken_back: str
    taken_at: int

    @property
    def identity(self) -> tuple[str, str, str]:
        """What makes it the same deal, however often it is played."""
        return self.game.id, options_text(self.game), str(self.deal)

    def links_after(self, number: int) -> list[Link]:
        links, link = [], self.last
        while link.before and link.number > number:
            links.append(link)
            link = link.before
        return links[::-1]


def options_text(game: Game) -> str:
    return json.dumps(game.options, sort_keys=True)


class Follower:
    """Takes the snapshots of one session. Give it a stamp if the session's moves are in the file already."""

    def __init__(self, session: Session, stamp: str = "") -> None:
        self._steps = session.steps[:1]
        self._links = [Link(0, None, False, None)]
        self._stamp, self._won_stamp = stamp, ""
        if stamp:
            self._follow(session)

    def snapshot(self, session: Session) -> Snapshot:
        earlier_stamp, earlier_count = self._stamp, len(self._steps) - 1
        unchanged = self._follow(session)
        changed = not unchanged == earlier_count == len(self._steps) - 1
        if changed:
            self._stamp = os.urandom(8).hex()
        newly_won = session.won and not session.watched and self._won_stamp != self._stamp
        if newly_won:
            self._won_stamp = self._stamp
        return Snapshot(
            game=session.game,
            deal=session.number,
            last=self._links[-1],
            stamp=self._stamp,
            earlier_stamp=earlier_stamp,
            unchanged=unchanged,
            played_on=changed and bool(earlier_stamp or not session.watched),
            ends_won=session.game.is_won(session.steps[-1].position),
            won=session.won,
            newly_won=newly_won,
            cursor=session.cursor,
            seconds=session.seconds,
            seconds_before_restart=session.seconds_before_restart,
            scoring=session.scoring.value,
            score=session.score,
            helped=session.helped,
            watched=session.watched,
            daily=session.daily.isoformat() if session.daily else None,
            taken_back=" ".join(map(str, sorted(session.taken_back))),
            taken_at=int(time.time()),
        )

    def _follow(self, session: Session) -> int:
        """Catch up with the session, and return how many moves stayed as they were."""
        old, new = self._steps, session.steps
        # A new move drops every step after it, so the steps that differ all come after those that do not.
        shared = bisect_left(range(min(len(old), len(new))), True, lo=1, key=lambda at: old[at] is not new[at])
        old[shared:] = new[shared:]
        del self._links[shared:]
        for number, step in enumerate(new[shared:], shared):
            self._links.append(Link(number, step.move, step.automatic, self._links[-1]))
        return shared - 1
