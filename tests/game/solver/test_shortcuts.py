"""A shortcut that loses a win would make the solver call a winnable game lost."""

import pytest
from small_games import EVERY_GAME, SHORTCUTS, SHRINKABLE, exhaustive_verdict, small_position

from game.rules import find_game


def can_be_won(game, start, limit):
    """By the real rules alone. None if there are too many positions."""
    seen, waiting = set(), [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if game.is_won(position):
            return True
        key = position.key(), game.redeals_left(position)
        if key not in seen:
            seen.add(key)
            waiting += (game.play(position, move) for move in game.legal_moves(position))
    return None if waiting else False


# The Braid games differ only in their decks.
DISTINCT_GAMES = [
    game for game in EVERY_GAME if game.family.id in SHRINKABLE - {"braid"} or game.id in ("ponytail", "braid")
]


@pytest.mark.parametrize("game", DISTINCT_GAMES, ids=repr)
def test_no_shortcut_changes_a_verdict(game):
    compared = 0
    for seed in range(6):
        small, position = small_position(game, seed)
        truth = exhaustive_verdict(small, position, limit=1000)
        for shortcuts in SHORTCUTS if truth is not None else ():
            verdict = exhaustive_verdict(small, position, limit=1000, **shortcuts)
            assert verdict in (truth, None), (seed, shortcuts, position.notation())
            compared += verdict is not None
    assert compared


@pytest.mark.parametrize(
    "name", ["klondike", "imperial-trumps", "canfield", "skiz", "excuse", "wheel-of-fortune", "spider"]
)
def test_the_search_without_shortcuts_agrees_with_one_by_the_real_rules(name):
    truths = set()
    for seed in range(12):
        small, position = small_position(find_game(name), seed)
        if (truth := can_be_won(small, position, limit=60)) is not None:
            assert exhaustive_verdict(small, position) is truth, position.notation()
            truths.add(truth)
    assert truths
