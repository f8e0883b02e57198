"""Rows alone, built one card at a time in any suit. Most moves are idle, and a bold search leaves those out."""

from game.solver.form import FIRST
from game.solver.rows import RowsForm
from game.solver.stacks import Stack


class DozenForm(RowsForm):
    def splits_in_vain(self, head: Stack, counts: bytes) -> bool:
        """One host is as good as another, unless this one can then move itself."""
        if self.tactic.bold == 0 or not head.built:
            return False
        host = self.piles.all[head.below].card
        return not (self.takes(counts, host) or self.last_hosted[host] == self.surveys)

    def add_returns(self, state: list[int], counts: bytes, children: list[list[int]]) -> None:
        """A bold search borrows a card only together with the move that needs it as a host."""
        if self.tactic.bold == 0 or not self.terms.comes_back:
            super().add_returns(state, counts, children)
            return
        for source in range(FIRST, self.first_cell):
            guest = self.piles.all[state[source]]
            if guest.size == 0 or self.last_hosted[guest.card] == self.surveys or self.splits_in_vain(guest, counts):
                continue
            builds = self.terms.builds[guest.card]
            for card in range(1, len(counts) - 1):
                if builds[card] and counts[card] > counts[card + 1]:
                    for target in self.targets(state, card):
                        if target != source:
                            child = self.brought_back(state.copy(), card, target)
                            self.put(child, target, card)
                            children.append(self.carried(child, source, target, 1))
