"""Chooses a line to follow, and keeps to it from move to move.

Advice depends only on what has been seen, so no plan can be carried over from one question to the next. It is worked
out again instead, from the position where it was first made, and a cache makes that free.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.advice.evaluation import safe_move
from game.advice.lookahead import Line, ranked_lines, reshuffles
from game.advice.view import View, hides_nothing, shows_unseen
from game.position import Position
from game.rules import Game
from game.solver import Verdict, solve

MOST_IDLE_REDEALS = 8  # of a stock that is shuffled each time, before it is taken to have nothing to give
POSITIONS_AT_THE_DEAL = 1_000_000  # for the solver, in a game that hides nothing
POSITIONS_LATER = 50_000


@dataclass(frozen=True)
class _Question:
    game: Game
    key: Hashable
    positions: int
    may_redeal: bool
    position: Position = field(compare=False)


class _Plan(NamedTuple):
    line: Line
    places: dict[Hashable, int]  # of each position on the way: how many of the moves lead to it


def planned_line(view: View) -> Line:
    """The moves that the adviser means to make, up to the next new card or the win. Empty when it gives up."""
    now, made_at = len(view.recent) - 1, 0
    while True:
        line, places = _plan(_question(view, made_at))
        left_at = next(index for index in range(now, made_at - 1, -1) if _key(view.recent[index]) in places)
        played = places[_key(view.recent[left_at])]
        if made_at == now or (left_at == now and played < len(line)):
            return line[played:]
        is_finished = played == len(line) and left_at > made_at
        made_at = left_at if is_finished else _roundest(left_at + 1, now)


def _roundest(low: int, high: int) -> int:
    """The number in this range that has the most trailing zeros in binary.

    After a player's own moves, the plan is made afresh at such a move. Then a question costs a few searches however
    long the game is, and a plan that is followed is changed only a few times, at ever longer intervals.
    """
    while high & (high - 1) >= low:
        high &= high - 1
    return high


def _key(position: Position) -> Hashable:
    return position.key(), position.redeals_used


def _question(view: View, index: int) -> _Question:
    position = view.recent[index]
    positions = POSITIONS_AT_THE_DEAL if view.from_deal and not index else POSITIONS_LATER
    return _Question(view.game, (_key(position), position.base_rank), positions, may_redeal(view), position)


def may_redeal(view: View) -> bool:
    return not reshuffles(view.game) or view.idle_redeals < MOST_IDLE_REDEALS


@lru_cache(maxsize=128)
def _plan(question: _Question) -> _Plan:
    game, position = question.game, question.position
    line = _line(question)
    places = {_key(position): 0}
    for played, move in enumerate(line, 1):
        position = game.play(position, move)
        places[_key(position)] = played
    return _Plan(line, places)


def _line(question: _Question) -> Line:
    game, position = question.game, question.position
    line: Line = ()
    while not game.is_won(position) and (move := safe_move(game, position)):
        line, position = (*line, move), game.play(position, move)
        if shows_unseen(position):
            return line
    if game.is_won(position):
        return line
    if hides_nothing(game, position):
        solution = solve(game, position, positions=question.positions)
        if solution.verdict is Verdict.WON:
            return line + solution.moves
    return line + next(iter(ranked_lines(game, position, question.may_redeal)), ())
