"""The fast players make only legal moves, and play as a person would."""

import random
from dataclasses import replace

import pytest
from advised import followed
from sample_games import arranged, suit_run

from game import GAMES, find_game
from game.advice import braid, chains
from game.advice.planning import planned_line
from game.advice.players import heuristic_line
from game.advice.tableau import reading
from game.advice.view import view_of
from game.advice.winning import _sending_up_before_redeals, _sending_up_early
from game.analysis.choices import send_up
from game.moves import DEAL, parse_move
from game.rules.parts.building import SAME_SUIT


def is_understood(game):
    return reading.understands(game) or braid.understands(game) or chains.understands(game)


def line_from(game, position):
    return " ".join(map(str, planned_line(view_of(game, [position]))))


def test_only_a_few_games_are_left_to_the_general_player():
    assert {game.id for game in GAMES if not is_understood(game)} == {
        "wicked",
        "nasty",
        "cruel",
        "pyramid",
        "black-hole",
    }


def test_rules_that_are_not_understood_are_declined():
    assert not is_understood(find_game("klondike", {"strict": True}))
    assert not is_understood(replace(find_game("grasshopper"), build=SAME_SUIT))


OPTIONS = [find_game(game.id, {option.key: option.values[-1]}) for game in GAMES for option in game.offers]


@pytest.mark.parametrize("game", [game for game in (*GAMES, *OPTIONS) if is_understood(game)], ids=repr)
def test_lines_from_positions_of_random_play_are_legal(game):
    chance, positions = random.Random(3), [game.deal(1005)]
    while len(positions) < 25 and (moves := game.legal_moves(positions[-1])):
        positions.append(game.play(positions[-1], chance.choice(moves)))
    position = positions[-1]
    for move in heuristic_line(game, view_of(game, positions).position, True):
        assert game.objection(position, move) is None
        position = game.play(position, move)


def test_it_takes_a_card_back_to_turn_one_up():
    game, position = arranged("klondike", f3="AH 2H 3H 4H 5H", t1="#KC 4S", t2="#QC 6C", t3="#JC 9D")
    assert line_from(game, position) == "f3-t2 t1-t2"


def test_it_takes_a_card_from_the_waste_to_shift_the_stock():
    game, position = arranged("klondike", waste="9C 9S JH 6S 9H 9D", t1="#KC 5D", t2="#2C 7H", t3="#3C QC")
    assert line_from(game, position) == "deal deal waste-t3 deal deal deal waste-t2 t1-t2"


def test_it_brings_home_what_it_can_before_it_gives_up():
    game, position = arranged("klondike", f3="AH 2H 3H 4H", t1="#KC 9S", t2="5H", waste="9C 9D 6H 7C")
    assert line_from(game, position) == "t2-f3 deal deal waste-f3"


def test_spider_fills_its_empty_rows_and_deals():
    rows = {f"t{row}": f"K{suit}" for row, suit in enumerate("CCSSDDHH", 3)}
    game, position = arranged("spider", stock="#AC #AC #AS #AS #AH #AH #AD #AD #2C #2C", t1="9C 8C", **rows)
    assert line_from(game, position) == "t1-t2 deal"


def test_a_braid_game_takes_the_direction_that_its_fields_favour():
    game, position = arranged(
        "braid", f1="7C", b1="6C", b2="8C", b3="5H", b4="5S", braid="4D 6D", stock="#KC", base_rank=7, direction=0
    )
    assert line_from(game, position).startswith("b1-f1")


def test_pyramid_spends_a_partner_on_the_card_that_has_no_other():
    # The Five at the foot covers the last Eight but one, so it needs the Eight of the stock. The other Five does not.
    game, position = arranged("pyramid", t16="8C", t22="5C", t28="5D", stock="#2C 8D", f1="5H 8H 5S 8S")
    assert line_from(game, position).startswith("t22-stock")


def test_golf_plays_the_longer_chain():
    game, position = arranged("golf", waste="7C", stock="#KC #KD", t1="6C", t2="QH 10C 9C 8C", t3="2C")
    assert line_from(game, position) == "t2-waste t2-waste t2-waste deal"


def test_cruel_is_won_without_a_redeal_while_a_card_can_go_home():
    game = find_game("cruel")
    positions, given = followed(game, 1001, 500)
    assert game.is_won(positions[-1])
    redeals = [position for position, advice in zip(positions, given, strict=False) if advice.move == DEAL]
    assert redeals and not any(send_up(game, position) for position in redeals)


def test_a_card_of_a_winning_line_goes_home_before_the_deal():
    game, position = arranged("klondike", t1="AC", stock="#AH #AS #AD")
    line = _sending_up_early(game, position, (DEAL, parse_move("waste-f3"), parse_move("t1-f1")))
    assert " ".join(map(str, line)) == "t1-f1 deal waste-f3"


def test_a_card_that_is_taken_down_for_a_redeal_is_not_sent_straight_back(monkeypatch):
    monkeypatch.setattr("game.advice.winning._solved", lambda game, known, positions: (DEAL,))
    game, position = arranged("nasty", f1=suit_run("C", 14), t1="9H 5S")
    line = (parse_move("f1-t2"), DEAL)
    assert _sending_up_before_redeals(game, position, line) == line
