"""Damaged files, files from the future, and folders that cannot be written."""

import os
import random
import sqlite3
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from storage_play import SPIDER, begin, contents, sql, state_of, win

from game.errors import BadInput
from game.moves import DEAL
from game.storage import database, results, schema
from game.storage.places import FILE_NAME
from game.storage.store import Store

PAGE = 4096
RESULTS = 303
NOBODY = 65534

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("sample"))
    store.settings.volume = 35
    store.save_settings()
    win(store)
    for number in range(1000, 1300):
        begin(store, number, moves=2)
    begin(store, 1, SPIDER)
    begin(store, 5000, moves=600)
    store.close()
    return (store.folder / FILE_NAME).read_bytes()


def put(folder, data):
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(data)


def blanked(data, page):
    return data[: page * PAGE] + b"\xff" * PAGE + data[(page + 1) * PAGE :]


def page_with(data, text):
    return data.rindex(text) // PAGE


DAMAGE = {  # and the fewest results that must survive it
    "noise": (lambda data: random.Random(1).randbytes(len(data)), 0),
    "text": (lambda data: b"not a database\n", 0),
    "empty": (lambda data: b"", 0),
    "one byte": (lambda data: b"S", 0),
    "header": (lambda data: bytes(100) + data[100:], RESULTS),
    "first page": (lambda data: blanked(data, 0), RESULTS),
    "schema": (lambda data: data.replace(b"played_at", b"play\xff\xfe_at"), RESULTS),
    "cut short": (lambda data: data[: page_with(data, b"}1250Draw one") * PAGE + 17], 150),
    "a page of results": (lambda data: blanked(data, page_with(data, b"}1100Draw one")), RESULTS - 80),
    "an index": (lambda data: blanked(data, 2), RESULTS),
    "one row": (lambda data: data.replace(b"}1100Draw onelost", b"}1100Draw onelust"), RESULTS - 1),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_and_read_as_far_as_it_can_be(sample, folder, open_store, kind):
    damage, fewest = DAMAGE[kind]
    put(folder, damage(sample))
    store = open_store()
    (aside,) = folder.glob("damaged-*.sqlite3")
    (notice,) = store.take_notices()
    recovered = store.statistics(None).played
    assert aside.read_bytes() == damage(sample)
    assert aside.name in notice and (f"{recovered} results" if fewest else "No games") in notice
    assert recovered >= fewest and store.settings.volume == (35 if fewest else 70)
    win(store, 1)
    store.close()
    reopened = open_store()
    assert (reopened.statistics(None).played, reopened.take_notices()) == (recovered + 1, [])


def test_a_second_damaged_file_does_not_replace_the_first(folder, open_store):
    for data in b"first" * 99, b"second" * 99:
        put(folder, data)
        open_store().close()
    assert [path.read_bytes()[:5] for path in sorted(folder.glob("damaged-*.sqlite3"))] == [b"first", b"secon"]


def test_some_other_database_is_set_aside(folder, open_store):
    folder.mkdir()
    sql(folder, "CREATE TABLE recipes (name)")
    assert "set aside" in open_store().take_notices()[0]


def test_no_damage_stops_play(sample):
    @settings(max_examples=25)
    @example(3888, 19, True)
    @given(st.integers(0, 10**6), st.integers(1, 40), st.booleans())
    def check(seed, spots, found_on_opening):
        chance, data = random.Random(seed), bytearray(sample)
        for _ in range(spots):
            place = chance.randrange(0, len(data), PAGE) + chance.randrange(chance.choice((12, PAGE)))
            data[place] = chance.randrange(256)
        with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
            if not found_on_opening:
                patch.setattr(database, "has_flaws", lambda path: False)
            put(Path(scratch), data)
            store = Store(Path(scratch))
            for key in None, *store.tables()[:3]:
                assert isinstance(store.statistics(key).best_time, float | None)
            store.export_csv(Path(scratch) / "out.csv")
            for game in store.in_progress():
                store.resume(game)
            session = begin(store, 77, moves=3)
            assert state_of(store.resume("klondike")) == state_of(session) or not found_on_opening
            assert store.saving
            store.close()

    check()


def test_a_large_file_is_checked_in_the_background(sample, folder, open_store, monkeypatch):
    monkeypatch.setattr(database, "LARGE_BYTES", 0)
    put(folder, DAMAGE["one row"][0](sample))
    store = open_store()
    for thread in threading.enumerate():
        if thread.name == "checking":
            thread.join()
    assert store.statistics(None).played == RESULTS - 1
    assert "set aside" in store.take_notices()[0]


def test_damage_met_during_play_loses_none_of_the_game_on_the_table(sample, folder, open_store, monkeypatch):
    monkeypatch.setattr(database, "has_flaws", lambda path: False)
    put(folder, sample)
    store = open_store()
    session = store.resume("klondike")
    store.close()
    put(folder, blanked(blanked(sample, page_with(sample, b"\x01\x2cdealplayer")), page_with(sample, b"}1100Draw")))
    assert len(store.history(None, 999)) < RESULTS
    session.play(DEAL)
    store.save(session)
    assert state_of(store.resume("klondike")) == state_of(session)
    assert "set aside" in store.take_notices()[0]


def test_a_saved_game_is_kept_up_to_a_move_that_the_rules_refuse(sample, folder, open_store):
    put(folder, sample)
    sql(folder, "UPDATE saved_moves SET move = 't1-t1' WHERE number = 11; UPDATE lines SET moves = 'x'")
    store = open_store()
    assert [store.resume("klondike").cursor for _ in range(2)] == [10, 10]
    assert len(store.take_notices()) == len(list(folder.glob("damaged-*.sqlite3"))) == 1
    with pytest.raises(BadInput, match="cannot be opened"):
        store.record(store.history(None, 1, offset=9)[0])


@posix_only
def test_a_window_follows_when_another_replaces_the_file(store, open_store):
    other = open_store()
    win(store)
    store.in_progress()
    other._database.set_aside()
    win(store, 1)
    win(other, 2)
    store.close()
    other.close()
    assert open_store().statistics(None).won == 3


def test_a_newer_file_is_left_untouched(sample, folder, open_store, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    put(folder, sample)
    sql(folder, "PRAGMA user_version = 99")
    before = (folder / FILE_NAME).read_bytes()
    store = open_store()
    win(store)
    store.reset_statistics(None)
    win(store, 1)
    assert (store.statistics(None).won, store.saving) == (1, False)
    store.close()
    (notice,) = store.take_notices()
    assert "newer version" in notice and "not being saved" in notice
    assert (folder / FILE_NAME).read_bytes() == before
    assert not list(folder.glob("damaged*"))


@contextmanager
def ordinary_user():
    """Permissions do not bind root, who therefore becomes somebody else for a while."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@contextmanager
def read_only(folder):
    for path in folder, *folder.iterdir():
        path.chmod(0o555)
    with ordinary_user():
        yield
    for path in folder, *folder.iterdir():
        path.chmod(0o755)


@contextmanager
def full_disk(folder):
    """The system refuses to write past the start of any file."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(folder):
    Store(folder).close()
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@posix_only
@pytest.mark.parametrize("trouble", [read_only, full_disk, locked])
@pytest.mark.parametrize("has_file", [True, False])
def test_play_goes_on_unsaved_and_is_written_once_it_can_be(sample, open_store, monkeypatch, trouble, has_file):
    monkeypatch.setattr(schema, "_LOCK_SECONDS", 0.05)
    with tempfile.TemporaryDirectory() as scratch:  # pytest's own folders are closed to other users
        folder = Path(scratch)
        if has_file:
            put(folder, sample)
        with trouble(folder):
            store = open_store(folder)
            win(store, 1)
            session = begin(store, 9, moves=4)
            assert state_of(store.resume("klondike")) == state_of(session)
            assert (store.statistics(None).played, store.saving) == (RESULTS * has_file + 2, False)
            (notice,) = store.take_notices()
            assert "not being saved" in notice
            assert trouble is locked or store.log_error(ValueError()) is None
        expected = contents(store)
        store.close()
        reopened = open_store(folder)
        assert (contents(reopened), reopened.take_notices()) == (expected, [])
        reopened.close()


@posix_only
def test_a_disk_that_fills_during_play_and_is_cleared(store, folder, open_store, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    win(store)
    store.in_progress()
    with full_disk(folder):
        win(store, 1)
        session = begin(store, 9)
        assert (store.statistics(None).won, store.saving) == (2, False)
    session.play(DEAL)
    store.save(session)
    assert contents(store) == contents(open_store())
    stopped, started = store.take_notices()
    assert store.saving and "disk is full" in stopped and "saved again" in started


@posix_only
def test_a_file_that_was_once_read_only_is_written_again(sample, open_store):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        folder.chmod(0o777)
        with ordinary_user():
            put(folder, sample)
            for mode, saving in (0o444, False), (0o644, True):
                (folder / FILE_NAME).chmod(mode)
                store = open_store(folder)
                win(store, 1)
                assert (store.statistics(None).won, store.saving) == (2, saving)
                store.close()


def test_a_data_folder_that_is_a_file(folder, open_store):
    folder.write_text("mine")
    store = open_store()
    win(store)
    assert (store.statistics(None).won, store.saving, folder.read_text()) == (1, False, "mine")


def test_an_error_in_saving_is_logged_and_later_saves_go_through(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(results, "count", lambda *_: 1 / 0)
        session = begin(store, 1)
        assert store.in_progress() == []
    session.play(DEAL)
    store.save(session)
    assert store.resume("klondike").cursor == 2
    assert "went wrong" in store.take_notices()[0]
    log = store.log_error(ValueError("Tổ tôm \udc80")).read_text(encoding="utf-8")
    assert "ZeroDivisionError" in log and "Traceback" in log and "ValueError: Tổ tôm" in log
