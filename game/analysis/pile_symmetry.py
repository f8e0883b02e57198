"""Which piles can stand in for one another."""

from collections.abc import Hashable

from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.piles import Role


def deals_to_rows(game: Game) -> bool:
    return game.dealing is not None and not game.names(Role.WASTE)


def kind_of(game: Game, position: Position, name: str) -> Hashable:
    """Equal for piles that could swap their cards without changing the game."""
    pile = game.piles[name]
    if pile.role is Role.ROW and deals_to_rows(game) and position.piles.get("stock", True):
        return name
    return pile.group, pile.suit


def only_changes_place(game: Game, position: Position, move: Move) -> bool:
    """Whether the move takes a whole pile to an empty one of the same sort."""
    return (
        move.count == len(position.piles[move.source])
        and not position.piles[move.target]
        and game.piles[move.source].group is game.piles[move.target].group
    )
