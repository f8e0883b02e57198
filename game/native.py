"""Lets the modules that build/compile_solver.py made stand in for their source, for as long as it has not changed.

A package names its modules to compile in its own `compiled.txt`, and calls `use_compiled_modules` before it imports
any. They are all compiled as one library, and used all or not at all: plain code cannot subclass a compiled class.
"""

import json
import os
import sys
import zlib
from collections.abc import Iterable, MutableSequence
from functools import cache
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader
from pathlib import Path

GAME = Path(__file__).parent
LIST = "compiled.txt"
FOLDER = "compiled"
SUFFIX = EXTENSION_SUFFIXES[0]  # it names the version of Python and the system


def stamp_file(game: Path, suffix: str = SUFFIX) -> Path:
    """Says which `modules` were compiled, which `sources` went into them, and the `checksum` of those."""
    return game / FOLDER / f"stamp{suffix}.json"


def checksum(game: Path, sources: Iterable[str]) -> int:
    files = [*sorted(game.rglob(LIST)), *(game / source for source in sources)]
    return zlib.crc32(b"\0".join(file.read_bytes() for file in files))


def is_current(game: Path, suffix: str = SUFFIX) -> bool:
    try:
        stamp = json.loads(stamp_file(game, suffix).read_bytes())
        # The executable has no source to go out of step with.
        return bool(getattr(sys, "frozen", False) or stamp["checksum"] == checksum(game, stamp["sources"]))
    except (OSError, ValueError):
        return False


@cache  # a compile that ends while the game runs must not mix compiled modules in with plain ones
def _usable() -> bool:
    return not os.environ.get("TAROCK_PLAIN_SOLVER") and is_current(GAME)


def use_compiled_modules(search_path: MutableSequence[str]) -> None:
    """Takes a package's `__path__`."""
    if _usable():
        search_path.insert(0, str(GAME / FOLDER / Path(search_path[0]).relative_to(GAME)))


def runs_compiled() -> bool:
    """Found by importing every module that was compiled, and seeing what came."""
    if not _usable():
        return False
    names = json.loads(stamp_file(GAME).read_bytes())["modules"]
    modules = [import_module(f".{name}", __package__) for name in names]
    return all(isinstance(module.__loader__, ExtensionFileLoader) for module in modules)
