"""The dialog of a game's options."""

import pygame
import pytest
from proofs import faults

from game import GAMES
from game.play.scoring import VEGAS_NEEDS, Scoring
from game.play.settings import TextSize

WITH_OPTIONS = [game for game in GAMES if game.offers]


def at_options(start, game, **settings):
    player = start(game, reduced_motion=True, **settings)
    player.key(pygame.K_o, pygame.KMOD_CTRL)
    player.wait(0.5)
    return player


@pytest.mark.parametrize("game", WITH_OPTIONS, ids=lambda game: game.id)
def test_every_house_rule_is_explained_without_pointing_at_it(start, game):
    text = at_options(start, game).screen_text()
    assert [option.key for option in game.offers if option.meaning not in text] == []


def test_the_want_of_vegas_is_explained_only_while_it_is_wanting(start):
    player = at_options(start, "klondike")
    assert str(VEGAS_NEEDS) in player.screen_text()
    player.choose("Vegas")
    text = player.screen_text()
    assert str(VEGAS_NEEDS) not in text and "Carry Vegas winnings" in text


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ja", "zh", "vi"])
def test_the_longest_dialog_is_whole_in_the_largest_text(start, language):
    settings = {"scoring": Scoring.VEGAS, "game_options": {"klondike": {"redeals": 2}}}
    player = at_options(start, "klondike", language=language, text_size=TextSize.LARGEST, **settings)
    assert not faults(player)
