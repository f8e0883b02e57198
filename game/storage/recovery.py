"""Looking at a file without changing it, reading what is left of a damaged one, and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count, product
from pathlib import Path

from game.storage.migrations import MIGRATIONS
from game.storage.schema import Damaged, NewerFormat, blank_database, connect, format_of, migrate

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_PAGE_COUNT = slice(28, 32)  # in SQLite's header
_LAST_ROW = 2**31
_ROWS_TRIED_SINGLY = 500


def error_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: BaseException) -> bool:
    return (
        isinstance(error, Damaged | UnicodeDecodeError)  # SQLite's complaint about a garbled schema quotes it
        or error_code(error) in _DAMAGE_CODES
        or getattr(error, "sqlite_errorname", "") == "SQLITE_CONSTRAINT_UNIQUE"  # an index has a row that is gone
    )


def inspect(path: Path) -> None:
    """Raise unless the file has the tables of a format that this version knows."""
    with closing(read_only(path)) as connection:
        version = format_of(connection)
        if not version:  # ours are whole from the moment that they have their name
            raise Damaged
        with closing(blank_database(version)) as model:
            if not _schema(model) <= _schema(connection):
                raise Damaged


def has_flaws(path: Path) -> bool:
    """Read every page and row. A file that cannot be read just now is not blamed for it."""
    try:
        with closing(read_only(path)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return is_damage(error)


def salvage(path: Path) -> sqlite3.Connection:
    """A database in memory, with every sound row that the file will still give up."""
    try:
        if whole := _read_through(partial(read_only, path)):
            return whole
    except NewerFormat:
        return blank_database()
    # The schema is lost, and with it the number of the format. The right one finds the most.
    ways = product(range(1, len(MIGRATIONS) + 1), (False, True))
    guesses = [_read_through(partial(_with_new_schema, path, version, all_pages)) for version, all_pages in ways]
    *worse, best = sorted([blank_database(), *filter(None, guesses)], key=_row_count)
    for guess in worse:
        guess.close()
    return best


def create_file(path: Path) -> None:
    """Make a blank file in one step, so that an empty one is always a damaged one. Another window may be first."""
    with closing(blank_database()) as blank, _written_beside(path, blank) as fresh:
        try:
            os.link(fresh, path)
        except OSError:
            if not path.exists():  # the file system has no hard links
                fresh.replace(path)


def replace_file(path: Path, recovered: sqlite3.Connection) -> Path:
    """Put a recovered database in a damaged file's place, and return where that file now is."""
    with _written_beside(path, recovered) as fresh:
        names = (f"damaged-{time.strftime('%Y-%m-%d')}-{number}{path.suffix}" for number in count(1))
        aside = next(path.with_name(name) for name in names if not path.with_name(name).exists())
        path.rename(aside)
        for ending in ("-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        fresh.replace(path)
    return aside


@contextmanager
def _written_beside(path: Path, database: sqlite3.Connection) -> Iterator[Path]:
    fresh = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with closing(connect(fresh)) as target:
            database.backup(target)
        yield fresh
    finally:
        fresh.unlink(missing_ok=True)


def _read_through(opener: Callable[[], sqlite3.Connection]) -> sqlite3.Connection | None:
    try:
        with closing(opener()) as source:
            source.execute("PRAGMA writable_schema = ON")  # or a file that was cut short is refused whole
            return _copied(source)
    except (sqlite3.Error, OSError, Damaged, UnicodeDecodeError):
        return None


def _row_count(database: sqlite3.Connection) -> int:
    return sum(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in _tables(database))


def _tables(database: sqlite3.Connection) -> list[str]:
    return [name for kind, name, _ in _schema(database) if kind == "table"]


def read_only(path: Path) -> sqlite3.Connection:
    # Even a reader writes an index beside the database. Failing that it can keep one in memory, or ignore the log.
    for query in ("mode=ro", "mode=ro&readonly_shm=1"):
        connection = connect(path, query)
        try:
            connection.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            if not is_damage(error) and error_code(error) != sqlite3.SQLITE_BUSY:
                connection.close()
                continue
        return connection
    return connect(path, "mode=ro&immutable=1")


def _with_new_schema(path: Path, version: int, all_pages: bool) -> sqlite3.Connection:
    """The schema only says where the tables start, and that is the same in every file made in a format.

    It begins on the first page. In a blank file, any other page that is not the root of something has the rest of it.
    """
    with closing(blank_database(version)) as model:
        page_size = model.execute("PRAGMA page_size").fetchone()[0]
        roots = {page for (page,) in model.execute("SELECT rootpage FROM sqlite_master")}
        blank = model.serialize()
    image = bytearray(path.read_bytes())
    for page in range(len(blank) // page_size if all_pages else 1):
        span = slice(page * page_size, (page + 1) * page_size)
        if page + 1 not in roots and span.start <= len(image):
            image[span] = blank[span]
    image[_PAGE_COUNT] = (len(image) // page_size).to_bytes(4, "big")
    connection = connect(None)
    connection.deserialize(image)
    return connection


def _schema(connection: sqlite3.Connection) -> set[tuple[str, str, str | None]]:
    return set(connection.execute("SELECT type, name, sql FROM sqlite_master"))


def _copied(source: sqlite3.Connection) -> sqlite3.Connection:
    target = blank_database(format_of(source))
    if not _schema(target) <= _schema(source):
        target.close()
        raise Damaged
    for table in _tables(target):
        columns = target.execute(f"SELECT * FROM {table}").description
        target.executemany(
            f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(columns))})", _rows(source, table)
        )
    migrate(target)
    return target


def _rows(source: sqlite3.Connection, table: str) -> Iterator[list[object]]:
    """A table's rows, stepping over pages that cannot be read."""
    last, failures = 0, 0
    while last < _LAST_ROW:
        before = last
        # A row is lost if the one after it is unreadable, so they come one at a time after any failure.
        query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT {1 if failures else -1}"
        try:
            for rowid, *row in source.execute(query, (last + 1,)):
                last = max(last + 1, rowid) if rowid < _LAST_ROW else last + 1
                yield row
            if last == before:
                return
        except (sqlite3.Error, MemoryError):
            last += bool(failures) + failures // _ROWS_TRIED_SINGLY * (last // 1000)
            failures += 1
