"""How each kind of game is searched. The weights only order the search, so none of them can change a verdict.

Tune them only on deals from 1001 up, since the lower ones are measured. docs/solver.md says what each one counts.
"""

import random
from dataclasses import dataclass, replace
from functools import lru_cache

from game.rules import Game
from game.rules.parts.building import SAME_SUIT, Runs
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.piles import Role
from game.solver import scopes
from game.solver.braid import BraidForm
from game.solver.braid_beam import BraidBeam
from game.solver.cells import CellsForm
from game.solver.cockroach_hunt import CockroachHunt
from game.solver.cruel import CruelForm
from game.solver.dozen import DozenForm
from game.solver.form import PackedForm
from game.solver.klondike_search import KlondikeSearch
from game.solver.open_cells import OpenCells
from game.solver.rows import RowsForm
from game.solver.snake_kinder import KinderSnake
from game.solver.specialist import Specialist
from game.solver.spider import SpiderForm
from game.solver.stock import StockForm
from game.solver.tails import ScorpionForm, YukonForm
from game.solver.terms import Tactic


@dataclass(frozen=True)
class Plan:
    form: type[PackedForm]
    weights: dict[str, int]
    boldness: tuple[int, ...] = (1, 2, 0)  # of one hunt after another
    first_hunt: int = 20_000  # positions allowed to it
    growth: int = 130  # per cent, of the positions allowed, from each hunt to the next
    spread: float = 1.8  # how far later hunts stray from the weights
    proof_share: float = 0.2  # of all positions, once the first hunt has failed
    deadlocks: bool = False
    # None stands for the form's own search. Each prover runs until it ends or outgrows the memory, and then the next.
    hunters: tuple[type[Specialist] | None, ...] = (None,)  # in turn
    provers: tuple[type[Specialist] | None, ...] = (None,)

    def proof(self) -> Tactic:
        return self._tactic(0, self.weights)

    def hunt(self, number: int, too_bold: int) -> Tactic:
        # By plain arithmetic, which every machine rounds alike.
        chance = random.Random(number)
        spread = self.spread if number else 0
        weights = {
            name: round(weight * (1 + spread * chance.random()) / (1 + spread * chance.random()))
            for name, weight in self.weights.items()
        }
        return self._tactic(min(self.boldness[number % len(self.boldness)], too_bold - 1), weights)

    def allowance(self, number: int) -> int:
        """How many positions a hunt is given."""
        positions = self.first_hunt
        for _ in range(min(number, 50)):
            positions = positions * self.growth // 100
        return positions

    def _tactic(self, bold: int, weights: dict[str, int]) -> Tactic:
        return Tactic(settle=True, on_demand=True, keep_runs=True, deadlocks=self.deadlocks, bold=bold, weights=weights)


def _weights(**weights: int) -> dict[str, int]:
    return weights


