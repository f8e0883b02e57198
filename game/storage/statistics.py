"""The results, and the figures drawn from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import cache
from sqlite3 import Connection
from typing import Any, TypeVar

from game.rules import GAMES, Game
from game.storage.schema import Damaged
from game.storage.snapshots import options_text

T = TypeVar("T")

SAME_DEAL = "game = ? AND options = ? AND deal = ?"

_HOUSE_RULES = "house rules"
_UNAIDED_WIN = "outcome = 'won' AND NOT helped"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"


@cache
def _names() -> dict[str, str]:
    return {game.id: game.name for game in GAMES}


@dataclass(frozen=True, slots=True)
class StatisticsKey:
    """Results that are counted together."""

    game_id: str
    variant: str = ""  # the preset, and whether there were house rules

    @property
    def title(self) -> str:
        name = _names().get(self.game_id, self.game_id)
        return f"{name} ({self.variant})" if self.variant else name


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int  # won, won with help, lost or unfinished
    won: int  # without help, as are the streaks and the records
    helped_wins: int
    lost: int
    current_streak: int
    best_streak: int
    best_time: float | None  # seconds
    fewest_moves: int | None
    best_score: int | None
    vegas_total: int


@dataclass(frozen=True, slots=True)
class Result:
    key: StatisticsKey
    options: str  # as JSON
    deal: int
    when: datetime  # local time, when it was last played
    outcome: Outcome
    helped: bool
    seconds: float
    moves: int
    scoring: str
    score: int | None

    @property
    def title(self) -> str:
        return self.key.title


def statistics_key(game: Game) -> StatisticsKey:
    preset = game.preset
    parts = [preset.id] if preset else []
    if game.options != (preset.options if preset else {}):
        parts.append(_HOUSE_RULES)
    return StatisticsKey(game.id, ", ".join(parts))


def tables(db: Connection) -> list[StatisticsKey]:
    # DISTINCT would read every result. This hops along the index from one key to the next.
    keys = db.execute(
        """WITH RECURSIVE
            games(game) AS (
                SELECT min(game) FROM results
                UNION SELECT (SELECT min(game) FROM results WHERE game > games.game) FROM games),
            keys(game, variant) AS (
                SELECT game, (SELECT min(variant) FROM results WHERE game = games.game) FROM games
                UNION SELECT game, (SELECT min(variant) FROM results WHERE game = keys.game AND variant > keys.variant)
                FROM keys)
        SELECT * FROM keys WHERE variant NOT NULL"""
    )
    return sorted((StatisticsKey(*map(str, key)) for key in keys), key=lambda key: key.title.casefold())


def statistics(db: Connection, key: StatisticsKey | None) -> Statistics:
    where, values = _within(key)
    # One letter for each result: Python finds the runs in that far sooner than it could fetch the rows. They come in
    # the order of their ids from the table and its index alike, and ORDER BY would have them copied first.
    marks, best_time, fewest_moves, best_score = db.execute(
        f"""SELECT
            group_concat(CASE outcome WHEN 'lost' THEN 'l' WHEN 'won' THEN CASE WHEN helped THEN 'h' ELSE 'w' END
                ELSE 'u' END, ''),
            min(seconds) FILTER (WHERE {_UNAIDED_WIN}),
            min(moves) FILTER (WHERE {_UNAIDED_WIN}),
            max(score) FILTER (WHERE score NOT NULL AND NOT helped AND outcome != 'unfinished')
        FROM results {"INDEXED BY results_by_table" if key else "NOT INDEXED"} WHERE {where}""",
        values,
    ).fetchone()
    if not all(isinstance(best, float | int | None) for best in (best_time, fewest_moves, best_score)):
        raise Damaged
    marks = marks or ""
    streaks = list(map(len, marks.replace("h", "").replace("u", "").split("l")))
    return Statistics(
        played=len(marks),
        won=sum(streaks),
        helped_wins=marks.count("h"),
        lost=len(streaks) - 1,
        current_streak=streaks[-1],
        best_streak=max(streaks),
        best_time=best_time,
        fewest_moves=fewest_moves,
        best_score=best_score,
        vegas_total=vegas_total(db, key),
    )


def vegas_total(db: Connection, key: StatisticsKey | None = None) -> int:
    where, values = _within(key)
    query = f"SELECT total(score) FROM results INDEXED BY vegas_scores WHERE scoring = 'vegas' AND {where}"
    return int(db.execute(query, values).fetchone()[0])


def history(db: Connection, key: StatisticsKey | None, limit: int = -1, offset: int = 0) -> list[Result]:
    return _results(db, *_within(key), limit, offset)


def result_of(db: Connection, game: Game, deal: int) -> Result | None:
    return next(iter(_results(db, SAME_DEAL, (game.id, options_text(game), str(deal)))), None)


def _results(db: Connection, where: str, values: tuple[str, ...], limit: int = -1, offset: int = 0) -> list[Result]:
    rows = db.execute(
        f"""SELECT game, variant, options, deal, played_at, outcome, helped, seconds, moves, scoring, score
        FROM results WHERE {where} ORDER BY id DESC LIMIT ? OFFSET ?""",
        (*values, limit, offset),
    )
    return _decoded(_result, rows)


def played_deals(db: Connection, game: Game) -> set[int]:
    rows = db.execute("SELECT deal FROM results WHERE game = ? AND options = ?", (game.id, options_text(game)))
    return set(_decoded(int, rows))


def daily_wins(db: Connection) -> set[date]:
    return set(_decoded(date.fromisoformat, db.execute("SELECT day FROM daily_wins")))


def reset(db: Connection, key: StatisticsKey | None) -> None:
    where, values = _within(key)
    db.execute(f"DELETE FROM lines WHERE result IN (SELECT id FROM results WHERE {where})", values)
    db.execute(f"DELETE FROM results WHERE {where}", values)
    if key is None:
        db.execute("DELETE FROM daily_wins")


def _within(key: StatisticsKey | None) -> tuple[str, tuple[str, ...]]:
    return ("game = ? AND variant = ?", (key.game_id, key.variant)) if key else ("1", ())


def _result(*row: Any) -> Result:
    game, variant, options, deal, played_at, outcome, helped, seconds, moves, scoring, score = row
    key, when = StatisticsKey(game, variant), datetime.fromtimestamp(played_at)
    return Result(key, options, int(deal), when, Outcome(outcome), bool(helped), float(seconds), moves, scoring, score)


def _decoded(decode: Callable[..., T], rows: Iterable[tuple[object, ...]]) -> list[T]:
    try:
        return [decode(*row) for row in rows]
    except (ValueError, TypeError, OverflowError, OSError) as error:
        raise Damaged from error
