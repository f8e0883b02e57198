"""Games with rows and a stock, and perhaps a reserve: the Klondike and Canfield families and Wheel of Fortune."""

from game.solver.form import FIRST, HOME, REDEALS, RESERVE, TALON, TURNED
from game.solver.rows import RowsForm
from game.solver.stacks import EMPTY
from game.solver.terms import Tactic, Terms


class StockForm(RowsForm):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        # A stock that goes round for ever need not be turned but to play from it.
        self.cycles = tactic.on_demand and not self.counts_redeals and not terms.strict
        self.all_in_reach = self.cycles and terms.draw == 1

    def key(self, state: list[int]) -> tuple[int, ...]:
        turned = state[TURNED]
        if self.cycles and (turned % self.terms.draw == 0 or turned == len(self.talons.all[state[TALON]])):
            state[TURNED] = 0
        return super().key(state)

    def likeness(self, key: tuple[int, ...]) -> tuple[int, ...]:
        """With twin hosts it is no matter which run a built card is in, and the rest says which cards are built."""
        if not self.hosts_alike:
            return key
        slots = list(key)
        for row in range(FIRST, self.first_cell):
            slots[row] = self.piles.all[slots[row]].core
        return self.key(slots)

    def carried(self, state: list[int], source: int, target: int, count: int) -> list[int]:
        piles = self.piles.all
        core = piles[state[source]].core
        splits = self.hosts_alike and state[target] != EMPTY and count <= piles[state[source]].size - piles[core].size
        super().carried(state, source, target, count)
        # A run is split only to free a card, and until that has gone up the position is like the last.
        return self.sent_up(state, source) if splits else state

    def add_moves(self, state: list[int], counts: bytes, children: list[list[int]]) -> None:
        if self.terms.strict:
            self._add_aces(state, children)
            if children:
                return
        talon = self.talons.all[state[TALON]]
        wanted = self._wanted_hosts(state, counts, talon) if self.all_in_reach else None
        for turned in self._reachable(state[TURNED], len(talon)):
            card = talon[turned - 1]
            if self.takes(counts, card) and (wanted is None or self._clears_the_way(state, card, talon)):
                children.append(self._talon_sent_up(state.copy(), turned))
            if wanted is None or wanted[card]:
                for target in self.targets(state, card):
                    child = state.copy()
                    self.take_from_talon(child, turned, target)
                    self.put(child, target, card)
                    children.append(child)
        if not self.cycles:
            self.add_deal(state, children)
        super().add_moves(state, counts, children)
        if state[RESERVE] != EMPTY:
            card = self.piles.all[state[RESERVE]].card
            if self.takes(counts, card):
                children.append(self.sent_up(state.copy(), RESERVE))
            for target in self.targets(state, card):
                children.append(self.carried(state.copy(), RESERVE, target, 1))

    def _add_aces(self, state: list[int], children: list[list[int]]) -> None:
        rank = self.terms.rank
        turned = state[TURNED]
        if turned and rank[self.talons.all[state[TALON]][turned - 1]] == 1:
            children.append(self._talon_sent_up(state.copy(), turned))
        for row in range(FIRST, self.first_cell):
            if rank[self.piles.all[state[row]].card] == 1:
                children.append(self.sent_up(state.copy(), row))

    def _reachable(self, turned: int, size: int) -> list[int]:
        """The sizes that the waste can be brought to."""
        if not self.cycles:
            return [turned] if turned else []
        draw = self.terms.draw
        sizes = list(range(draw, size, draw))
        if turned % draw:
            sizes.extend(range(turned, size, draw))
        if size:
            sizes.append(size)
        return sizes

    def _wanted_hosts(self, state: list[int], counts: bytes, talon: bytes) -> list[bool]:
        """The cards worth playing from a stock that is all in reach: those that another card is waiting for."""
        piles = self.piles.all
        guests = self.returnable(counts)
        if state[RESERVE] != EMPTY:
            guests.append(piles[state[RESERVE]].card)
        for row in range(FIRST, self.first_cell):
            head = piles[state[row]]
            for _ in range(head.run):
                if not self.splits_in_vain(head, counts):
                    guests.append(head.card)
                head = piles[head.below]
        wanted = [False] * self.terms.size
        while guests:
            builds = self.terms.builds[guests.pop()]
            for index in range(len(talon)):
                card = talon[index]
                if builds[card] and not wanted[card]:
                    wanted[card] = True
                    guests.append(card)
        return wanted

    def _clears_the_way(self, state: list[int], card: int, talon: bytes) -> bool:
        """Whether a card of a stock that is all in reach is worth sending up now: another has to follow it."""
        if self.terms.trumps[card] or state[RESERVE] != EMPTY:
            return True
        last = card + 1
        while self.terms.rank[last] and last in talon:
            last += 1
        cleared = True
        for row in range(FIRST, self.first_cell):
            pile = self.piles.all[state[row]]
            for _ in range(pile.run):
                if card < pile.card <= last:
                    return True
                cleared = False
                pile = self.piles.all[pile.below]
        return cleared

    def _talon_sent_up(self, state: list[int], turned: int) -> list[int]:
        self.send_home(state, self.talons.all[state[TALON]][turned - 1])
        self.take_from_talon(state, turned, HOME)
        return state

    def settle(self, state: list[int]) -> bool:
        if super().settle(state):
            return True
        # Taking a card out of the talon is harmless unless it changes how a later pass falls.
        if self.terms.reshuffle or (self.terms.draw > 1 and state[REDEALS] < self.terms.redeals):
            return False
        counts = self.homes.all[state[HOME]].counts
        talon = self.talons.all[state[TALON]]
        first = 1 if self.all_in_reach else max(state[TURNED], 1)
        last = len(talon) if self.all_in_reach else state[TURNED]
        for turned in range(first, last + 1):
            card = talon[turned - 1]
            if self.takes(counts, card) and self.is_spent(counts, card):
                self._talon_sent_up(state, turned)
                return True
        return False

    def rate(self, state: list[int]) -> int:
        score = super().rate(state)
        talon = self.talons.all[state[TALON]]
        score += self.talon_cost * len(talon) + self.reserve_cost * self.piles.all[state[RESERVE]].size
        if self.counts_redeals:
            self.stage = self.stock_stage(state)
            self.niche += state[TURNED] * 104729 + state[REDEALS] * 31
            score += state[REDEALS] + self.waste_trouble(state)
        return score
