"""The Braid family. Cards are packed for one direction of the foundations, so the board knows only "up"."""

from game.solver.board import FIRST, HOME, REDEALS, RESERVE, TALON, TURNED, Board, move
from game.solver.piles import EMPTY
from game.solver.terms import Tactic, Terms


class BraidBoard(Board):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.spans = [FIRST, self.first_cell, self.width]
        self.one_span = [FIRST, self.width]
        self.wait_cost = tactic.weight("wait")
        self.card_cost = tactic.weight("card")
        self.field_cost = tactic.weight("field")
        self.ahead_cost = tactic.weight("ahead")
        self.stay_cost = tactic.weight("stay")
        self.held = [0] * terms.size
        self.reached = [0] * terms.size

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
        eager_until = self.width if self.tactic.bold > 1 else self.first_cell if self.tactic.bold else 0
        for source in range(RESERVE, self.width):
            card = self._card(state, source)
            if counts[card] < counts[card - 1] and (source < eager_until or self._is_due(counts, card)):
                self._sent_up(state, source)
                return True
        turned = state[TURNED]
        if turned and self._is_due(counts, self.talons.all[state[TALON]][turned - 1]):
            self._waste_sent_up(state)
            return True
        return False

    def rate(self, state: list[int]) -> int:
        home = self.homes.all[state[HOME]]
        counts = home.counts
        score = self.card_cost * (self.terms.total - home.total)
        score += self.reserve_cost * self.piles.all[state[RESERVE]].size
        has_braid = state[RESERVE] != EMPTY
        for slot in range(FIRST, self.width):
            card = state[slot]
            if card:
                wait = self.missing_before(counts, card)
                if has_braid and slot < self.first_cell:
                    score += self.cell_cost + self.field_cost * wait // 8
                else:
                    score += self.cell_cost + self.wait_cost * wait // 8
        score += self._forecast(state, counts)
        self.stage = self.stock_stage(state)
        return score + self.lag_cost * home.lag // 16 + self.waste_trouble(state)

    def _forecast(self, state: list[int], counts: bytes) -> int:
        """Go through the talon once, holding nothing new: what is still out then, and how long the held cards wait."""
        held, reached = self.held, self.reached
        for card in range(len(counts)):
            held[card] = 0
            reached[card] = counts[card]
        waiting = 0
        for slot in range(FIRST, self.width):
            if state[slot]:
                held[state[slot]] += 1
                waiting += 1
        talon = self.talons.all[state[TALON]]
        size = len(talon)
        index = state[TURNED]
        step = 1
        gone = 0
        stay = 0
        for _ in range(size):
            if index == size:
                last_pass = state[REDEALS] == self.terms.redeals
                index, step = (state[TURNED] - 1, -1) if last_pass else (0, 1)
            card = talon[index]
            index += step
            stay += waiting
            if reached[card] < reached[card - 1]:
                reached[card] += 1
                gone += 1
                card += 1
                while held[card] and reached[card] < reached[card - 1]:
                    held[card] -= 1
                    reached[card] += 1
                    waiting -= 1
                    gone += 1
                    card += 1
        left = self.terms.total - self.homes.all[state[HOME]].total - gone
        return self.ahead_cost * left + self.stay_cost * stay // 64
