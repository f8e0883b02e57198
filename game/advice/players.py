"""Chooses who plays a game while cards are hidden: a fast player that knows its rules, or else the general one."""

from game.advice import braid, chains
from game.advice.lookahead import Line, ranked_lines
from game.advice.tableau import reading
from game.advice.tableau.player import tableau_line
from game.moves import DEAL
from game.position import Position
from game.rules import Game


def heuristic_line(game: Game, position: Position, may_redeal: bool) -> Line:
    """From a masked position, to the next new card or to a better position. Empty if there is neither."""
    line = _fast_line(game, position, may_redeal)
    return next(iter(ranked_lines(game, position, may_redeal)), ()) if line is None else line


def unproved_line(game: Game, position: Position) -> Line:
    """Where nothing is hidden and the solver has found no win. It is long, so that the solver is seldom asked again."""
    line: Line = ()
    while not game.is_won(position) and (more := _fast_line(game, position, True)):
        line, redeals = line + more, game.redeals_left(position)
        for move in more:
            position = game.play(position, move)
        if DEAL in more and game.redeals_left(position) != redeals:
            break
    return line or heuristic_line(game, position, True)


def _fast_line(game: Game, position: Position, may_redeal: bool) -> Line | None:
    if reading.understands(game):
        return tuple(tableau_line(game, position, may_redeal))
    if braid.understands(game):
        return tuple(braid.braid_line(game, position))
    if chains.understands(game):
        return tuple(chains.chain_line(game, position))
    return None
