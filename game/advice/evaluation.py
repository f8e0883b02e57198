"""How good a masked position looks, and which moves cost nothing, in any game that can be declared."""

from itertools import pairwise

from game.advice.view import is_unseen
from game.analysis.safety import is_safe
from game.analysis.upward import Ascent
from game.moves import Move
from game.position import Cards, Position
from game.rules import Game
from game.rules.parts.covering import Uncovered
from game.rules.parts.foundations import InSequence
from game.rules.parts.piles import Pile, Role
from game.rules.parts.rows import EmptyRow, Start

_NOT_DONE, _FACE_DOWN, _LOOSE, _BLOCKING, _SEAM, _ROW_IN_USE, _COVERING = 20, 24, 6, 4, 3, 8, 2
_EACH_CARD_IN = {Role.STOCK: 6, Role.WASTE: 6, Role.RESERVE: 20, Role.BRAID: 10, Role.CELL: 5, Role.FIELD: 1}

RatedRows = dict[str, tuple[Cards, int]]  # each row as it first was, with its cost


def distance(game: Game, position: Position, rated: RatedRows | None = None) -> int:
    """A guess at how far a win is. Turning the stock does not change it. `rated` spares rating a row twice."""
    rated = {} if rated is None else rated
    done, total = game.progress(position)
    cost = _NOT_DONE * (total - done)
    for name, cards in position.piles.items():
        pile = game.piles[name]
        if cards and pile.role is Role.ROW:
            if name not in rated:
                rated[name] = cards, _row_cost(game, pile, cards)
            first_cards, first_cost = rated[name]
            cost += first_cost if cards is first_cards else _row_cost(game, pile, cards)
        elif cards:
            cost += _EACH_CARD_IN.get(pile.role, 0) * len(cards)
    if covering := game.find(Uncovered):
        cost += _COVERING * sum(bool(covering.lying_on(position.piles, name)) for name in covering.covers)
    return cost


def _row_cost(game: Game, pile: Pile, cards: Cards) -> int:
    cost = _FACE_DOWN * sum(not card.face_up for card in cards)
    if game.building is None:
        return cost + len(cards) ** 2 // 4
    empty_row = pile.group.find(EmptyRow)
    if empty_row and empty_row.start is not Start.NONE and not (cards[0].is_high and cards[0].face_up):
        cost += _ROW_IN_USE
    lowest = cards[0].rank
    for under, card in pairwise(cards):
        if not under.face_up or is_unseen(under) or not game.building.fits(card, under):
            cost += _LOOSE + _BLOCKING * (lowest < card.rank and not is_unseen(card))
        elif not pile.group.joins(under, card):
            cost += _SEAM
        lowest = min(lowest, card.rank)
    return cost


def safe_move(game: Game, position: Position) -> Move | None:
    """A card that can go home without ever costing the game."""
    if not position.direction or not game.find(InSequence):
        return None
    return next((move for move in Ascent(game, position).moves() if is_safe(game, position, move)), None)


def turns_up_freely(game: Game, position: Position, move: Move) -> bool:
    """Whether a legal move turns up a card of a row, and uses up no empty place and no card that is needed."""
    if not move.count or game.piles[move.source].role is not Role.ROW:
        return False
    left = position.piles[move.source][: -move.count]
    is_built_on = game.piles[move.target].role is Role.ROW and bool(position.piles[move.target])
    return is_built_on and bool(left) and not left[-1].face_up
