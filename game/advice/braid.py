"""Plays a Braid game by rules of thumb, until the stock has been seen and the solver can take over."""

from collections import Counter
from functools import lru_cache

from game.advice.view import is_unseen, shows_unseen
from game.cards import Card, Suit
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.foundations import DecidesDirection, NoReturn, first_rank
from game.rules.parts.piles import Role
from game.rules.parts.restrictions import FromWasteOnly
from game.rules.parts.rows import HoldsOne
from game.rules.parts.scope import WITH_FOUNDATIONS, WITH_WASTE, Scope, kinds, supply_of
from game.rules.parts.stock import Refill

_SCOPE = (
    Scope(kinds(Role.FIELD, HoldsOne, Refill) | kinds(Role.CELL, HoldsOne, FromWasteOnly))
    | Scope(kinds(Role.FOUNDATION, NoReturn, DecidesDirection))
    | supply_of(Role.BRAID)
    | WITH_WASTE
    | WITH_FOUNDATIONS
)
_BRAID_FADING = 0.85  # how much less each deeper card of the braid counts, in choosing the direction
_CELL_SHARE = 0.5  # of a field's, likewise
_GAP_FOR_THE_LAST_CELL, _GAP_FOR_EACH_OTHER = 1.0, 0.5  # missing cards that a card in a cell may wait for


@lru_cache(maxsize=16)
def understands(game: Game) -> bool:
    return _SCOPE.covers(game) and isinstance(game.dealing, DrawToWaste) and not game.dealing.reshuffle


def braid_line(game: Game, position: Position) -> list[Move]:
    """From a masked position, up to a deal that shows a new card, or else through the next card that can be played."""
    line: list[Move] = []
    while not game.is_won(position):
        direction = position.direction or _better_direction(game, position)
        if move := _home_move(game, position, direction) or _storing_move(game, position, direction):
            line.append(move)
            position = game.play(position, move)
        elif line and line[-1] != DEAL and not any(map(is_unseen, position.piles["stock"][-1:])):
            break
        elif game.objection(position, DEAL):
            return []
        else:
            line.append(DEAL)
            position = game.play(position, DEAL)
            if shows_unseen(position):
                break
    return line


def _height(position: Position, card: Card, direction: int) -> int:
    """How many cards go home before it on its foundation."""
    return (card.rank - first_rank(position, card.suit)) * direction % card.suit.length


@lru_cache(maxsize=256)
def _homes(game: Game, suit: Suit) -> list[str]:
    return [name for name in game.names(Role.FOUNDATION) if game.piles[name].suit is suit]


def _home_move(game: Game, position: Position, direction: int) -> Move | None:
    """Of twins, the one whose going gains the most."""
    for source in (*game.names(Role.FIELD), "braid", *game.names(Role.CELL), "waste"):
        if cards := position.piles[source]:
            height = _height(position, cards[-1], direction)
            for home in _homes(game, cards[-1].suit):
                if len(position.piles[home]) == height:
                    return Move(source, home)
    return None


def _better_direction(game: Game, position: Position) -> int:
    piles = position.piles
    shares = [(card, 1.0) for name in game.names(Role.FIELD) for card in piles[name]]
    shares += [(card, _CELL_SHARE) for name in game.names(Role.CELL) for card in piles[name]]
    shares += [(card, _BRAID_FADING**depth) for depth, card in enumerate(reversed(piles["braid"]), 1)]

    def waiting(direction: int) -> float:
        return sum(share * _height(position, card, direction) for card, share in shares)

    return min((1, -1), key=waiting)


def _storing_move(game: Game, position: Position, direction: int) -> Move | None:
    piles = position.piles
    places = (*game.names(Role.CELL), *game.names(Role.FIELD))
    free = [name for name in places if not piles[name]]
    if not free or not piles["waste"]:
        return None
    card = piles["waste"][-1]
    at_hand = Counter(
        _height(position, held, direction) for name in places for held in piles[name] if held.suit is card.suit
    )
    height = _height(position, card, direction)
    # Its twins at hand will take the foundations that are furthest on.
    homes = sorted((len(piles[name]) for name in _homes(game, card.suit)), reverse=True)
    wanting = [reached for reached in homes if reached <= height]
    ahead = at_hand[height]
    gap = sum(at_hand[step] <= ahead for step in range(wanting[ahead], height))
    is_last_chance = not piles["stock"] and game.redeals_left(position) == 0
    if is_last_chance or gap <= _GAP_FOR_THE_LAST_CELL + _GAP_FOR_EACH_OTHER * (len(free) - 1):
        return Move("waste", free[0])
    return None
