"""The weights and the effort for each way of playing, from assets/adviser.json. docs/adviser.md says how they came."""

import json
from functools import lru_cache

from game.advice.tableau.terms import Effort, Weights
from game.paths import ASSETS
from game.rules import Game
from game.rules.parts.building import AnyOrder, Runs
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.foundations import TrumpGate, WholeSuit
from game.rules.parts.piles import Role
from game.rules.parts.rows import HIGH_CARD, Capacity, EmptyRow

STYLES = ASSETS / "adviser.json"


@lru_cache(maxsize=16)
def style_for(game: Game) -> tuple[Weights, Effort]:
    style = json.loads(STYLES.read_bytes())[_nearest_style(game)]
    return Weights(**style["weights"]), Effort(**style["effort"])


def _nearest_style(game: Game) -> str:
    """Each is named for the variant that it was tuned on, and serves all that are played like it."""
    if game.find(AnyOrder):
        return "scorpion" if game.find(WholeSuit) else "yukon"
    if game.find(WholeSuit):
        return {1: "spider-suits-1", 2: "spider-suits-2"}.get(len(set(game.pack.suits)), "spider")
    if isinstance(game.dealing, DrawToWaste):
        return _waste_style(game, game.dealing)
    return "cavalier" if game.find(Runs) else "fifteen-plus"


def _waste_style(game: Game, dealing: DrawToWaste) -> str:
    if game.names(Role.RESERVE):
        if dealing.redeals is None:
            return "canfield"
        if game.pack.copies > 1:
            return "double-grasshopper" if dealing.redeals else "double-cockroach"
        return "grasshopper" if dealing.redeals else "cockroach"
    if not game.find(Runs):
        return "wheel-of-fortune" if game.find(Capacity) else "forty-thieves"
    if dealing.redeals == 0 or dealing.reshuffle:
        return "klondike-draw-1-redeals-0"
    if dealing.redeals:
        return "klondike-redeals-2"
    if dealing.draw > 1:
        return "klondike"
    if game.find(EmptyRow) != HIGH_CARD:
        return "open-trumps"
    return "imperial-trumps" if game.find(TrumpGate) else "klondike-draw-1"
