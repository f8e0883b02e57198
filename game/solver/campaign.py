"""Shares the work and the memory among the searches of one position. It counts positions, and never reads a clock."""

from collections.abc import Callable

from game.position import Position
from game.rules import Game
from game.solver.plans import Plan
from game.solver.trials import Trial, hunter, provers

SLICE = 300  # positions between asking whether to stop
MEMORY = 380 << 20  # for all searches together


class Campaign:
    """Patient searches that can prove a loss, taking turns with a series of bolder ones that only hunt for a win."""

    def __init__(self, game: Game, position: Position, plan: Plan) -> None:
        self.game, self.position, self.plan = game, position, plan
        self.nodes = 0
        self.proof_nodes = 0
        self.provers: list[Trial] = []
        self.too_bold = 100  # a hunt this bold has run out of positions

    def run(self, stopped: Callable[[int], bool]) -> Trial | None:
        """The trial that has won or proved a loss, if any has. `stopped` is told the positions so far."""
        hunts = 0
        while True:
            if hunts == 1:
                self.provers = provers(self.game, self.position, self.plan)
            hunt = hunter(self.game, self.position, self.plan, hunts, self.too_bold)
            allowance = self.plan.allowance(hunts)
            hunts += 1
            self.nodes += hunt.nodes
            while True:
                if stopped(self.nodes):
                    return None
                trial = self._advanced(hunt)
                if trial.has_won() or trial.proves_loss():
                    return trial
                if trial is hunt and (hunt.is_over() or (hunt.is_exhaustive() and hunt.nodes >= allowance)):
                    break
                if not self._has_room(hunt):
                    break
            if hunt.is_over() and hunt.is_exhaustive():
                self.too_bold = min(self.too_bold, hunt.bold)

    def _advanced(self, hunt: Trial) -> Trial:
        """Gives a slice to the search whose turn it is."""
        # When even a careful hunt has found nothing, the position is probably lost.
        share = self.plan.proof_share if self.too_bold > 1 else 0.9
        is_proving = bool(self.provers) and self.proof_nodes < share * self.nodes
        trial = self.provers[0] if is_proving else hunt
        before = trial.nodes
        trial.run(SLICE)
        self.nodes += trial.nodes - before
        if is_proving:
            self.proof_nodes += trial.nodes - before
            if trial.is_over():
                self.provers.pop(0)
        return trial

    def _has_room(self, hunt: Trial) -> bool:
        proof = self.provers[0].memory() if self.provers else 0
        if proof > 0.9 * MEMORY:
            self.provers.pop(0)
            proof = 0
        return proof + hunt.memory() < MEMORY
