"""The best-looking move, for a hint when no winning line is known."""

from collections.abc import Hashable

from game.analysis.choices import preference
from game.analysis.outlook import Outlook, Way
from game.analysis.pile_symmetry import only_changes_place
from game.analysis.safety import is_safe
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role

THINKING_SECONDS = 0.001


class Guesser:
    """Remembers where its guesses have led, so that following them does not go to and fro."""

    def __init__(self) -> None:
        self._visited: set[Hashable] = set()
        self._plan: dict[Hashable, Way] = {}  # the rest of the way, from the last guess and from where that leads

    def guess(self, outlook: Outlook) -> Move | None:
        """A move that makes progress or prepares for some. None if the outlook has found that none does."""
        game, position = outlook.game, outlook.position
        key = position.key()
        self._visited.add(key)
        if not (way := self._plan.get(key)):
            legal = game.legal_moves(position)
            if progress := [move for move in legal if outlook.is_progress(position, move)]:
                progress.sort(key=lambda move: _rating(game, position, move))
                return self._first_unvisited(outlook, [*progress, *(move for move in legal if move == DEAL)])
            outlook.advance(THINKING_SECONDS)
            if not (way := outlook.way):
                plausible = [move for move in legal if move == DEAL or not _is_idle(game, position, move)]
                return None if outlook.done else self._first_unvisited(outlook, plausible)
        self._plan = {key: way, game.play(position, way[0]).key(): way[1:]}
        return way[0]

    def _first_unvisited(self, outlook: Outlook, moves: list[Move]) -> Move | None:
        game, position = outlook.game, outlook.position
        return next((move for move in moves if game.play(position, move).key() not in self._visited), None)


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
