"""What `run.py play` leaves running behind the game: compiles the solver, if that is needed and might succeed."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from compile_solver import GAME, CompileError, compile_solver, has_compiler, native, sources_of
from run import install

ABANDONED_SECONDS = 30 * 60  # a lock this old was left by a compile that was killed


def compile_once(game: Path) -> None:
    if os.environ.get("TAROCK_PLAIN_SOLVER") or native.is_current(game) or not has_compiler():
        return
    lock, failure = (game / native.FOLDER / f"{name}{native.SUFFIX}.txt" for name in ("compiling", "failed"))
    heading = f"Source {native.checksum(game, sources_of(game))} did not compile. `run.py compile` tries again.\n"
    if failure.exists() and failure.read_text(encoding="utf-8").startswith(heading):
        return
    if not _take(lock):
        return
    try:
        install("build/requirements-compiler.txt")
        compile_solver(game)
        failure.unlink(missing_ok=True)
    except CompileError as error:
        failure.write_text(f"{heading}{error}\n", encoding="utf-8")
    finally:
        lock.unlink(missing_ok=True)


def _take(lock: Path) -> bool:
    lock.parent.mkdir(exist_ok=True)
    with suppress(FileNotFoundError):
        if time.time() - lock.stat().st_mtime > ABANDONED_SECONDS:
            lock.unlink()
    try:
        lock.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    compile_once(GAME)
