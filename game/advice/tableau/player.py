"""Runs the packed search, and turns its steps into moves."""

from dataclasses import replace

from game.advice.tableau.reading import packing_for
from game.advice.tableau.search import Search
from game.advice.tableau.styles import style_for
from game.advice.tableau.table import Table
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game

# When no new card can be reached, what counts is to bring cards home, and not to tidy the rows.
_CLOSING_CARD, _CLOSING_MOVE = 3000, 150


def tableau_line(game: Game, position: Position, may_reshuffle: bool) -> list[Move]:
    """From a masked position of a game that `reading.understands`."""
    packing = packing_for(game, position.base_rank)
    layout, (weights, effort) = packing.layout(position, may_reshuffle), style_for(game)
    search = Search(Table(packing.rules, weights, layout), effort)
    steps = search.best_line() if any(layout.unseen) or layout.may_deal else []
    if not (search.then_deals or (steps and steps[-1].reveals)):
        closing = replace(
            weights,
            card=weights.card + _CLOSING_CARD,
            talon=weights.talon + _CLOSING_CARD,
            reserve=weights.reserve + _CLOSING_CARD,
            cell=weights.cell + _CLOSING_CARD,
            move=_CLOSING_MOVE,
        )
        search = Search(Table(packing.rules, closing, layout), replace(effort, most=effort.most // 4))
        steps = search.best_line()
    line: list[Move] = []
    for step in steps:
        line += [DEAL] * step.deals
        line.append(Move(packing.places[step.source], packing.places[step.target], step.count))
    return [*line, DEAL] if search.then_deals else line
