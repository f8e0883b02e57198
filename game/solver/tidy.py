"""Takes the idle moves out of a winning line. Every change is checked by the real rules."""

from collections.abc import Callable, Iterator, Sequence

from game.errors import IllegalMove
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste
from game.solver.stock_order import with_fewer_deals


def replayed(game: Game, position: Position, moves: Sequence[Move]) -> list[Position]:
    """The position before each move, and the one after the last."""
    positions = [position]
    for move in moves:
        positions.append(game.play(positions[-1], move))
    return positions


def tidied(game: Game, position: Position, moves: Sequence[Move], cancelled: Callable[[], bool]) -> list[Move]:
    line = list(moves)
    positions = replayed(game, position, line)
    if not game.is_won(positions[-1]):
        raise AssertionError("the search's line does not win")
    line = _without_detours(game, line, positions, cancelled)
    if game.dealing == DrawToWaste(1, None) and not game.priorities:
        return with_fewer_deals(game, position, line, cancelled)
    return line


def _without_detours(
    game: Game, line: list[Move], positions: list[Position], cancelled: Callable[[], bool]
) -> list[Move]:
    """Each card that stops off on its way is sent straight there, or left where it was."""
    shorter = True
    while shorter:
        shorter = False
        for start in reversed(range(len(line))):
            if cancelled():
                return line
            for end, stretch in _shortcuts(line, start):
                try:
                    way = replayed(game, positions[start], stretch)
                except IllegalMove:
                    continue
                if way[-1] == positions[end]:
                    line[start:end] = stretch
                    positions[start : end + 1] = way
                    shorter = True
                    break
    return line


def _shortcuts(line: list[Move], start: int) -> Iterator[tuple[int, list[Move]]]:
    """Stretches of moves that might stand for line[start:end], each with its end."""
    if start >= len(line) or line[start] == DEAL:
        return
    first = line[start]
    on_top = 0
    for end in range(start + 1, len(line)):
        second = line[end]
        if second.target == first.target:
            on_top += second.count
        elif second.source == first.target:
            if second.count > on_top:
                break
            on_top -= second.count
    else:
        return
    if on_top or second.count != first.count:
        return
    between = line[start + 1 : end]
    # What was built on the cards during their stop can be built on them at either end of the journey.
    used = {pile for move in between for pile in (move.source, move.target)}
    direct = [] if first.source == second.target else [Move(first.source, second.target, first.count)]
    if first.source not in used:
        yield end + 1, [*_redirected(between, first.target, first.source), *direct]
    if direct and second.target not in used:
        yield end + 1, [*direct, *_redirected(between, first.target, second.target)]


def _redirected(moves: list[Move], old: str, new: str) -> list[Move]:
    return [
        Move(new if move.source == old else move.source, new if move.target == old else move.target, move.count)
        if old in (move.source, move.target)
        else move
        for move in moves
    ]
