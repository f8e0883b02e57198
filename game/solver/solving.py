"""Runs the searches for one position, within its time and memory."""

import gc
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.analysis.dead_end import stranded_stock
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.solver.mazes import maze_search
from game.solver.packing import Packing, directions
from game.solver.plain import PlainSearch
from game.solver.plans import Plan, plan_for
from game.solver.reading import terms_of
from game.solver.search import Search
from game.solver.terms import Tactic
from game.solver.tidy import tidied

SLICE = 300  # positions between looks at the clock
MEMORY = 380 << 20  # for all searches together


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


class Attempt:
    """One search of a position, by one tactic."""

    def __init__(self, game: Game, position: Position, plan: Plan, tactic: Tactic) -> None:
        board = plan.board(terms_of(game), tactic, position.number)
        self.position = position
        self.bold = tactic.bold
        self.packings = [Packing(game, board, position.base_rank, way) for way in directions(position)]
        self.search = Search(board, [packing.state(position) for packing in self.packings])

    def line(self) -> list[Move]:
        root, keys = self.search.path()
        return self.packings[root].line(self.position, keys)


class Campaign:
    """A patient search that can prove a loss, taking turns with a series of bolder ones that only hunt for a win."""

    def __init__(self, game: Game, position: Position, plan: Plan, stopped: Callable[[], bool]) -> None:
        self.game, self.position, self.plan, self.stopped = game, position, plan, stopped
        self.nodes = 0
        self.prover: Attempt | None = Attempt(game, position, plan, plan.proof())
        self.too_bold = 100  # a hunt this bold has run out of positions

    def run(self) -> tuple[Verdict, list[Move]]:
        hunts = 0
        while True:
            tactic, allowance = self.plan.hunt(hunts, self.too_bold)
            hunts += 1
            hunter = Attempt(self.game, self.position, self.plan, tactic)
            while hunter.search.nodes < allowance and not hunter.search.is_over() and self._has_room(hunter):
                if self.stopped():
                    return Verdict.UNKNOWN, []
                # When even a careful hunt has found nothing, the position is probably lost.
                share = self.plan.proof_share if self.too_bold > 1 else 0.9
                proving = hunts > 1 and self.prover is not None and self.prover.search.nodes < share * self.nodes
                attempt = self.prover if self.prover and proving else hunter
                self._advance(attempt.search)
                if attempt.search.winner >= 0:
                    return Verdict.WON, attempt.line()
                if attempt.search.is_over() and not attempt.bold:
                    return Verdict.LOST, []
            if hunter.search.is_over():
                self.too_bold = hunter.bold

    def _advance(self, search: Search) -> None:
        before = search.nodes
        search.run(SLICE)
        self.nodes += search.nodes - before

    def _has_room(self, hunter: Attempt) -> bool:
        proof = self.prover.search.memory() if self.prover else 0
        if proof > 0.9 * MEMORY:
            self.prover = None
        return proof + hunter.search.memory() < MEMORY


def _searched(game: Game, position: Position, stopped: Callable[[], bool]) -> tuple[Verdict, list[Move], int]:
    if stranded_stock(game, position):
        return Verdict.LOST, [], 0
    if plan := plan_for(game):
        campaign = Campaign(game, position, plan, stopped)
        return *campaign.run(), campaign.nodes
    search = maze_search(game, position) or PlainSearch(game, position)
    search.run(stopped)
    if search.line is not None:
        return Verdict.WON, search.line, search.nodes
    return Verdict.LOST if search.is_exhausted else Verdict.UNKNOWN, [], search.nodes


def solve(
    game: Game,
    position: Position,
    seconds: float = 5.0,
    cancelled: Callable[[], bool] | None = None,
) -> Solution:
    """Look for a win, or a proof that there is none, for so many seconds of CPU time or until cancelled."""
    start = time.process_time()
    if game.is_won(position):
        return Solution(Verdict.WON, (), 0.0, 0)

    def is_cancelled() -> bool:
        return cancelled is not None and cancelled()

    # The searches make millions of objects and no cycles, so the collector would only cause long pauses.
    collecting = gc.isenabled()
    gc.disable()
    try:
        verdict, moves, nodes = _searched(
            game, position, lambda: time.process_time() - start >= seconds or is_cancelled()
        )
        if verdict is Verdict.WON:
            moves = tidied(game, position, moves, is_cancelled)
    finally:
        if collecting:
            gc.enable()
    return Solution(verdict, tuple(moves), time.process_time() - start, nodes)
