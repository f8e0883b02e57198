"""Each game's unfinished deal, and the results that follow from saving one."""

import json
from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from sqlite3 import Connection

from game.moves import parse_move
from game.play.scoring import Scoring
from game.play.session import Session
from game.rules import GAMES, find_game
from game.storage.snapshots import Snapshot
from game.storage.statistics import SAME_DEAL, Outcome, statistics_key


@dataclass(frozen=True)
class Resumed:
    session: Session | None  # None if not even the deal can be read
    stamp: str
    sound: bool  # the rules accepted all of it


def save(db: Connection, snapshot: Snapshot) -> None:
    game = snapshot.game.id
    held = db.execute("SELECT stamp, game, options, deal FROM saves WHERE game = ?", (game,)).fetchone()
    ours = held is not None and held[0] == snapshot.earlier_stamp
    # Only a new move may push out another list of moves: a clock ticking in a second window may not.
    if ours or snapshot.played_on or not (held or snapshot.ends_won):
        if held and held[1:] != snapshot.identity:
            _lose(db, held[1:])
        _keep(db, snapshot, snapshot.unchanged if ours else 0)
        _count(db, snapshot)
        if snapshot.won and snapshot.watched:
            _lose(db, snapshot.identity)
        if snapshot.won:
            forget(db, game)
    if snapshot.newly_won:
        _win(db, snapshot)


def forget(db: Connection, game: str, keeping: int = 0) -> None:
    """Drop a game's unfinished deal, or only those moves that come after the first few."""
    if keeping:
        db.execute("DELETE FROM steps WHERE game = ? AND number > ?", (game, keeping))
    else:
        db.execute("DELETE FROM steps WHERE game = ?", (game,))
        db.execute("DELETE FROM saves WHERE game = ?", (game,))


def in_progress(db: Connection) -> list[str]:
    known = {game.id for game in GAMES}
    return [game for (game,) in db.execute("SELECT game FROM saves ORDER BY rowid DESC") if game in known]


def resume(db: Connection, game: str) -> Resumed | None:
    row = db.execute(
        "SELECT options, deal, stamp, cursor, seconds, scoring, helped, watched, daily, taken_back, "
        "seconds_before_restart FROM saves WHERE game = ?",
        (game,),
    ).fetchone()
    if row is None:
        return None
    options, deal, stamp, cursor, seconds, scoring, helped, watched, daily, taken_back, before_restart = row
    session, sound = None, True
    try:
        session = Session(find_game(game, json.loads(options)), int(deal), Scoring(scoring))
        try:
            for move, automatic in _steps(db, game):
                session.play(parse_move(move), automatic)
        finally:  # after the moves, since a first move would change these
            session.helped, session.watched = bool(helped), bool(watched)
            session.seconds, session.seconds_before_restart = float(seconds), float(before_restart)
        session.go_to(int(cursor))
        session.daily = date.fromisoformat(daily) if daily else None
        session.taken_back = set(map(int, taken_back.split()))
    except (ValueError, TypeError, AttributeError):
        sound = False
    return Resumed(session, stamp, sound)


def line_of(db: Connection, identity: tuple[str, ...]) -> str:
    """The moves of a deal that has a result, finished or not."""
    finished = db.execute(f"SELECT lines.moves FROM results JOIN lines ON result = id WHERE {SAME_DEAL}", identity)
    for (line,) in finished.fetchall():
        return str(line)
    for (cursor,) in db.execute(f"SELECT cursor FROM saves WHERE {SAME_DEAL}", identity).fetchall():
        return " ".join(move for move, _ in _steps(db, identity[0])[: cursor if type(cursor) is int else None])
    return ""


def _steps(db: Connection, game: str) -> list[tuple[str, bool]]:
    """A game's moves, as far as the first that recovery could not find."""
    rows = db.execute("SELECT number, move, automatic FROM steps WHERE game = ? ORDER BY number", (game,)).fetchall()
    unbroken = takewhile(lambda entry: entry[0] == entry[1][0], enumerate(rows, 1))
    return [(str(move), bool(automatic)) for _, (_, move, automatic) in unbroken]


def _keep(db: Connection, snapshot: Snapshot, unchanged: int) -> None:
    game = snapshot.game.id
    forget(db, game, unchanged)
    if db.execute("SELECT count(*) FROM steps WHERE game = ?", (game,)).fetchone() != (unchanged,):
        unchanged = 0  # some were lost to damage, and the session still has them
        forget(db, game)
    db.executemany(
        "INSERT INTO steps VALUES (?, ?, ?, ?)",
        [(game, link.number, str(link.move), link.automatic) for link in snapshot.links_after(unchanged)],
    )
    state = snapshot.stamp, snapshot.cursor, snapshot.seconds, snapshot.scoring, snapshot.helped, snapshot.watched
    db.execute(
        "REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*snapshot.identity, *state, snapshot.daily, snapshot.taken_back, snapshot.seconds_before_restart),
    )


def _outcome(db: Connection, identity: tuple[str, ...]) -> str | None:
    row = db.execute(f"SELECT outcome FROM results WHERE {SAME_DEAL}", identity).fetchone()
    return row[0] if row else None


def _count(db: Connection, snapshot: Snapshot) -> None:
    """Count a deal from its first move, unless the moves were never the player's, and keep its figures current."""
    outcome = _outcome(db, snapshot.identity)
    if outcome == Outcome.UNFINISHED or (outcome is None and snapshot.played_on and not snapshot.watched):
        _put_result(db, snapshot, Outcome.UNFINISHED)


def _win(db: Connection, snapshot: Snapshot) -> None:
    if snapshot.daily:
        db.execute("INSERT OR IGNORE INTO daily_wins VALUES (?)", (snapshot.daily,))
    if _outcome(db, snapshot.identity) != Outcome.WON:
        line = " ".join(str(link.move) for link in snapshot.links_after(0)[: snapshot.cursor])
        db.execute("REPLACE INTO lines VALUES (?, ?)", (_put_result(db, snapshot, Outcome.WON), line))


def _lose(db: Connection, identity: tuple[str, ...]) -> None:
    if _outcome(db, identity) == Outcome.UNFINISHED:
        line = line_of(db, identity)
        db.execute(f"UPDATE results SET outcome = 'lost' WHERE {SAME_DEAL}", identity)
        db.execute(f"REPLACE INTO lines SELECT id, ? FROM results WHERE {SAME_DEAL}", (line, *identity))


def _put_result(db: Connection, snapshot: Snapshot, outcome: Outcome) -> int | None:
    """Write the deal's one result anew, which makes it the latest."""
    db.execute(f"DELETE FROM lines WHERE result = (SELECT id FROM results WHERE {SAME_DEAL})", snapshot.identity)
    db.execute(f"DELETE FROM results WHERE {SAME_DEAL}", snapshot.identity)
    db.execute("DELETE FROM lines WHERE result > (SELECT ifnull(max(id), 0) FROM results)")  # left over from damage
    figures = snapshot.helped, snapshot.taken_at, snapshot.seconds, snapshot.cursor, snapshot.scoring, snapshot.score
    return db.execute(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*snapshot.identity, statistics_key(snapshot.game).variant, outcome.value, *figures),
    ).lastrowid
