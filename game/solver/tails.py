"""Yukon and Scorpion: any face-up card moves with all that lies on it."""

from game.solver.form import DEAL, FIRST, HOME, TALON, PackedForm, move
from game.solver.stacks import EMPTY, Stack
from game.solver.tangles import Tangles
from game.solver.terms import Tactic, Terms


class TailForm(PackedForm):
    """What the two share. A subclass says how cards go to the foundations."""

    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.spans = [FIRST, self.width]
        self.hosted_in = [0] * terms.size  # a bit for each row that takes the card
        self.tangles = Tangles(terms, self.piles, terms.whole_suits) if tactic.deadlocks and terms.copies == 1 else None

    def bounds(self, state: list[int]) -> list[int]:
        return self.spans

    def is_tangled(self, state: list[int]) -> bool:
        stock, counts = self.talons.all[state[TALON]], self.homes.all[state[HOME]].counts
        return self.tangles is not None and self.tangles.found(state[FIRST : self.width], stock, counts)

    def add_row_moves(self, state: list[int], first_alike: int, children: list[list[int]]) -> None:
        """Rows from `first_alike` on could swap their cards without changing the game."""
        piles, hosted_in = self.piles.all, self.hosted_in
        for card in range(len(hosted_in)):
            hosted_in[card] = 0
        empty_rows = 0
        for row in range(FIRST, self.width):
            if state[row] != EMPTY:
                guests = self.terms.guests[piles[state[row]].card]
                for index in range(len(guests)):
                    hosted_in[guests[index]] |= 1 << row
            elif empty_rows >> first_alike == 0:
                empty_rows |= 1 << row
        for source in range(FIRST, self.width):
            head = piles[state[source]]
            count = 1
            while head.size and not head.down:
                targets = (hosted_in[head.card] | (empty_rows if self.terms.starts[head.card] else 0)) & ~(1 << source)
                for target in range(FIRST, self.width if targets else 0):
                    is_idle = head.size == 1 and state[target] == EMPTY and min(source, target) >= first_alike
                    if targets >> target & 1 and not is_idle:
                        children.append(self._carried(state.copy(), source, target, count))
                head = piles[head.below]
                count += 1

    def _carried(self, state: list[int], source: int, target: int, count: int) -> list[int]:
        piles = self.piles
        state[target] = piles.carry(piles.all[state[source]], count, piles.all[state[target]]).number
        state[source] = piles.lifted(piles.all[state[source]], count).number
        state.append(move(source, target, count))
        return state

    def sent_up(self, state: list[int], row: int, count: int) -> list[int]:
        pile = self.piles.all[state[row]]
        for card in range(pile.card, pile.card + count):
            self.send_home(state, card)
        state[row] = self.piles.lifted(pile, count).number
        state.append(move(row, HOME, count))
        return state

    def rate(self, state: list[int]) -> int:
        piles = self.piles.all
        score = niche = 0
        for row in range(FIRST, self.width):
            pile = piles[state[row]]
            score += pile.cost
            hidden = self._hidden_part(pile)
            niche += hidden * (hidden + 40503) % 1000003
        self.niche = niche * 64 + self.homes.all[state[HOME]].total
        return score + self.talon_cost * len(self.talons.all[state[TALON]])

    def _hidden_part(self, pile: Stack) -> int:
        while pile.size and not pile.down:
            pile = self.piles.all[pile.below]
        return pile.number


class YukonForm(TailForm):
    def expand(self, state: list[int]) -> list[list[int]]:
        if self.is_tangled(state):
            return []
        counts = self.homes.all[state[HOME]].counts
        children: list[list[int]] = []
        for row in range(FIRST, self.width):
            card = self.piles.all[state[row]].card
            if self.takes(counts, card):
                if self.tactic.settle and self._is_spent(counts, card):
                    return [self.sent_up(state.copy(), row, 1)]
                children.append(self.sent_up(state.copy(), row, 1))
        self.add_row_moves(state, FIRST, children)
        return children

    def _is_spent(self, counts: bytes, card: int) -> bool:
        """All that could be built on it is home for good, and so is its own place: in the rows it can only block."""
        guests, copies = self.terms.guests[card], self.terms.copies
        slack = self.tactic.bold
        return counts[card - 1] == copies and all(
            counts[guests[index] - min(slack, self.terms.rank[guests[index]])] == copies for index in range(len(guests))
        )


class ScorpionForm(TailForm):
    """For one copy of each card, built in suit, and a stock that is dealt to the first rows in one go."""

    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.suit_length = max(terms.rank)
        self.is_fresh = True  # with one host for each card, only the deals can make a tangle

    def bounds(self, state: list[int]) -> list[int]:
        return [FIRST + len(self.talons.all[state[TALON]]), self.width]

    def expand(self, state: list[int]) -> list[list[int]]:
        if self.is_fresh and self.is_tangled(state):
            return []
        self.is_fresh = False
        stock = self.talons.all[state[TALON]]
        children: list[list[int]] = []
        for row in range(FIRST, self.width):
            if self.piles.all[state[row]].run == self.suit_length:
                children.append(self.sent_up(state.copy(), row, self.suit_length))
                # No other card can ever lie on a whole suit, unless it is dealt there.
                if self.tactic.settle and not stock:
                    return children
        self.add_row_moves(state, FIRST + len(stock), children)
        if stock and not self.is_tangled(dealt := self._dealt(state.copy(), stock)):
            children.append(dealt)
        return children

    def _dealt(self, state: list[int], stock: bytes) -> list[int]:
        for index in range(len(stock)):
            state[FIRST + index] = self.piles.push(self.piles.all[state[FIRST + index]], stock[index]).number
        state[TALON] = self.talons.number(b"")
        state.append(DEAL)
        return state
