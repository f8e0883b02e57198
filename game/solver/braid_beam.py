"""Hunts for a win in the Braid family, filling the cells in hindsight. It never proves a loss.

No card is put in a cell on the chance that it will be wanted. When one that has gone by is wanted, it is taken if some
cell has been free ever since it was turned, and the line is written as if it had been put there then.
"""

from typing import Final

from game.solver.braid_schedule import IN_BRAID, IN_CELL, IN_TALON, Copy, Progress, Schedule
from game.solver.form import DEAL, FIRST, HOME, RESERVE, TALON, PackedForm, move
from game.solver.specialist import Specialist

NEVER: Final = -1
MOST_OUTCOMES: Final = 40  # of one turn of the stock
STATES_PER_NODE: Final = 4  # carrying a position past a card that it cannot play is that much cheaper than making one


class Play:
    """A card's way home, after those before it. With no time, it only goes from the waste to a cell."""

    def __init__(self, before: "Play | None", copy: Copy, time: int, stored: int) -> None:
        self.before = before
        self.copy = copy
        self.time = time
        self.stored = stored  # when it was put in a cell, if ever


class Standing:
    def __init__(self, suits: list[Progress], free: list[int], left: int, held: int, dug: int) -> None:
        self.suits = suits
        self.free = free  # since when each empty cell has been free, the longest first
        self.left = left  # cards that are not home
        self.held = held  # cards in cells
        self.dug = dug  # after the last pass, the talon from here up has been moved to cells
        self.unwound = 0  # cards gone from the fields and the braid
        self.play: Play | None = None

    def copy(self) -> "Standing":
        other = Standing(self.suits.copy(), self.free.copy(), self.left, self.held, self.dug)
        other.unwound = self.unwound
        other.play = self.play
        return other

    def has(self, copy: Copy) -> bool:
        return not self.suits[copy.suit].gone & copy.bit


