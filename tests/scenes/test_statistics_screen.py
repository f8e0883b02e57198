"""The statistics' tabs, and progress going out and coming in, by mouse and keyboard."""

from contextlib import closing

import pygame
import pytest
from proofs import faults

from game import find_game
from game.deals.winnable import winnable_deals, winning_line
from game.moves import DEAL
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.settings import TextSize
from game.storage.store import Store
from scenes.actions import Action
from scenes.pages.statistics import charts, files
from scenes.pages.statistics.games import GameRow

GOLF, FREECELL, KLONDIKE = map(find_game, ("golf", "freecell", "klondike"))


def win(store, game, place, seconds):
    session = Session(game, winnable_deals(game)[place].number)
    for move in winning_line(game, session.number):
        session.play(move)
    session.seconds = seconds
    store.save(session)


def begin(store, number, moves):
    session = Session(KLONDIKE, number)
    for _ in range(moves):
        session.play(DEAL)
    store.save(session)


@pytest.fixture(autouse=True)
def stick(tmp_path_factory, monkeypatch, away_from_home):
    """Stands in for the player's own folders."""
    folder = tmp_path_factory.mktemp("stick")
    monkeypatch.setattr(files, "usual_places", lambda: [folder])
    return folder


def with_results(player):
    for game, place, seconds in (GOLF, 0, 200), (GOLF, 1, 130), (FREECELL, 0, 77):
        win(player.app.store, game, place, seconds)
    begin(player.app.store, 5, 1)
    player.choose("Statistics")
    return player


@pytest.fixture
def player(start):
    return with_results(start(reduced_motion=True))


@pytest.fixture
def their_file(stick):
    (stick / "backups").mkdir()
    with closing(Store(stick / "data")) as store:
        win(store, GOLF, 2, 99)
        begin(store, 6, 4)
        store.export_progress(path := stick / "backups" / "laptop.tarock")
    return path


def by_keyboard(player, name):
    for _ in player.scene.widgets:
        if player.scene.focus in player.widgets(name):
            player.key(pygame.K_RETURN)
            player.wait(1)
            return
        player.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {name}")


def drop(player, path):
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait(1)


def test_only_a_single_game_has_records(player):
    assert "Games won" in player.words() and "Best time" not in player.words() and not player.widgets("Ten quickest")
    player.choose("Golf")
    assert "2:10 Best time" in player.words()
    assert "0:00 1:00 2:00 3:00 4:00" in player.screen_text() and "0% 25% 50% 75% 100%" in player.screen_text()
    by_keyboard(player, "Ten quickest")
    text = player.screen_text().partition("PLACE")[2]
    assert text.index("2:10") < text.index("3:20")


@pytest.mark.parametrize(("highest", "marks"), [(0, [0, 1]), (7, [0, 2, 4, 6, 8]), (1234, [0, 500, 1000, 1500])])
def test_a_scale_has_a_few_round_marks(highest, marks):
    assert list(charts.scale(highest)) == marks


def test_the_table_of_games_sorts_either_way_and_opens_a_game(player):
    def names():
        return [widget.label for widget in player.scene.widgets if isinstance(widget, GameRow)]

    by_keyboard(player, "Table of games")
    assert names()[0] == "Golf" and len(names()) >= 50
    by_keyboard(player, "Best time")
    assert names()[:3] == ["FreeCell", "Golf", "Klondike (Draw three)"]
    player.key(pygame.K_RETURN)
    assert names()[:3] == ["Golf", "FreeCell", "Klondike (Draw three)"]
    player.choose("Game")
    assert names() == sorted(names(), key=str.casefold)
    by_keyboard(player, "FreeCell")
    assert "1:17 Best time" in player.words()


def test_achievements_show_how_near_they_are_and_scroll_by_keyboard(player):
    by_keyboard(player, "Achievements")
    first = player.screen_text()
    assert "Clear Head Earned" in first and "3 of 50" in first and "Full Moon" not in first
    for _ in range(12):
        player.key(pygame.K_DOWN)
    assert "Full Moon" in player.screen_text()


def test_a_new_achievement_is_named_in_one_summary_only(start):
    def summary(place):
        player = start("golf", number := winnable_deals(GOLF)[place].number, reduced_motion=True)
        line = winning_line(GOLF, number)
        for _ in player.until_won():
            player.table.controller.move(line[player.session.cursor])
        player.wait(3)
        return player.words()

    assert "An achievement, First Win: Win a deal without help." in summary(0)
    assert "You won" in (second := summary(1)) and "chievement" not in second


def test_progress_is_exported_and_imported_by_keyboard(player, their_file, stick):
    for name in "Export and import", "Export progress", "Export here":
        by_keyboard(player, name)
    (exported,) = stick.glob("*.tarock")
    assert b'"freecell"' in exported.read_bytes() and "Exported" in player.words()
    for name in "Close", "Import progress", "backups", "laptop.tarock":
        by_keyboard(player, name)
    assert "2 results and 1 unfinished game" in player.words() and player.app.store.statistics(None).played == 4
    by_keyboard(player, "Import")
    assert "more than one unfinished deal of Klondike" in player.words()
    for name in "Close", "Statistics":
        by_keyboard(player, name)
    assert len(player.widgets("Continue")) == 2
    player.choose("Continue", [each.deal for each in player.app.store.history(None, 9) if each.deal in (5, 6)].index(6))
    assert (player.session.number, player.session.cursor) == (6, 4)


def test_a_file_dropped_on_a_table_brings_its_deal_further(start, their_file):
    player = start("klondike", 6)
    player.make(DEAL)
    for _ in range(3):
        drop(player, their_file)
    assert len(player.app.stack) == 2
    player.choose("Import")
    player.wait(1)
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_SPACE)  # at the old table, this would deal over the imported moves
    assert player.app.store.resume("klondike").cursor == 4
    drop(player, their_file.replace(their_file.with_suffix(".txt")))
    player.choose("Import")
    player.wait(1)
    assert "here already" in player.words()


def test_a_bad_file_changes_nothing_and_leaves_the_table(start, their_file):
    player = start("klondike", 6)
    their_file.write_bytes(their_file.read_bytes()[:-30])
    drop(player, their_file)
    assert "laptop.tarock cannot be imported. It is damaged or cut short" in player.words()
    player.key(pygame.K_ESCAPE)
    assert player.scene is player.table and player.app.store.statistics(None).played == 0


def test_the_largest_text_is_whole_in_every_part(start):
    player = with_results(start(text_size=TextSize.LARGEST, reduced_motion=True))
    views = "All games", "Golf", "Ten best scores", "Table of games", "Achievements", "Export and import"
    for name in (*views, "Import progress"):
        player.choose(name)
        assert faults(player) == set(), name


def test_the_count_of_helped_wins_says_that_they_are_wins(player):
    assert "0 Won with help" in player.words()


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ja", "zh", "vi"])
def test_the_names_of_a_vegas_games_figures_stay_on_their_tiles(start, language, text_size):
    player = start(KLONDIKE.with_options({"redeals": 2}), language=language, text_size=text_size, scoring=Scoring.VEGAS)
    player.make(DEAL)
    player.table.offers()[Action.STATISTICS].run()
    player.wait()
    assert not faults(player)
