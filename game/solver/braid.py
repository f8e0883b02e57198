"""The Braid family. Cards are packed for one direction of the foundations, so the form knows only "up"."""

from game.solver.form import FIRST, HOME, RESERVE, TALON, TURNED, PackedForm, move
from game.solver.stacks import EMPTY
from game.solver.terms import Tactic, Terms


class BraidForm(PackedForm):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.spans = [FIRST, self.first_cell, self.width]
        self.one_span = [FIRST, self.width]
        self.card_cost = tactic.weight("card")

    def bounds(self, state: list[int]) -> list[int]:
        # With the braid gone, fields and cells all take the waste's top card, and are alike.
        return self.spans if state[RESERVE] != EMPTY else self.one_span

    def expand(self, state: list[int]) -> list[list[int]]:
        children: list[list[int]] = []
        counts = self.homes.all[state[HOME]].counts
        self.add_deal(state, children)
        for source in range(RESERVE, self.width):
            if self.takes(counts, self._card(state, source)):
                children.append(self._sent_up(state.copy(), source))
        turned = state[TURNED]
        if turned:
            card = self.talons.all[state[TALON]][turned - 1]
            if self.takes(counts, card):
                children.append(self._waste_sent_up(state.copy()))
            for target in range(FIRST, self.width):
                if state[target] == 0:
                    child = state.copy()
                    self.take_from_talon(child, turned, target)
                    child[target] = card
                    children.append(child)
                    break
        if self.tactic.settle:
            for child in children:
                while self._settle(child):
                    pass
        return children

    def _card(self, state: list[int], source: int) -> int:
        return self.piles.all[state[RESERVE]].card if source == RESERVE else state[source]

    def _sent_up(self, state: list[int], source: int) -> list[int]:
        self.send_home(state, self._card(state, source))
        if source >= self.first_cell:
            state[source] = 0
        else:
            braid = self.piles.all[state[RESERVE]]
            state[source] = braid.card
            state[RESERVE] = braid.below
        state.append(move(source, HOME, 1))
        return state

    def _waste_sent_up(self, state: list[int]) -> list[int]:
        self.send_home(state, self.talons.all[state[TALON]][state[TURNED] - 1])
        self.take_from_talon(state, state[TURNED], HOME)
        return state

    def _is_due(self, counts: bytes, card: int) -> bool:
        """Whether the card can go up without taking a place that a twin may need first."""
        return counts[card] < counts[card - 1] == self.terms.copies

    def _settle(self, state: list[int]) -> bool:
        counts = self.homes.all[state[HOME]].counts
        for source in range(RESERVE, self.width):
            card = self._card(state, source)
            if self._is_due(counts, card):
                self._sent_up(state, source)
                return True
        turned = state[TURNED]
        if turned and self._is_due(counts, self.talons.all[state[TALON]][turned - 1]):
            self._waste_sent_up(state)
            return True
        return False

    def rate(self, state: list[int]) -> int:
        """Roughly, since this form is left to decide endings while `BraidBeam` hunts."""
        self.stage = self.stock_stage(state)
        left = self.terms.total - self.homes.all[state[HOME]].total
        return self.card_cost * left + self.reserve_cost * self.piles.all[state[RESERVE]].size
