"""Unfinished deals. Each slot of a game holds one, or one for each window that is playing there."""

from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from game.frozen import frozen
from game.moves import parse_move
from game.play.recording import session_of
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.step import Mover
from game.rules import GAMES
from game.storage import facts, results
from game.storage.cache import Cache
from game.storage.facts import SAME_DEAL, Identity
from game.storage.snapshots import Snapshot
from game.storage.waypoints import Waypoints

SAME_SAVE = f"{SAME_DEAL} AND slot = ?"


@frozen
class Resumed:
    session: Session | None  # None if not even the deal can be read
    identity: Identity
    stamp: str
    sound: bool  # the rules accepted all of it
    waypoints: Waypoints | None


class SavedMove(NamedTuple):
    move: str
    automatic: bool
    mover: str


def save(db: Connection, snapshot: Snapshot, replaced: Identity | None) -> None:
    """`replaced` is the deal that this window had in the slot. Another window's is left alone."""
    identity, slot = snapshot.identity, snapshot.slot
    held = db.execute(f"SELECT id, stamp FROM saved_games WHERE {SAME_SAVE}", (*identity, slot)).fetchone()
    ours = held is not None and held[1] == snapshot.earlier_stamp
    # Only the player's new move may push out other moves: not a clock in a second window, the solver, or a record.
    if ours or snapshot.played_on or not (snapshot.ends_won or identity.game in in_progress(db, slot)):
        if replaced and replaced != identity and snapshot.played_on:
            _give_up(db, replaced, slot)
        if snapshot.continued and snapshot.played_on and not held:
            results.reopen(db, identity)
        _keep(db, snapshot, held[0] if held else None, snapshot.unchanged if ours else 0)
        results.count(db, snapshot)
        if snapshot.won and snapshot.watched:
            _give_up(db, identity, slot)
        elif snapshot.won:
            forget(db, identity, slot)
    if snapshot.newly_won:
        results.win(db, snapshot)


def forget(db: Connection, identity: Identity, slot: str) -> None:
    place = (*identity, slot)
    db.execute(f"DELETE FROM saved_moves WHERE save IN (SELECT id FROM saved_games WHERE {SAME_SAVE})", place)
    db.execute(f"DELETE FROM saved_games WHERE {SAME_SAVE}", place)


def in_progress(db: Connection, slot: str) -> list[str]:
    known = {game.id for game in GAMES}
    rows = db.execute("SELECT game FROM saved_games WHERE slot = ? ORDER BY recency DESC", (slot,))
    return list(dict.fromkeys(game for (game,) in rows if game in known))


def deals_in(db: Connection, slot: str) -> set[Identity]:
    return set(map(Identity._make, db.execute("SELECT game, options, deal FROM saved_games WHERE slot = ?", (slot,))))


def resume(db: Connection, game: str, slot: str, preferred: Identity | None, cache: Cache) -> Resumed | None:
    rows = db.execute(
        """SELECT game, options, deal, id, stamp, cursor, seconds, seconds_before_restart, scoring
        FROM saved_games WHERE game = ? AND slot = ? ORDER BY recency DESC""",
        (game, slot),
    ).fetchall()
    if not rows:
        return None
    row = next((row for row in rows if row[:3] == preferred), rows[0])
    identity, (save_id, stamp, cursor, seconds, before_restart, scoring) = Identity(*row[:3]), row[3:]
    session, sound, waypoints = None, True, None
    try:
        session = session_of(facts.first_record(identity), Scoring(scoring))
        session.slot = slot
        facts.recall(db, session)
        try:
            waypoints = Waypoints(cache, session)
            waypoints.take_up(session, _moves_as_text(db, save_id))
            for move, automatic, mover in saved_moves(db, save_id, after=session.cursor):
                session.play(parse_move(move), automatic, Mover(mover))
        finally:  # after the moves, since a first move would change these
            session.seconds, session.seconds_before_restart = float(seconds), float(before_restart)
        session.go_to(int(cursor))
    except (ValueError, TypeError, AttributeError):
        sound = False
    return Resumed(session, identity, stamp, sound, waypoints)


def line_of(db: Connection, identity: Identity) -> str:
    """The moves of a deal that has a result, finished or not."""
    finished = db.execute(f"SELECT lines.moves FROM results JOIN lines ON result = id WHERE {SAME_DEAL}", identity)
    for (line,) in finished.fetchall():
        return str(line)
    for save_id, cursor in db.execute(f"SELECT id, cursor FROM saved_games WHERE {SAME_DEAL}", identity).fetchall():
        return " ".join(saved.move for saved in saved_moves(db, save_id)[: cursor if type(cursor) is int else None])
    return ""


def _give_up(db: Connection, identity: Identity, slot: str) -> None:
    results.lose(db, identity, line_of(db, identity))
    forget(db, identity, slot)


def _moves_as_text(db: Connection, save_id: int) -> list[bytes]:
    """In the form that `Waypoints` takes, or none if any is missing. One text is far quicker to fetch than its rows.

    The index gives them in order. If ever it did not, no waypoint's digest would match, which would cost only time.
    """
    rows = "saved_moves WHERE save = :id AND number > 0"
    move = "CASE WHEN automatic = 0 AND mover = 'player' THEN move ELSE move || ' ' || automatic || ' ' || mover END"
    query = f"SELECT CAST(group_concat({move}, ',') AS BLOB), (SELECT max(number) FROM {rows}) FROM {rows}"
    text, last = db.execute(query, {"id": save_id}).fetchone()
    moves = (text or b"").split(b",")
    return moves if len(moves) == last else []


def saved_moves(db: Connection, save_id: int, after: int = 0) -> list[SavedMove]:
    """As far as the first that recovery could not find."""
    query = "SELECT number, CAST(move AS BLOB), automatic, CAST(mover AS BLOB) FROM saved_moves WHERE save = ?"
    rows = db.execute(f"{query} AND number > ? ORDER BY number", (save_id, after)).fetchall()
    unbroken = next((count for count, row in enumerate(rows) if row[0] != after + count + 1), len(rows))
    return [_saved_move(move, automatic, mover) for _, move, automatic, mover in rows[:unbroken]]


@lru_cache(maxsize=1024)  # a long game makes the same few moves over and over
def _saved_move(move: bytes | None, automatic: object, mover: bytes | None) -> SavedMove:
    return SavedMove((move or b"").decode(errors="replace"), bool(automatic), (mover or b"").decode(errors="replace"))


def _keep(db: Connection, snapshot: Snapshot, save_id: int | None, unchanged: int) -> None:
    state = snapshot.stamp, snapshot.cursor, snapshot.seconds, snapshot.seconds_before_restart, snapshot.scoring
    save_id = db.execute(
        """REPLACE INTO saved_games (id, game, options, deal, slot, stamp, cursor, seconds, seconds_before_restart,
            scoring, recency)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT ifnull(max(recency), 0) + 1 FROM saved_games))""",
        (save_id, *snapshot.identity, snapshot.slot, *state),
    ).lastrowid
    kept = db.execute("SELECT count(*) FROM saved_moves WHERE save = ? AND number <= ?", (save_id, unchanged))
    if kept.fetchone() != (unchanged,):
        unchanged = 0  # some were lost to damage, and the session still has them
    db.execute("DELETE FROM saved_moves WHERE save = ? AND number > ?", (save_id, unchanged))
    steps = enumerate(snapshot.steps_after(unchanged), unchanged + 1)
    db.executemany(
        "INSERT INTO saved_moves VALUES (?, ?, ?, ?, ?)",
        [(save_id, number, str(step.move), step.automatic, step.mover.value) for number, step in steps],
    )
