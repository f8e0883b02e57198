"""What the search needs of a game, and what all the families share: foundations, a stock, and packed positions.

A state is a list of numbers, one for each slot below and then one for each row, field and cell. A child state carries
the packed moves that led to it after those. A key is a state with its interchangeable piles sorted: it is exact, and
is itself a state.
"""

import random
from typing import Final

from game.solver.stacks import Homes, Stacks, Talons
from game.solver.terms import ANY_NUMBER, Tactic, Terms

HOME: Final = 0
TALON: Final = 1
TURNED: Final = 2  # how many cards of the talon are in the waste
REDEALS: Final = 3
RESERVE: Final = 4  # or the braid
FIRST: Final = 5

DEAL: Final = -1


def move(source: int, target: int, detail: int) -> int:
    """The detail is a count of cards; from HOME it is the card, and from TALON the size that the waste must have."""
    return source | target << 8 | detail << 16


def parts(code: int) -> tuple[int, int, int]:
    return code & 255, code >> 8 & 255, code >> 16


class PackedForm:
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        self.terms = terms
        self.tactic = tactic
        self.number = number  # of the deal, which seeds a reshuffle
        self.piles = Stacks(terms, tactic)
        self.homes = Homes(terms)
        self.talons = Talons()
        self.first_cell = FIRST + terms.rows + terms.fields
        self.width = self.first_cell + terms.cells
        self.counts_redeals = terms.redeals < ANY_NUMBER or terms.reshuffle
        self.talon_cost = tactic.weight("talon")
        self.reserve_cost = tactic.weight("reserve")
        self.lag_cost = tactic.weight("lag")
        self.sunk_cost = tactic.weight("sunk")
        self.sunk_depth_cost = tactic.weight("sunk_depth")
        self.sunk_suit_cost = tactic.weight("sunk_suit")
        self.sunk_low_cost = tactic.weight("sunk_low")
        self.cell_cost = tactic.weight("cell")
        # rate() leaves these two behind for the search.
        self.stage = 0  # positions compete only within a stage
        self.niche = 0  # shared by positions that differ only by idle moves

    def expand(self, state: list[int]) -> list[list[int]]:
        """The states that follow from this one."""
        raise NotImplementedError

    def rate(self, state: list[int]) -> int:
        """How far a win seems to be."""
        raise NotImplementedError

    def bounds(self, state: list[int]) -> list[int]:
        """Where each span of interchangeable slots starts, and then where the last one ends."""
        raise NotImplementedError

    def is_won(self, state: list[int]) -> bool:
        return self.homes.all[state[HOME]].total == self.terms.total

    def key(self, state: list[int]) -> tuple[int, ...]:
        slots = state[: self.width]
        bounds = self.bounds(state)
        for span in range(1, len(bounds)):
            # An insertion sort, since a move leaves all but two slots in order.
            start = bounds[span - 1]
            for end in range(start + 1, bounds[span]):
                value = slots[end]
                index = end
                while index > start and slots[index - 1] > value:
                    slots[index] = slots[index - 1]
                    index -= 1
                if index != end:
                    slots[index] = value
        return tuple(slots)

    def likeness(self, key: tuple[int, ...]) -> tuple[int, ...]:
        """The same for keys that have the same moves, so that only one of them need be searched."""
        return key

    def memory(self) -> int:
        """About how many bytes the stored piles take."""
        each = self.terms.size + 200
        stores = each * (len(self.homes.all) + len(self.talons.all)) + 100 * len(self.homes.steps)
        return 190 * len(self.piles.all) + stores

    def takes(self, counts: bytes, card: int) -> bool:
        """Whether a foundation takes the card. The gate of a card that has none is 0, which counts as home."""
        return counts[card] < counts[card - 1] and counts[self.terms.gates[card]] > 0

    def missing_before(self, counts: bytes, card: int) -> int:
        """How many cards must go home before this one can."""
        other = card - 1
        while counts[other] <= counts[card]:
            other -= 1
        return card - 1 - other

    def send_home(self, state: list[int], card: int) -> None:
        state[HOME] = self.homes.changed(state[HOME], card, 1)

    def take_from_talon(self, state: list[int], turned: int, target: int) -> None:
        """Take the card that tops the waste when so many are turned."""
        state[TALON] = self.talons.without(state[TALON], turned - 1)
        state[TURNED] = turned - 1
        state.append(move(TALON, target, turned))

    def add_deal(self, state: list[int], children: list[list[int]]) -> None:
        talon = self.talons.all[state[TALON]]
        turned = state[TURNED]
        child = state.copy()
        if turned < len(talon):
            child[TURNED] = min(turned + self.terms.draw, len(talon))
        elif turned and state[REDEALS] < self.terms.redeals:
            child[TURNED] = 0
            if self.counts_redeals:
                child[REDEALS] += 1
            if self.terms.reshuffle:
                child[TALON] = self.talons.number(self._reshuffled(talon, child[REDEALS]))
        else:
            return
        child.append(DEAL)
        children.append(child)

    def _reshuffled(self, talon: bytes, redeal: int) -> bytes:
        chance = random.Random(f"{self.number}/{redeal}")
        stock = list(talon[::-1])
        for index in range(len(stock) - 1, 0, -1):
            other = int(chance.random() * (index + 1))
            stock[index], stock[other] = stock[other], stock[index]
        return bytes(stock[::-1])

    def stock_stage(self, state: list[int]) -> int:
        """How far through its passes the stock is, and after the last one, how far the waste has been played back."""
        total = self.terms.total
        left = len(self.talons.all[state[TALON]]) - state[TURNED]
        stage = min(state[REDEALS], 3) * total + total - left
        return stage + total - state[TURNED] if left == 0 and state[REDEALS] == self.terms.redeals else stage

    def waste_trouble(self, state: list[int]) -> int:
        """How badly low cards lie under higher ones, in a waste that will not be turned again."""
        if state[REDEALS] < self.terms.redeals:
            return 0
        talon = self.talons.all[state[TALON]]
        lowest_of_suit = [ANY_NUMBER] * (self.terms.suit[-1] + 1)
        lowest = ANY_NUMBER
        cost = 0
        for index in range(state[TURNED]):
            card = talon[index]
            rank = self.terms.rank[card]
            suit = self.terms.suit[card]
            if rank > lowest:
                cost += 8 * self.sunk_cost + self.sunk_depth_cost * (rank - lowest)
            else:
                lowest = rank
            if rank > lowest_of_suit[suit]:
                cost += 8 * self.sunk_suit_cost
            else:
                lowest_of_suit[suit] = rank
            cost += self.sunk_low_cost * self.terms.after[card]
        return cost // 8
