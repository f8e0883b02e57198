"""Pyramid and the Golf family: played by clicks, with streaks, points and flourishes."""

import pygame
import pytest
from sample_games import WINS, arranged

from game.moves import DEAL
from scenes.board.board import Spot
from scenes.sound import Sound
from scenes.table.victory import CelebrationScene


def laid(start, name, **piles):
    player = start(name)
    player.lay(arranged(name, **piles)[1])
    return player


def listen(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.speaker, "play", lambda sound, rise=0: heard.append((sound, rise)))
    return heard


@pytest.mark.parametrize("name", ["pyramid", "tripeaks", "golf", "black-hole"])
def test_a_game_is_won_by_clicks_alone_and_celebrated(start, name):
    record = WINS[name]
    player = start(record.game, record.deal, size=(800, 500))
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    for move in record.moves:
        if player.session.won:  # it has finished itself
            break
        player.send(seconds=0.25)
        player.click(player.at(player.table.board.geometry.deal_spot if move == DEAL else move.source))
        if record.game.is_pair(move):
            player.click(player.at(move.target))
        assert record.game.spelt(move) in player.session.moves
    player.wait_until(lambda: player.wait(0.5) or isinstance(player.scene, CelebrationScene))
    assert player.scene.celebration.cards


def test_a_click_takes_the_card_that_lies_on_top(start):
    board = start("pyramid").table.board
    for under, over in ("t1", "t2"), ("t16", "t23"), ("t21", "t27"):
        shared = board.extent(under).clip(board.extent(over))
        assert board.spot_at((shared.centerx, shared.top + 3)) == Spot(over, 1)


def test_a_click_anywhere_on_a_golf_row_plays_its_top_card(start):
    player = laid(start, "golf", t1="KH 2C 6S", t2="9D", waste="5D")
    player.click(player.at("t1", 3))
    assert player.pile("waste") == "5D 6S"


def test_quick_clicks_in_one_place_play_one_card_each_but_a_double_click_plays_one(start):
    player = laid(start, "golf", t1="KH 8C 7C 6S", waste="5D")
    at = player.at("t1", 4)
    player.click(at)
    player.click(at)
    assert player.pile("waste") == "5D 6S"
    for _ in range(2):
        player.wait(0.25)
        player.drag(at, at + pygame.Vector2(14, 5))  # the pointer is already on its way
    assert player.pile("waste") == "5D 6S 7C 8C"


def test_an_emptied_place_vanishes_and_uncovers_the_card_beneath(start):
    player = laid(start, "pyramid", t16="4C", t22="KH", t23="KS", t28="5D")
    at, board = player.at("t22"), player.table.board
    player.click(at)
    player.wait()
    assert board.spot_at(board.extent("t22").move(2, -2).bottomleft) is None
    assert board.spot_at(board.extent("t22").move(-2, 2).topright) == Spot("t16", 1)
    edge = board.extent("t22").move(1, 0).midleft
    near = [player.app.window.surface.get_at((int(edge[0]) + across, int(edge[1])))[:3] for across in (0, -8)]
    assert near[0] == pytest.approx(near[1], abs=16)


def test_a_wrong_partner_is_explained_and_becomes_the_choice(start):
    player = laid(start, "pyramid", t22="4C", t24="6H", t26="7S", t28="5D")
    player.click(player.at("t22"))
    player.click(player.at("t24"))
    assert "make 10" in player.notice and player.table.hand.chosen == Spot("t24", 1)
    player.click(player.at("t26"))
    assert player.pile("f1") == "6H 7S"


@pytest.mark.parametrize("way", ["again", "cloth", "escape"])
def test_a_choice_is_taken_back(start, way):
    player = laid(start, "pyramid", t22="4C", t24="9H")
    player.click(player.at("t22"))
    player.wait(0.5)
    if way == "escape":
        player.key(pygame.K_ESCAPE)
    else:
        player.click(player.at("t22") if way == "again" else (20, 600))
    player.click(player.at("t24"))
    assert player.pile("f1") == "" and player.scene is player.table


def test_the_stocks_card_is_played_and_only_the_button_deals(start):
    player = laid(start, "pyramid", t22="4C", t28="5D", stock="#2C #3C 9H")
    player.click(player.at("stock"))
    assert player.pile("waste") == ""
    player.click(player.at("t22"))
    player.click(player.at("deal"))
    assert (player.pile("f1"), player.pile("waste"), player.pile("stock")) == ("4C 9H", "3C", "2C")
    assert "The Deal button turns 1 card" in player.pause_over(player.at("deal"))


def test_a_pair_meets_before_it_flies_off(start, monkeypatch):
    player = laid(start, "pyramid", t22="4C", t28="9H", t25="2D")
    heard, board = listen(player, monkeypatch), player.table.board
    player.click(player.at("t22"))
    player.click(player.at("t28"))
    for _ in range(16):
        player.send()
    one, other = (board.sprites[card.serial].corner for card in player.session.position.piles["f1"])
    assert one.distance_to(other) < board.geometry.card[0] and one.y > board.extent("f1").bottom
    player.wait()
    assert not player.misplaced() and (Sound.PAIR, 0) in heard


def test_a_streak_counts_up_with_rising_notes_until_a_deal_or_an_undo(start, monkeypatch):
    player = laid(start, "tripeaks", t19="6S", t21="7C", t23="8D", t28="KH", waste="5D", stock="#2C")
    heard = listen(player, monkeypatch)
    for name in "t19", "t21", "t23":
        player.click(player.at(name))
    notes = [rise for sound, rise in heard if sound is Sound.STREAK]
    assert len(notes) == 3 and notes == sorted(set(notes))
    assert "3 IN A ROW" in player.screen_text()
    player.key(pygame.K_BACKSPACE)
    assert "2 IN A ROW" in player.screen_text()
    player.click(player.at("stock"))
    assert "IN A ROW" not in player.screen_text()


def test_a_cleared_peak_has_a_flourish_and_its_points_float(start, monkeypatch):
    player = laid(start, "tripeaks", t1="6S", t2="9S", t3="KH", waste="5D")
    heard, floated = listen(player, monkeypatch), []
    monkeypatch.setattr("scenes.board.flourishes.draw_points", lambda rect, points, *rest: floated.append(points))
    player.click(player.at("t1"))
    assert (Sound.PEAK, 0) in heard and set(floated) == {16}


def test_the_keys_stop_only_at_free_cards(start):
    player = start("tripeaks")
    visited = set()
    for _ in range(30):
        player.key(pygame.K_TAB)
        visited.add(player.table.keyboard.spot.pile)
    assert visited == {"stock", "waste", *(f"t{place}" for place in range(19, 29))}


@pytest.mark.parametrize(
    ("name", "shown", "absent"),
    [("golf", "CLEARED 0/35", "REDEALS"), ("pyramid", "SCORE −52", "HOME"), ("spider", "DEALS 5", "REDEALS")],
)
def test_the_bar_has_the_games_own_figures(start, name, shown, absent):
    text = start(name).screen_text()
    assert shown in text and absent not in text