_KLONDIKE = Plan(
    StockForm,
    _weights(card=6, down=60, loose=8, block=14, suit_block=8, talon=16, crowd=24),
    proof_share=0.8,
    deadlocks=True,
)
_DRAW_THREE = Plan(
    StockForm,
    _weights(card=2, down=30, talon=10, reach=2, crowd=16, short_down=20, short_talon=14, short_home=20),
    boldness=(0,),
    first_hunt=10**9,  # one search both hunts and proves, until it outgrows the memory
    hunters=(KlondikeSearch,),
    provers=(KlondikeSearch,),
)
_KLONDIKE_FEW_PASSES = Plan(
    StockForm,
    _weights(card=2, down=28, loose=24, block=2, suit_block=14, talon=70, sunk_low=4, sunk_depth=3, lag=2, crowd=16),
    proof_share=0.6,
    deadlocks=True,
)
_CANFIELD = Plan(StockForm, _weights(card=10, talon=20, reserve=60, row=2, base=2, crowd=16), proof_share=0.7)
_CANFIELD_FEW_PASSES = Plan(
    StockForm,
    _weights(card=10, talon=60, reserve=50, row=2, base=2, sunk=6, sunk_depth=12, sunk_suit=6, sunk_low=3, crowd=40),
    boldness=(1, 2),
    first_hunt=60_000,
    proof_share=0.02,
)
# The hunt of its own is far quicker, but misses some wins that the form finds.
_COCKROACH = replace(
    _CANFIELD_FEW_PASSES,
    weights=_CANFIELD_FEW_PASSES.weights | _weights(needed=30, parked=10),
    hunters=(CockroachHunt, None, None),
)
_WHEEL = Plan(StockForm, _weights(card=10, talon=20, row=10, sunk_depth=8, crowd=16))
_CELLS = Plan(
    CellsForm,
    _weights(card=9, loose=16, block=16, suit_block=18, bury=16, cell=10, crowding=2, wait=30, dig=2, row=18, lag=3)
    | _weights(crowd=110),
    proof_share=0.3,
)
_FREECELL = Plan(
    CellsForm,
    _weights(card=6, loose=36, block=26, suit_block=10, bury=16, cell=30, crowding=16, wait=12, dig=9, row=36, lag=8)
    | _weights(depth=10, returned=120, crowd=10),
    boldness=(0,),
    first_hunt=10_000,
    proof_share=0.65,
    hunters=(OpenCells,),
    provers=(OpenCells,),
)
# In suit few cards have a place, so the form, which fills a cell only on demand, proves a loss much sooner.
_BAKERS_GAME = Plan(
    CellsForm,
    _weights(card=6, loose=50, block=22, suit_block=40, bury=24, cell=10, crowding=50, wait=24, dig=20, row=40, lag=4)
    | _weights(depth=3, returned=100, crowd=20),
    boldness=(0,),
    first_hunt=3000,
    proof_share=0.8,
    hunters=(OpenCells,),
    provers=(None, OpenCells),
)
_CASTLE = replace(
    _FREECELL,
    weights=_weights(card=30, loose=40, block=20, suit_block=8, bury=30, dig=3, row=40, lag=3)
    | _weights(depth=6, returned=60, crowd=60),
    proof_share=0.5,
)
# Long rows built in suit are nearly always lost, for want of cells.
_SCARCE_CELLS = Plan(
    CellsForm,
    _weights(card=1, loose=28, block=36, suit_block=17, bury=5, cell=160, crowding=24, wait=22, dig=2, row=5, lag=2)
    | _weights(crowd=22),
    boldness=(1,),
    first_hunt=60_000,
    proof_share=0.96,  # since the kinder game's positions come five times as fast
    provers=(KinderSnake, None),
)
_BAKERS_DOZEN = Plan(
    RowsForm,
    _weights(card=12, down=10, loose=9, block=24, suit_block=8, bury=7, dig=3, row=6, lag=2, crowd=70),
    deadlocks=True,
)
_EXCUSE = replace(
    _BAKERS_DOZEN,
    form=DozenForm,
    weights=_BAKERS_DOZEN.weights | _weights(card=30, suit_block=3, bury=10, dig=2, row=2),
    boldness=(2, 1),
    proof_share=0.1,
)
_CRUEL = Plan(CruelForm, _weights(card=20, loose=4, suit_block=10, crowd=8))
_SPIDER = Plan(
    SpiderForm,
    _weights(card=1, down=24, loose=18, seam=32, block=7, row=7, base=6, crowd=330),
    boldness=(1,),
    first_hunt=200_000,
    proof_share=0.02,
)
_SIMPLE_SIMON = Plan(
    SpiderForm, _weights(card=1, loose=18, seam=12, block=7, row=7, base=6, crowd=100), boldness=(1, 1, 0)
)
_YUKON = Plan(
    YukonForm,
    _weights(card=6, down=60, loose=10, block=6, suit_block=6, crowd=8),
    boldness=(1, 0),
    proof_share=0.5,
    deadlocks=True,
)
_SCORPION = Plan(
    ScorpionForm, _weights(card=1, down=30, loose=16, talon=0, crowd=4), boldness=(0,), proof_share=0.7, deadlocks=True
)
_FORTY_THIEVES = Plan(
    StockForm,
    _weights(card=6, talon=75, loose=10, block=4, suit_block=10, bury=78, row=85, base=42, crowd=41)
    | _weights(sunk=95, sunk_depth=2, sunk_suit=5, sunk_low=3),
    boldness=(1,),
    first_hunt=150_000,
    proof_share=0.05,
)
_BRAID = Plan(
    BraidForm,
    _weights(card=100, reserve=800, hold=12, field=6, late=2400, pace=85, hope=18, idle=11, idle_limit=140),
    boldness=(1,),
    first_hunt=6000,
    proof_share=0.05,
    hunters=(BraidBeam,),
    growth=160,
    spread=0.6,
)


@lru_cache(maxsize=64)
def plan_for(game: Game) -> Plan | None:
    """None where no packed form is proved for the game's rules."""
    few_passes = isinstance(game.dealing, DrawToWaste) and game.dealing.redeals is not None
    is_single_cards = few_passes and game.find(Runs) is None
    open_plan = _BAKERS_GAME if game.building == SAME_SUIT else _FREECELL if game.names(Role.CELL) else _CASTLE
    plans = (
        (scopes.is_classic_klondike, _DRAW_THREE),
        (scopes.is_klondike, _FORTY_THIEVES if is_single_cards else _KLONDIKE_FEW_PASSES if few_passes else _KLONDIKE),
        (scopes.is_cockroach, _COCKROACH),
        (scopes.is_canfield, _CANFIELD_FEW_PASSES if few_passes else _CANFIELD),
        (scopes.is_dozen, _EXCUSE),
        (scopes.is_rows_alone, _BAKERS_DOZEN),
        (scopes.is_suit_snake, _SCARCE_CELLS),
        (scopes.is_freecell, open_plan),
        (scopes.is_cells, _CELLS),
        (scopes.is_cruel, _CRUEL),
        (scopes.is_wheel, _WHEEL),
        (scopes.is_braid, _BRAID),
        (scopes.is_spider, _SPIDER if game.dealing else _SIMPLE_SIMON),
        (scopes.is_yukon, _YUKON),
        (scopes.is_scorpion, _SCORPION),
    )
    return next((plan for is_proved_for, plan in plans if is_proved_for(game)), None)
