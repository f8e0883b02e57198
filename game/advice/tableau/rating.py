"""What a packed position costs, by the weights."""

from typing import Final

from game.advice.tableau.stacks import EMPTY
from game.advice.tableau.table import Table
from game.advice.tableau.talons import PLACES
from game.advice.tableau.terms import CELL, HIGH_CARD, UNKNOWN, UNLIMITED

# How easily a card would find a place, and how near a card of the talon is.
_NOT: Final = 0
_FAR: Final = 1
_NEAR: Final = 2
_AT_ONCE: Final = 3
_LEVELS: Final = 4

_LONGEST_WAIT: Final = 6
_FILLING: Final = 100_000  # for an empty row that stops the deal


class Rating:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.rules = table.rules
        self.weights = table.weights
        self.stacks = table.stacks
        self.before_deal = False  # the rows are about to be covered, so room and places count for nothing
        # A mark is the number of the rating plus a level, so the old ones need no clearing.
        self.now = 0
        self.placed: list[int] = [0] * len(table.rules.suit)
        self.held: list[int] = [0] * len(table.rules.suit)
        self.found: list[int] = [0] * len(table.rules.suit)  # the cards that have a place
        self.found_count = 0
        self.unseen: list[int] = table.layout.unseen
        # The fewer cards are unseen, the likelier each is to be the next.
        self.likelihood = 64 * len(table.rules.suit) * table.rules.copies // (2 * sum(table.layout.unseen) + 20)

    def of(self, state: list[int]) -> int:
        table = self.table
        weights = self.weights
        stacks = self.stacks
        cost = 0
        empty = 0
        least_work = _LONGEST_WAIT
        for place in range(table.piles):
            pile = state[place]
            if self.rules.kinds[place] == CELL:
                cost += weights.cell if pile else 0
            elif pile:
                cost += stacks.cost[pile]
                least_work = min(least_work, stacks.hidden[pile] + stacks.tangles[pile])
            else:
                empty += 1
        cost += weights.nearest_empty * least_work
        if self.before_deal:
            return cost + _FILLING * empty
        if empty:
            cost += weights.empty_row * empty + weights.first_empty_row + (weights.second_empty_row if empty > 1 else 0)
        cost += weights.reserve * stacks.size[state[table.reserve]]
        cost += table.talons.cost(state[table.talon], state[table.waste], state[table.redeals])
        return cost + self._prospects(state, empty)

    def _prospects(self, state: list[int], empty: int) -> int:
        table = self.table
        rules = self.rules
        self.now += _LEVELS
        self.found_count = 0
        reach = table.talons.reach(state[table.talon], state[table.waste], state[table.redeals])
        cards = table.talons.all[state[table.talon]].cards
        has_far_cards = rules.draw > 1 and state[table.redeals] == UNLIMITED
        if has_far_cards:
            for card in cards:
                self.held[card] = self.now + _FAR
        for entry in reach:
            self.held[cards[entry % PLACES]] = self.now + _NEAR
        cost = self._find_places(state, empty)
        openings = self.weights.opening * self._unseen_found(0)
        openings += self.weights.near_opening * self._build_on_talon(_NEAR)
        if has_far_cards:
            openings += self.weights.far_opening * self._build_on_talon(_FAR)
        if not rules.whole_suits:
            openings += self.weights.home_opening * self._home_openings(state)
            cost += self._foundations(state)
        cost += self._playable(state, cards, reach) + self._readiness(state)
        return cost + openings * self.likelihood // 64

    def _find_places(self, state: list[int], empty: int) -> int:
        """Marks the cards that the rows take now. Gives the cost of the rows that take none."""
        rules = self.rules
        cost = 0
        for place in range(self.table.piles):
            top = self.stacks.top[state[place]]
            if top != UNKNOWN and rules.kinds[place] != CELL and self.stacks.size[state[place]] < rules.capacity:
                self._take_guests(top, _AT_ONCE)
                cost += 0 if len(rules.guests[top]) else self.weights.dead_top
        if empty and rules.start == HIGH_CARD:
            for suit in range(len(rules.length)):
                self._place(rules.first_card[suit] + rules.length[suit] - 1, _AT_ONCE)
        return cost

    def _take_guests(self, host: int, level: int) -> None:
        for guest in self.rules.guests[host]:
            self._place(guest, level)

    def _place(self, card: int, level: int) -> None:
        if self.placed[card] <= self.now:
            self.placed[card] = self.now + level
            self.found[self.found_count] = card
            self.found_count += 1

    def _build_on_talon(self, level: int) -> int:
        """Marks the cards that would fit on those that the talon can give. Gives how many of them are unseen."""
        before = self.found_count
        index = 0
        while index < self.found_count:
            card = self.found[index]
            if self.held[card] >= self.now + level:
                self._take_guests(card, level)
            index += 1
        return self._unseen_found(before)

    def _unseen_found(self, first: int) -> int:
        count = 0
        for index in range(first, self.found_count):
            count += self.unseen[self.found[index]]
        return count

    def _home_openings(self, state: list[int]) -> int:
        rules = self.rules
        count = 0
        for home in range(rules.foundations):
            suit = rules.home_suit[home]
            card = rules.first_card[suit] + state[self.table.homes + home]
            end = rules.first_card[suit] + rules.length[suit]
            while card < end and self.held[card] == self.now + _NEAR:
                card += 1
            count += self.unseen[card] if card < end else 0
        return count

    def _foundations(self, state: list[int]) -> int:
        table = self.table
        rules = self.rules
        floor = self.stacks.longest_suit
        for home in range(rules.foundations):
            floor = min(floor, state[table.homes + home])
        cost = 0
        for home in range(rules.foundations):
            height = state[table.homes + home]
            if rules.home_suit[home] == rules.trump_suit:
                cost += self.weights.trump_home * height
            else:
                lead = min(height - floor, _LONGEST_WAIT)
                cost += self.weights.lead * lead * lead
        return cost

    def _playable(self, state: list[int], cards: list[int], reach: list[int]) -> int:
        cost = self.weights.in_reach * len(reach)
        first = len(cards)
        for entry in reach:
            card = cards[entry % PLACES]
            if self.placed[card] == self.now + _AT_ONCE or self.table.home_for(state, card):
                cost += self.weights.playable
                first = min(first, entry % PLACES)
        return cost + self.weights.shiftable * (len(cards) - first)

    def _readiness(self, state: list[int]) -> int:
        weights = self.weights
        stacks = self.stacks
        cost = 0
        for place in range(self.table.piles):
            foot = stacks.foot[state[place]]
            card = stacks.top[foot]
            if card == UNKNOWN:
                continue
            level = self._level(card)
            if not stacks.shows_unknown(stacks.under[foot]):
                cost += self._movable(foot) if level == _AT_ONCE else 0
                continue
            cost += weights.lid_wait * self._wait(state, card)
            if level != _NOT:
                cost += (
                    weights.ready if level == _AT_ONCE else weights.near_ready if level == _NEAR else weights.far_ready
                )
        card = stacks.top[state[self.table.reserve]]
        if card != UNKNOWN:
            cost += weights.reserve_wait * self._wait(state, card)
            if self._level(card) != _NOT:
                cost += weights.reserve_ready if self._level(card) == _AT_ONCE else weights.reserve_near_ready
        return cost

    def _movable(self, foot: int) -> int:
        if self.stacks.under[foot] == EMPTY:
            return self.weights.movable_row
        return self.weights.movable_seam if self.stacks.open_seams[foot] else self.weights.movable

    def _level(self, card: int) -> int:
        return max(self.placed[card] - self.now, _NOT)

    def _wait(self, state: list[int], card: int) -> int:
        rules = self.rules
        if rules.whole_suits:
            return 0
        return min(rules.height[card] - self.table.lowest(state, rules.suit[card]), _LONGEST_WAIT)
