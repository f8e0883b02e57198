"""A short search by the real rules. It is slow, but plays any game that can be declared."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.advice import pyramid
from game.advice.evaluation import distance, turns_up_freely
from game.advice.view import shows_unseen
from game.analysis.pile_symmetry import kind_of, only_changes_place
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste

Line = tuple[Move, ...]

POSITIONS = 250  # to look at, once some line is worth playing
MOST_POSITIONS = 2500  # before giving up
_MOVE, _FREE_DEAL = 1.0, 0.01  # what each costs, beside the distance


def ranked_lines(game: Game, start: Position, may_redeal: bool = True) -> list[Line]:
    """From a masked position, the best line for each first move that gets somewhere, best first.

    A line either ends by showing a new card, or leads nearer to a win. So following such lines cannot go round.
    """
    rate = pyramid.pyramid_distance if pyramid.understands(game) else distance
    at_start = rate(game, start)
    best: dict[Move, tuple[float, Line]] = {}
    seen = {start.key()}
    waiting: list[tuple[float, int, Position, Line, float]] = [(at_start, 0, start, (), 0.0)]
    while waiting and len(seen) < (POSITIONS if best else MOST_POSITIONS):
        score_before, _, position, way, spent = heappop(waiting)
        for move in sensible_moves(game, position):
            after = game.play(position, move)
            is_redeal = after.redeals_used > position.redeals_used
            if after.key() in seen or (is_redeal and not may_redeal):
                continue
            seen.add(after.key())
            line, cost = (*way, move), spent + _cost(game, position, move)
            is_news = shows_unseen(after) or (is_redeal and reshuffles(game))
            # What an unseen card will do to a row cannot be judged.
            reached = score_before - spent if is_news and move == DEAL else rate(game, after)
            if game.is_won(after):
                reached = -at_start
            elif not is_news:
                heappush(waiting, (reached + cost, len(seen), after, line, cost))
            if (is_news or reached < at_start - 0.5) and (line[0] not in best or reached + cost < best[line[0]][0]):
                best[line[0]] = reached + cost, line
    return [line for _, line in sorted(best.values())]


def reshuffles(game: Game) -> bool:
    return isinstance(game.dealing, DrawToWaste) and game.dealing.reshuffle


def _cost(game: Game, position: Position, move: Move) -> float:
    is_free = move == DEAL and isinstance(game.dealing, DrawToWaste) and game.redeals_left(position) is None
    return _FREE_DEAL if is_free else _MOVE


def sensible_moves(game: Game, position: Position) -> Iterator[Move]:
    """The legal moves, with one of several alike places, and no deal while a card can be turned up for nothing."""
    moves = game.legal_moves(position)
    tried = set()
    for move in moves:
        if move == DEAL:
            if not any(turns_up_freely(game, position, other) for other in moves):
                yield move
        elif position.piles[move.target]:
            yield move
        else:
            kind = kind_of(game, position, move.target)
            is_idle = kind == kind_of(game, position, move.source) and only_changes_place(game, position, move)
            if not is_idle and (move.source, move.count, kind) not in tried:
                tried.add((move.source, move.count, kind))
                yield move
