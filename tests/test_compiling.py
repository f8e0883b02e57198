"""A very small `game`, with compiled modules in two packages, is really compiled and then run."""

import os
import shutil
import subprocess
import sys

import compile_once
import pytest
from compile_solver import CompileError, Target, compile_solver, has_compiler, listed_modules

from game import native

HOOK = "from game.native import use_compiled_modules\nuse_compiled_modules(__path__)\n"
SOURCES = {
    "__init__.py": "",
    "limits.py": "from typing import Final\nMOST: Final = 1\n",
    "unrelated.py": "",
    "solver/__init__.py": HOOK,
    "solver/compiled.txt": "# A comment.\nboard\n",
    "solver/board.py": "from game.limits import MOST\nclass Board:\n    def size(self) -> int:\n        return MOST\n",
    "advice/__init__.py": HOOK,
    "advice/compiled.txt": "seen\n",
    "advice/seen.py": "from game.solver.board import Board\nclass Seen(Board):\n    pass\n",
}
REPORT = """
from game.advice.seen import Seen
from game.native import runs_compiled
print(Seen().size(), "plain" if hasattr(Seen.size, "__code__") else "compiled", runs_compiled())
"""
QUICKLY = Target(optimisation="0")

needs_compiler = pytest.mark.skipif(not has_compiler() and not os.environ.get("CI"), reason="needs a C compiler")


def write_game(folder):
    for name, text in SOURCES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    shutil.copy(native.__file__, folder)
    return folder


@pytest.fixture(autouse=True)
def not_turned_off(monkeypatch):
    monkeypatch.delenv("TAROCK_PLAIN_SOLVER", raising=False)


def report(game, before="", **environment):
    command = [sys.executable, "-B", "-c", before + REPORT]
    return subprocess.check_output(command, cwd=game.parent, env=os.environ | environment, text=True).strip()


@needs_compiler
def test_compiled_modules_stand_in_for_their_source_only_while_it_is_unchanged(tmp_path):
    compile_solver(original := write_game(tmp_path / "original" / "game"), QUICKLY)

    def after(name, text):
        shutil.rmtree(tmp_path / "edited", ignore_errors=True)
        game = shutil.copytree(original, tmp_path / "edited" / "game")
        (game / name).write_text(text)
        return game

    assert report(original) == "1 compiled True"
    assert report(original, TAROCK_PLAIN_SOLVER="1") == "1 plain False"
    assert report(after("unrelated.py", "EDITED = True")) == "1 compiled True"
    doubled = SOURCES["solver/board.py"].replace("return", "return 2 *")
    assert report(after("solver/board.py", doubled)) == "2 plain False"
    assert report(after("limits.py", "MOST = 3")) == "3 plain False"
    assert report(after("advice/compiled.txt", "")) == "1 plain False"
    assert report(after("compiled.txt", "unrelated")) == "1 plain False"
    assert report(after(native.stamp_file(original).relative_to(original), "{")) == "1 plain False"

    # The executable has no source.
    game = after("unrelated.py", "")
    for module in listed_modules(game):
        module.unlink()
    assert report(game, before="import sys; sys.frozen = True") == "1 compiled True"


def test_a_failure_says_why_and_leaves_the_plain_source_running(tmp_path):
    game = write_game(tmp_path / "game")
    (game / "solver" / "compiled.txt").write_text("bored")
    with pytest.raises(CompileError, match=r"bored\.py"):
        compile_solver(game, QUICKLY)
    assert report(game) == "1 plain False"


def test_every_package_that_lists_modules_uses_them():
    modules = listed_modules(native.GAME)
    assert modules
    for module in modules:
        assert module.exists()
        assert "use_compiled_modules(__path__)" in module.with_name("__init__.py").read_text(encoding="utf-8")


@pytest.fixture
def attempts(monkeypatch):
    """The background compile, with a compiler that always fails."""
    made = []

    def fail(game):
        made.append(game)
        compile_once.compile_once(game)  # as a second window would, meanwhile
        raise CompileError("no luck")

    monkeypatch.setattr(compile_once, "compile_solver", fail)
    monkeypatch.setattr(compile_once, "install", lambda requirements: None)
    monkeypatch.setattr(compile_once, "has_compiler", lambda: True)
    return made


def test_the_background_compile_tries_each_source_once(tmp_path, attempts):
    game = write_game(tmp_path / "game")
    compile_once.compile_once(game)
    compile_once.compile_once(game)
    assert len(attempts) == 1
    assert "no luck" in next(game.glob("compiled/failed*")).read_text()
    (game / "limits.py").write_text("MOST = 2")
    compile_once.compile_once(game)
    assert len(attempts) == 2


def test_one_that_was_killed_does_not_bar_the_next_for_ever(tmp_path, attempts):
    game = write_game(tmp_path / "game")
    (game / "compiled").mkdir()
    (lock := game / "compiled" / f"compiling{native.SUFFIX}.txt").touch()
    compile_once.compile_once(game)
    assert not attempts
    os.utime(lock, (0, 0))
    compile_once.compile_once(game)
    assert len(attempts) == 1
