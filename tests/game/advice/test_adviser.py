import random

import pytest
from advised import KIND_GAMES, followed
from adviser_results import played
from sample_games import arranged

from game import GAMES, find_game
from game.advice import planning
from game.advice.adviser import best_advice, ranked_advice
from game.advice.evaluation import turns_up_freely
from game.advice.greedy import greedy_line, greedy_play
from game.advice.view import view_of
from game.moves import DEAL, parse_move


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr(planning, "POSITIONS_AT_THE_DEAL", 300)
    monkeypatch.setattr(planning, "unproved_line", lambda game, position: planning.heuristic_line(game, position, True))
    yield
    planning._plan.cache_clear()


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_game_gets_a_legal_move_with_a_reason(game, little_effort):
    position = game.deal(1002)
    advice = best_advice(view_of(game, [position]))
    assert advice.move in game.legal_moves(position)
    assert str(advice.reason).endswith(".")


@pytest.mark.parametrize("game", KIND_GAMES, ids=repr)
def test_it_never_comes_back_to_a_position(game):
    positions, _ = followed(game, 1001)
    keys = [(position.key(), position.redeals_used) for position in positions]
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize("game", KIND_GAMES, ids=repr)
def test_it_does_not_turn_the_stock_while_a_card_can_be_turned_up_for_nothing(game):
    for position, advice in zip(*followed(game, 1001), strict=False):
        if advice.move == DEAL and "waste" in game.piles:
            assert not any(turns_up_freely(game, position, move) for move in game.legal_moves(position))


@pytest.mark.parametrize("options", [{}, {"reshuffle": True}], ids=str)
def test_it_gives_up_when_the_stock_has_nothing(options):
    game, position = arranged("klondike", options, stock="#9C #9S #9H #9D", t1="#AC 5H", t2="#AD QS")
    view, deals = view_of(game, [position]), 0
    while advice := best_advice(view):
        assert advice.move == DEAL
        position, deals = game.play(position, DEAL), deals + 1
        view = view.after(position)
        assert deals < 40
    assert deals >= 2


@pytest.mark.parametrize("game", [find_game("canfield"), find_game("golf")], ids=repr)
def test_the_benchmark_plays_the_moves_that_are_advised(game):
    _, given = followed(game, 1001)
    assert played(game, 1001).moves.split()[: len(given)] == [str(advice.move) for advice in given]


def test_a_won_game_gets_no_advice():
    game = find_game("freecell")
    positions, _ = followed(game, 1001, 500)
    assert game.is_won(positions[-1])
    assert best_advice(view_of(game, positions)) is None


def test_following_advice_after_moves_of_ones_own_still_wins():
    game, chance = find_game("freecell"), random.Random(1)
    positions = [game.deal(1003)]
    for _ in range(3):
        positions.append(game.play(positions[-1], chance.choice(game.legal_moves(positions[-1]))))
    view = view_of(game, positions)
    while advice := best_advice(view):
        positions.append(game.play(positions[-1], advice.move))
        view = view.after(positions[-1])
        assert len(positions) < 300
    assert game.is_won(positions[-1])


@pytest.mark.parametrize("new_line", ["", "c4-t1 t1-t4x2"], ids=["no win is found", "it turns back"])
def test_a_plan_that_is_being_followed_is_not_dropped_for_a_worse(monkeypatch, new_line):
    """After moves of the player's own, the plan is made again at move 3, and would be once more at move 4."""
    game, position = arranged("freecell", t1="9S 6C 5D 5H 6S 9C", t2="KD", t3="KH")
    positions = [position]
    for move in ("t1-c1", "t1-c2", "t1-c3", "t1-c4"):
        positions.append(game.play(positions[-1], move))
    lines = {positions[3].key(): "t1-c4 t1-t5 t1-t6", positions[4].key(): new_line}

    def winning_line(game, position, positions):
        return tuple(map(parse_move, lines.get(position.key(), "").split()))

    monkeypatch.setattr(planning, "winning_line", winning_line)
    planning._plan.cache_clear()
    line = planning.planned_line(view_of(game, positions))
    planning._plan.cache_clear()
    assert " ".join(map(str, line)) == "t1-t5 t1-t6"


def test_the_next_best_advice_is_another_move():
    game, position = arranged("klondike", t1="#AC #2C #3C 5H", t2="#AD 5D", t3="6S")
    assert [str(advice.move) for advice in ranked_advice(view_of(game, [position]))] == ["t1-t3", "t2-t3"]


def test_the_greedy_player_sees_only_so_far():
    game, position = arranged("bakers-dozen", t1="KS AC 7H 6S", t2="8D", t3="7C")
    view = view_of(game, [position])
    assert greedy_line(view) == ()
    assert greedy_line(view, 2) == (parse_move("t1-t3"), parse_move("t1-t2"))


def test_the_greedy_player_wins_some_deals_and_stops_in_the_others():
    game = find_game("klondike", {"draw": 1})
    assert {greedy_play(game, game.deal(number))[1] for number in range(1001, 1007)} == {True, False}
