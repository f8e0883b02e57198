"""The moves worth trying from a packed position. Cards of the stock are dealt as part of the move that takes them."""

from game.advice.tableau.stacks import EMPTY
from game.advice.tableau.table import Table
from game.advice.tableau.talons import DEALS, PLACES
from game.advice.tableau.terms import (
    ANY_CARD,
    ANY_RUN,
    CELL,
    FITS,
    HIGH_CARD,
    LIFTS,
    ROW,
    TRUMP_ROW,
    UNLIMITED,
)


class Step:
    """A move between two places of a position, and where it leads."""

    def __init__(self, state: list[int], source: int, target: int, count: int) -> None:
        self.state = state
        self.source = source
        self.target = target
        self.count = count
        self.deals = 0  # that come first
        self.reveals = False


class Moves:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.rules = table.rules
        self.stacks = table.stacks
        self.splits_runs = False  # even where that frees nothing, to fill the empty rows
        # Of the position in hand.
        self.steps: list[Step] = []
        self.has_free_turn = False  # a card can be turned up for nothing
        self.is_forced = False  # a card that is of no use goes home, and nothing else is tried
        self.now = 0
        self.wanted: list[int] = [0] * len(table.rules.suit)  # by card: `now` if some row's top card takes it
        self.empty: list[int] = [0] * 3  # by kind of pile: the first empty one, or -1
        self.empty_count: list[int] = [0] * 3

    def of(self, state: list[int]) -> list[Step]:
        table = self.table
        self.steps = []
        self.has_free_turn = False
        self.is_forced = self._send_spare_card(state)
        if self.is_forced:
            return self.steps
        self._survey(state)
        for source in range(table.piles + 1):
            self._from_pile(state, source)
        cards = table.talons.all[state[table.talon]].cards
        for entry in table.talons.reach(state[table.talon], state[table.waste], state[table.redeals]):
            if entry < PLACES or not self.has_free_turn:
                self._from_talon(state, entry, cards[entry % PLACES])
        if self.rules.may_return:
            self._from_foundations(state)
        return self.steps

    def _send_spare_card(self, state: list[int]) -> bool:
        table = self.table
        if self.rules.whole_suits:
            return self._send_whole_suit(state)
        for source in range(table.piles + 1):
            card = self.stacks.top[state[source]]
            home = table.home_for(state, card)
            if home and table.is_spare(state, card):
                self._shift(state, source, home, 1)
                return True
        waste = state[table.waste]
        if waste and (self.rules.draw == 1 or not state[table.redeals]):
            card = table.talons.all[state[table.talon]].cards[waste - 1]
            home = table.home_for(state, card)
            if home and table.is_spare(state, card):
                self._take(state, waste - 1, card, home)
                return True
        return False

    def _send_whole_suit(self, state: list[int]) -> bool:
        table = self.table
        length = self.stacks.longest_suit
        for source in range(table.piles):
            if self.stacks.suited[state[source]] == length and self._can_spare(state, length):
                home = table.homes
                while state[home]:
                    home += 1
                self._shift(state, source, home, length)
                return True
        return False

    def _can_spare(self, state: list[int], count: int) -> bool:
        """Whether enough cards would be left to fill the rows for the next deal."""
        if not (self.rules.must_fill_rows and self.table.layout.may_deal):
            return True
        cards = 0
        for place in range(self.table.piles):
            cards += self.stacks.size[state[place]]
        return cards - count >= self.table.piles

    def _survey(self, state: list[int]) -> None:
        self.now += 1
        for kind in range(len(self.empty)):
            self.empty[kind] = -1
            self.empty_count[kind] = 0
        for place in range(self.table.piles):
            kind = self.rules.kinds[place]
            if state[place] == EMPTY:
                self.empty_count[kind] += 1
                if self.empty[kind] < 0:
                    self.empty[kind] = place
            elif kind != CELL:
                for guest in self.rules.guests[self.stacks.top[state[place]]]:
                    self.wanted[guest] = self.now

    def _targets(self, state: list[int], card: int, count: int) -> list[int]:
        """The piles that take so many cards from this one up. Of alike empty ones, only the first."""
        rules = self.rules
        stacks = self.stacks
        targets: list[int] = []
        if self.wanted[card] == self.now and count <= self._longest_run(0):
            for place in range(self.table.piles):
                pile = state[place]
                fits = rules.links[stacks.top[pile] * stacks.cards + card] & FITS
                is_barred = rules.kinds[place] == CELL or (rules.kinds[place] == TRUMP_ROW and not rules.is_trump[card])
                if fits and not is_barred and stacks.size[pile] + count <= rules.capacity:
                    targets.append(place)
        if self.empty[TRUMP_ROW] >= 0 and rules.is_trump[card]:
            targets.append(self.empty[TRUMP_ROW])
        if self.empty[ROW] >= 0 and self._starts_row(card, count) and count <= self._longest_run(1):
            targets.append(self.empty[ROW])
        if self.empty[CELL] >= 0 and count == 1:
            targets.append(self.empty[CELL])
        return targets

    def _starts_row(self, card: int, count: int) -> bool:
        start = self.rules.start
        return (
            start == ANY_RUN or (start == ANY_CARD and count == 1) or (start == HIGH_CARD and self.rules.is_high[card])
        )

    def _longest_run(self, rows_taken: int) -> int:
        if not self.rules.limits_runs:
            return self.rules.capacity
        rows = self.empty_count[ROW] - rows_taken if self.rules.rows_double_runs else 0
        return (self.empty_count[CELL] + 1) << rows

    def _from_pile(self, state: list[int], source: int) -> None:
        stacks = self.stacks
        pile = state[source]
        home = self.table.home_for(state, stacks.top[pile])
        if home:
            self._shift(state, source, home, 1)
        has_room = self.empty[ROW] >= 0 or self.empty[TRUMP_ROW] >= 0 or self.empty[CELL] >= 0
        for count in range(1, stacks.run[pile] + 1):
            card = stacks.top[pile]
            pile = stacks.under[pile]
            if self.wanted[card] != self.now and not has_room:
                continue
            if self.rules.one_or_whole and count > 1 and pile != EMPTY:
                continue
            for target in self._targets(state, card, count):
                if target != source and self._has_a_point(state, source, target, card, pile):
                    self._shift(state, source, target, count)
                    if source < self.table.piles and state[target] != EMPTY and stacks.shows_unknown(pile):
                        self.has_free_turn = True

    def _has_a_point(self, state: list[int], source: int, target: int, card: int, left: int) -> bool:
        """Not if a whole pile only changes its place, or part of a run only changes its host for an equal one."""
        rules = self.rules
        if source == self.table.reserve:
            return True
        if left == EMPTY:
            is_refilled = state[self.table.reserve] != EMPTY
            return state[target] != EMPTY or rules.kinds[source] != rules.kinds[target] or is_refilled
        under = self.stacks.top[left]
        is_in_run = rules.links[under * self.stacks.cards + card] == FITS + LIFTS
        if not is_in_run or rules.lifts_anything or rules.limits_runs or rules.one_or_whole:
            return True
        if self.table.home_for(state, under):
            return True
        if state[target] == EMPTY:
            return self.splits_runs or rules.is_trump[card] or rules.kinds[target] == CELL
        host = self.stacks.top[state[target]]
        if rules.whole_suits:
            return host == under and self.stacks.suited[state[target]] > self.stacks.suited[left]
        return rules.likeness[host] != rules.likeness[under]

    def _from_talon(self, state: list[int], entry: int, card: int) -> None:
        home = self.table.home_for(state, card)
        if home:
            self._take(state, entry, card, home)
        if self.wanted[card] == self.now or self.empty[ROW] >= 0 or self.empty[TRUMP_ROW] >= 0:
            for target in self._targets(state, card, 1):
                self._take(state, entry, card, target)

    def _from_foundations(self, state: list[int]) -> None:
        rules = self.rules
        for index in range(rules.foundations):
            home = self.table.homes + index
            card = rules.first_card[rules.home_suit[index]] + state[home] - 1
            if state[home] and (self.wanted[card] == self.now or rules.is_high[card]):
                lowered = state.copy()
                lowered[home] -= 1
                if not self.table.is_spare(lowered, card):
                    for target in self._targets(state, card, 1):
                        self._put(Step(lowered.copy(), home, target, 1), card)

    def _take(self, state: list[int], entry: int, card: int, target: int) -> None:
        table = self.table
        step = Step(state.copy(), table.talon, target, 1)
        step.deals = entry // PLACES % DEALS
        step.state[table.talon] = table.talons.without(state[table.talon], entry % PLACES)
        step.state[table.waste] = entry % PLACES
        if state[table.redeals] != UNLIMITED:
            step.state[table.redeals] -= entry // (PLACES * DEALS)
        self._put(step, card)

    def _put(self, step: Step, card: int) -> None:
        if step.target >= self.table.homes:
            step.state[step.target] += 1
        else:
            step.state[step.target] = self.stacks.with_card(step.state[step.target], card)
        self.steps.append(step)

    def _shift(self, state: list[int], source: int, target: int, count: int) -> None:
        stacks = self.stacks
        reserve = self.table.reserve
        step = Step(state.copy(), source, target, count)
        after = step.state
        if target >= self.table.homes:
            after[target] += 1
        else:
            after[target] = stacks.with_top_of(state[target], state[source], count)
        for _ in range(count):
            after[source] = stacks.under[after[source]]
        step.reveals = stacks.shows_unknown(after[source])
        if after[source] == EMPTY and source != reserve and state[reserve] != EMPTY:
            card = stacks.top[state[reserve]]
            if self.rules.kinds[source] == ROW or self.rules.is_trump[card]:
                after[source] = stacks.with_card(EMPTY, card)
                after[reserve] = stacks.under[state[reserve]]
                step.reveals = stacks.shows_unknown(after[reserve])
        self.steps.append(step)
