"""Which piles can stand in for one another."""

from collections.abc import Hashable
from functools import lru_cache

from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.parts.aims import AllHome, ClearRows
from game.rules.parts.building import AnyOrder, BuildsDown, FaceUp, Runs, TopCard
from game.rules.parts.dealing import DealToRows, DrawToWaste, Regather
from game.rules.parts.foundations import DecidesDirection, InSequence, MayReturn, NoReturn, TrumpGate, WholeSuit
from game.rules.parts.matching import Adjacent, Played
from game.rules.parts.piles import Role
from game.rules.parts.restrictions import AcesAtOnce, AllOrNone, FromWasteOnly, OneOrWholeRow, TrumpsOnly
from game.rules.parts.rows import Capacity, EmptyRow, FreeCell, HoldsOne, RunLimit, TurnUp
from game.rules.parts.stock import Refill, TakesNothing, Undealt

# Each of these treats all the piles of a group alike, but for the dealings, which `kind_of` looks at.
_EVEN_HANDED = {
    *(AllHome, ClearRows, DealToRows, DrawToWaste, Regather, AcesAtOnce),
    *(AnyOrder, FaceUp, Runs, TopCard, MayReturn, NoReturn, Played, Undealt),
    *(BuildsDown, EmptyRow, Capacity, RunLimit, FreeCell, HoldsOne, TakesNothing, Adjacent),
    *(InSequence, TrumpGate, WholeSuit, AllOrNone, FromWasteOnly, OneOrWholeRow, TrumpsOnly),
    *(DecidesDirection, Refill, TurnUp),
}


@lru_cache(maxsize=16)
def has_symmetry(game: Game) -> bool:
    return all(type(piece) in _EVEN_HANDED for piece in game.pieces)


def will_deal_to_rows(game: Game, position: Position) -> bool:
    """Whether a deal is still to come that makes it matter which row is which."""
    dealing = game.dealing
    return isinstance(dealing, Regather) or (isinstance(dealing, DealToRows) and bool(position.piles["stock"]))


def kind_of(game: Game, position: Position, name: str) -> Hashable:
    """Equal for piles that could swap their cards without changing the game."""
    pile = game.piles[name]
    if not has_symmetry(game) or (pile.role is Role.ROW and will_deal_to_rows(game, position)):
        return name
    return pile.group, pile.suit


def only_changes_place(game: Game, position: Position, move: Move) -> bool:
    """Whether the move takes a whole pile to an empty one of the same sort."""
    return (
        move.count == len(position.piles[move.source])
        and not position.piles[move.target]
        and game.piles[move.source].group is game.piles[move.target].group
    )
