"""The Cruel family, where the order of the rows matters and no card is safe to send up: both change the redeal."""

from typing import Final

from game.solver.form import DEAL, FIRST, HOME
from game.solver.rows import RowsForm
from game.solver.terms import Tactic, Terms

STAGE_CARDS: Final = 4  # so many more at home start a new stage of the search


class CruelForm(RowsForm):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.spans = []
        self.rows_alike = False
        self.settles = tactic.bold > 1
        self.deadlocks = None

    def add_moves(self, state: list[int], counts: bytes, children: list[list[int]]) -> None:
        super().add_moves(state, counts, children)
        if not self.is_won(state):
            children.append(self._redealt(state.copy()))

    def _redealt(self, state: list[int]) -> list[int]:
        piles = self.piles.all
        cards: list[int] = []
        for row in range(FIRST, self.first_cell):
            pile = piles[state[row]]
            while pile.size:
                cards.append(pile.card)
                pile = piles[pile.below]
        for start in range(0, len(cards), 4):
            cards[start : start + 4] = cards[start : start + 4][::-1]
        fives = len(cards) - 4 * self.terms.rows
        start = 0
        for row in range(self.terms.rows):
            end = start + (5 if row < fives else 4)
            state[FIRST + row] = self.piles.stack(cards[start:end])
            start = end
        state.append(DEAL)
        return state

    def rate(self, state: list[int]) -> int:
        score = super().rate(state)
        self.niche = state[HOME]
        self.stage = self.homes.all[state[HOME]].total // STAGE_CARDS
        return score
