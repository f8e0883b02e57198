import gc
from itertools import count

import pytest
from small_games import small_position, wandered

from game.deals.winnable import Grade, winnable_deals, winning_line
from game.rules import find_game
from game.solver import Verdict, campaign, solve

# Time is never what these tests measure, so they give more than any of them needs.
PLENTY = 120

ONE_OF_EACH_FAMILY = [
    "klondike",
    "canfield",
    "freecell",
    "snake",
    "cavalier",
    "wicked",
    "wheel-of-fortune",
    "rainbow-road",
]


def after(game, position, moves):
    for move in moves:
        position = game.play(position, move)
    return position


def easy_deal(game):
    return min(winnable_deals(game), key=lambda deal: list(Grade).index(deal.grade)).number


@pytest.mark.parametrize("game", [*map(find_game, ONE_OF_EACH_FAMILY), find_game("spider", {"suits": 1})], ids=repr)
@pytest.mark.parametrize("part_played", [0.3, 0.8])
def test_wins_from_the_middle_of_a_game(game, part_played):
    number = easy_deal(game)
    line = winning_line(game, number)
    position = after(game, game.deal(number), line[: int(part_played * len(line))])
    solution = solve(game, position, PLENTY)
    assert solution.verdict is Verdict.WON
    assert game.is_won(after(game, position, solution.moves))


@pytest.mark.parametrize("options", [{"strict": True}, {"reshuffle": True}, {"face_up": True}, {"redeals": 1}], ids=str)
def test_plays_by_the_options(options):
    game = find_game("klondike", {"draw": 1, **options})
    solution = solve(game, game.deal(2), PLENTY)
    assert game.is_won(after(game, game.deal(2), solution.moves))


@pytest.mark.parametrize("name", ["astral-kaido", "tiger-tracks"])
@pytest.mark.parametrize("seed", range(2))
def test_a_braid_line_is_legal_after_careless_play(name, seed):
    game = find_game(name)
    position = wandered(game, seed, steps=40)
    assert game.is_won(after(game, position, solve(game, position, PLENTY).moves))


@pytest.mark.parametrize("name", ["klondike", "cockroach", "skiz", "rambling", "excuse", "cruel", "braid", "spider"])
def test_decides_small_positions_and_some_are_lost(name):
    for seed in count():
        game, position = small_position(find_game(name), seed)
        solution = solve(game, position, PLENTY)
        if solution.verdict is Verdict.LOST:
            break
        assert game.is_won(after(game, position, solution.moves))
    assert solution.moves == ()


def test_a_won_position_needs_no_moves():
    game = find_game("freecell")
    number = easy_deal(game)
    solution = solve(game, after(game, game.deal(number), winning_line(game, number)))
    assert (solution.verdict, solution.moves) == (Verdict.WON, ())


def test_the_same_position_gets_the_same_line():
    game = find_game("freecell")
    first, second = (solve(game, game.deal(1), PLENTY) for _ in range(2))
    assert (first.moves, first.nodes) == (second.moves, second.nodes)


def test_a_limit_in_positions_takes_the_place_of_the_clock():
    game = find_game("freecell")
    assert solve(game, game.deal(1), 0, positions=100_000).verdict is Verdict.WON
    cut_short = solve(game, game.deal(11982), PLENTY, positions=2000)
    assert cut_short.verdict is Verdict.UNKNOWN
    assert 2000 <= cut_short.nodes < 2000 + 2 * campaign.SLICE


def test_no_time_means_unknown():
    game = find_game("freecell")
    assert solve(game, game.deal(11982), 0).verdict is Verdict.UNKNOWN


def test_stops_when_cancelled_and_leaves_the_collector_running():
    game = find_game("freecell")
    polls = count(1)
    solution = solve(game, game.deal(11982), PLENTY, cancelled=lambda: next(polls) >= 3)
    assert solution.verdict is Verdict.UNKNOWN
    assert solution.nodes < 4 * campaign.SLICE
    assert gc.isenabled()


def test_running_out_of_memory_proves_nothing(monkeypatch):
    monkeypatch.setattr(campaign, "MEMORY", 100_000)
    game = find_game("freecell")
    polls = count()
    assert solve(game, game.deal(11982), PLENTY, cancelled=lambda: next(polls) > 20).verdict is Verdict.UNKNOWN
