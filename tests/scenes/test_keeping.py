"""What a player keeps and shares, as they meet it in the window."""

import sqlite3
from datetime import date

import pygame
import pytest
from player import playing
from sample_games import WINS

from game import Record, find_game, parse_move, write_record
from game.commands.requests import WindowRequest
from game.deals.daily import daily_deal
from game.play.settings import AutoPlay
from scenes import clipboard, launch
from scenes.pages.question import QuestionDialog
from scenes.ui.widgets import Button

CTRL = pygame.KMOD_CTRL


@pytest.fixture
def player(start):
    """With two moves made."""
    player = start("klondike")
    player.make(parse_move("t6-f3"))
    player.make(parse_move("t7-f2"))
    return player


def from_menu(player, entry):
    player.choose("Menu")
    player.choose(entry)


def test_continue_brings_back_the_moves_the_redo_the_clock_and_the_score(player, start):
    player.wait(3)
    player.key(pygame.K_z, CTRL)
    kept = player.session.position, player.session.score, int(player.session.seconds)
    player = start()
    player.choose("Continue Klondike")
    assert (player.session.position, player.session.score, int(player.session.seconds)) == kept
    player.key(pygame.K_y, CTRL)
    assert player.pile("f2") == "AS"


def test_the_window_opens_at_its_last_size(player, tmp_path):
    player.resize((900, 700))
    player.app.store.close()
    with playing(tmp_path, size=None) as again:
        assert again.scene.size == (900, 700)


@pytest.mark.parametrize("keys", [(pygame.K_F11,), (pygame.K_RETURN, pygame.KMOD_ALT)], ids=["F11", "Alt+Enter"])
def test_a_key_goes_fullscreen_and_the_button_comes_back(player, keys):
    player.key(*keys)
    player.wait()
    assert player.app.window.fullscreen and player.app.settings.fullscreen
    player.choose("Fullscreen")
    assert not player.app.window.fullscreen


def test_a_deal_is_chosen_by_number_and_a_bad_one_is_explained(player):
    player.key(pygame.K_g)
    player.type("g0")
    player.key(pygame.K_RETURN)
    assert "is not a deal number" in player.words()
    player.key(pygame.K_BACKSPACE)
    player.type("#617")
    player.key(pygame.K_RETURN)
    assert player.session.number == 617


def test_a_copied_game_is_pasted_with_its_moves_to_undo(player):
    player.key(pygame.K_c, CTRL | pygame.KMOD_SHIFT)
    moves = player.session.moves
    player.choose("New")
    player.key(pygame.K_SPACE)
    player.key(pygame.K_v, CTRL)
    player.choose("Play this one")
    assert (player.session.number, player.session.moves) == (1, moves)


@pytest.mark.parametrize(
    ("text", "cause"), [("hello", "cannot be opened"), ('{"game":"klondike","deal":1,"moves":["t1-f1"]}', "t1-f1")]
)
def test_a_bad_record_leaves_the_game_alone(player, tmp_path, text, cause):
    session = player.session
    (tmp_path / "bad.json").write_text(text)
    clipboard.put(text)
    for event in (
        pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=CTRL),
        pygame.Event(pygame.DROPFILE, file=str(tmp_path / "bad.json")),
    ):
        player.wait(20)
        player.send(event)
        assert cause in player.notice and player.scene.session is session and session.cursor == 2


def test_a_dropped_file_opens(start, tmp_path):
    player, won = start(), WINS["cruel"]
    (tmp_path / "game.txt").write_text(write_record(Record(won.game, won.deal, won.moves[:5])), encoding="utf-16")
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "game.txt")))
    assert player.session.moves == won.moves[:5]


def test_a_past_deal_is_watched_without_changing_anything(player):
    player.choose("New")
    player.click(player.at("stock"))
    from_menu(player, "Statistics")
    before = player.app.store.history(None, 10)
    player.choose("Watch", 1)
    player.wait(4)
    assert (player.session.number, player.session.cursor) == (1, 2)
    player.choose("Close")
    assert "Statistics" in player.words() and player.app.store.history(None, 10) == before


