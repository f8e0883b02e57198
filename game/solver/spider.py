"""Spider: suit runs leave whole, and the stock is dealt onto the rows."""

from game.solver.form import DEAL, FIRST, HOME, TALON, move
from game.solver.rows import RowsForm
from game.solver.stacks import EMPTY, Stack
from game.solver.terms import Tactic, Terms


class SpiderForm(RowsForm):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.suit_length = max(terms.rank)

    def has_twin_hosts(self) -> bool:
        # A suit leaves only from its own King, and a deal covers each row with a different card.
        return False

    def _has_stock(self, state: list[int]) -> bool:
        return len(self.talons.all[state[TALON]]) > 0

    def bounds(self, state: list[int]) -> list[int]:
        return self.nowhere if self._has_stock(state) else self.spans

    def expand(self, state: list[int]) -> list[list[int]]:
        piles = self.piles.all
        children: list[list[int]] = []
        self.rows_alike = self.tactic.bold > 0 or not self._has_stock(state)
        self.survey(state)
        for source in range(FIRST, self.first_cell):
            pile = piles[state[source]]
            if pile.run == self.suit_length:
                if self.tactic.bold:
                    return [self._suit_sent_up(state.copy(), source)]
                children.append(self._suit_sent_up(state.copy(), source))
            head = pile
            for count in range(1, pile.run + 1):
                for target in self.targets(state, head.card):
                    if target != source and (self.tactic.bold == 0 or self._is_useful(state, head, target)):
                        children.append(self.carried(state.copy(), source, target, count))
                head = piles[head.below]
        if (self.terms.deals_on_empty or not self.has_empty_row) and self._has_stock(state):
            children.append(self._dealt(state.copy()))
        return children

    def _is_useful(self, state: list[int], head: Stack, target: int) -> bool:
        """A suit run is split only to lengthen another, or to fill a row before a deal."""
        if state[target] == EMPTY:
            return head.size > 1 and (head.run == 1 or (self._has_stock(state) and self.tactic.bold == 1))
        host = self.piles.all[state[target]]
        return head.run == 1 or (host.card == head.card + 1 and host.run >= head.run)

    def _suit_sent_up(self, state: list[int], row: int) -> list[int]:
        ace = self.piles.all[state[row]].card
        for card in range(ace, ace + self.suit_length):
            self.send_home(state, card)
        self.lift(state, row, self.suit_length)
        state.append(move(row, HOME, self.suit_length))
        return state

    def _dealt(self, state: list[int]) -> list[int]:
        cards = self.talons.all[state[TALON]]
        for index in range(min(self.terms.rows, len(cards))):
            self.put(state, FIRST + index, cards[index])
        state[TALON] = self.talons.number(cards[self.terms.rows :])
        state.append(DEAL)
        return state

    def rate(self, state: list[int]) -> int:
        score = super().rate(state)
        self.stage = (self.terms.total - len(self.talons.all[state[TALON]])) // self.terms.rows
        return score
