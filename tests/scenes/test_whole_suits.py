"""Spider's first question, and finished suits that it would be unwise to send up."""

import pygame
import pytest
from player import is_ringed
from sample_games import arranged

from game import find_game
from game.play.settings import AutoPlay
from scenes.board.board import Spot
from scenes.pages.first_choice import FirstChoiceDialog

SUIT = "KC QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C AC"


@pytest.fixture
def waiting(start):
    """Six suits are home, one is finished, and without it three cards would be left for ten rows."""
    homes = {f"f{number}": SUIT for number in range(1, 7)}
    stock = "#QC #JC #10C #9C #8C #7C #6C #4C #3C #2C"
    game, position = arranged("spider", {"suits": 1}, t1="5C", t3="AC", t6=SUIT, t7="KC", stock=stock, **homes)
    player = start(game, auto_play=AutoPlay.SAFE)
    player.lay(position)
    return player


def test_a_suit_that_is_held_back_glows_and_says_why(waiting):
    waiting.drag(waiting.at("t3"), waiting.at("t4"))
    waiting.wait()
    assert waiting.pile("t6") == SUIT and "too few cards are left" in waiting.words()
    assert is_ringed(waiting.table.board, Spot("t6", 13), waiting.app.window.surface.get_at)


def test_a_double_click_only_asks_and_the_suit_can_be_kept(waiting):
    for _ in range(2):
        waiting.click(waiting.at("t6", 13))
    waiting.choose("Keep it")
    assert waiting.pile("t6") == SUIT and not waiting.widgets("Send it up")


def test_sent_up_all_the_same_it_leaves_a_dead_end_that_says_what_is_so(waiting):
    waiting.drag(waiting.at("t6", 13), waiting.table.board.extent("f7").move(8, 2).topleft)
    assert waiting.pile("t6") == SUIT
    waiting.choose("Send it up")
    waiting.wait_until(lambda: waiting.widgets("New deal")[1:])
    assert waiting.pile("t6") == "" and "the rows hold only 3" in waiting.words()


def test_spider_asks_for_the_suits_once(start):
    player = start()
    player.app.go.play(find_game("spider"))
    player.wait()
    assert isinstance(player.scene, FirstChoiceDialog)
    player.key(pygame.K_RIGHT)
    player.key(pygame.K_RETURN)
    assert player.session.game.options == {"suits": 2}
    player = start()
    player.app.go.play(find_game("spider"))
    assert player.session.game.options == {"suits": 2}
