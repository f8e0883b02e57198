"""Games played by following the adviser."""

from functools import cache

from game import find_game
from game.advice.adviser import best_advice
from game.advice.view import view_of

# One of each way of playing, with options that change what can be known.
KINDS = [
    ("klondike", {}),
    ("klondike", {"draw": 1, "redeals": 1, "reshuffle": True}),
    ("klondike", {"strict": True}),
    ("imperial-trumps", {}),
    ("grasshopper", {}),
    ("canfield", {}),
    ("freecell", {}),
    ("cavalier", {}),
    ("cruel", {}),
    ("wheel-of-fortune", {}),
    ("braid", {}),
    ("spider", {"suits": 2}),
    ("pyramid", {}),
    ("golf", {}),
    ("tripeaks", {}),
    ("yukon", {}),
    ("scorpion", {}),
    ("forty-thieves", {}),
]
KIND_GAMES = [find_game(name, options) for name, options in KINDS]


@cache
def followed(game, number, most=60):
    """The real positions from the deal on, and the advice that was given in each but the last."""
    positions, given = [game.deal(number)], []
    view = view_of(game, positions)
    while len(given) < most and (advice := best_advice(view)):
        given.append(advice)
        positions.append(game.play(positions[-1], advice.move))
        view = view.after(positions[-1])
    return positions, given
