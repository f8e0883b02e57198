"""Turns the packed search's steps into moves."""

from game.advice.tableau.reading import packing_for
from game.advice.tableau.search import Search
from game.advice.tableau.styles import style_for
from game.advice.tableau.table import Table
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game


def tableau_line(game: Game, position: Position, may_reshuffle: bool) -> list[Move]:
    """From a masked position of a game that `reading.understands`."""
    packing = packing_for(game, position.base_rank)
    weights, effort = style_for(game)
    search = Search(Table(packing.rules, weights, packing.layout(position, may_reshuffle)), effort)
    line: list[Move] = []
    for step in search.best_line():
        line += [DEAL] * step.deals
        line.append(Move(packing.places[step.source], packing.places[step.target], step.count))
    return [*line, DEAL] if search.then_deals else line