class BraidBeam(Specialist):
    def __init__(self, form: PackedForm, state: list[int], allowance: int) -> None:
        super().__init__(form, state, allowance)
        self.is_exhaustive = False
        schedule = self.schedule = Schedule(form, state)
        self.terms = form.terms
        self.idle_gain = form.tactic.weight("idle")
        self.idle_limit = form.tactic.weight("idle_limit")
        self.braid_cost = form.tactic.weight("reserve")
        self.card_cost = form.tactic.weight("card")
        self.width = max(allowance // (schedule.end - schedule.start + 20), 2)
        self.now = schedule.start
        self.outcomes = 0
        self.following: list[Standing] = []
        self.beam: list[Standing] = []
        self.nodes = len(self.terms.cards) * schedule.end // 32

        free = [self.now] * state[FIRST : form.width].count(0)
        left = schedule.size + len(schedule.held) + len(schedule.braid)
        root = Standing([known[0] for known in schedule.progress], free, left, len(schedule.held), schedule.size)
        self._play_on(root, self.terms.cards.copy())

    def memory(self) -> int:
        return 1000 * self.width + 40 * self.nodes

    def step(self) -> None:
        if self.ended:
            return
        if not self.beam:
            self.beam, self.following = self._best(self.following), []
            self.now += 1
            self.ended = not self.beam
        schedule = self.schedule
        for _ in range(min(len(self.beam), 16 * STATES_PER_NODE)):
            standing = self.beam.pop()
            self.outcomes = 0
            if self.now > schedule.end:
                self._dig(standing)
                continue
            copy = schedule.talon[(self.now - 1) % schedule.size]
            counts = standing.suits[copy.suit].counts
            if counts[copy.card] < counts[copy.card - 1] and standing.has(copy):
                self._play_on(standing, [copy.card])
            else:
                self.following.append(standing)
                self.nodes += len(self.following) % STATES_PER_NODE == 1

    def _best(self, standings: list[Standing]) -> list[Standing]:
        if 4 * len(standings) <= 5 * self.width:
            return standings
        self.nodes += len(standings)
        count = len(standings)
        order = sorted([self._rate(standing) * count + index for index, standing in enumerate(standings)])
        kept: dict[tuple[Progress, ...], Standing] = {}
        for entry in order:
            standing = standings[entry % count]
            kept.setdefault(tuple(standing.suits), standing)
            if len(kept) == self.width:
                break
        return list(kept.values())

    def _rate(self, standing: Standing) -> int:
        schedule, now = self.schedule, self.now
        in_braid = len(schedule.braid) - standing.unwound
        score = self.card_cost * standing.left + self.braid_cost * in_braid
        score -= now * (schedule.hold_cost * standing.held + schedule.field_cost * in_braid)
        for suit in range(len(standing.suits)):
            score += schedule.forecast(suit, standing.suits[suit], now)
        for since in standing.free:
            idle = min(now - since, self.idle_limit)
            score -= self.idle_gain * idle * (2 * self.idle_limit - idle) // (2 * self.idle_limit + 1)
        return score

    def _top(self, standing: Standing) -> Copy | None:
        """Of the waste."""
        schedule = self.schedule
        turned = (self.now - 1) % schedule.size + 1 if 0 < self.now <= schedule.end else min(self.now, standing.dug)
        for index in range(min(turned, standing.dug) - 1, -1, -1):
            if standing.has(schedule.talon[index]):
                return schedule.talon[index]
        return None

    def _dig(self, standing: Standing) -> None:
        """With the stock gone for good, only the cells can uncover more of the waste."""
        self.nodes += 1
        top = self._top(standing)
        if top is not None and standing.free:
            dug = standing.copy()
            dug.free.pop()
            dug.held += 1
            dug.dug = top.place
            dug.play = Play(standing.play, top, NEVER, self.now - 1)
            top = self._top(dug)
            self._play_on(dug, [] if top is None else [top.card])

    def _play_on(self, standing: Standing, cards: list[int]) -> None:
        """Follow each way of playing the cards that may now be wanted, and those that they lead to."""
        schedule = self.schedule
        self.nodes += 1
        while cards and not self.ended:
            card = cards.pop()
            counts = standing.suits[self.terms.suit[card]].counts
            if counts[card] >= counts[card - 1]:
                continue
            top = self._top(standing)
            is_in_reach = False
            latest: Copy | None = None
            turned = 0  # no card is turned so early
            for copy in schedule.copies[card]:
                if not standing.has(copy):
                    continue
                if copy is top or self._lies_open(standing, copy):
                    if not is_in_reach or (counts[card - 1] - counts[card] == 1 and self.outcomes < MOST_OUTCOMES):
                        self._send_home(standing, copy, NEVER, copy is top, cards)
                    is_in_reach = True
                elif copy.kind == IN_TALON and schedule.last_turned(copy, self.now) > turned:
                    latest, turned = copy, schedule.last_turned(copy, self.now)
            if is_in_reach:
                return
            if latest is not None and standing.free and standing.free[0] <= turned and self.outcomes < MOST_OUTCOMES:
                self._send_home(standing, latest, turned, False, cards)
        if standing.left == 0 and not self.ended:
            self.line = _line(self.form, self.state, schedule, standing.play)
            self.ended = True
        self.outcomes += 1
        self.following.append(standing)

    def _lies_open(self, standing: Standing, copy: Copy) -> bool:
        if copy.kind == IN_BRAID:
            return copy.place <= self.terms.fields + standing.unwound
        return copy.kind == IN_CELL or copy.place >= standing.dug

    def _send_home(self, before: Standing, copy: Copy, stored: int, from_waste: bool, others: list[int]) -> None:
        schedule = self.schedule
        standing = before.copy()
        standing.suits[copy.suit] = schedule.after(standing.suits[copy.suit], copy)
        standing.left -= 1
        standing.play = Play(before.play, copy, self.now, stored)
        cards = [*others, copy.card, copy.card + 1]
        if from_waste:
            top = self._top(standing)
            if top is not None:
                cards.append(top.card)
        elif copy.kind == IN_BRAID:
            standing.unwound += 1
            uncovered = self.terms.fields + standing.unwound
            if uncovered < len(schedule.braid):
                cards.append(schedule.braid[uncovered].card)
            elif uncovered > len(schedule.braid):
                standing.free.append(self.now)
        else:
            if stored == NEVER:
                standing.held -= 1
            else:
                # Of the cells that were free then, the last to become so leaves the others their longer reach.
                cell = len(standing.free) - 1
                while standing.free[cell] > stored:
                    cell -= 1
                standing.free.pop(cell)
            standing.free.append(self.now)
        self._play_on(standing, [card for card in cards if self.terms.rank[card]])


def _line(form: PackedForm, state: list[int], schedule: Schedule, play: Play | None) -> list[int]:
    """The moves in the order that a player makes them."""
    homeward: dict[int, list[Copy]] = {}
    stored: dict[int, Copy] = {}
    last = schedule.start if play is None else play.time
    while play is not None:
        homeward.setdefault(play.time, []).insert(0, play.copy)
        stored[play.stored] = play.copy
        play = play.before

    fields = [slot for slot in range(FIRST, form.first_cell) if state[slot]]
    slots = {copy: copy.place for copy in schedule.held} | dict(zip(schedule.braid, fields, strict=False))
    braid = schedule.braid[len(fields) :]
    talon = schedule.talon.copy()
    turned = schedule.start
    line: list[int] = []
    for time in range(schedule.start, last + 1):
        if schedule.start < time <= schedule.end and schedule.talon[(time - 1) % schedule.size] in talon:
            if turned == len(talon):
                line.append(DEAL)
                turned = 0
            line.append(DEAL)
            turned += 1
        for copy in homeward.get(time, []):
            if copy in slots:
                slot = slots.pop(copy)
                line.append(move(slot, HOME, 1))
                if slot < form.first_cell and braid:
                    slots[braid.pop(0)] = slot
            elif copy.kind == IN_BRAID:
                braid.pop(0)
                line.append(move(RESERVE, HOME, 1))
            else:
                line.append(move(TALON, HOME, turned))
                turned -= 1
                talon.pop(turned)
        if time in stored:
            places = [*range(form.first_cell, form.width), *range(FIRST, form.first_cell)]
            slots[stored[time]] = next(slot for slot in places if slot not in slots.values())
            line.append(move(TALON, slots[stored[time]], turned))
            turned -= 1
            talon.pop(turned)
    return line
