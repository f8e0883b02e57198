"""The results, and the figures drawn from them."""

from collections.abc import Callable, Iterable
from datetime import datetime
from enum import StrEnum
from functools import cache
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from game.frozen import frozen
from game.messages import Message
from game.play.session import Help
from game.rules import GAMES, Game
from game.storage.facts import SAME_DEAL, Identity, help_named, options_text
from game.storage.schema import Damaged

T = TypeVar("T")

_HOUSE_RULES = "house rules"
_LOW_IS_GOOD = [game.id for game in GAMES if game.scheme and game.scheme.low_is_good]
UNAIDED_WIN = "outcome = 'won' AND NOT helped"
SCORE_COUNTS = "score NOT NULL AND NOT helped AND outcome != 'unfinished'"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"


@frozen
class StatisticsKey:
    """Results that are counted together."""

    game_id: str
    variant: str = ""  # the preset's id, and whether there were house rules

    @property
    def title(self) -> str:
        return str(self.name)

    @property
    def name(self) -> Message:
        unknown = Message("{game} ({preset})") if self.variant else Message("{game}")
        return _titles().get(self) or unknown.using(game=self.game_id, preset=self.variant)

    @property
    def low_is_good(self) -> bool:
        return self.game_id in _LOW_IS_GOOD


@frozen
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

    @property
    def finished(self) -> int:
        return self.won + self.helped_wins + self.lost


class Result(NamedTuple):
    key: StatisticsKey
    options: str  # as JSON
    deal: int
    when: datetime  # local time, when it was last played
    outcome: Outcome
    help: frozenset[Help]  # that the deal had had by then
    seconds: float
    moves: int
    scoring: str
    score: int | None

    @property
    def title(self) -> str:
        return self.key.title

    @property
    def helped(self) -> bool:
        return bool(self.help)

    @property
    def identity(self) -> Identity:
        return Identity(self.key.game_id, self.options, str(self.deal))


def statistics_key(game: Game) -> StatisticsKey:
    preset = game.preset
    return _key(game, preset.id if preset else "", game.options != (preset.options if preset else {}))


def _key(game: Game, preset_id: str, house_rules: bool) -> StatisticsKey:
    return StatisticsKey(game.id, ", ".join(filter(None, [preset_id, _HOUSE_RULES if house_rules else ""])))


@cache
def _titles() -> dict[StatisticsKey, Message]:
    titles = {}
    for game in GAMES:
        titles[_key(game, "", False)] = Message("{game}", game=Message(game.name))
        titles[_key(game, "", True)] = Message("{game} (house rules)", game=Message(game.name))
        for preset in game.presets:
            names = {"game": Message(game.name), "preset": Message(preset.name)}
            titles[_key(game, preset.id, False)] = Message("{game} ({preset})", **names)
            titles[_key(game, preset.id, True)] = Message("{game} ({preset}, house rules)", **names)
    return titles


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
            min(seconds) FILTER (WHERE {UNAIDED_WIN}),
            min(moves) FILTER (WHERE {UNAIDED_WIN}),
            {_best_score(key)}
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


def _best_score(key: StatisticsKey | None) -> str:
    """A term of SQL. Games in which a low score is good have no say in the best of all games."""
    if key is None:
        return f"max(score) FILTER (WHERE {SCORE_COUNTS} AND game NOT IN ({', '.join(map(repr, _LOW_IS_GOOD))}))"
    return f"{'min' if key.low_is_good else 'max'}(score) FILTER (WHERE {SCORE_COUNTS})"


def vegas_total(db: Connection, key: StatisticsKey | None = None) -> int:
    where, values = _within(key)
    return int(db.execute(f"SELECT total(amount) FROM bets WHERE {where}", values).fetchone()[0])


def history(db: Connection, key: StatisticsKey | None, limit: int = -1, offset: int = 0) -> list[Result]:
    return results_where(db, *_within(key), limit=limit, offset=offset)


def result_of(db: Connection, identity: Identity) -> Result | None:
    return next(iter(results_where(db, SAME_DEAL, identity)), None)


def results_where(
    db: Connection, where: str, values: tuple[str, ...], order: str = "id DESC", limit: int = -1, offset: int = 0
) -> list[Result]:
    rows = db.execute(
        f"""SELECT game, variant, options, deal, played_at, outcome, help, seconds, moves, scoring, score
        FROM results WHERE {where} ORDER BY {order} LIMIT ? OFFSET ?""",
        (*values, limit, offset),
    )
    return decoded(_result, rows)


def played_deals(db: Connection, game: Game) -> set[int]:
    rows = db.execute("SELECT deal FROM results WHERE game = ? AND options = ?", (game.id, options_text(game)))
    return set(decoded(int, rows))


def reset(db: Connection, key: StatisticsKey | None) -> None:
    where, values = _within(key)
    db.execute(f"DELETE FROM lines WHERE result IN (SELECT id FROM results WHERE {where})", values)
    db.execute(f"DELETE FROM results WHERE {where}", values)
    db.execute(f"DELETE FROM bets WHERE {where}", values)
    if key is None:
        db.execute("DELETE FROM daily_results")
        db.execute("DELETE FROM puzzles WHERE puzzle LIKE '%-%'")  # the daily ones, which go by their dates


def _within(key: StatisticsKey | None) -> tuple[str, tuple[str, ...]]:
    return ("game = ? AND variant = ?", (key.game_id, key.variant)) if key else ("1", ())


def _result(*row: Any) -> Result:
    game, variant, options, deal, played_at, outcome, kinds, seconds, moves, scoring, score = row
    key, when = StatisticsKey(game, variant), datetime.fromtimestamp(played_at)
    helped_by = frozenset(map(help_named, kinds.split()))
    return Result(key, options, int(deal), when, Outcome(outcome), helped_by, float(seconds), moves, scoring, score)


def decoded(decode: Callable[..., T], rows: Iterable[tuple[object, ...]]) -> list[T]:
    try:
        return [decode(*row) for row in rows]
    except (ValueError, TypeError, AttributeError, OverflowError, OSError) as error:
        raise Damaged from error
