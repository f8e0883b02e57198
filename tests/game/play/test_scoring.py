from itertools import accumulate

import pytest
from sample_games import WINS, arranged

from game import find_game, parse_move
from game.play.recording import session_of
from game.play.scoring import Scoring, scorings_for
from game.play.session import Session, Step

DRAW_ONE = {"options": {"draw": 1}}


@pytest.mark.parametrize(
    ("piles", "move", "before", "after"),
    [
        ({"waste": "5H", "t1": "6C"}, "waste-t1", 0, 5),
        ({"waste": "AH"}, "waste-f3", 0, 10),
        ({"t1": "AH"}, "t1-f3", 0, 10),
        ({"t1": "#9C AH"}, "t1-f3", 0, 15),
        ({"t1": "#9C 5H 4S", "t2": "6C"}, "t1-t2x2", 0, 5),
        ({"t1": "6S 5H", "t2": "6C"}, "t1-t2", 7, 7),
        ({"f3": "AH", "t1": "2C"}, "f3-t1", 20, 5),
        ({"f3": "AH", "t1": "2C"}, "f3-t1", 10, 0),
        ({**DRAW_ONE, "stock": "#5H"}, "deal", 150, 150),
        ({**DRAW_ONE, "waste": "5H"}, "deal", 150, 50),
        ({**DRAW_ONE, "waste": "5H"}, "deal", 50, 0),
        ({"waste": "5H", "redeals_used": 1}, "deal", 150, 150),
        ({"waste": "5H", "redeals_used": 2}, "deal", 150, 130),
        ({"waste": "5H", "redeals_used": 7}, "deal", 150, 130),
    ],
)
def test_standard_points(piles, move, before, after):
    game, position = arranged("klondike", **piles)
    assert game.scheme.after(before, game.outcome(position, move), 0) == after


@pytest.mark.parametrize(("seconds", "score"), [(9.9, 15), (10, 13), (39, 9), (500, 0)])
def test_timed_scoring_costs_two_points_every_ten_seconds(seconds, score):
    session = Session(find_game("klondike"), 1, Scoring.TIMED)
    session.play(parse_move("t6-f3"))
    session.tick(seconds)
    assert session.score == score


@pytest.mark.parametrize(("seconds", "change"), [(29, -4), (30, 23_333 - 6), (100, 7_000 - 20)])
def test_a_timed_win_has_a_bonus_from_thirty_seconds(seconds, change):
    session = session_of(WINS["klondike"], Scoring.TIMED)
    untimed = session.score
    session.seconds = seconds
    assert session.score == untimed + change


def test_vegas_pays_five_for_each_card_while_it_is_up():
    session = Session(find_game("klondike", {"redeals": 2}), 1, Scoring.VEGAS)
    assert session.score == -52
    session.play(parse_move("t6-f3"))
    assert session.score == -47
    session.undo()
    assert session.score == -52


def test_vegas_is_offered_only_on_its_two_terms():
    terms = [(draw, redeals) for draw in (1, 3) for redeals in ("unlimited", 0, 1, 2, 3)]
    games = {term: find_game("klondike", {"draw": term[0], "redeals": term[1]}) for term in terms}
    assert [term for term, game in games.items() if Scoring.VEGAS in scorings_for(game)] == [(1, 0), (3, 2)]
    assert Session(games[1, 2], 1, Scoring.VEGAS).scoring is Scoring.STANDARD


@pytest.mark.parametrize(("name", "scoring"), [("imperial-trumps", Scoring.STANDARD), ("klondike", Scoring.NONE)])
def test_no_score(name, scoring):
    assert Session(find_game(name), 1, scoring).score is None


def scores_along(name, moves, **piles):
    game, position = arranged(name, **piles)
    steps = accumulate(
        map(parse_move, moves.split()),
        lambda step, move: step.followed_by(game, move),
        initial=Step.first(game, position),
    )
    return [step.points for step in steps]


def test_tripeaks_pays_for_streaks_and_peaks():
    piles = {"t1": "2C", "t2": "3C", "t3": "9C", "waste": "AH", "stock": "#8H"}
    assert scores_along("tripeaks", "t1-waste t2-waste deal t3-waste", **piles) == [0, 16, 33, 28, 59]


def test_golf_counts_the_cards_left_and_then_the_stock_saved():
    assert scores_along("golf", "t1-waste t1-waste", t1="3C 2C", waste="AH", stock="#8H #9H")[1:] == [1, -2]


@pytest.mark.parametrize(("redeals", "bonus"), [(0, 50), (1, 35), (2, 20)])
def test_pyramid_pays_by_the_pass_and_only_once(redeals, bonus):
    piles = {"t1": "6C", "waste": "KH 7H", "options": {"clear_all": True}, "redeals_used": redeals}
    assert scores_along("pyramid", "waste-t1 waste-f1", **piles) == [-52, bonus - 50, bonus - 49]


def test_spider_charges_for_moves_and_pays_for_suits():
    suit = "KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H"
    assert scores_along("spider", "t2-t1 t1-f1x13", t1=suit, t2="AH") == [500, 499, 599]
