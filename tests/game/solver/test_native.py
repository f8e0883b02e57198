import shutil
from pathlib import Path

import pytest

from game.solver import native


@pytest.fixture
def package(tmp_path, monkeypatch):
    for name in native.MODULES:
        shutil.copy(Path(native.__file__).with_name(f"{name}.py"), tmp_path)
    (tmp_path / native.FOLDER).mkdir()
    (tmp_path / native.FOLDER / native.STAMP).write_text(native.fingerprint(tmp_path))
    monkeypatch.setattr(native, "__file__", str(tmp_path / "native.py"))
    monkeypatch.delenv("TAROCK_PLAIN_SOLVER", raising=False)
    return tmp_path


def search_path():
    path = ["source"]
    native.use_compiled_modules(path)
    return path


def test_compiled_modules_come_before_their_source(package):
    assert search_path() == [str(package / native.FOLDER), "source"]


def test_they_are_ignored_once_the_source_changes(package):
    (package / "rows.py").write_text("")
    assert search_path() == ["source"]


def test_they_are_used_where_there_is_no_source(package):
    for file in package.glob("*.py"):
        file.unlink()
    assert len(search_path()) == 2


def test_they_can_be_turned_off(package, monkeypatch):
    monkeypatch.setenv("TAROCK_PLAIN_SOLVER", "1")
    assert search_path() == ["source"]
