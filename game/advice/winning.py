"""The solver's line for a position that hides nothing, in the order that a person would play it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from game.advice.lookahead import Line
from game.analysis.choices import send_up
from game.analysis.safety import is_safe
from game.analysis.upward import Ascent
from game.cards import Card
from game.errors import IllegalMove
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import Regather
from game.rules.parts.foundations import InSequence
from game.solver import solve

POSITIONS_LATER = 60_000  # for the solver, unless everything has only just become known
_MOST_REFUSALS = 3  # of the solver to win with the cards sent up, before a line's redeals are left as they are


@dataclass(frozen=True)
class Known:
    """A position as the key of a cache."""

    position: Position = field(compare=False)
    key: Hashable

    @classmethod
    def of(cls, position: Position) -> "Known":
        return cls(position, (position.key(), position.redeals_used, position.base_rank))


def winning_line(game: Game, position: Position, positions: int) -> Line:
    """To the win, or to a position from which the solver wins with POSITIONS_LATER. Empty if it finds none."""
    line = _solved(game, Known.of(position), positions)
    if game.find(InSequence):
        line = _sending_up_early(game, position, line)
    return _sending_up_before_redeals(game, position, line) if isinstance(game.dealing, Regather) else line


@lru_cache(maxsize=8)
def _solved(game: Game, known: Known, positions: int) -> Line:
    return solve(game, known.position, positions=positions).moves


def _sending_up_early(game: Game, position: Position, moves: Line) -> Line:
    """A card that waits to go home goes at once, if that is safe or a deal is next, and changes nothing else."""
    line = list(moves)
    needed: set[Card] = set()  # where they now lie
    for index in range(len(line)):
        for move in Ascent(game, position).moves() if position.direction else ():
            card = position.piles[move.source][-1]
            if move == line[index] and is_safe(game, position, move):
                break
            if card not in needed and (line[index] == DEAL or is_safe(game, position, move)):
                if stretch := _with_move_first(game, position, line[index:], move):
                    line[index : index + len(stretch)] = stretch
                    break
                needed.add(card)
        if line[index] != DEAL:
            needed.discard(position.piles[line[index].source][-1])
        position = game.play(position, line[index])
    return tuple(line)


def _with_move_first(game: Game, position: Position, line: list[Move], move: Move) -> list[Move] | None:
    """The start of the line, with this move brought to its front, if the two lead to the same position."""
    if move not in line:
        return None
    old = line[: line.index(move) + 1]
    new, other = [move, *old[:-1]], position
    try:
        for early, late in zip(new, old, strict=True):
            position, other = game.play(position, early), game.play(other, late)
    except IllegalMove:
        return None
    return new if position == other else None


def _sending_up_before_redeals(game: Game, position: Position, line: Line) -> Line:
    """A card that leaves changes what the redeal lays out, so the line ends there, to be found afresh."""
    refusals, home_at_first = 0, game.cards_home(position)
    for index, move in enumerate(line):
        ascent = send_up(game, position) if move == DEAL and refusals < _MOST_REFUSALS else []
        # To put back only what the line has taken down would be to go round.
        if ascent and game.cards_home(position) + len(ascent) > home_at_first:
            after = position
            for up in ascent:
                after = game.play(after, up)
            if game.is_won(after) or _solved(game, Known.of(after), POSITIONS_LATER):
                return (*line[:index], *ascent)
            refusals += 1
        position = game.play(position, move)
    return line
