"""A packed position is a list: the rows and cells, the reserve, the talon, its waste, the redeals, the foundations."""

from game.advice.tableau.stacks import Stacks, scrambled
from game.advice.tableau.talons import Talons
from game.advice.tableau.terms import UNKNOWN, UNLIMITED, Layout, Rules, Weights


class Table:
    """All that the positions of one search share."""

    def __init__(self, rules: Rules, weights: Weights, layout: Layout) -> None:
        self.rules = rules
        self.weights = weights
        self.layout = layout
        self.stacks = Stacks(rules, weights)
        self.talons = Talons(rules, weights, layout)
        # Where things are in a position.
        self.piles = len(rules.kinds)
        self.reserve = self.piles
        self.talon = self.piles + 1
        self.waste = self.piles + 2
        self.redeals = self.piles + 3
        self.homes = self.piles + 4
        self.turns_freely = rules.draw == 1 and layout.redeals == UNLIMITED
        self.has_unseen_stock = layout.waste < len(layout.talon) and layout.talon[layout.waste] == UNKNOWN
        self.salts: list[int] = []  # tell the other places of a position apart, in its code
        for place in range(rules.foundations + 3):
            self.salts.append(scrambled(60_000_000 + place) >> 6)

    def start(self) -> list[int]:
        layout = self.layout
        state: list[int] = []
        for cards in layout.piles:
            state.append(self.stacks.of(cards))
        state.append(self.stacks.of(layout.reserve))
        state.append(0)
        state.append(layout.waste)
        state.append(layout.redeals)
        for height in layout.heights:
            state.append(height)
        return state

    def code(self, state: list[int]) -> int:
        """All but surely different for positions that differ in more than the order of alike piles."""
        codes = self.stacks.code
        kinds = self.rules.kinds
        code = self.talons.all[state[self.talon]].code + 5 * codes[state[self.reserve]]
        for pile in range(self.piles):
            code += codes[state[pile]] * (kinds[pile] + 1)
        if not self.turns_freely:
            code += self.salts[0] * state[self.waste] + self.salts[1] * (state[self.redeals] + 1)
        for home in range(self.rules.foundations):
            code += self.salts[2 + self.rules.home_suit[home]] * state[self.homes + home]
        return code

    def is_won(self, state: list[int]) -> bool:
        for pile in range(self.piles + 1):
            if state[pile]:
                return False
        return not (
            len(self.talons.all[state[self.talon]].cards) or (self.rules.deals_to_rows and self.layout.may_deal)
        )

    def home_for(self, state: list[int], card: int) -> int:
        """The place of a foundation that takes the card now, or 0."""
        rules = self.rules
        if card == UNKNOWN or rules.whole_suits:
            return 0
        suit = rules.suit[card]
        height = rules.height[card]
        first = self.homes + suit * rules.copies
        for home in range(first, first + rules.copies):
            if state[home] == height:
                is_locked = rules.gated and suit != rules.trump_suit and self.highest(state, rules.trump_suit) <= height
                return 0 if is_locked else home
        return 0

    def highest(self, state: list[int], suit: int) -> int:
        first = self.homes + suit * self.rules.copies
        height = state[first]
        for home in range(first + 1, first + self.rules.copies):
            height = max(height, state[home])
        return height

    def lowest(self, state: list[int], suit: int) -> int:
        first = self.homes + suit * self.rules.copies
        height = state[first]
        for home in range(first + 1, first + self.rules.copies):
            height = min(height, state[home])
        return height

    def is_spare(self, state: list[int], card: int) -> bool:
        """Whether all that could be built on the card is home, or could go there and is itself spare."""
        rules = self.rules
        if rules.height[card] > self.lowest(state, rules.suit[card]):
            return False
        if rules.height[card] == 0:
            return True
        for guest in rules.guests[card]:
            if rules.height[guest] >= self.lowest(state, rules.suit[guest]) and not self.is_spare(state, guest):
                return False
        return True
