"""How each kind of game is searched. The weights only order the search, so none of them can change a verdict.

Tune them only on deals from 1001 up, since the lower ones are measured. docs/solver.md says what each one counts.
"""

import random
from dataclasses import dataclass

from game.rules import Game
from game.rules.parts.building import SAME_SUIT, Runs
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.rows import NO_CARD, EmptyRow
from game.solver import scopes
from game.solver.board import Board
from game.solver.braid import BraidBoard
from game.solver.cells import CellsBoard
from game.solver.cruel import CruelBoard
from game.solver.rows import RowsBoard
from game.solver.spider import SpiderBoard
from game.solver.stock import StockBoard
from game.solver.tails import ScorpionBoard, YukonBoard
from game.solver.terms import Tactic

_GROWTH = 1.3  # of the positions allowed, from each hunt to the next
_SPREAD = 0.4  # how far later hunts stray from the weights


@dataclass(frozen=True)
class Plan:
    board: type[Board]
    weights: dict[str, int]
    boldness: tuple[int, ...] = (1, 2, 0)  # of one hunt after another
    first_hunt: int = 20_000  # positions allowed to it
    proof_share: float = 0.2  # of all positions, once the first hunt has failed
    deadlocks: bool = False

    def proof(self) -> Tactic:
        return self._tactic(0, self.weights)

    def hunt(self, number: int, too_bold: int) -> tuple[Tactic, int]:
        """The tactic of a hunt, and how many positions it is allowed."""
        chance = random.Random(number)
        spread = _SPREAD if number else 0
        weights = {name: round(weight * chance.lognormvariate(0, spread)) for name, weight in self.weights.items()}
        bold = min(self.boldness[number % len(self.boldness)], too_bold - 1)
        return self._tactic(bold, weights), int(self.first_hunt * _GROWTH ** min(number, 50))

    def _tactic(self, bold: int, weights: dict[str, int]) -> Tactic:
        return Tactic(settle=True, on_demand=True, keep_runs=True, deadlocks=self.deadlocks, bold=bold, weights=weights)


def _weights(**weights: int) -> dict[str, int]:
    return weights


_KLONDIKE = Plan(
    StockBoard,
    _weights(card=6, down=60, loose=8, block=14, suit_block=8, talon=16, crowd=24),
    proof_share=0.8,
    deadlocks=True,
)
_KLONDIKE_FEW_PASSES = Plan(
    StockBoard,
    _weights(card=2, down=28, loose=24, block=2, suit_block=14, talon=70, sunk_low=4, sunk_depth=3, lag=2, crowd=16),
    proof_share=0.6,
    deadlocks=True,
)
_CANFIELD = Plan(StockBoard, _weights(card=10, talon=20, reserve=60, row=2, base=2, crowd=16), proof_share=0.7)
_CANFIELD_FEW_PASSES = Plan(
    StockBoard,
    _weights(card=10, talon=60, reserve=50, row=2, base=2, sunk=6, sunk_depth=12, sunk_suit=6, sunk_low=3, crowd=40),
    boldness=(1, 2),
    first_hunt=60_000,
    proof_share=0.02,
)
_WHEEL = Plan(StockBoard, _weights(card=10, talon=20, row=10, sunk_depth=8, crowd=16))
_CELLS = Plan(
    CellsBoard,
    _weights(card=9, loose=16, block=16, suit_block=18, bury=16, cell=10, crowding=2, wait=30, dig=2, row=18, lag=3)
    | _weights(crowd=110),
    proof_share=0.3,
)
# Long rows built in suit are nearly always lost, for want of cells.
_SCARCE_CELLS = Plan(
    CellsBoard,
    _weights(card=1, loose=28, block=36, suit_block=17, bury=5, cell=160, crowding=24, wait=22, dig=2, row=5, lag=2)
    | _weights(crowd=22),
    boldness=(1,),
    first_hunt=100_000,
    proof_share=0.65,
)
_BAKERS_DOZEN = Plan(
    RowsBoard,
    _weights(card=12, down=10, loose=9, block=24, suit_block=8, bury=7, dig=3, row=6, lag=2, crowd=70),
    deadlocks=True,
)
_CRUEL = Plan(CruelBoard, _weights(card=20, loose=4, suit_block=10, crowd=8))
_SPIDER = Plan(
    SpiderBoard,
    _weights(card=1, down=24, loose=18, seam=32, block=7, row=7, base=6, crowd=330),
    boldness=(1,),
    first_hunt=200_000,
    proof_share=0.02,
)
_SIMPLE_SIMON = Plan(
    SpiderBoard, _weights(card=1, loose=18, seam=12, block=7, row=7, base=6, crowd=100), boldness=(1, 1, 0)
)
_YUKON = Plan(
    YukonBoard,
    _weights(card=6, down=60, loose=10, block=6, suit_block=6, crowd=8),
    boldness=(1, 0),
    proof_share=0.5,
    deadlocks=True,
)
_SCORPION = Plan(
    ScorpionBoard, _weights(card=1, down=30, loose=16, talon=0, crowd=4), boldness=(0,), proof_share=0.7, deadlocks=True
)
_FORTY_THIEVES = Plan(
    StockBoard,
    _weights(
        card=10,
        talon=30,
        loose=10,
        block=10,
        suit_block=10,
        row=20,
        sunk=6,
        sunk_depth=6,
        sunk_suit=6,
        sunk_low=3,
        crowd=40,
    ),
    boldness=(1,),
    first_hunt=200_000,
    proof_share=0.05,
)
_BRAID = Plan(
    BraidBoard,
    _weights(card=260, reserve=13, cell=3, wait=10, field=14, lag=40, ahead=70, stay=45)
    | _weights(sunk=70, sunk_depth=600, sunk_low=32),
    boldness=(1, 1, 2, 0),
    first_hunt=120_000,
    proof_share=0.02,
)


def plan_for(game: Game) -> Plan | None:
    """None where no packed form is proved for the game's rules."""
    few_passes = isinstance(game.dealing, DrawToWaste) and game.dealing.redeals is not None
    is_scarce = game.building == SAME_SUIT and game.find(EmptyRow) == NO_CARD
    is_single_cards = few_passes and game.find(Runs) is None
    plans = (
        (scopes.is_klondike, _FORTY_THIEVES if is_single_cards else _KLONDIKE_FEW_PASSES if few_passes else _KLONDIKE),
        (scopes.is_canfield, _CANFIELD_FEW_PASSES if few_passes else _CANFIELD),
        (scopes.is_rows_alone, _BAKERS_DOZEN),
        (scopes.is_cells, _SCARCE_CELLS if is_scarce else _CELLS),
        (scopes.is_cruel, _CRUEL),
        (scopes.is_wheel, _WHEEL),
        (scopes.is_braid, _BRAID),
        (scopes.is_spider, _SPIDER if game.dealing else _SIMPLE_SIMON),
        (scopes.is_yukon, _YUKON),
        (scopes.is_scorpion, _SCORPION),
    )
    return next((plan for is_proved_for, plan in plans if is_proved_for(game)), None)
