"""How often a good player wins each game, seeing no hidden card. tests/benchmarks/adviser_odds.py measures it."""

import json
from functools import cache
from typing import NamedTuple

from game.deals.winnable import DEALS, variant_name
from game.rules import Game

GOOD_PLAY = DEALS / "good_play.json"


class GoodPlay(NamedTuple):
    won: int
    deals: int  # from deal 1 up, winnable or not


def good_play(game: Game) -> GoodPlay | None:
    """The adviser's wins. None if they have not been measured with the game's options."""
    return _measured().get(variant_name(game))


@cache
def _measured() -> dict[str, GoodPlay]:
    return {name: GoodPlay(**counts) for name, counts in json.loads(GOOD_PLAY.read_bytes()).items()}
