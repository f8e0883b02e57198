"""A simple player, who makes whichever move looks best at once. Like the adviser, it sees no hidden card."""

from game.advice.evaluation import RatedRows, distance
from game.advice.lookahead import Line, sensible_moves
from game.advice.planning import MOST_IDLE_REDEALS
from game.advice.view import View, shows_unseen, view_of
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DealToRows
from game.rules.parts.piles import Role


def greedy_line(view: View, depth: int = 1) -> Line:
    """The best of the shortest lines that gain something, of at most `depth` moves, or else a deal. Empty if stuck.

    At depth 1 this is the obvious move.
    """
    game, start = view.game, view.position
    rows: RatedRows = {}
    at_start = distance(game, start, rows)
    level: list[tuple[Position, Line]] = [(start, ())]
    seen = {start.key()}
    for _ in range(depth):
        reached = []
        for position, way in level:
            for move in sensible_moves(game, position):
                if move != DEAL and (after := game.play(position, move)).key() not in seen:
                    seen.add(after.key())
                    reached.append((after, (*way, move)))
        rated = ((distance(game, position, rows), line) for position, line in reached)
        if gains := [(rating, line) for rating, line in rated if rating < at_start]:
            return min(gains, key=lambda gain: gain[0])[1]
        level = [(position, line) for position, line in reached if not shows_unseen(position)]
    return _deal(view)


def _deal(view: View) -> Line:
    game, position = view.game, view.position
    if game.objection(position, DEAL) is None:
        after = game.play(position, DEAL).key()
        is_stale = view.idle_redeals > MOST_IDLE_REDEALS and "stock" in position.piles
        return () if is_stale or any(after == earlier.key() for earlier in view.recent) else (DEAL,)
    if isinstance(game.dealing, DealToRows) and position.piles["stock"]:
        return _filling_rows(game, position)
    return ()


def _filling_rows(game: Game, position: Position) -> Line:
    """A card into each empty row, as the rules ask before a deal, and then the deal."""
    rows = game.names(Role.ROW)
    line: list[Move] = []
    for empty in [name for name in rows if not position.piles[name]]:
        piles = position.piles
        givers = [name for name in rows if len(piles[name]) > 1 and piles[name][-2].face_up]
        if not givers or game.objection(position, move := Move(givers[0], empty)):
            return ()
        line.append(move)
        position = game.play(position, move)
    return (*line, DEAL)


def greedy_play(game: Game, position: Position, depth: int = 1) -> tuple[list[Move], bool]:
    """Its moves from a real deal until it wins or is stuck, and whether it won."""
    view = view_of(game, [position])
    moves: list[Move] = []
    while not game.is_won(position) and (line := greedy_line(view, depth)):
        for move in line:
            position = game.play(position, move)
            view = view.after(position)
        moves += line
    return moves, game.is_won(position)
