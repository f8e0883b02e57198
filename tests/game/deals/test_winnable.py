import subprocess
import sys

import pytest

from game.advice.grading import is_open
from game.deals.winnable import Grade, odds, variant_name, variants, winnable_deals, winning_line
from game.paths import ASSETS
from game.rules import GAMES, find_game


def test_the_variants_are_the_games_and_their_presets():
    names = {variant_name(game) for game in variants()}
    assert names - {game.id for game in GAMES} == {
        "klondike-draw-1",
        "klondike-draw-1-redeals-0",
        "klondike-redeals-2",
        "spider-suits-1",
        "spider-suits-2",
    }


@pytest.mark.parametrize("game", variants(), ids=variant_name)
def test_each_variant_ships_fifty_graded_deals_with_lines_that_win(game):
    deals = winnable_deals(game)
    assert len(deals) >= 50
    assert Grade.EASY in {deal.grade for deal in deals} or not is_open(game)
    assert all(winning_line(game, deal.number) for deal in deals)
    for deal in deals[0], deals[-1]:
        position = game.deal(deal.number)
        for move in winning_line(game, deal.number):
            position = game.play(position, move)
        assert game.is_won(position)


@pytest.mark.parametrize("game", variants(), ids=variant_name)
def test_the_odds_rest_on_a_hundred_deals_or_more_and_leave_room_for_the_shipped_wins(game):
    measured = odds(game)
    deals = measured.won + measured.lost + measured.unknown
    assert deals >= 100
    assert sum(deal.number <= deals for deal in winnable_deals(game)) <= deals - measured.lost


def test_nothing_is_shipped_for_other_options():
    game = find_game("klondike", {"strict": True})
    assert (winnable_deals(game), winning_line(game, 1), odds(game)) == ((), None, None)


def test_a_deal_that_is_not_listed_has_no_line():
    assert winning_line(find_game("freecell"), 11982) is None


def test_loads_no_search_code():
    script = "import sys; from game.deals.winnable import odds; sys.exit('game.solver' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent, check=False).returncode == 0
