"""A data file and an exported file of format 2, which every later version must open whole."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.deals.daily import DailyKind
from game.formats.records import last_position
from game.play.scoring import Scoring
from game.play.session import Help
from game.progress.days import daily_slot
from game.progress.feats import FEAT_SLOT
from game.progress.journey import Seal
from game.progress.solving import PuzzleProgress
from game.rules import find_game
from game.storage.places import FILE_NAME
from game.storage.progress_file import read_progress_file
from game.storage.statistics import Outcome

FIXTURES = Path(__file__).parents[2] / "fixtures"
DAY = date(2026, 12, 24)


@pytest.fixture
def format_2(folder):
    folder.mkdir()
    return shutil.copy(FIXTURES / "format-2.sqlite3", folder / FILE_NAME)


def assert_holds_the_sample(store):
    assert (store.settings.favourites, store.in_progress()) == (["spider"], ["canfield", "klondike"])
    vegas = store.resume("klondike")
    assert (vegas.number, vegas.cursor, len(vegas.steps), vegas.seconds) == (10**20 - 1, 3, 5, 12.5)
    assert (vegas.scoring, store.vegas_total()) == (Scoring.VEGAS, -52)
    assert store.resume("canfield").layout.notation() == find_game("canfield").deal(7).notation()
    figures, results = store.statistics(None), store.history(None, 99)
    assert (figures.played, figures.won, figures.helped_wins, figures.lost) == (8, 3, 1, 1)
    assert (results[-1].seconds, results[-2].help) == (200, {Help.HINT, Help.REWIND})
    for record in (store.record(result) for result in results if result.outcome is Outcome.WON):
        assert record.game.is_won(last_position(record))
    assert {key: result.seconds for key, result in store.daily_results().items()} == {(DAY, DailyKind.CLASSIC): 240}
    (daily,) = (
        store.resume(game, slot) for slot in [daily_slot(DAY, DailyKind.ROTA)] for game in store.in_progress(slot)
    )
    assert (daily.daily, daily.cursor) == (DAY, 3)
    assert store.puzzle_progress() == {
        "1": PuzzleProgress("", 45, 1, hinted=False, solved=True),
        "2026-12-24": PuzzleProgress("", 20, 0, hinted=True, solved=False),
    }
    assert store.journey().seals(find_game("golf")) == set(Seal)
    assert store.resume("freecell", FEAT_SLOT).help == {Help.HINT}
    assert "first-win" in store.settings.achievements_named
    assert store.saving and store.take_notices() == []


def test_the_sample_has_something_in_every_table(format_2):
    with closing(sqlite3.connect(format_2)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert db.execute("PRAGMA user_version").fetchone() == (2,) and len(tables) == 12
        assert [name for name in tables if not db.execute(f"SELECT * FROM {name}").fetchone()] == []


def test_a_file_of_format_2_opens(format_2, store):
    assert_holds_the_sample(store)
    assert store.settings.volume == 35


def test_an_export_of_format_2_is_imported(store):
    store.import_progress(read_progress_file(FIXTURES / "format-2.tarock"))
    assert_holds_the_sample(store)


def test_the_export_adds_nothing_to_the_file_that_it_came_from(format_2, store):
    assert not store.import_progress(read_progress_file(FIXTURES / "format-2.tarock")).changed
