"""A lesson, a puzzle and a review have no menu, so each has its own way to Settings."""

import pygame
import pytest
from sample_games import WINS

from game import find_game
from game.play.recording import session_of
from game.play.settings import AutoPlay
from game.progress.puzzles import book
from scenes.pages.settings import SettingsDialog

WAYS = {
    "lesson": lambda go: go.lesson(find_game("klondike")),
    "puzzle": lambda go: go.puzzle(book()[0]),
    "review": lambda go: go.review(session_of(WINS["golf"])),
}


@pytest.mark.parametrize("screen", WAYS)
def test_settings_open_take_effect_and_lead_back(start, screen):
    player = start(reduced_motion=True)
    WAYS[screen](player.app.go)
    player.wait(0.5)
    scene, before = player.scene, player.screen_text()
    player.choose("Settings")
    assert isinstance(player.scene, SettingsDialog)
    player.choose("Language")
    player.choose("Deutsch")
    player.key(pygame.K_ESCAPE)
    assert player.scene is scene and player.widgets("Einstellungen") and player.screen_text() != before


def test_a_puzzle_holds_cards_back_as_soon_as_all_would_go_up(start):
    player = start(auto_play=AutoPlay.SAFE)
    WAYS["puzzle"](player.app.go)
    player.wait(0.5)
    assert not player.table.controller.holds_cards_back
    player.choose("Settings")
    player.choose("Play")
    player.choose("All")
    assert player.table.controller.holds_cards_back
