"""The best-looking move, for a hint when no winning line is known. It looks at no hidden card in the rows."""

from collections.abc import Hashable

from game.assist.choices import preference
from game.assist.likeness import only_changes_place
from game.assist.outlook import Outlook
from game.assist.safety import is_safe
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.piles import Role

THINKING_SECONDS = 0.001


def guess(outlook: Outlook, visited: set[Hashable]) -> Move | None:
    """A move that makes progress or leads to some, and never to a position in `visited`, which gains this one."""
    game, position = outlook.game, outlook.position
    visited.add(position.key())
    legal = game.legal_moves(position)
    progress = [move for move in legal if outlook.is_progress(position, move)]
    outlook.advance(THINKING_SECONDS)
    if outlook.stuck:
        return None
    # Dealing is on the way to a card that is wanted, even where an earlier pass has been the same way.
    if not progress and outlook.first_move == DEAL and "waste" in position.piles:
        return DEAL
    progress.sort(key=lambda move: _rating(game, position, move))
    others = (move for move in legal if move == DEAL or not _is_idle(game, position, move))
    candidates = (*progress, *([outlook.first_move] if outlook.first_move else []), *others)
    return next((move for move in candidates if game.play(position, move).key() not in visited), None)


def _is_idle(game: Game, position: Position, move: Move) -> bool:
    return game.piles[move.source].role is Role.FOUNDATION or only_changes_place(game, position, move)


def _rating(game: Game, position: Position, move: Move) -> tuple[int, ...]:
    """The best lowest: a safe card up, then what costs no room, then what uncovers most."""
    if move == DEAL:
        return (2,)
    target, left = game.piles[move.target].role, position.piles[move.source][: -move.count]
    if target is Role.FOUNDATION and position.direction and is_safe(game, position, move):
        return (-1,)
    takes_room = target is not Role.FOUNDATION and not position.piles[move.target]
    uncovered = sum(not card.face_up for card in left) if left and not left[-1].face_up else 0
    from_waste = game.piles[move.source].role is Role.WASTE
    lowest_beneath = min((card.rank for card in left if card.face_up), default=0)
    role, _, breaks_run, *rest = preference(game, position, move)
    return takes_room and not uncovered, breaks_run, -uncovered, role, from_waste, lowest_beneath, *rest
