"""Restarting, replaying or changing a deal cannot bend the records, and the table shows what is counted."""

from datetime import date

import pygame
import pytest
from player import playing
from sample_games import short_deal

from game import find_game
from game.deals.winnable import winning_line
from game.play.scoring import Scoring

CTRL = pygame.KMOD_CTRL
GAME, NUMBER = short_deal(find_game("bakers-dozen"))
LINE = winning_line(GAME, NUMBER)
VEGAS = find_game("klondike", {"redeals": 2})


@pytest.fixture
def player(start):
    return start(GAME, NUMBER, reduced_motion=True)


def win(player):
    for move in LINE[player.session.cursor :]:
        if not player.session.won:
            player.make(move)
    return player.app.store.statistics(None)


def choose_deal(player, number):
    player.key(pygame.K_g)
    player.type(str(number))
    player.key(pygame.K_RETURN)


def from_menu(player, *choices):
    for name in "Menu", *choices:
        player.choose(name)


@pytest.mark.parametrize("quits", [False, True])
def test_redo_after_a_restart_brings_back_the_time(player, start, quits):
    player.make(LINE[0])
    player.wait(60)
    player.choose("Restart")
    if quits:
        player = start()
        player.choose(f"Continue {GAME.name}")
    player.wait(2)
    assert player.session.seconds == 0
    player.choose("Redo")
    assert 60 < win(player).best_time < 70


def test_a_new_move_after_a_restart_starts_the_clock_afresh(player):
    player.make(LINE[0])
    player.wait(60)
    player.choose("Restart")
    assert win(player).best_time < 10


def test_a_hint_is_remembered_when_the_same_deal_is_dealt_again(player):
    player.make(LINE[0])
    player.hint()
    choose_deal(player, NUMBER)
    figures = win(player)
    assert (figures.won, figures.helped_wins) == (0, 1)


def test_a_deal_that_the_solver_finished_can_be_won_with_help_from_the_start(player):
    player.key(pygame.K_w)
    for _ in player.until_won():
        player.watch_a_move()
    player.wait()
    player.key(pygame.K_ESCAPE)
    player.choose("Restart")
    figures = win(player)
    assert (figures.played, figures.won, figures.helped_wins) == (1, 0, 1)


def test_the_running_total_counts_each_deal_once(start):
    player = start(VEGAS, 1, scoring=Scoring.VEGAS, vegas_total=True, game_options={"klondike": VEGAS.options})
    for number in 2, 2, 1:
        player.key(pygame.K_SPACE)
        choose_deal(player, number)
    assert "$104" in player.screen_text()


def test_a_reset_holds_until_the_next_move(player):
    player.make(LINE[0])
    from_menu(player, "Statistics", "Reset", "Reset")
    for _ in range(3):
        player.key(pygame.K_ESCAPE)
    assert player.app.store.statistics(None).played == 0
    player.make(LINE[1])
    assert player.app.store.statistics(None).played == 1


def test_the_daily_deal_played_again_is_still_the_daily_deal(start):
    player = start()
    player.choose("Daily deal")
    player.choose("Play", 1)
    player.make(player.session.game.legal_moves(player.session.position)[0])
    from_menu(player, "Statistics", "Play again")
    assert "replace your moves" in player.words()
    player.choose("Play this one")
    assert (player.session.cursor, player.session.daily) == (0, date.today())


def test_changed_options_apply_to_the_next_deal_and_add_up(start):
    player = start("klondike")
    for choice in "Draw one", "On":
        from_menu(player, "Game options", choice)
        player.key(pygame.K_ESCAPE)
    assert player.session.game.options == {}
    player.choose("New")
    assert player.session.game.options == {"draw": 1, "face_up": True}


def test_options_from_the_command_line_last_until_quitting(tmp_path):
    with playing(tmp_path, game=VEGAS, options_given=True) as player:
        player.choose("New")
        assert player.session.game == VEGAS
    with playing(tmp_path, game=find_game("klondike")) as player:
        assert player.session.game.options == {}
