import pytest
from hypothesis import given
from hypothesis import strategies as st
from tables import table, wandered

from game import parse_move
from game.analysis.choices import best_move, meant_move, send_up, why_no_move
from game.rules import GAMES
from game.rules.parts.foundations import InSequence
from game.rules.parts.piles import Role


@pytest.mark.parametrize(
    ("name", "piles", "source", "expected"),
    [
        ("freecell", {"home": [1], "t1": "9H 2C", "t2": "3H"}, "t1", "t1-f1"),
        ("freecell", {"t1": "9H 2C", "t5": "3H"}, "t1", "t1-t5"),
        ("freecell", {"t1": "9H 2C", "t2": "3S"}, "t1", "t1-t3"),
        ("freecell", {"t1": "2C"}, "t1", "t1-c1"),
        ("tarocco", {"t1": "9H 2C", "c1": "5S"}, "t1", "t1-c2"),
        ("tarocco", {"c1": "5S"}, "c1", None),
        ("klondike", {"t1": "KS"}, "t1", None),
        ("klondike", {"t1": "#3C KS"}, "t1", "t1-t2"),
        ("klondike", {"home": [2], "t4": "3H"}, "f1", "f1-t4"),
        ("tarocco", {"home": [2]}, "f1", None),
        ("spider", {"t1": "2C 7H", "t2": "8S", "t3": "8H"}, "t1", "t1-t3"),
        ("imperial-trumps", {"waste": "7H", "t2": "8T", "t3": "8S"}, "waste", "waste-t3"),
        ("grasshopper", {"waste": "9T"}, "waste", "waste-t1"),
        ("grasshopper", {"t2": "9T"}, "t2", "t2-t1"),
        ("braid", {"home": [1, 2], "c1": "3C"}, "c1", "c1-f2"),
        ("braid", {"waste": "9C"}, "waste", "waste-c1"),
        ("braid", {"b1": "9C"}, "b1", None),
    ],
)
def test_a_click_goes_where_a_player_expects(name, piles, source, expected):
    move = best_move(*table(name, **piles), source, 1)
    assert (move and str(move)) == expected


def test_repeated_clicks_visit_every_equal_place():
    game, position = table("bakers-dozen", t2="8C", t4="8S 7H", t9="8D")
    visited = ["t4"]
    for _ in range(3):
        move = best_move(game, position, visited[-1], 1)
        position = game.play(position, move)
        visited.append(move.target)
    assert visited == ["t4", "t9", "t2", "t4"]


@pytest.mark.parametrize(
    ("name", "piles", "count", "words"),
    [
        ("imperial-trumps", {"t1": "AH"}, 1, "must wait until trump 1"),
        ("klondike", {"t1": "#2C 5H"}, 2, "face-down"),
        ("klondike", {"t1": "#2C 5H"}, 1, "Only a King"),
        ("klondike", {"t1": "KH"}, 1, "King of Hearts has nowhere better"),
        ("klondike", {"t1": "5H", "t2": "6S", "t3": "AC", "options": {"strict": True}}, 1, "Ace of Clubs must go"),
        ("snake", {"t1": "5H 4S", "t2": "6S", **{f"c{n}": f"{n + 1}D" for n in range(1, 8)}}, 2, "let only 1 move"),
        ("canfield", {"t1": "5H 4S", "t2": "9S", "t3": "9C", "t4": "9D"}, 2, "from the Five of Hearts have nowhere"),
    ],
)
def test_a_click_that_moves_nothing_is_explained(name, piles, count, words):
    game, position = table(name, **piles)
    assert best_move(game, position, "t1", count) is None
    assert words in str(why_no_move(game, position, "t1", count))


@given(st.sampled_from(GAMES), st.integers(0, 999))
def test_every_click_has_a_legal_move_or_a_reason(game, seed):
    position = wandered(game, seed, 15)
    for source in position.piles:
        if move := best_move(game, position, source, 1):
            assert game.refusal(position, move) is None
        else:
            assert str(why_no_move(game, position, source, 1)).endswith(".")


@given(st.sampled_from([game for game in GAMES if game.find(InSequence)]), st.integers(0, 999))
def test_sending_up_leaves_nothing_but_a_choice_of_direction(game, seed):
    position = wandered(game, seed, 25)
    for move in send_up(game, position):
        assert move.target in game.names(Role.FOUNDATION)
        position = game.play(position, move)
    left = [move for move in game.legal_moves(position) if move.target in game.names(Role.FOUNDATION)]
    assert {game.play(position, move).direction for move in left} in (set(), {1, -1})
    assert not (left and position.direction)


def test_sending_up_leaves_the_player_to_choose_a_direction():
    both = table("braid", home=[1], direction=0, c1="2C", c2="KS", c3="AS")
    assert list(map(str, send_up(*both))) == ["c3-f3"]
    only_down = table("braid", home=[1], direction=0, c1="KC", c2="QC")
    assert list(map(str, send_up(*only_down))) == ["c1-f1", "c2-f1"]


def test_a_whole_suit_goes_up_in_spider():
    suit = "KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H AH"
    assert list(map(str, send_up(*table("spider", t2=f"9C {suit}", t3="2S AS", t4="3D 8C")))) == ["t2-f1x13"]


def test_an_ace_dropped_on_another_suits_empty_foundation_is_meant_for_its_own():
    game, position = table("klondike", t1="AH", t2="2S", home=[1])
    meant = {drop: str(meant_move(game, position, parse_move(drop))) for drop in ("t1-f2", "t1-f1", "t2-f3")}
    assert meant == {"t1-f2": "t1-f3", "t1-f1": "t1-f1", "t2-f3": "t2-f3"}
