"""How each kind of game is searched. The weights only order the search, so none of them can change a verdict."""

import random
from dataclasses import dataclass

from game.rules import Game
from game.solver.board import Board
from game.solver.braid import BraidBoard
from game.solver.cells import CellsBoard
from game.solver.cruel import CruelBoard
from game.solver.reading import terms_of
from game.solver.rows import RowsBoard
from game.solver.spider import SpiderBoard
from game.solver.stock import StockBoard
from game.solver.terms import Tactic


@dataclass(frozen=True)
class Plan:
    board: type[Board]
    weights: dict[str, int]
    boldness: tuple[int, ...] = (1, 2, 0)  # of one hunt after another
    first_hunt: int = 20_000  # positions allowed to the first hunt
    growth: float = 1.3  # from each hunt to the next
    spread: float = 0.4  # how far later hunts stray from the weights
    proof_share: float = 0.2
    on_demand: bool = True
    deadlocks: bool = False

    def proof(self) -> Tactic:
        return Tactic(settle=True, on_demand=True, keep_runs=True, deadlocks=self.deadlocks, weights=self.weights)

    def hunt(self, number: int, too_bold: int) -> tuple[Tactic, int]:
        """The tactic of a hunt, and how many positions it is allowed."""
        chance = random.Random(number)
        spread = self.spread if number else 0
        weights = {name: round(weight * chance.lognormvariate(0, spread)) for name, weight in self.weights.items()}
        bold = min(self.boldness[number % len(self.boldness)], too_bold - 1)
        tactic = Tactic(
            settle=True, on_demand=self.on_demand, keep_runs=True, deadlocks=self.deadlocks, bold=bold, weights=weights
        )
        return tactic, int(self.first_hunt * self.growth ** min(number, 50))


def plan_for(game: Game) -> Plan:
    terms = terms_of(game)
    match game.family.id:
        case "klondike":
            return Plan(
                StockBoard,
                dict(card=10, down=30, loose=10, block=10, suit_block=10, talon=20, crowd=16),
                deadlocks=True,
            )
        case "canfield":
            return Plan(StockBoard, dict(card=10, talon=20, reserve=60, row=2, base=2, waste=8, crowd=16))
        case "wheel-of-fortune":
            return Plan(StockBoard, dict(card=10, talon=20, row=10, waste=8, crowd=16))
        case "freecell" | "snake":
            return Plan(
                CellsBoard,
                dict(card=10, loose=20, block=20, suit_block=10, cell=25, crowding=20, dig=4, row=10, crowd=16),
            )
        case "bakers-dozen":
            return Plan(
                RowsBoard,
                dict(card=10, down=10, loose=10, block=20, suit_block=10, dig=4, row=10, crowd=16),
                deadlocks=True,
            )
        case "cruel":
            return Plan(CruelBoard, dict(card=20, loose=4, suit_block=10, crowd=4))
        case "spider":
            return Plan(
                SpiderBoard,
                dict(down=20, loose=30, seam=15, row=30, crowd=16),
                boldness=(1,),
                first_hunt=200_000,
                proof_share=0.02,
            )
    return Plan(
        BraidBoard,
        dict(card=20, reserve=10, cell=5, wait=16, field=4, waste=10),
        boldness=(1, 2, 0),
        first_hunt=50_000,
        proof_share=0.02,
    )
