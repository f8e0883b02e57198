"""Positions along a long game, kept in the cache so that resuming it need not replay every move."""

import json
from collections.abc import Sequence
from functools import partial
from hashlib import blake2b

from game.formats.position_fields import position_fields, read_position
from game.moves import parse_move
from game.play.recalled import STRETCH, Played, recalled_steps
from game.play.session import Session
from game.play.step import Mover, Step
from game.rules import Game
from game.storage.cache import Cache
from game.storage.facts import identity_of

Saved = bytes  # a move, whether it was automatic, and its mover, as they are stored and with spaces between
_USUAL = " 0 player"  # the last two are left out where they are these


class Waypoints:
    """Those of one session. Each is a line of text: a digest of every move up to it, then its position and tallies."""

    def __init__(self, cache: Cache, session: Session) -> None:
        self._cache, self._key = cache, f"waypoints {identity_of(session)} {session.slot}"
        self._lines: list[str] = []
        self._steps: list[Step] = []  # that the lines are of

    def take_up(self, session: Session, saved: Sequence[Saved]) -> None:
        """Bring a new session as far along the saved moves as there are waypoints for those very moves."""
        kept = self._cache.get(self._key) if len(saved) >= STRETCH else None
        for number, line in enumerate(str(kept or b"", "ascii").splitlines()):
            if not line.startswith(self._digest(saved[number * STRETCH : (number + 1) * STRETCH])):
                break
            self._lines.append(line)
        reached = saved[: len(self._lines) * STRETCH]
        readings = {each: _played(each) for each in set(reached)}  # a long game makes the same few moves over and over
        played = [readings[each] for each in reached]
        waypoints = [partial(_read, session.game, line) for line in self._lines]
        session.steps += recalled_steps(session.game, session.step, played, waypoints)
        session.cursor, self._steps = len(played), session.steps[STRETCH::STRETCH]

    def follow(self, session: Session) -> None:
        """Keep any that the session has newly passed."""
        steps = session.steps[STRETCH::STRETCH]
        shared = sum(old is new for old, new in zip(self._steps, steps, strict=False))
        if shared == len(steps):
            return
        del self._lines[shared:]
        for number in range(shared, len(steps)):
            stretch = session.steps[number * STRETCH + 1 : (number + 1) * STRETCH + 1]
            digest = self._digest(list(map(_saved, stretch)))
            self._lines.append(f"{digest} {_written(steps[number])}")
        self._steps = steps
        self._cache.keep(self._key, "\n".join(self._lines).encode)

    def _digest(self, stretch: Sequence[Saved]) -> str:
        """Of the moves of the next stretch, and of all before them."""
        before = self._lines[-1].partition(" ")[0] if self._lines else ""
        return blake2b(b"\n".join([before.encode(), *stretch]), digest_size=16).hexdigest()


def _saved(step: Step) -> Saved:
    return f"{step.move} {step.automatic:d} {step.mover.value}".removesuffix(_USUAL).encode()


def _played(saved: Saved) -> Played:
    move, automatic, mover = f"{saved.decode()}{_USUAL}".split()[:3]
    return parse_move(move), automatic == "1", Mover(mover)


def _written(step: Step) -> str:
    tallies = [step.points, step.streak, step.move_count, sorted(step.taken_back)]
    return json.dumps({**position_fields(step.position), "tallies": tallies}, separators=(",", ":"))


def _read(game: Game, line: str) -> Step:
    fields = json.loads(line.partition(" ")[2])
    points, streak, move_count, taken_back = fields["tallies"]
    position = read_position(game, fields)
    return Step(position, points=points, streak=streak, move_count=move_count, taken_back=frozenset(taken_back))
