"""Lets the modules that build/compile_solver.py made stand in for their source, for as long as it has not changed."""

import os
import zlib
from collections.abc import MutableSequence
from pathlib import Path

MODULES = ("terms", "piles", "board", "deadlock", "rows", "stock", "cells", "cruel", "spider", "braid", "search")
FOLDER = "compiled"
STAMP = "source.crc"


def fingerprint(package: Path) -> str:
    return str(zlib.crc32(b"".join((package / f"{name}.py").read_bytes() for name in MODULES)))


def use_compiled_modules(search_path: MutableSequence[str]) -> None:
    package = Path(__file__).parent
    stamp = package / FOLDER / STAMP
    if os.environ.get("TAROCK_PLAIN_SOLVER") or not stamp.exists():
        return
    # The executable has no source to go out of step with.
    if not (package / f"{MODULES[0]}.py").exists() or stamp.read_text() == fingerprint(package):
        search_path.insert(0, str(stamp.parent))
