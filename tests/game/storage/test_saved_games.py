import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from killing import kill_repeatedly
from storage_play import DRAW_ONE, SPIDER, begin, contents, played, sql, state_of, win, winnable, winning_line

from game.formats.records import Record, last_position
from game.moves import DEAL, parse_move
from game.play.recording import session_of
from game.play.scoring import Scoring
from game.play.session import Help, Session
from game.play.step import Mover
from game.rules import GAMES, find_game
from game.storage import migrations, saves, writer
from game.storage.places import FILE_NAME
from game.storage.store import Store

TESTS = Path(__file__).parents[2]


def test_every_game_keeps_its_own_deal(store, open_store):
    sessions = [Session(game, 10**20 - 1) for game in GAMES]
    for session in sessions:
        for move in session.game.legal_moves(session.position)[:1]:
            session.play(move)
        store.save(session)
    store.close()
    reopened, started = open_store(), [session for session in reversed(sessions) if session.started]
    assert len(started) > 30
    assert reopened.in_progress() == [session.game.id for session in started]
    assert [state_of(reopened.resume(session.game.id)) for session in started] == list(map(state_of, started))


@settings(max_examples=30)
@given(
    st.sampled_from([DRAW_ONE, SPIDER]),
    st.lists(st.tuples(st.sampled_from("mmmmaurst?o"), st.integers(0, 99), st.booleans()), max_size=40),
)
def test_whatever_is_done_comes_back_as_it_was(game, actions):
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(Path(scratch))
        session = begin(store, 1, game)
        for action, number, saved in actions:
            moves = game.legal_moves(session.position)
            if action in "ma" and moves:
                session.play(moves[number % len(moves)], action == "a", list(Mover)[number % 3])
            elif action == "t":
                session.tick(number / 7)
            elif action == "?":
                session.help.add(list(Help)[number % len(Help)])
                session.daily = date(2027, 1, 2)
            elif action in "urs":
                {"u": session.undo, "r": session.redo, "s": session.restart}[action]()
            if saved or action == "o":
                store.save(session)
                assert state_of(store.resume(game.id)) == state_of(session)
            if action == "o":
                store.close()
                store = Store(Path(scratch))
                session = store.resume(game.id)
        assert store.statistics(None).played == 1
        store.close()


def test_scoring_and_cards_taken_back_are_kept(store):
    begin(store, 1, scoring=Scoring.TIMED)
    assert store.resume("klondike").scoring is Scoring.TIMED
    session = played(store, find_game("freecell"), 19, map(parse_move, ["t3-c1", "t3-f2", "f2-c2"]))
    assert store.resume("freecell").taken_back == session.taken_back != set()


def test_a_move_writes_only_what_changed(store):
    begin(store, 1, moves=2000)
    session = store.resume("klondike")
    before = store._database._file.total_changes
    session.undo()
    session.play(DEAL)
    store.save(session)
    assert store.resume("klondike").cursor == 2000
    assert store._database._file.total_changes - before < 10


def test_on_a_slow_disk_only_one_move_is_ever_in_flight(store, monkeypatch):
    save = saves.save
    monkeypatch.setattr(saves, "save", lambda *given: (time.sleep(0.15), save(*given)))
    session = begin(store, 1)
    for _ in range(3):
        session.play(DEAL)
        store.save(session)
        assert len(store._writer._jobs) <= 1


def test_a_stalled_disk_does_not_stop_play_and_is_announced(store, monkeypatch):
    monkeypatch.setattr(writer, "_PATIENCE_SECONDS", 0.05)
    released, save = threading.Event(), saves.save
    monkeypatch.setattr(saves, "save", lambda *given: (released.wait(10), save(*given)))
    session = begin(store, 1)
    for _ in range(50):
        session.play(DEAL)
        store.save(session)
    assert len(store._writer._jobs) == 51
    (notice,) = store.take_notices()
    assert "not answering" in notice
    released.set()
    assert store.resume("klondike").cursor == 51


def test_a_deal_with_no_move_replaces_nothing(store):
    begin(store, 1)
    before = contents(store)
    store.save(Session(DRAW_ONE, 2))
    assert contents(store) == before


@pytest.mark.parametrize("moves", [5, None])
def test_looking_through_a_record_disturbs_nothing(store, moves):
    begin(store, winnable(0), moves=3)
    before = contents(store)
    for number in winnable(0), winnable(1):
        opened = session_of(Record(DRAW_ONE, number, winning_line(number)[:moves]))
        for action in opened.redo, opened.undo, opened.restart, opened.redo:
            action()
            store.save(opened)
    assert contents(store) == before


def test_playing_on_from_a_record_is_saved_but_not_counted(store):
    begin(store, 1)
    opened = session_of(Record(DRAW_ONE, 2, (DEAL,)))
    store.save(opened)
    opened.play(DEAL)
    store.save(opened)
    assert state_of(store.resume("klondike")) == state_of(opened)
    assert [(result.deal, result.outcome) for result in store.history(None, 9)] == [(1, "lost")]


def test_a_clock_in_another_window_does_not_overwrite_moves(store, open_store):
    session = begin(store, 1)
    store.in_progress()
    other = open_store()
    idle = other.resume("klondike")
    session.play(DEAL)
    store.save(session)
    store.in_progress()
    idle.tick(5)
    other.save(idle)
    assert state_of(other.resume("klondike")) == state_of(session)
    idle.undo()
    idle.play(DEAL)
    other.save(idle)
    assert state_of(other.resume("klondike")) == state_of(idle)


