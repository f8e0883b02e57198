"""The waste and the stock as one row of cards, for each set of cards that a search takes out of them."""

from typing import Final

from game.advice.tableau.stacks import scrambled
from game.advice.tableau.terms import FITS, UNKNOWN, UNLIMITED, Layout, Rules, Weights

# A card in reach is one number: its place in the talon, the deals to it, and the redeals among those.
PLACES: Final = 256
DEALS: Final = 1024


class Talon:
    def __init__(self, cards: list[int], codes: list[int]) -> None:
        self.cards = cards
        self.codes = codes  # by place
        self.code = sum(codes)
        self.cost = 0
        self.waste_costs: list[int] = [0]  # by the size of the waste
        self.without: list[int] = [0] * len(cards)  # by place: the talon that is left, once it has been made


class Talons:
    def __init__(self, rules: Rules, weights: Weights, layout: Layout) -> None:
        self.rules = rules
        self.weights = weights
        self.longest_suit = max(rules.length)
        self.is_limited = layout.redeals != UNLIMITED
        self.all: list[Talon] = []
        codes: list[int] = []
        for place in range(len(layout.talon)):
            codes.append(scrambled(50_000_000 + place))
        self._add(Talon(layout.talon, codes))

    def without(self, number: int, place: int) -> int:
        talon = self.all[number]
        if not talon.without[place]:
            cards = talon.cards.copy()
            codes = talon.codes.copy()
            cards.pop(place)
            codes.pop(place)
            talon.without[place] = len(self.all)
            self._add(Talon(cards, codes))
        return talon.without[place]

    def reach(self, number: int, waste: int, redeals: int) -> list[int]:
        """The known cards that dealing brings to the top of the waste, the soonest first."""
        cards = self.all[number].cards
        size = len(cards)
        draw = self.rules.draw
        found: list[int] = []
        if waste:
            found.append(waste - 1)
        deals = 0
        turned = waste
        while turned < size:
            if cards[turned] == UNKNOWN:
                return found
            deals += 1
            turned = min(turned + draw, size)
            found.append(turned - 1 + PLACES * deals)
        if redeals and waste:
            deals += 1
            turned = draw
            # Past the waste, the next pass shows other cards only if it is out of step with this one.
            while turned < (size if waste % draw else waste):
                deals += 1
                found.append(turned - 1 + PLACES * (deals + DEALS))
                turned += draw
        return found

    def cost(self, number: int, waste: int, redeals: int) -> int:
        talon = self.all[number]
        if not self.is_limited:
            return talon.cost
        share = self.weights.early_share if redeals else 64
        return talon.cost + talon.waste_costs[waste] * share // 64 + self.weights.redeal * redeals * len(talon.cards)

    def _add(self, talon: Talon) -> None:
        rules = self.rules
        weights = self.weights
        self.all.append(talon)
        for card in talon.cards:
            talon.cost += weights.talon
            if card != UNKNOWN:
                talon.cost += weights.talon_low * (self.longest_suit - rules.height[card])
                talon.cost += weights.talon_high if rules.is_high[card] else 0
        if self.is_limited:
            self._rate_wastes(talon)

    def _rate_wastes(self, talon: Talon) -> None:
        rules = self.rules
        weights = self.weights
        lowest = self.longest_suit
        lowest_of_suit = [lowest] * len(rules.length)
        cost = 0
        under = UNKNOWN
        for card in talon.cards:
            if card == UNKNOWN:
                return
            rank = rules.height[card]
            suit = rules.suit[card]
            cost += weights.sunk + weights.sunk_low * (self.longest_suit - rank)
            cost += weights.sunk_bury * max(0, rank - lowest)
            cost += weights.sunk_block if lowest_of_suit[suit] < rank else 0
            cost += weights.sunk_built if rules.links[under * len(rules.suit) + card] & FITS else 0
            talon.waste_costs.append(cost)
            lowest = min(lowest, rank)
            lowest_of_suit[suit] = min(lowest_of_suit[suit], rank)
            under = card
