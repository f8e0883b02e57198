"""The format of the file, and the steps that bring an older one up to date."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_APPLICATION_ID = int.from_bytes(b"TRCK", "big")
_LOCK_SECONDS = 2.0

# The checks keep a garbled row out of a recovered file.
_FORMAT_1 = (
    f"PRAGMA application_id = {_APPLICATION_ID}",
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL)",
    """CREATE TABLE saves (
        game TEXT NOT NULL UNIQUE,
        options TEXT NOT NULL,
        deal TEXT NOT NULL,
        stamp TEXT NOT NULL,
        cursor INTEGER NOT NULL CHECK (typeof(cursor) = 'integer'),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        scoring TEXT NOT NULL,
        helped INTEGER NOT NULL,
        watched INTEGER NOT NULL,
        daily TEXT,
        taken_back TEXT NOT NULL,
        seconds_before_restart REAL NOT NULL CHECK (seconds_before_restart BETWEEN 0 AND 1e12))""",
    """CREATE TABLE steps (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL CHECK (typeof(move) = 'text'),
        automatic INTEGER NOT NULL,
        UNIQUE (game, number))""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL CHECK (typeof(game) = 'text'),
        options TEXT NOT NULL,
        deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'),
        variant TEXT NOT NULL,
        outcome TEXT NOT NULL CHECK (outcome = 'won' OR outcome = 'lost' OR outcome = 'unfinished'),
        helped INTEGER NOT NULL CHECK (helped = 0 OR helped = 1),
        played_at INTEGER NOT NULL CHECK (played_at BETWEEN 0 AND 3e10),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        scoring TEXT NOT NULL,
        score INTEGER CHECK (score IS NULL OR typeof(score) = 'integer'),
        UNIQUE (game, options, deal))""",
    "CREATE INDEX results_by_table ON results (game, variant, id, outcome, helped, seconds, moves, score)",
    "CREATE INDEX vegas_scores ON results (game, variant, score, scoring) WHERE scoring = 'vegas'",
    "CREATE TABLE lines (result INTEGER PRIMARY KEY, moves TEXT NOT NULL CHECK (typeof(moves) = 'text'))",
    "CREATE TABLE daily_wins (day TEXT NOT NULL UNIQUE CHECK (day IS date(day, '+0 days') AND day >= '0001'))",
)

# A file of format N has been through the first N of these. Add to the end, and change none that has shipped.
MIGRATIONS: list[tuple[str, ...]] = [_FORMAT_1]


class NewerFormat(Exception):
    """The file was written by a later version of the game."""


class Damaged(Exception):
    """The file is not what this game wrote."""


def connect(path: Path | None, query: str = "mode=rwc") -> sqlite3.Connection:
    """A connection to a file, or to a blank database in memory."""
    # SQLite takes no host in an address, so a network share's goes into the path.
    address = f"{re.sub('^file://(?=[^/])', 'file:////', path.absolute().as_uri())}?{query}" if path else ":memory:"
    connection = sqlite3.connect(
        address, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def format_of(connection: sqlite3.Connection) -> int:
    """The file's format, 0 if it is blank. Raises NewerFormat or Damaged if it is not one to write to."""
    version, application, entries = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerFormat
    if (version or entries) and (application != _APPLICATION_ID or version < 1):
        raise Damaged
    return int(version)


@contextmanager
def transaction(connection: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    connection.execute(f"BEGIN {kind}")
    with connection:
        yield


def migrate(connection: sqlite3.Connection, target: int | None = None) -> None:
    """Bring a database to the latest format, or to the one given: all the way or not at all."""
    with transaction(connection):
        found = format_of(connection)
        for version, statements in enumerate(MIGRATIONS[found:target], found + 1):
            for statement in (*statements, f"PRAGMA user_version = {version}"):
                connection.execute(statement)


def blank_database(version: int | None = None) -> sqlite3.Connection:
    connection = connect(None)
    migrate(connection, version)
    return connection
