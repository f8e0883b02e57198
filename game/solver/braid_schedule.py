"""When each card of a Braid game comes by, and what the rest of a suit is likely to cost in cells.

Time counts the places of the first talon as they go by, pass after pass, whether or not their cards are still there.
"""

from typing import Final

from game.solver.form import FIRST, HOME, REDEALS, RESERVE, TALON, TURNED, PackedForm

MOST_REDEALS: Final = 3  # that are planned for
IN_TALON: Final = 0
IN_CELL: Final = 1
IN_BRAID: Final = 2  # or in a field, which the braid refills


class Copy:
    """One of the twins that a packed card stands for."""

    def __init__(self, card: int, suit: int, bit: int, kind: int, place: int) -> None:
        self.card = card
        self.suit = suit
        self.bit = bit  # among those of its suit
        self.kind = kind
        self.place = place  # its index in the talon, its cell's slot, or its turn among the fields and the braid


class Progress:
    """Which copies of one suit have gone home. Many positions share it, and so its forecast."""

    def __init__(self, gone: int, counts: bytes) -> None:
        self.gone = gone
        self.counts = counts
        self.time = -1  # of the forecast
        self.forecast = 0


class Schedule:
    def __init__(self, form: PackedForm, state: list[int]) -> None:
        terms, tactic = form.terms, form.tactic
        self.terms = terms
        self.hold_cost = tactic.weight("hold")
        self.field_cost = tactic.weight("field")
        self.late_cost = tactic.weight("late")
        self.pace = tactic.weight("pace")
        self.hope = min(tactic.weight("hope"), 100)

        suits = terms.suit[-1] + 1
        self.counted = [0] * suits
        self.copies: list[list[Copy]] = [[] for _ in range(terms.size)]
        self.talon = [self._copy(card, IN_TALON, at) for at, card in enumerate(form.talons.all[state[TALON]])]
        cells = range(form.first_cell, form.width)
        self.held = [self._copy(state[slot], IN_CELL, slot) for slot in cells if state[slot]]
        cards = [state[slot] for slot in range(FIRST, form.first_cell) if state[slot]]
        pile = form.piles.all[state[RESERVE]]
        while pile.size:
            cards.append(pile.card)
            pile = form.piles.all[pile.below]
        self.braid = [self._copy(card, IN_BRAID, turn) for turn, card in enumerate(cards)]

        self.size = len(self.talon)
        self.start = state[TURNED]
        self.end = self.size * (min(terms.redeals - state[REDEALS], MOST_REDEALS) + 1)
        self.first_cards = [card for card in terms.cards if terms.rank[card] == 1]
        self.progress = [{0: Progress(0, form.homes.all[state[HOME]].counts)} for _ in range(suits)]
        # costs[card][time]: for a foundation that is ready for the card then, to take it and all that follow.
        self.costs = [[0] * (self.end + 1)] * terms.size
        for card in reversed(terms.cards):
            if self.copies[card]:
                self.costs[card] = [self._expected(card, time) for time in range(self.end + 1)]

    def _copy(self, card: int, kind: int, place: int) -> Copy:
        suit = self.terms.suit[card]
        copy = Copy(card, suit, 1 << self.counted[suit], kind, place)
        self.counted[suit] += 1
        self.copies[card].append(copy)
        return copy

    def last_turned(self, copy: Copy, time: int) -> int:
        time = min(time, self.end)
        return time - (time - copy.place - 1) % self.size

    def after(self, progress: Progress, copy: Copy) -> Progress:
        known = self.progress[copy.suit]
        gone = progress.gone | copy.bit
        following = known.get(gone)
        if following is None:
            counts, card = progress.counts, copy.card
            following = Progress(gone, counts[:card] + bytes([counts[card] + 1]) + counts[card + 1 :])
            known[gone] = following
        return following

    def _expected(self, card: int, time: int) -> int:
        """Only one foundation can have the best copy, so this lies between the cost with that and the mean."""
        least = -1
        total = 0
        for copy in self.copies[card]:
            placed = self._time_to_place(copy, time, True)
            cost = self._cost_to_place(copy, placed) + self.costs[card + 1][placed]
            total += cost
            if least < 0 or cost < least:
                least = cost
        return (self.hope * least + (100 - self.hope) * total // len(self.copies[card])) // 100

    def _time_to_place(self, copy: Copy, time: int, may_be_held: bool) -> int:
        if copy.kind == IN_CELL:
            return time
        if copy.kind == IN_BRAID:
            return min(max(time, self.start + self.pace * (copy.place - self.terms.fields) // 16), self.end)
        last = self.last_turned(copy, time)
        due = min(last + self.size, self.end)
        if may_be_held and last >= max(self.start, 1):
            rest = self.costs[copy.card + 1]
            if self._cost_to_place(copy, time) + rest[time] < self._cost_to_place(copy, due) + rest[due]:
                return time
        return due

    def _cost_to_place(self, copy: Copy, time: int) -> int:
        if copy.kind != IN_TALON:
            return time * (self.hold_cost if copy.kind == IN_CELL else self.field_cost)
        cost = self.hold_cost * (time - self.last_turned(copy, time))
        return min(cost, self.late_cost) if time == self.end else cost

    def forecast(self, suit: int, progress: Progress, now: int) -> int:
        """What the suit will still cost, in time that cells are held."""
        if progress.time != now:
            progress.time = now
            progress.forecast = 0
            card = self.first_cards[suit]
            for foundation in range(self.terms.copies):
                # Foundations are counted from the one that is furthest behind.
                while self.terms.rank[card] and progress.counts[card] >= self.terms.copies - foundation:
                    card += 1
                progress.forecast += self._foundation_forecast(progress, card, min(now, self.end))
        return progress.forecast

    def _foundation_forecast(self, progress: Progress, card: int, time: int) -> int:
        """Follows the cards of which only one copy is left, and from there trusts the table."""
        cost = 0
        may_be_held = False  # or the first card would have been taken already
        while self.terms.rank[card] and (not may_be_held or progress.counts[card] == self.terms.copies - 1):
            least = -1
            best_time = time
            best_cost = 0
            for copy in self.copies[card]:
                if not progress.gone & copy.bit:
                    placed = self._time_to_place(copy, time, may_be_held)
                    own = self._cost_to_place(copy, placed)
                    if least < 0 or own + self.costs[card + 1][placed] < least:
                        least, best_time, best_cost = own + self.costs[card + 1][placed], placed, own
            cost += best_cost
            time = best_time
            card += 1
            may_be_held = True
        return cost + self.costs[card][time]
