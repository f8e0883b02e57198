"""Gives the verdict on one position, within a limit."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.analysis.dead_end import stranded_stock
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.solver.campaign import Campaign
from game.solver.mazes import maze_search
from game.solver.plain import PlainSearch
from game.solver.plans import plan_for
from game.solver.tidy import tidied


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]  # from the position to the win
    seconds: float  # of CPU time
    nodes: int  # positions generated


def _searched(
    game: Game, position: Position, stopped: Callable[[int], bool], shorten: bool
) -> tuple[Verdict, list[Move], int]:
    if stranded_stock(game, position):
        return Verdict.LOST, [], 0
    if plan := plan_for(game):
        campaign = Campaign(game, position, plan)
        trial = campaign.run(stopped)
        if trial and trial.has_won():
            return Verdict.WON, trial.line(shorten), campaign.nodes
        return Verdict.LOST if trial else Verdict.UNKNOWN, [], campaign.nodes
    search = maze_search(game, position) or PlainSearch(game, position)
    search.run(lambda: stopped(search.nodes))
    if search.line is not None:
        return Verdict.WON, search.line, search.nodes
    return Verdict.LOST if search.is_exhausted else Verdict.UNKNOWN, [], search.nodes


def solve(
    game: Game,
    position: Position,
    seconds: float = 5.0,
    cancelled: Callable[[], bool] | None = None,
    *,
    positions: int | None = None,
    shorten: bool = True,
) -> Solution:
    """Look for a win, or a proof that there is none, for so many seconds of CPU time or until cancelled.

    A limit of about so many `positions` takes the place of the seconds, and then the answer is the same on any
    machine. Without `shorten` a winning line comes sooner, but keeps its idle moves.
    """
    start = time.process_time()
    if game.is_won(position):
        return Solution(Verdict.WON, (), 0.0, 0)

    def is_cancelled() -> bool:
        return cancelled is not None and cancelled()

    def is_stopped(nodes: int) -> bool:
        is_spent = time.process_time() - start >= seconds if positions is None else nodes >= positions
        return is_spent or is_cancelled()

    # The searches make millions of objects and no cycles, so the collector would only cause long pauses.
    collecting = gc.isenabled()
    gc.disable()
    try:
        verdict, moves, nodes = _searched(game, position, is_stopped, shorten)
        if verdict is Verdict.WON:
            moves = tidied(game, position, moves, is_cancelled if shorten else lambda: True)
    finally:
        if collecting:
            gc.enable()
    return Solution(verdict, tuple(moves), time.process_time() - start, nodes)
