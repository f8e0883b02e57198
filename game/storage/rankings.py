"""Results set side by side: every table's figures, a table's best results, and how much was played each day."""

from collections import Counter
from datetime import date, datetime, time
from enum import Enum
from itertools import takewhile
from sqlite3 import Connection

from game.progress.achievements import TableTally, Tally
from game.rules import GAMES
from game.storage import seals, statistics
from game.storage.days import daily_results, puzzle_progress
from game.storage.statistics import SCORE_COUNTS, UNAIDED_WIN, Outcome, Result, Statistics, StatisticsKey

BEST_KEPT = 10


class Ranking(Enum):
    TIME = "seconds, moves"
    MOVES = "moves, seconds"
    SCORE = "score {direction}, seconds"


def best_results(db: Connection, key: StatisticsKey, ranking: Ranking) -> list[Result]:
    """Only results that can set a record. Of two that are equal, the earlier is the better."""
    order = ranking.value.format(direction="ASC" if key.low_is_good else "DESC") + ", id"
    counts = SCORE_COUNTS if ranking is Ranking.SCORE else UNAIDED_WIN
    # The index has all that the inner query needs, so only the ten are read from the table.
    best = f"SELECT id FROM results WHERE game = ? AND variant = ? AND {counts} ORDER BY {order} LIMIT {BEST_KEPT}"
    return statistics.results_where(db, f"id IN ({best})", (key.game_id, key.variant), order)


def every_table(db: Connection) -> dict[StatisticsKey, Statistics]:
    return {key: statistics.statistics(db, key) for key in statistics.tables(db)}


def daily_counts(db: Connection, first: date) -> Counter[tuple[date, Outcome, bool]]:
    """How many deals were last played on each day since this one, by outcome and by whether they had help."""
    start = datetime.combine(first, time()).timestamp()
    latest = db.execute("SELECT played_at, outcome, helped FROM results ORDER BY id DESC")
    rows = takewhile(lambda row: not isinstance(row[0], int) or row[0] >= start, latest)
    counts = Counter(statistics.decoded(lambda at, end, aid: (date.fromtimestamp(at), Outcome(end), bool(aid)), rows))
    latest.close()
    return counts


def tally(db: Connection, lessons_finished: list[str]) -> Tally:
    games = {game.id: game for game in GAMES}
    tables = [
        TableTally(games[key.game_id], key.variant, each.won, each.best_streak, each.best_time, each.best_score)
        for key, each in every_table(db).items()
        if key.game_id in games
    ]
    return Tally(tables, daily_results(db), list(puzzle_progress(db).values()), seals.journey(db, lessons_finished))