@pytest.mark.parametrize("began_together", [False, True])
def test_two_windows_in_one_game_each_keep_their_deal(store, open_store, began_together):
    first = begin(store, 1)
    store.in_progress()
    other = open_store()
    if not began_together:
        other.resume("klondike")  # and gives it up, unaware that it is still being played
    second = begin(other, 2)
    for window, session in [(store, first), (other, second)] * 2:
        other.in_progress()
        session.play(DEAL)
        window.save(session)
        window.in_progress()
    assert [result.outcome for result in store.history(None, 9)] == ["unfinished"] * 2
    assert state_of(store.resume("klondike")) == state_of(first)
    assert state_of(other.resume("klondike")) == state_of(second)
    win(other, 2)
    other.close()
    assert state_of(open_store().resume("klondike")) == state_of(first)


def test_a_game_has_a_saved_deal_in_each_slot(store):
    main, daily = begin(store, 1), begin(store, 2, slot="daily")
    begin(store, 3, slot=None)
    assert [state_of(store.resume("klondike", slot)) for slot in ("main", "daily")] == [state_of(main), state_of(daily)]
    assert [(result.deal, result.outcome) for result in store.history(None, 9)] == [
        (2, "unfinished"),
        (1, "unfinished"),
    ]


def test_processes_at_once_lose_none_of_each_others_results(folder, open_store):
    script = """
import sys, pathlib
from storage_play import begin, win
from game.storage.store import Store
print(flush=True), input()
store, place = Store(pathlib.Path(sys.argv[1])), int(sys.argv[2])
for number in range(100):
    begin(store, 1000 * (place + 1) + number)
win(store, place)
"""  # and no close(): leaving is enough
    script = f"import sys; sys.path[:0] = {[str(TESTS.parent), str(Path(__file__).parent)]}{script}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    windows = [subprocess.Popen([sys.executable, "-c", script, folder, str(place)], **pipes) for place in range(2)]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
        window.stdin.flush()
    for window in windows:
        window.communicate(timeout=60)
        assert window.returncode == 0
    figures = open_store().statistics(None)
    assert (figures.played, figures.won, figures.lost) == (202, 2, 200)
    assert not list(folder.glob("damaged*"))


def test_a_kill_costs_at_most_the_move_in_flight(tmp_path):
    costs, figures = kill_repeatedly(tmp_path, 5)
    assert costs.total() == 5
    assert figures.played > 0


@pytest.fixture
def format_1(folder):
    folder.mkdir()
    shutil.copy(TESTS / "fixtures" / "format-1.sqlite3", folder / FILE_NAME)


def assert_holds_the_sample(store):
    assert (store.settings.volume, store.settings.favourites) == (35, ["spider"])
    assert store.in_progress() == ["spider", "klondike"]
    session = store.resume("klondike")
    assert (session.number, session.cursor, len(session.steps), session.seconds) == (10**20 - 1, 2, 5, 12.5)
    assert (session.scoring, session.help, session.steps[2].automatic) == (Scoring.VEGAS, {Help.UNNAMED}, True)
    figures = store.statistics(None)
    assert (figures.played, figures.won, figures.helped_wins, figures.lost, figures.best_time) == (5, 1, 1, 1, 200)
    assert (figures.vegas_total, store.daily_wins()) == (-52, {date(2026, 12, 25)})
    assert DRAW_ONE.is_won(last_position(store.record(store.history(None, 9)[-1])))


def test_a_file_of_format_1_opens(format_1, store):
    assert_holds_the_sample(store)
    assert store.take_notices() == []


def test_format_1_keeps_its_help_its_daily_deal_and_whose_moves_they_were(format_1, folder, open_store):
    sql(folder, "UPDATE saves SET watched = 1, daily = '2026-12-24' WHERE game = 'spider'")
    store = open_store()
    spider = store.resume("spider")
    assert (spider.watched, spider.help, spider.daily) == (True, {Help.RECORD}, date(2026, 12, 24))
    helped = next(result for result in store.history(None, 9) if result.helped and result.outcome == "won")
    store.recall(again := Session(DRAW_ONE, helped.deal))
    assert again.help == helped.help == {Help.UNNAMED}


@pytest.mark.parametrize("migrated", [False, True])
def test_a_file_of_either_format_survives_the_loss_of_its_first_page(format_1, folder, open_store, migrated):
    if migrated:
        open_store().close()
    with (folder / FILE_NAME).open("r+b") as file:
        file.write(bytes(4096))
    assert_holds_the_sample(open_store())


def test_a_migration_is_applied_once(format_1, open_store, folder):
    migrations.MIGRATIONS.append(("CREATE TABLE notes (note)",))
    try:
        for _ in range(2):
            store = open_store()
            assert_holds_the_sample(store)
            assert store.take_notices() == []
            store.close()
    finally:
        migrations.MIGRATIONS.pop()
    assert sqlite3.connect(folder / FILE_NAME).execute("SELECT count(*) FROM notes").fetchone() == (0,)


def test_the_default_folder_is_the_users(tmp_path, monkeypatch, open_store):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / name)
    store = open_store(None)
    win(store)
    store.close()
    assert (tmp_path / "tarock-solitaire" / FILE_NAME).exists()
