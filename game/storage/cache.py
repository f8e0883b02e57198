"""What was slow to work out, kept between runs. Whatever befalls the folder costs nothing but time."""

import math
import os
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from game.storage.edition import edition_of
from game.storage.writer import Writer

MOST_BYTES = 200_000_000
_PRUNED_TO = 0.8  # of that
_PRUNED_AFTER = 0.1  # of it has been written by this window, which leaves room for a second window
_BLOCK = 4096  # the least that a file takes
_CHECKSUM_BYTES = 4
_CLOSING_SECONDS = 1.0
_OUR_FILE = re.compile(r"[0-9a-f]{32}\.(kept|[0-9a-f]{8}\.part)")


class Cache:
    """A file for each key, and for each edition of the `sources` that its content came from. Any thread may call it."""

    def __init__(self, folder: Path, sources: Sequence[Path], on_error: Callable[[Exception], object]) -> None:
        self.folder, self._sources = folder, sources
        self._writer = Writer(on_error, lambda: None)
        self._written = math.inf  # bytes since the last pruning

    @cached_property
    def _edition(self) -> bytes | None:
        edition = edition_of(self._sources)
        return None if edition is None else blake2b(edition.encode()).digest()

    def _path(self, key: str) -> Path | None:
        if self._edition is None:
            return None
        return self.folder / f"{blake2b(self._edition + ascii(key).encode(), digest_size=16).hexdigest()}.kept"

    def get(self, key: str) -> memoryview | None:
        """Exactly what was kept under this key, or None."""
        with suppress(OSError):
            if (path := self._path(key)) and _CHECKSUM_BYTES < (size := path.stat().st_size) <= MOST_BYTES:
                whole = _read(path, size)
                if whole[:_CHECKSUM_BYTES] == _checksum(path, content := whole[_CHECKSUM_BYTES:]):
                    with suppress(OSError):
                        os.utime(path)  # the least lately used go first
                    return content
        return None

    def keep(self, key: str, content: Callable[[], bytes]) -> None:
        """`content` is called, and the file written, on another thread."""
        if path := self._path(key):
            self._writer.submit(lambda: self._write(path, content()))

    def finish_writing(self) -> None:
        self._writer.wait(_CLOSING_SECONDS)

    def _write(self, path: Path, content: bytes) -> None:
        if (size := len(content) + _BLOCK) > MOST_BYTES * (1 - _PRUNED_TO):
            return
        draft = path.with_suffix(f".{os.urandom(4).hex()}.part")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self._written + size > MOST_BYTES * _PRUNED_AFTER:
                self._prune()
            with draft.open("xb") as file:
                file.writelines((_checksum(path, content), content))
            draft.replace(path)
            self._written += size
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def _prune(self) -> None:
        """Delete the least lately used of our own files."""
        files = []
        for name in filter(_OUR_FILE.fullmatch, os.listdir(self.folder)):
            with suppress(OSError):  # another window may be pruning too
                facts = os.stat(path := os.path.join(self.folder, name))
                files.append((facts.st_mtime_ns, facts.st_size + _BLOCK, path))
        held = sum(size for _, size, _ in files)
        for _, size, path in sorted(files):
            if held <= MOST_BYTES * _PRUNED_TO:
                break
            with suppress(OSError):
                os.unlink(path)
                held -= size
        self._written = 0


def _read(path: Path, size: int) -> memoryview:
    """In few calls to the system: after each, a thread must wait its turn for the interpreter."""
    file = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    try:
        return memoryview(os.read(file, size))
    finally:
        os.close(file)


def _checksum(path: Path, content: bytes | memoryview) -> bytes:
    """It takes in the name, so that one file cannot pass for another."""
    return zlib.crc32(content, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_BYTES)