def test_statistics_are_exported_and_reset_only_after_asking(player, tmp_path):
    from_menu(player, "Statistics")
    player.choose("Export CSV")
    assert "Klondike" in next(tmp_path.glob("*.csv")).read_text(encoding="utf-8-sig")
    player.key(pygame.K_ESCAPE)
    player.choose("Reset")
    player.key(pygame.K_RETURN)  # the focus starts on Cancel
    assert player.app.store.statistics(None).played == 1
    player.choose("Reset")
    player.choose("Reset")
    assert "Nothing has been played yet" in player.words()


def test_the_daily_deal_is_todays(start):
    player = start()
    player.choose("Daily deal")
    player.choose("Play", 1)
    assert (player.session.game, player.session.number) == daily_deal(date.today())


def test_one_undo_takes_back_a_move_and_the_cards_that_followed_it(start):
    player = start("klondike", auto_play=AutoPlay.SAFE)
    player.click(player.at("stock"))
    assert (player.pile("f2"), player.pile("f3")) == ("AS", "AH")
    player.choose("Undo")
    assert player.session.cursor == 0


def test_the_player_is_told_of_a_newer_file_and_plays_on(start, tmp_path):
    start().app.store.close()
    with sqlite3.connect(tmp_path / "games.sqlite3") as db:
        db.execute("PRAGMA user_version = 99")
    db.close()
    player = start("klondike")
    player.click(player.at("stock"))
    assert "newer version" in player.notice and player.session.started


def test_an_unexpected_error_is_logged_and_explained_and_the_game_is_kept(tmp_path, monkeypatch, start):
    frames, said = iter(["deal", "fail", "look"]), []

    def events():
        if (frame := next(frames)) == "fail":
            raise ZeroDivisionError("out of the blue")
        return [
            pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0) if frame == "deal" else pygame.Event(pygame.QUIT)
        ]

    monkeypatch.setattr(pygame.event, "get", events)
    monkeypatch.setattr(launch, "favour_frames", lambda: None)
    monkeypatch.setattr(QuestionDialog, "leave", lambda dialog: said.append(dialog.widgets[2].lines[0]))
    assert launch.run_window(WindowRequest(game=find_game("klondike"), deal=1, data_dir=tmp_path)) == 0
    assert "did not expect" in said[0] and "out of the blue" in (tmp_path / "errors.log").read_text()
    assert start().widgets("Continue Klondike")


@pytest.mark.parametrize("page", ["Daily deal", "Decks", "Statistics", "Settings", "Help"])
def test_every_control_of_a_page_is_reached_by_tab_and_shows_its_focus(start, page):
    player = start(size=(800, 500), reduced_motion=True)
    player.choose(page)
    player.wait()
    unfocused, reached = player.pixels(), set()
    for _ in player.scene.widgets:
        player.key(pygame.K_TAB)
        reached.add(player.scene.focus)
    assert reached >= {widget for widget in player.scene.widgets if isinstance(widget, Button) and widget.enabled}
    assert player.pixels() != unfocused
    player.key(pygame.K_ESCAPE)
    assert player.widgets("Quit")


def test_a_warning_comes_back_after_a_passing_remark(player):
    player.app.notices.warn("Your games are not being saved.")
    player.send()
    player.click(player.at("t1"))
    assert "saved" not in player.notice
    player.wait(8)
    assert player.notice == "Your games are not being saved."


@pytest.mark.parametrize(
    "text", ["\u200b", "\u00ad", "\u0301", "\0", "\ud800", "\u200d7\u2028", "\U0001f600"], ids=ascii
)
def test_any_character_can_be_typed(player, text):
    player.key(pygame.K_g)
    player.type(text)
    player.key(pygame.K_RETURN)
    assert "is not a deal number" in player.words() or "Type a number" in player.words()
