"""The moves that do more than shift cards to and fro. It judges by the table alone, and prefers none of them."""

from collections.abc import Hashable

from game.analysis.outlook import Outlook
from game.analysis.pile_symmetry import only_changes_place
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role


def useful_moves(outlook: Outlook) -> list[Move]:
    """With one of several empty places that are alike. A deal is among them if it is allowed."""
    game, position = outlook.game, outlook.position
    moves: dict[Hashable, Move] = {}
    for move in game.legal_moves(position):
        if move == DEAL:
            moves[move] = move
        elif _is_useful(outlook, move):
            place = move.target if position.piles[move.target] else game.piles[move.target].group
            moves.setdefault((move.source, move.count, place), move)
    return list(moves.values())


def _is_useful(outlook: Outlook, move: Move) -> bool:
    game, position = outlook.game, outlook.position
    source, target = game.piles[move.source].role, game.piles[move.target].role
    if source is Role.FOUNDATION or only_changes_place(game, position, move):
        return False
    if target is Role.FOUNDATION or outlook.is_progress(position, move):
        return True
    if move.count == len(position.piles[move.source]):
        return bool(position.piles[move.target])  # it makes room, and takes none
    return _joins_in_suit(game, position, move) or _frees_card_to_go_home(game, position, move)


def _joins_in_suit(game: Game, position: Position, move: Move) -> bool:
    group, (under, card, *_) = game.piles[move.target].group, position.piles[move.source][-move.count - 1 :]
    onto = position.piles[move.target]
    return (
        bool(onto)
        and game.piles[move.target].role is Role.ROW
        and group.joins(onto[-1], card)
        and not group.joins(under, card)
    )


def _frees_card_to_go_home(game: Game, position: Position, move: Move) -> bool:
    after = game.play(position, move)
    return any(game.objection(after, Move(move.source, home)) is None for home in game.names(Role.FOUNDATION))
