"""The bar, the menu, the keys and the help page agree, since they are made from one table."""

import pygame
import pytest
from player import UNSHIPPED

from game.solver.worker import Worker
from scenes import shortcuts
from scenes.actions import Action, action_for

CTRL, SHIFT, CMD, ALT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT, pygame.KMOD_GUI, pygame.KMOD_ALT


def press_of(key):
    mod = CMD * key.command | SHIFT * key.shift | ALT * key.alt | CTRL * key.mac_control
    return pygame.Event(pygame.KEYDOWN, key=key.code, mod=mod)


def test_no_key_of_an_ordinary_table_is_taken_by_another_action(start):
    offers = start("klondike").scene.all_offers()
    assert len(offers) > 25
    assert [
        action for action in offers for key in action.value.keys if action_for(press_of(key), offers) is not action
    ] == []


def test_the_help_page_names_every_key_of_the_table(start):
    player = start("klondike")
    offers = player.scene.all_offers()
    player.key(pygame.K_k)
    words = player.words()
    assert "Ctrl+Y, Ctrl+Shift+Z" in words or shortcuts.ON_MAC
    player.choose("Reading aloud")
    words += player.words()
    unlisted = [action for action in offers if action.key_names and str(action.meaning) not in words]
    assert unlisted == [Action.PREVIOUS_PILE]


def test_an_action_needs_no_key_and_one_that_is_disabled_does_nothing_anywhere(start):
    player = start("klondike")
    player.key(pygame.K_r, CTRL)
    assert player.table.board.at_rest and not player.widgets("Restart")[0].enabled
    player.app.perform(Action.DEAL)
    assert player.session.cursor == 1 and player.widgets("Restart")[0].enabled


@pytest.mark.parametrize(("on_mac", "names"), [(True, ("Ctrl+Cmd+F", "Cmd+Z")), (False, ("F11", "Ctrl+Z"))])
def test_keys_are_named_as_the_system_names_them(start, monkeypatch, on_mac, names):
    monkeypatch.setattr(shortcuts, "ON_MAC", on_mac)
    player = start("klondike")
    assert [player.widgets(name)[0].tip for name in ("Fullscreen", "Undo")] == [
        f"Fullscreen ({names[0]})",
        f"Undo ({names[1]})",
    ]


@pytest.mark.parametrize(
    ("away", "back"),
    [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)],
)
def test_the_worker_rests_while_the_window_is_away(start, monkeypatch, away, back):
    calls = []
    monkeypatch.setattr(Worker, "ask", lambda *question: calls.append("ask"))
    monkeypatch.setattr(Worker, "cancel", lambda worker: calls.append("cancel"))
    player = start("klondike", UNSHIPPED, show_verdict=True)
    player.key(pygame.K_r)
    player.send(pygame.Event(away))
    player.wait(1)
    assert calls == ["ask", "cancel"]
    player.send(pygame.Event(back))
    assert calls == ["ask", "cancel", "ask"]


@pytest.mark.parametrize(("game", "whose"), [("freecell", "2,147,483,647, it is Microsoft"), ("klondike", "PySolFC")])
def test_the_deal_dialog_says_whose_numbers_they_are(start, game, whose):
    player = start(game)
    player.key(pygame.K_g)
    assert whose in player.words() and ("PySolFC" in player.words()) == (game != "freecell")


def test_a_mac_is_not_told_to_turn_the_page_with_a_key_that_the_system_takes(start, monkeypatch):
    monkeypatch.setattr(shortcuts, "ON_MAC", True)
    player = start("klondike")
    player.key(pygame.K_k)
    player.choose("Reading aloud")
    assert "Ctrl+Tab Turn the page" in player.words() and "Cmd+Down" in player.words()


def test_each_page_of_help_fills_its_sheet_and_needs_no_scrolling(start):
    player = start("klondike")
    player.key(pygame.K_k)
    for _ in range(3):
        page = player.scene
        assert max(widget.rect.bottom for widget in page.widgets) > page.sheet.y + 0.7 * page.sheet.h, (
            page.describe().name
        )
        assert not page.scroller.can_scroll
        player.key(pygame.K_TAB, CTRL)
