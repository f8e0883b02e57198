"""The journey's seals, and the help that the present try at each feat has had."""

import time
from collections.abc import Collection, Iterable
from sqlite3 import Connection

from game.play.session import Help
from game.progress.feats import FEAT_SLOT
from game.progress.journey import Journey, Seal


def journey(db: Connection, lessons_finished: Collection[str]) -> Journey:
    wins = dict(db.execute("SELECT game, count(*) FROM results WHERE outcome = 'won' GROUP BY game").fetchall())
    sealed = {Seal.LESSON: set(lessons_finished), Seal.WIN: set(wins), Seal.FEAT: set[str]()}
    for game_id, seal in db.execute("SELECT game, seal FROM seals").fetchall():
        sealed.get(seal, set()).add(game_id)
    return Journey(sealed, wins)


def keep_win_seals(db: Connection) -> None:
    """They are worked out from the results, so this must come before any are forgotten."""
    db.execute(
        """INSERT OR IGNORE INTO seals
        SELECT game, 'win', min(played_at) FROM results WHERE outcome = 'won' GROUP BY game"""
    )


def note_try(db: Connection, game_id: str, kinds: Iterable[Help], done: bool) -> None:
    db.executemany("INSERT OR IGNORE INTO feat_help VALUES (?, ?)", [(game_id, kind.value) for kind in kinds])
    if done:
        db.execute("INSERT OR IGNORE INTO seals VALUES (?, 'feat', ?)", (game_id, int(time.time())))


def forget_try(db: Connection, game_id: str) -> None:
    saves = "saved_games WHERE game = ? AND slot = ?"
    db.execute(f"DELETE FROM saved_moves WHERE save IN (SELECT id FROM {saves})", (game_id, FEAT_SLOT))
    db.execute(f"DELETE FROM {saves}", (game_id, FEAT_SLOT))
    db.execute("DELETE FROM feat_help WHERE game = ?", (game_id,))
