"""Every pile that a search meets, numbered once, with what it costs. Pile 0 is the empty one."""

from typing import Final

from game.advice.tableau.terms import FITS, LIFTS, UNKNOWN, Rules, Weights

EMPTY: Final = 0
_NO_RANK: Final = 99


def scrambled(number: int) -> int:
    """52 bits that look random, by sums that never outgrow a machine word."""
    low = (number * 40503 + 12345) % 67108859
    low = (low * low + number) % 67108837
    high = (low * 1664525 + number * number % 67108819) % 67108777
    return (high * high + 7) % 67108763 * 67108864 + low


class Stacks:
    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.rules = rules
        self.weights = weights
        self.cards = len(rules.suit)
        self.longest_suit = max(rules.length)
        self.numbers: dict[int, int] = {}
        self.top: list[int] = [UNKNOWN]
        self.under: list[int] = [EMPTY]  # the pile without its top card
        self.size: list[int] = [0]
        self.run: list[int] = [0]  # how many cards can be picked up
        self.foot: list[int] = [EMPTY]  # the pile up to the first of the cards that are built in one run
        self.suited: list[int] = [0]  # how many top cards go down in suit
        self.hidden: list[int] = [0]
        self.tangles: list[int] = [0]
        self.open_seams: list[int] = [0]  # above the last loose card
        self.lowest: list[int] = [_NO_RANK]
        self.cost: list[int] = [0]
        self.code: list[int] = [0]

    def of(self, cards: list[int]) -> int:
        pile = EMPTY
        for card in cards:
            pile = self.with_card(pile, card)
        return pile

    def with_card(self, pile: int, card: int) -> int:
        number = self.numbers.get(pile * self.cards + card, EMPTY)
        return number if number else self._added(pile, card)

    def with_top_of(self, pile: int, giver: int, count: int) -> int:
        if count > 1:
            pile = self.with_top_of(pile, self.under[giver], count - 1)
        return self.with_card(pile, self.top[giver])

    def shows_unknown(self, pile: int) -> bool:
        return pile != EMPTY and self.top[pile] == UNKNOWN

    def _added(self, pile: int, card: int) -> int:
        number = len(self.top)
        self.numbers[pile * self.cards + card] = number
        top = self.top[pile]
        link = self.rules.links[top * self.cards + card]
        is_run = link == FITS + LIFTS
        self.top.append(card)
        self.under.append(pile)
        self.size.append(self.size[pile] + 1)
        self.run.append(0 if card == UNKNOWN else self.run[pile] + 1 if link & LIFTS else 1)
        self.foot.append(self.foot[pile] if is_run else number)
        is_suited = card != UNKNOWN and top == card + 1 and self.rules.height[top] > 0
        self.suited.append(self.suited[pile] + 1 if is_suited else 1)
        self.hidden.append(self.hidden[pile] + (1 if self.shows_unknown(pile) else 0))
        self.tangles.append(self.tangles[pile] + (0 if is_run or top == UNKNOWN else 1))
        self.open_seams.append(self.open_seams[pile] + (0 if is_run else 1) if link & FITS else 0)
        self.lowest.append(self.lowest[pile] if card == UNKNOWN else min(self.lowest[pile], self.rules.height[card]))
        self.cost.append(self.cost[pile] + self.weights.card + self._lying_cost(pile, card, link))
        self.code.append(scrambled(number))
        return number

    def _lying_cost(self, pile: int, card: int, link: int) -> int:
        rules = self.rules
        weights = self.weights
        rank = rules.height[card]
        hidden = self.hidden[pile]
        if self.shows_unknown(pile):
            cost = weights.hidden + weights.hidden_depth * hidden + (0 if hidden else weights.hiding_row)
            return cost + weights.lid_rank * rank + (weights.high_lid if rules.is_high[card] else 0)
        if pile == EMPTY:
            return 0 if rules.is_high[card] else weights.loose_base + weights.low_base * (self.longest_suit - rank)
        cost = weights.burden if hidden else 0
        if link == FITS + LIFTS:
            cost += weights.run * self.suited[pile]
        else:
            cost += weights.seam if link & FITS else weights.loose + weights.buried_seam * self.open_seams[pile]
            cost += weights.tangle * self.tangles[pile] + (weights.hiding_tangle if hidden else 0)
        if card != UNKNOWN and not link & FITS:
            if self.lowest[pile] < rank:
                cost += weights.block + weights.bury * (rank - self.lowest[pile])
            cost += self._covering_cost(pile, card)
        return cost

    def _covering_cost(self, pile: int, card: int) -> int:
        rules = self.rules
        blocks_suit = False
        covers_host = False
        while pile != EMPTY:
            under = self.top[pile]
            if under < card and rules.suit[under] == rules.suit[card]:
                blocks_suit = True
            if rules.links[under * self.cards + card] & FITS:
                covers_host = True
            pile = self.under[pile]
        return (self.weights.suit_block if blocks_suit else 0) + (self.weights.over_host if covers_host else 0)
