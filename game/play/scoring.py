"""Klondike's scores. Which one counts is the player's choice, and no part of a record."""

from enum import StrEnum

from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.klondike import KlondikeGame
from game.rules.piles import Role


class Scoring(StrEnum):
    NONE = "none"
    STANDARD = "standard"
    TIMED = "timed"
    VEGAS = "vegas"


_MOVE_POINTS = {
    (Role.WASTE, Role.ROW): 5,
    (Role.WASTE, Role.FOUNDATION): 10,
    (Role.ROW, Role.FOUNDATION): 10,
    (Role.FOUNDATION, Role.ROW): -15,
}
_TURNING_POINTS = 5
_VEGAS_TERMS = ((1, 0), (3, 2))  # draw and redeals
VEGAS_NEEDS = "Vegas needs draw 1 with no redeal, or draw 3 with two."


def scorings_for(game: Game) -> tuple[Scoring, ...]:
    if not (isinstance(game, KlondikeGame) and game.scored):
        return (Scoring.NONE,)
    vegas = (game.draw, game.redeals) in _VEGAS_TERMS
    return tuple(scoring for scoring in Scoring if vegas or scoring is not Scoring.VEGAS)


def offered_scoring(game: Game, wanted: Scoring) -> Scoring:
    """The wanted scoring, or the nearest that this game has."""
    offered = scorings_for(game)
    return next(scoring for scoring in (wanted, Scoring.STANDARD, Scoring.NONE) if scoring in offered)


def standard_points(game: Game, points: int, before: Position, move: Move, after: Position) -> int:
    """The standard score after a move, given the score before it."""
    if not (game.scored and isinstance(game, KlondikeGame)):
        return 0
    if move != DEAL:
        roles = game.piles[move.source].role, game.piles[move.target].role
        uncovered = before.piles[move.source][: -move.count]
        points += _MOVE_POINTS.get(roles, 0) + (_TURNING_POINTS if uncovered and not uncovered[-1].face_up else 0)
    elif after.redeals_used > before.redeals_used:
        points -= 100 if game.draw == 1 else 20 * (after.redeals_used >= 3)
    return max(points, 0)


def score(game: Game, scoring: Scoring, position: Position, points: int, seconds: float) -> int | None:
    if scoring is Scoring.VEGAS:
        return 5 * game.cards_home(position) - game.pack.size
    if scoring is Scoring.TIMED:
        elapsed = int(seconds)
        bonus = 700_000 // elapsed if elapsed >= 30 and game.is_won(position) else 0
        return max(points - 2 * (elapsed // 10), 0) + bonus
    return points if scoring is Scoring.STANDARD else None
