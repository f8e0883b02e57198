"""Hints, the indicator, rewinding and watching, with the real worker process."""

import time

import pygame
import pytest
from player import UNSHIPPED, is_ringed
from sample_games import UNLUCKY, WINS, arranged
from tables import table

from game import parse_move
from game.play.session import Help
from game.play.settings import AutoPlay, Speed
from game.solver.worker import Worker
from scenes.board.board import Spot
from scenes.table.help.hints import PATIENCE


def indicator(player, label):
    player.wait_until(lambda: player.widgets(label))


def test_following_hints_wins_and_counts_as_helped(start):
    player = start("bakers-dozen", UNSHIPPED, show_verdict=True, auto_play=AutoPlay.SAFE, size=(1024, 640))
    indicator(player, "Winnable")
    for _ in player.until_won():
        shown = player.hint()
        assert shown.proof and str(shown.reason) in player.notice
        player.make(shown.move)
    figures = player.app.store.statistics(None)
    assert (figures.won, figures.helped_wins) == (0, 1)


def test_a_click_on_the_hinted_card_follows_the_hint(start):
    player = start("freecell", size=(800, 500))
    for _ in range(25):
        move = player.hint().move
        player.wait(0.5)
        player.click(player.at(move.source, move.count))
        assert player.session.moves[-1] == move


def test_no_frame_waits_for_a_silent_worker(start, monkeypatch):
    player = start("freecell", UNSHIPPED)
    monkeypatch.setattr(Worker, "ask", lambda *question: None)
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("a frame slept"))
    player.key(pygame.K_h)
    assert not player.notice
    player.wait(PATIENCE)
    assert (player.notice, player.session.help) == ("Thinking…", set())
    player.make(player.session.game.legal_moves(player.session.position)[0])
    assert not (player.notice or player.table.controller.awaits_hint)


def test_asking_again_shows_the_next_best_until_the_hint_has_gone(start):
    player = start("freecell", size=(800, 500))
    best, second = player.hint(), player.hint()
    assert second.move != best.move and player.notice.startswith("Next best: Move")
    player.wait(20)
    assert player.table.assistance.hints.shown is None and player.hint() == best


def test_a_key_shows_the_useful_moves_and_is_no_help(start):
    player = start("klondike", size=(800, 500))
    plain = player.pixels()
    player.key(pygame.K_m)
    assert player.notice.endswith("moves get somewhere.") and not player.session.help
    assert is_ringed(player.table.board, Spot("t6", 1), player.app.window.surface.get_at)
    player.key(pygame.K_m)
    assert player.pixels() == plain


def test_a_deal_that_cannot_be_won_says_so_and_offers_no_rewind(start):
    player = start("freecell", 781948, show_verdict=True)
    player.key(pygame.K_r)  # or a slow solver would not be given the time
    indicator(player, "Cannot be won")
    assert "rewind" not in player.screen_text()
    player.choose("Cannot be won")
    assert player.notice == "This deal cannot be won, however it is played."


def test_rewind_goes_back_to_where_the_game_could_be_won(start):
    player = start("klondike", UNSHIPPED, show_verdict=True)
    player.lay(table("klondike", **UNLUCKY)[1])
    indicator(player, "Winnable")
    player.make(parse_move("t7-t4"))
    indicator(player, "Lost: rewind")
    player.choose("Lost: rewind")
    indicator(player, "Winnable")
    assert player.session.cursor == 0 and player.session.help == {Help.REWIND}


def test_the_indicator_says_that_it_sees_hidden_cards_and_can_be_hidden(start):
    player = start("klondike", show_verdict=True)
    indicator(player, "Winnable")
    assert "sees the hidden cards" in player.pause_over(player.centre("Winnable"))
    assert not start("klondike", show_verdict=False).widgets("Winnable")


def test_watching_can_be_paused_stepped_and_taken_over(start):
    player = start("freecell")
    player.key(pygame.K_w)
    player.wait_until(lambda: player.session.cursor)
    player.choose("Pause")
    paused_at = player.session.cursor
    player.wait(3)
    player.choose("Step")
    player.wait_until(lambda: player.session.cursor > paused_at)
    assert player.session.cursor == paused_at + 1
    player.choose("Play")
    player.choose("Take over")
    player.wait(3)
    assert player.session.cursor == paused_at + 1


def test_watching_gives_each_reason_at_the_speed_chosen_and_is_help_from_the_first_reason(start):
    player = start("freecell", size=(800, 500), reduced_motion=True)
    player.key(pygame.K_w)
    player.key(pygame.K_SPACE)
    watch = player.table.assistance.watch
    player.wait_until(lambda: watch.reason)
    player.send()
    assert str(watch.reason) in player.words() and (player.session.cursor, player.session.help) == (0, {Help.WATCH})
    player.key(pygame.K_SPACE)
    player.wait(1)
    assert player.session.cursor == 0
    player.choose("Speed: normal")
    player.send()
    assert player.session.cursor == 1 and player.widgets("Speed: fast")


def test_watching_lets_the_cards_land_before_the_next_move(start):
    player = start("freecell", auto_play=AutoPlay.SAFE, size=(800, 500))
    player.key(pygame.K_w)
    board, controller, longest_chain = player.table.board, player.table.controller, 0
    play, landed = controller.play_solvers_move, []
    controller.play_solvers_move = lambda: (landed.append(board.at_rest), play())
    player.key(pygame.K_s)
    for _ in player.until_won(most=100_000):
        before = player.session.cursor
        player.send(seconds=0.2)
        longest_chain = max(longest_chain, player.session.cursor - before)
    assert all(landed)
    assert longest_chain > 4


def test_a_watched_game_is_no_win(start):
    player = start(
        "bakers-dozen", WINS["bakers-dozen"].deal, size=(800, 500), watch_speed=Speed.FAST, show_verdict=True
    )
    player.key(pygame.K_w)
    player.wait_until(lambda: player.wait(1) or "Solved" in player.words())
    assert {"Solved", "Won"} & {getattr(widget, "label", "") for widget in player.table.widgets} == {"Solved"}
    figures = player.app.store.statistics(None)
    assert (figures.played, figures.won, figures.helped_wins) == (0, 0, 0)


def test_a_stuck_game_says_so_and_offers_ways_out(start):
    player = start("bakers-dozen")
    player.lay(arranged("bakers-dozen", t1="AC 9S", t2="AD 5H", t3="6D 4C")[1])
    player.wait()
    assert "No move" not in player.words()
    player.make(parse_move("t3-t2"))
    player.wait_until(lambda: "No move leads anywhere new." in player.words())
    assert player.widgets("New deal") and len(player.widgets("Restart")) == 2
    player.choose("Undo", 1)
    assert "No move" not in player.words()
