"""Hunts for a win in Cockroach's layouts, and then finds the moves in the rows that each step of it needs."""

from heapq import heappop, heappush
from typing import Final

from game.solver.cockroach import Cockroach, Layout, Waste
from game.solver.form import FIRST, HOME, RESERVE, TALON, TURNED, PackedForm
from game.solver.search import INDEX_BITS, LAST_INDEX
from game.solver.specialist import Specialist
from game.solver.stock import StockForm
from game.solver.terms import Tactic

MOST_SHIFTS: Final = 60_000  # positions tried in writing out a line


class CockroachHunt(Specialist):
    """Best first within each stage of the stock, and the stages in turn."""

    def __init__(self, form: PackedForm, state: list[int], allowance: int) -> None:
        super().__init__(form, state, allowance)
        self.bold = 1
        self.game = Cockroach(form, state)
        weight = form.tactic.weight
        self.card_cost = weight("card")
        self.row_cost = weight("needed")
        self.parked_cost = weight("parked")
        self.crowd_cost = weight("crowd")
        self.seen: set[int] = set()
        self.crowds: dict[int, int] = {}
        self.layouts: list[Layout] = []
        self.queues: list[list[int]] = [[] for _ in range(2 * len(self.game.talon) + 1)]
        self.waiting = 0
        self.stage = 0
        self._add(self.game.settled(self.game.start))

    def memory(self) -> int:
        return 450 * len(self.layouts) + 200 * len(self.game.wastes) + self.form.memory()

    def step(self) -> None:
        if self.waiting == 0:
            self.ended = True
            return
        while not self.queues[self.stage]:
            self.stage = (self.stage + 1) % len(self.queues)
        queue = self.queues[self.stage]
        entry: int = heappop(queue)
        self.waiting -= 1
        for child in self.game.children(self.layouts[LAST_INDEX - (entry & LAST_INDEX)]):
            self._add(self.game.settled(child))
        self.nodes += 1
        # A line that is getting better is followed before the stage is left.
        if not (queue and queue[0] >> INDEX_BITS < entry >> INDEX_BITS):
            self.stage = (self.stage + 1) % len(self.queues)

    def _add(self, layout: Layout) -> None:
        self.nodes += 1
        rest = ((layout.home.number << 20 | layout.trump_row.number) << 8 | layout.reserve.size) << 8 | layout.dealt
        key = layout.waste.key << 60 | rest
        if key in self.seen or self.ended:
            return
        self.seen.add(key)
        if self.game.is_won(layout):
            self.line = _written_out(self.form, self.state, self.game, layout)
            self.ended = self.line is not None
            return
        size = len(self.game.talon)
        stage = layout.dealt if layout.dealt < size else 2 * size - layout.waste.key.bit_count()
        heappush(self.queues[stage], self._rate(layout) << INDEX_BITS | LAST_INDEX - len(self.layouts))
        self.layouts.append(layout)
        self.waiting += 1

    def _rate(self, layout: Layout) -> int:
        niche = layout.waste.key << 8 | layout.dealt
        crowd = self.crowds.get(niche, 0)
        self.crowds[niche] = crowd + 1
        score = self._waste_cost(layout.waste) + self.form.reserve_cost * layout.reserve.size + self.crowd_cost * crowd
        score += self.row_cost * layout.rows + self.parked_cost * min(layout.trump_row.size, 1)
        return score + self.card_cost * (self.form.terms.total - layout.home.total)

    def _waste_cost(self, waste: Waste) -> int:
        """Low cards cost most, and so do those that lie over them."""
        below, form = waste.below, self.form
        if waste.cost < 0 and below is not None:
            rank = form.terms.rank[waste.card]
            cost = self._waste_cost(below) + form.talon_cost
            waste.lowest = min(rank, below.lowest)
            sunk = form.sunk_low_cost * form.terms.after[waste.card] + form.sunk_depth_cost * (rank - waste.lowest)
            waste.cost = cost + sunk // 8
        return max(waste.cost, 0)


def _written_out(form: PackedForm, state: list[int], game: Cockroach, last: Layout) -> list[int] | None:
    """Follows the layouts on a real form, with the fewest moves in the rows between each and the next."""
    real = StockForm(form.terms, Tactic(), form.number)
    real.piles, real.homes, real.talons = form.piles, form.homes, form.talons
    steps: dict[tuple[int, ...], int] = {}  # how many are left, by what a state shows of a layout
    layout: Layout | None = last
    while layout is not None:
        steps.setdefault(_outline(form, game, layout), len(steps))
        layout = layout.before

    states = [state[: form.width]]
    parents = [-1]
    seen = {real.key(states[0])}
    queue = [len(steps) << INDEX_BITS]
    while queue and len(states) < MOST_SHIFTS:
        entry: int = heappop(queue)
        index = entry & LAST_INDEX
        if real.is_won(states[index]):
            line: list[int] = []
            while index > 0:
                line[:0] = states[index][form.width :]
                index = parents[index]
            return line
        for child in real.expand(states[index][: form.width]):
            left = steps.get((child[HOME], child[TALON], child[TURNED], child[RESERVE], child[FIRST]))
            if left is not None and real.key(child) not in seen:
                seen.add(real.key(child))
                heappush(queue, left << INDEX_BITS | len(states))
                states.append(child)
                parents.append(index)
    return None


def _outline(form: PackedForm, game: Cockroach, layout: Layout) -> tuple[int, ...]:
    waste = [game.talon[place] for place in range(layout.dealt) if layout.waste.key >> place & 1]
    talon = form.talons.number(bytes(waste) + game.talon[layout.dealt :])
    return layout.home.number, talon, len(waste), layout.reserve.number, layout.trump_row.number
