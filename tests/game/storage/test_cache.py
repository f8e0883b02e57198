"""The cache gives back exactly what it was given, or nothing."""

import errno
import os
import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.storage import cache, edition
from game.storage.cache import Cache
from game.storage.store import Store

CONTENT = random.Random(1).randbytes(300)


@pytest.fixture
def source(tmp_path):
    (file := tmp_path / "program" / "art" / "king.svg").parent.mkdir(parents=True)
    file.write_text("red")
    return file


@pytest.fixture
def open_cache(folder, source, monkeypatch):
    """As a run of the program does that starts now."""
    errors = []

    def open_one():
        monkeypatch.setattr(edition, "_LAUNCHED_NS", time.time_ns() + 10**9)
        return Cache(folder, [source.parents[1]], errors.append)

    yield open_one
    assert errors == []


def keep(kept, key, content=CONTENT):
    kept.keep(key, lambda: content)
    assert kept._writer.wait(60)


def test_what_is_kept_is_there_in_the_next_run(open_cache):
    keep(open_cache(), "king")
    assert (open_cache().get("king"), open_cache().get("queen")) == (CONTENT, None)


def edit_unseen(file):
    before = file.stat()
    time.sleep(0.02)
    file.write_text("RED")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text("black"),
        lambda file: file.with_name("queen.svg").touch(),
        lambda file: file.rename(file.with_name("knave.svg")),
        Path.unlink,
        pytest.param(edit_unseen, marks=pytest.mark.skipif(os.name == "nt", reason="its files have no time of change")),
    ],
)
def test_any_change_of_the_program_hides_what_it_kept(open_cache, source, change):
    keep(open_cache(), "king")
    change(source)
    assert open_cache().get("king") is None


def test_so_does_another_version(open_cache, monkeypatch):
    keep(open_cache(), "king")
    monkeypatch.setattr(edition, "VERSION", "99.0.0")
    assert open_cache().get("king") is None


def test_a_program_that_was_edited_as_it_started_keeps_nothing(open_cache, folder, monkeypatch):
    running = open_cache()
    monkeypatch.setattr(edition, "_LAUNCHED_NS", time.time_ns() - 60 * 10**9)
    keep(running, "king")
    assert not folder.exists()


def test_a_damaged_file_is_never_believed_and_is_replaced(open_cache, folder):
    keep(kept := open_cache(), "king")
    (file,) = folder.iterdir()
    sound = file.read_bytes()
    keep(kept, "queen", b"another")
    (other,) = set(folder.iterdir()) - {file}
    cut = [sound[:length] for length in range(len(sound))]
    flipped = [sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :] for at in range(len(sound))]
    for damaged in (*cut, *flipped, sound + b"\n", bytes(len(sound)), other.read_bytes()):
        file.write_bytes(damaged)
        assert kept.get("king") is None
    keep(kept, "king")
    assert kept.get("king") == CONTENT


def test_the_folder_may_be_deleted_at_any_time(open_cache, folder):
    keep(kept := open_cache(), "king")
    shutil.rmtree(folder)
    assert kept.get("king") is None
    keep(kept, "king")
    assert kept.get("king") == CONTENT


def test_a_folder_that_cannot_be_made_costs_nothing(open_cache, folder):
    folder.write_text("in the way")
    keep(kept := open_cache(), "king")
    assert (kept.get("king"), folder.read_text()) == (None, "in the way")


@pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_still_read_and_gets_no_litter(open_cache, folder, monkeypatch, cause):
    def refuse(*_):
        raise OSError(cause, os.strerror(cause))

    keep(kept := open_cache(), "king")
    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(os, "utime", refuse)
    keep(kept, "king", b"newer")
    assert (kept.get("king"), len(list(folder.iterdir()))) == (CONTENT, 1)


def test_it_stays_within_bounds_by_dropping_its_own_least_used_files(open_cache, folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 400_000)
    keep(first := open_cache(), "favourite")
    (letter := folder / "letter.txt").write_text("not ours")
    os.utime(letter, (0, 0))
    windows = first, open_cache()
    for number in range(100):
        keep(windows[number % 2], str(number), bytes(15_000))
        assert first.get("favourite") == CONTENT
        assert sum(file.stat().st_size for file in folder.iterdir()) <= 400_000
    assert letter.exists()
    assert [first.get(key) is not None for key in ("0", "99")] == [False, True]


def test_two_windows_never_read_half_of_a_write(open_cache):
    contents = [bytes([value]) * 200_000 for value in (1, 2)]
    keep(open_cache(), "king", contents[0])

    def use(content):
        window = open_cache()
        return [(keep(window, "king", content), window.get("king"))[1] for _ in range(40)]

    with ThreadPoolExecutor() as pool:
        seen = [each for results in pool.map(use, contents) for each in results]
    assert all(each in contents or (each is None and os.name == "nt") for each in seen)


def test_a_named_data_folder_holds_its_own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "the user's")
    for named, expected in (None, tmp_path / "the user's"), (tmp_path / "stick", tmp_path / "stick" / "cache"):
        (store := Store(named)).close()
        assert store.cache.folder == expected
