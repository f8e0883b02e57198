"""Games with rows and cells: the FreeCell and Snake families."""

from game.solver.form import FIRST, HOME, move
from game.solver.rows import RowsForm
from game.solver.stacks import EMPTY, Stack
from game.solver.terms import Tactic, Terms


class Spot:
    """A row as it would be with some of its cards put away in cells."""

    def __init__(self, row: int, dug: int, pile: Stack) -> None:
        self.row = row
        self.dug = dug
        self.pile = pile


class CellsForm(RowsForm):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.crowding_cost = tactic.weight("crowding")
        self.wait_cost = tactic.weight("wait")

    def add_moves(self, state: list[int], counts: bytes, children: list[list[int]]) -> None:
        free = 0
        for cell in range(self.first_cell, self.width):
            card = state[cell]
            if card == 0:
                free += 1
            elif self.takes(counts, card):
                children.append(self._cell_sent_up(state.copy(), cell))
        if self.tactic.on_demand:
            self._add_digging_moves(state, counts, free, children)
        else:
            self._add_single_moves(state, counts, free, children)
        if free:
            for card in self.returnable(counts):
                cell = state.index(0, self.first_cell)
                child = self.brought_back(state.copy(), card, cell)
                child[cell] = card
                children.append(child)

    def _add_single_moves(self, state: list[int], counts: bytes, free: int, children: list[list[int]]) -> None:
        for row in range(FIRST, self.first_cell):
            if free and state[row] != EMPTY:
                children.append(self._dug(state.copy(), row, 1))
        for cell in range(self.first_cell, self.width):
            if state[cell]:
                for target in self.targets(state, state[cell]):
                    children.append(self._cell_played(state.copy(), cell, target))
        self.add_row_moves(state, counts, free, children)
        self.add_returns(state, counts, children)

    def _add_digging_moves(self, state: list[int], counts: bytes, free: int, children: list[list[int]]) -> None:
        """Every move to a row or foundation, after as many moves to cells as its two rows need.

        No win is lost: a move to a cell can always wait until the card, or its row, is next used.
        """
        piles = self.piles.all
        spots: list[Spot] = []
        bare_row = False
        for row in range(FIRST, self.first_cell):
            pile = piles[state[row]]
            if pile.size == 0:
                if bare_row:
                    continue
                bare_row = True
            for dug in range(min(free, pile.size) + 1):
                spots.append(Spot(row, dug, pile))
                pile = self.piles.lifted(pile, 1)

        for cell in range(self.first_cell, self.width):
            if state[cell]:
                for spot in self._hosts(spots, state[cell]):
                    children.append(self._cell_played(self._dug(state.copy(), spot.row, spot.dug), cell, spot.row))
        for card in self.returnable(counts):
            for spot in self._hosts(spots, card):
                child = self.brought_back(self._dug(state.copy(), spot.row, spot.dug), card, spot.row)
                self.put(child, spot.row, card)
                children.append(child)
        for spot in spots:
            if spot.pile.size:
                if self.takes(counts, spot.pile.card):
                    children.append(self.sent_up(self._dug(state.copy(), spot.row, spot.dug), spot.row))
                self._add_moves_from(state, counts, spot, spots, free, children)

    def _add_moves_from(
        self, state: list[int], counts: bytes, source: Spot, spots: list[Spot], free: int, children: list[list[int]]
    ) -> None:
        head = source.pile
        for count in range(1, source.pile.run + 1):
            if count == 1 or not self.splits_in_vain(head, counts):
                for target in self._hosts(spots, head.card):
                    if target.row == source.row:
                        # The card waits in a cell while what lay under it is put away.
                        if count == 1 and target.dug > source.dug + 1:
                            child = self._dug(state.copy(), target.row, target.dug)
                            cell = child.index(head.card, self.first_cell)
                            children.append(self._cell_played(child, cell, target.row))
                    elif source.dug + target.dug <= free:
                        child = self._dug(self._dug(state.copy(), source.row, source.dug), target.row, target.dug)
                        if self.may_carry(child, count, target.pile.size == 0, free - source.dug - target.dug):
                            children.append(self.carried(child, source.row, target.row, count))
            head = self.piles.all[head.below]

    def _hosts(self, spots: list[Spot], card: int) -> list[Spot]:
        builds = self.terms.builds[card]
        starts = self.terms.starts[card] != 0
        return [spot for spot in spots if builds[spot.pile.card] or (starts and spot.pile.size == 0)]

    def _dug(self, state: list[int], row: int, count: int) -> list[int]:
        cell = self.first_cell
        for _ in range(count):
            while state[cell]:
                cell += 1
            state[cell] = self.piles.all[state[row]].card
            self.lift(state, row, 1)
            state.append(move(row, cell, 1))
        return state

    def _cell_played(self, state: list[int], cell: int, row: int) -> list[int]:
        self.put(state, row, state[cell])
        state[cell] = 0
        state.append(move(cell, row, 1))
        return state

    def _cell_sent_up(self, state: list[int], cell: int) -> list[int]:
        self.send_home(state, state[cell])
        state[cell] = 0
        state.append(move(cell, HOME, 1))
        return state

    def settle(self, state: list[int]) -> bool:
        settled = super().settle(state)
        counts = self.homes.all[state[HOME]].counts
        for cell in range(self.first_cell, self.width):
            card = state[cell]
            if self.takes(counts, card) and self.is_spent(counts, card):
                self._cell_sent_up(state, cell)
                return True
        return settled

    def rate(self, state: list[int]) -> int:
        score = super().rate(state)
        counts = self.homes.all[state[HOME]].counts
        used = 0
        for cell in range(self.first_cell, self.width):
            card = state[cell]
            if card:
                used += 1
                if self.wait_cost:
                    score += self.wait_cost * self.missing_before(counts, card) // 8
        return score + self.cell_cost * used + self.crowding_cost * used * used // 8
