"""The games: one module for each family, over a shared vocabulary of piles and rules."""

from collections.abc import Mapping

from game.errors import BadInput
from game.rules import bakers_dozen, braid, canfield, cruel, freecell, klondike, snake, spider, wheel
from game.rules.base import Game
from game.wording import listed

__all__ = ["GAMES", "Game", "find_game"]

GAMES: tuple[Game, ...] = (
    *klondike.GAMES,
    *canfield.GAMES,
    *freecell.GAMES,
    *snake.GAMES,
    *bakers_dozen.GAMES,
    *cruel.GAMES,
    *wheel.GAMES,
    *braid.GAMES,
    *spider.GAMES,
)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


_BY_NAME = {_plain(game.name): game for game in GAMES}


def find_game(name: str, options: Mapping[str, object] | None = None) -> Game:
    """The game with this id or name, in any letter case, and with these options."""
    game = _BY_NAME.get(_plain(name))
    if game is None:
        raise BadInput(f"there is no game called {name!r:.40}: the nearest are {listed(_nearest(_plain(name)[:40]))}")
    return game.with_options(options or {})


def _nearest(plain: str) -> list[str]:
    from difflib import SequenceMatcher

    def likeness(known: str) -> float:
        return SequenceMatcher(None, plain, known).ratio() + (plain in known)

    return [_BY_NAME[known].id for known in sorted(_BY_NAME, key=likeness, reverse=True)[:3]]
