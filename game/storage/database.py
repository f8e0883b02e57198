"""The file, and a copy in memory that stands in for it while it cannot be written."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.messages import Message
from game.storage.migrations import MIGRATIONS
from game.storage.recovery import create_file, error_code, has_flaws, inspect, is_damage, replace_file, salvage
from game.storage.schema import Damaged, NewerFormat, connect, format_of, migrate, transaction

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], object]

RETRY_SECONDS = 5.0
LARGE_BYTES = 500_000  # checking more than this would delay the first frame, so it is done in the background

_FAILURES = (sqlite3.Error, OSError, Damaged, NewerFormat, UnicodeDecodeError)
_CAUSES = {
    sqlite3.SQLITE_FULL: Message("The disk is full."),
    sqlite3.SQLITE_IOERR: Message("The disk is full or faulty."),
    sqlite3.SQLITE_BUSY: Message("Another program is holding the saved games."),
}


class Database:
    """Neither reading nor writing raises for the file's sake. For one thread at a time."""

    def __init__(self, path: Path, notify: Callable[[Message], None]) -> None:
        self._path, self._notify = path, notify
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._flawed: tuple[int, int] | None = None  # the identity of a file that has failed its check
        self._stand_in: sqlite3.Connection | None = None
        self._owed: list[Change] = []  # made to the stand-in, and not yet to the file
        self._tried_at = 0.0

    @property
    def saving(self) -> bool:
        return self._stand_in is None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(query, "DEFERRED")

    def write(self, change: Change) -> None:
        if not self.saving and time.monotonic() - self._tried_at >= RETRY_SECONDS:
            self._catch_up()
        self._run(change, "IMMEDIATE")
        if not self.saving:
            self._owed.append(change)

    def set_aside(self) -> None:
        """Treat the file as damaged, for a fault that SQLite cannot see."""
        try:
            if self.saving:
                self._recover()
        except _FAILURES as error:
            self._stop_saving(error)

    def close(self) -> None:
        if self._owed:
            self._catch_up()
        self._disconnect()

    def _run(self, action: Callable[[sqlite3.Connection], T], kind: str) -> T:
        if self._stand_in is None:
            try:
                return self._on_file(action, kind)
            except _FAILURES as error:
                self._stop_saving(error)
        assert self._stand_in
        with transaction(self._stand_in, kind):
            return action(self._stand_in)

    def _on_file(self, action: Callable[[sqlite3.Connection], T], kind: str) -> T:
        def attempt() -> T:
            file = self._connected()
            with transaction(file, kind):
                format_of(file)  # a later version may have been started beside this one
                return action(file)

        try:
            return attempt()
        except _FAILURES as error:
            if not is_damage(error):
                raise
        self._recover()
        return attempt()

    def _connected(self) -> sqlite3.Connection:
        if self._file and self._identity == self._identity_now():  # another window may have replaced it
            self._refuse_flawed()
            return self._file
        self._disconnect()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._identity_now():
            create_file(self._path)
        self._identity = self._identity_now()
        if self._identity:
            inspect(self._path)
            if self._path.stat().st_size < LARGE_BYTES:
                self._check(self._identity)
            elif self.saving:
                threading.Thread(target=self._check, args=(self._identity,), name="checking", daemon=True).start()
            self._refuse_flawed()
            for ending in ("-wal", "-shm"):  # made while the file was read-only, these would keep it so for ever
                with suppress(OSError):
                    Path(f"{self._path}{ending}").chmod(self._path.stat().st_mode)
        self._file = connect(self._path)
        self._identity = self._identity_now()
        _use_write_ahead_log(self._file)
        if format_of(self._file) < len(MIGRATIONS):
            migrate(self._file)
        return self._file

    def _check(self, identity: tuple[int, int]) -> None:
        if has_flaws(self._path):
            self._flawed = identity

    def _refuse_flawed(self) -> None:
        if self._flawed == self._identity:
            raise Damaged

    def _identity_now(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except FileNotFoundError:
            return None
        return status.st_dev, status.st_ino

    def _disconnect(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _recover(self) -> None:
        self._disconnect()
        recovered = salvage(self._path)
        try:
            if self._identity != self._identity_now():
                return  # another window has just done it
            aside = replace_file(self._path, recovered)
            counts = "SELECT count(*), (SELECT count(*) FROM saved_games) FROM results"
            results, saves = recovered.execute(counts).fetchone()
        finally:
            recovered.close()
        found = Message(
            "{results} and {games} were recovered.",
            results=Message.counted("{count:,} result", "{count:,} results", results),
            games=Message.counted("{count:,} unfinished game", "{count:,} unfinished games", saves),
        )
        self._notify(
            Message(
                "The file of saved games was damaged, and has been set aside as {name}. {recovery}",
                name=aside.name,
                recovery=found if results or saves else Message("No games could be recovered."),
            )
        )

    def _stop_saving(self, error: Exception) -> None:
        self._stand_in = salvage(self._path)
        self._disconnect()  # only now: on a full disk, the log's index could not be made again
        self._tried_at = time.monotonic()
        if isinstance(error, NewerFormat):
            cause = Message("The saved games are from a newer version of the game, and have been left untouched.")
        elif is_damage(error) or is_damage(error.__context__ or error):
            cause = Message("The file of saved games is damaged.")
        else:
            unwritable = Message("The folder {folder} cannot be written to.", folder=self._path.parent)
            cause = _CAUSES.get(error_code(error), unwritable)
        self._notify(Message("You can play on, but your games are not being saved. {cause}", cause=cause))

    def _catch_up(self) -> None:
        self._tried_at = time.monotonic()
        try:
            self._on_file(lambda file: [change(file) for change in self._owed], "IMMEDIATE")
        except _FAILURES:
            self._disconnect()
            return
        if self._stand_in and self._owed:  # with nothing written, there is no telling that the trouble is over
            self._stand_in.close()
            self._stand_in, self._owed = None, []
            self._notify(Message("Your games are being saved again, and nothing was lost."))


def _use_write_ahead_log(file: sqlite3.Connection) -> None:
    """With the log, a commit outlives the process without waiting for the disk, and a power cut damages nothing."""
    for attempts_left in reversed(range(100)):
        try:
            file.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait here by itself when two windows make the file at once.
            if error_code(error) != sqlite3.SQLITE_BUSY or not attempts_left:
                raise
            file.execute("BEGIN IMMEDIATE").execute("ROLLBACK")
    file.execute("PRAGMA synchronous = NORMAL")
    file.execute("PRAGMA checkpoint_fullfsync = ON")  # on macOS a plain fsync stops at the drive's own cache
