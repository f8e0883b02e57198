"""Rates a Pyramid position. The whole pyramid shows, so one can count which partners are left for each of its cards."""

from functools import lru_cache
from itertools import permutations
from math import factorial, log

from game.position import Position
from game.rules import Game
from game.rules.parts.aims import AllHome, ClearRows
from game.rules.parts.building import FaceUp, TopCard
from game.rules.parts.covering import Uncovered
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.foundations import NoReturn
from game.rules.parts.matching import Alone, Pairing
from game.rules.parts.piles import Role
from game.rules.parts.rows import TurnUp
from game.rules.parts.scope import Scope, kinds

_SCOPE = Scope(
    kinds(None, DrawToWaste)
    | kinds(Role.STOCK, FaceUp, TopCard, Pairing, TurnUp)
    | kinds(Role.WASTE, TopCard, Pairing)
    | kinds(Role.ROW, Uncovered, Pairing)
    | kinds(Role.FOUNDATION, NoReturn, Alone)
).allowing(None, ClearRows, AllHome)

_CARD, _COVERING, _LONE_CARD = 10, 2, 5
_TIGHTNESS = 30  # times the logarithm of the share of ways to pair two ranks that are left
_BOTH_FREE = 0.4  # about the chance that two given cards of the pyramid can be free together
_HOPELESS = 500


@lru_cache(maxsize=16)
def understands(game: Game) -> bool:
    pairing, suits = game.pairing, game.pack.suits
    is_odd = pairing is not None and pairing.total % 2 == 1 and all(suit.length == pairing.total for suit in suits)
    return _SCOPE.covers(game) and is_odd and game.pack.copies * len(suits) <= 4


def pyramid_distance(game: Game, position: Position) -> int:
    assert game.pairing
    total, piles, beneath = game.pairing.total, position.piles, _beneath(game)
    places: list[list[str]] = [[] for _ in range(total + 1)]
    cost = 0.0
    for name in game.names(Role.ROW):
        for card in piles[name]:
            places[card.rank].append(name)
            cost += _CARD + _COVERING * len(beneath[name])
    left = [game.pack.size // total] * (total + 1)
    for card in piles[game.pairing.foundation]:
        left[card.rank] -= 1
    for rank in range(1, total // 2 + 1):
        cost += _tightness(game, tuple(places[rank]), tuple(places[total - rank]), left[rank])
    # With a pair of the stock's cards that nothing needs, two that were in the way have gone.
    return round(cost + _LONE_CARD * left[total] + 2 * sum(left[1 : total // 2 + 1]))


@lru_cache(maxsize=4)
def _beneath(game: Game) -> dict[str, set[str]]:
    """For each place, all that it covers, however far down."""
    covering = game.find(Uncovered)
    assert covering
    beneath: dict[str, set[str]] = {name: set() for name in game.names(Role.ROW)}
    for name, covers in covering.overlaps:
        for cover in covers:
            beneath[cover] |= {name, *beneath[name]}
    return beneath


@lru_cache(maxsize=4096)
def _tightness(game: Game, lows: tuple[str, ...], highs: tuple[str, ...], pairs: int) -> float:
    """Of the cards of two ranks that pair, these places hold some, and the others are in the stock and waste."""
    beneath = _beneath(game)
    ways = 0.0
    for partners in permutations([*highs, *[""] * (pairs - len(highs))]):
        chance = 1.0
        for low, high in zip(lows, partners, strict=False):
            if high:
                chance *= 0 if low in beneath[high] or high in beneath[low] else _BOTH_FREE
        ways += chance
    return -_TIGHTNESS * log(ways / factorial(pairs)) if ways else _HOPELESS
