"""Chooses a line to follow, and keeps to it from move to move.

Advice depends only on what has been seen, so no plan can be carried over from one question to the next. It is worked
out again instead, from the position where it was first made, and a cache makes that free.
"""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from game.advice.evaluation import safe_move
from game.advice.lookahead import Line, reshuffles
from game.advice.players import heuristic_line, unproved_line
from game.advice.view import View, hides_nothing, shows_unseen
from game.advice.winning import POSITIONS_LATER, Known, winning_line
from game.moves import Move
from game.position import Position
from game.rules import Game

MOST_IDLE_REDEALS = 8  # of a stock that is shuffled each time, before it is taken to have nothing to give
POSITIONS_AT_THE_DEAL = 1_500_000  # for the solver, in a game that hides nothing
POSITIONS_AT_THE_LAST_CARD = 300_000  # when the last unseen card has just shown
_MOST_LOOKS_BACK = 2  # each at the plan of a move earlier
_REMEMBERED = 16  # positions that a new plan should not go back through


class _Plan(NamedTuple):
    line: Line
    places: dict[Hashable, int]  # of each position on the way: how many of the moves lead to it
    is_forlorn: bool  # nothing is hidden, and the solver has found no win


def planned_line(view: View) -> Line:
    """The moves that the adviser means to make, at most to the next new card. Empty when it gives up."""
    plan = _plan_in_force(view, len(view.recent) - 1, _MOST_LOOKS_BACK)
    return plan.line[plan.places[_key(view.position)] :]


def _plan_in_force(view: View, now: int, looks_back: int) -> _Plan:
    """At this index of the view's recent positions."""
    made_at, plan = 0, _plan_at(view, 0)
    while True:
        left_at = next(index for index in range(now, made_at - 1, -1) if _key(view.recent[index]) in plan.places)
        is_finished = plan.places[_key(view.recent[left_at])] == len(plan.line)
        if made_at == now or (left_at == now and not is_finished):
            return plan
        if is_finished and left_at > made_at:
            made_at, plan = left_at, _plan_at(view, left_at)
        else:
            made_at = _roundest(left_at + 1, now)
            plan = _new_or_last_plan(view, made_at, looks_back)


def _new_or_last_plan(view: View, index: int, looks_back: int) -> _Plan:
    """The last, if the player has just followed it and the new one would turn back or has lost the win."""
    plan = _plan_at(view, index)
    here = _key(view.recent[index])
    behind = (_key(position) for position in view.recent[max(index - _REMEMBERED, 0) : index])
    if looks_back and (plan.is_forlorn or any(key != here and key in plan.places for key in behind)):
        last = _plan_in_force(view, index - 1, 0 if plan.is_forlorn else looks_back - 1)
        is_followed = last.places[_key(view.recent[index - 1])] < last.places.get(here, 0) < len(last.line)
        if is_followed and (plan.is_forlorn or not last.is_forlorn):
            return last
    return plan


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


def _plan_at(view: View, index: int) -> _Plan:
    at_first = POSITIONS_AT_THE_DEAL if view.from_deal else POSITIONS_AT_THE_LAST_CARD
    return _plan(view.game, Known.of(view.recent[index]), POSITIONS_LATER if index else at_first, may_redeal(view))


def may_redeal(view: View) -> bool:
    return not reshuffles(view.game) or view.idle_redeals < MOST_IDLE_REDEALS


@lru_cache(maxsize=128)
def _plan(game: Game, known: Known, positions: int, may_redeal: bool) -> _Plan:
    position = known.position
    moves, is_forlorn = _line(game, position, positions, may_redeal)
    line: list[Move] = []
    places = {_key(position): 0}
    for move in moves:
        position = game.play(position, move)
        line.append(move)
        played = places.setdefault(_key(position), len(line))
        # Where the line has come round to an earlier position, the moves between are dropped.
        del line[played:]
        while len(places) > played + 1:
            places.popitem()
    return _Plan(tuple(line), places, is_forlorn)


def _line(game: Game, position: Position, positions: int, may_redeal: bool) -> tuple[Line, bool]:
    """With whether it is forlorn."""
    line: Line = ()
    while not game.is_won(position) and (move := safe_move(game, position)):
        line, position = (*line, move), game.play(position, move)
        if shows_unseen(position):
            return line, False
    if game.is_won(position):
        return line, False
    if not hides_nothing(game, position):
        return line + heuristic_line(game, position, may_redeal), False
    if winning := winning_line(game, position, positions):
        return line + winning, False
    return line + unproved_line(game, position), True
