"""A player's progress, taken out of the tables and put back into them. It is what one computer gives another."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.storage import preferences, saves
from game.storage.facts import Identity
from game.storage.saves import SavedMove

Row = tuple[Any, ...]


class FactTable(NamedTuple):
    """A table whose rows stand alone. Of two rows with one key, a merge keeps the one of greater merit."""

    name: str
    key: tuple[str, ...]
    rest: tuple[str, ...] = ()
    merit: Callable[..., Row] = lambda *rest: rest  # of a row's other columns

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.key, *self.rest)


def _merit_of_day(moves: int, seconds: float, helped: int) -> Row:
    return bool(moves), not helped, -seconds, -moves  # a day from format 1 has no figures


def _merit_of_puzzle(solved: int, hinted: int, mistakes: int, seconds: float, tried: str) -> Row:
    """The cleaner solution. Until it is solved, the try with more against it, so that no hint is forgotten."""
    return (solved, -hinted, -mistakes, -seconds) if solved else (solved, hinted, mistakes, seconds)


FACT_TABLES = (
    FactTable("help", (*Identity._fields, "kind")),
    FactTable("bets", Identity._fields, ("amount", "variant")),
    FactTable("daily_deals", Identity._fields, ("day",)),
    FactTable("seals", ("game", "seal"), ("earned_at",), lambda earned_at: (-earned_at,)),
    FactTable("feat_help", ("game", "kind")),
    FactTable("daily_results", ("day", "which"), ("moves", "seconds", "helped"), _merit_of_day),
    FactTable("puzzles", ("puzzle",), ("solved", "hinted", "mistakes", "seconds", "tried"), _merit_of_puzzle),
)
# The settings that are progress, each a list of names. The others suit a screen, a speaker or a folder of pictures.
CARRIED_SETTINGS = ("favourites", "introduced", "lessons_finished", "achievements_named")


class PlayedDeal(NamedTuple):
    game: str
    options: str
    deal: str
    variant: str
    outcome: str
    help: str
    played_at: int
    seconds: float
    moves: int
    scoring: str
    score: int | None
    line: str | None  # its moves, once it has been finished

    @property
    def identity(self) -> Identity:
        return Identity(*self[:3])


class SavedGame(NamedTuple):
    game: str
    options: str
    deal: str
    slot: str
    cursor: int
    seconds: float
    seconds_before_restart: float
    scoring: str
    steps: tuple[SavedMove, ...]

    @property
    def identity(self) -> Identity:
        return Identity(*self[:3])

    @property
    def moves(self) -> list[str]:
        """Those that can be redone too."""
        return [step.move for step in self.steps]


@dataclass(frozen=True)
class Progress:
    results: list[PlayedDeal]  # the earliest first
    saved_games: list[SavedGame]  # likewise
    facts: dict[str, list[Row]]  # by table, sorted
    settings: dict[str, list[str]]


def read(db: Connection) -> Progress:
    results = db.execute(
        """SELECT game, options, deal, variant, outcome, help, played_at, seconds, results.moves, scoring, score,
            lines.moves
        FROM results LEFT JOIN lines ON result = id ORDER BY id"""
    ).fetchall()
    saved = db.execute(f"SELECT id, {', '.join(SavedGame._fields[:-1])} FROM saved_games ORDER BY recency").fetchall()
    settings = preferences.load(db)
    return Progress(
        list(map(PlayedDeal._make, results)),
        [SavedGame._make((*row, tuple(saves.saved_moves(db, save_id)))) for save_id, *row in saved],
        {table.name: _facts(db, table) for table in FACT_TABLES},
        {name: getattr(settings, name) for name in CARRIED_SETTINGS},
    )


def _facts(db: Connection, table: FactTable) -> list[Row]:
    columns = ", ".join(table.columns)
    return db.execute(f"SELECT {columns} FROM {table.name} ORDER BY {columns}").fetchall()


def write(db: Connection, old: Progress, new: Progress) -> None:
    """Turn tables that hold `old` into ones that hold `new`."""
    _write_results(db, old.results, new.results)
    _write_saved_games(db, old.saved_games, new.saved_games)
    for table in FACT_TABLES:
        if new.facts[table.name] != old.facts[table.name]:
            db.execute(f"DELETE FROM {table.name}")
            _insert(db, table.name, table.columns, new.facts[table.name])
    changed = {name: json.dumps(value) for name, value in new.settings.items() if value != old.settings[name]}
    preferences.save(db, changed)


def _write_results(db: Connection, old: list[PlayedDeal], new: list[PlayedDeal]) -> None:
    """Ids give the order of play, so every result after the first that differs is numbered anew."""
    if old == new:
        return
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
    (last,) = db.execute("SELECT ifnull(max(id), 0) FROM (SELECT id FROM results ORDER BY id LIMIT ?)", (same,))
    db.execute("DELETE FROM results WHERE id > ?", last)
    db.execute("DELETE FROM lines WHERE result > ?", last)
    numbered = list(enumerate(new[same:], last[0] + 1))
    rows = [(number, bool(result.help), *result[:-1]) for number, result in numbered]
    _insert(db, "results", ("id", "helped", *PlayedDeal._fields[:-1]), rows)
    lines = [(number, result.line) for number, result in numbered if result.line is not None]
    _insert(db, "lines", ("result", "moves"), lines)


def _write_saved_games(db: Connection, old: list[SavedGame], new: list[SavedGame]) -> None:
    if old == new:
        return
    for gone in set(old) - set(new):
        saves.forget(db, gone.identity, gone.slot)
    kept, columns = set(old), (*SavedGame._fields[:-1], "stamp", "recency")
    for recency, saved in enumerate(new, 1):
        if saved in kept:  # with its stamp, by which a window knows that the moves are still its own
            db.execute(f"UPDATE saved_games SET recency = ? WHERE {saves.SAME_SAVE}", (recency, *saved[:4]))
            continue
        _insert(db, "saved_games", columns, [(*saved[:-1], os.urandom(8).hex(), recency)])
        (save_id,) = db.execute("SELECT last_insert_rowid()").fetchone()
        db.execute("DELETE FROM saved_moves WHERE save = ?", (save_id,))  # left over from damage
        steps = [(save_id, number, *step) for number, step in enumerate(saved.steps, 1)]
        _insert(db, "saved_moves", ("save", "number", *SavedMove._fields), steps)


def _insert(db: Connection, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    db.executemany(f"REPLACE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", rows)
