"""The moves of every game that builds down in rows and up on foundations."""

from game.solver.deadlock import Deadlocks
from game.solver.form import FIRST, HOME, RESERVE, TALON, PackedForm, move
from game.solver.stacks import EMPTY, Stack
from game.solver.terms import ANY_NUMBER, Tactic, Terms


class RowsForm(PackedForm):
    def __init__(self, terms: Terms, tactic: Tactic, number: int) -> None:
        super().__init__(terms, tactic, number)
        self.first_plain = FIRST + terms.trump_rows
        self.spans = [FIRST, self.first_plain, self.first_cell, self.width]
        self.rows_alike = True
        self.comes_back = terms.comes_back and tactic.bold == 0
        self.settles = tactic.settle and not terms.strict
        self.hosts_alike = tactic.keep_runs and self.has_twin_hosts()
        self.keeps_runs = tactic.bold > 0 or self.hosts_alike
        self.deadlocks = Deadlocks(terms, self.piles, self.comes_back) if tactic.deadlocks and not terms.cells else None
        self.surveys = 0
        self.last_hosted = [0] * terms.size
        self.has_empty_row = False
        self.nowhere: list[int] = []
        self.lends = terms.wild and tactic.bold < 2
        self.dig_cost = tactic.weight("dig")

    def has_twin_hosts(self) -> bool:
        """Whether a run is as well off on one card that takes it as on the other.

        It can cross to the other whenever that is free, and back. The only thing that tells the two apart is which of
        them can go home, so the crossing can wait until then. With a third host, the first that is free need not be
        the one that is wanted; and under a limit on runs, the way back may be shut.
        """
        terms = self.terms
        most_hosts = terms.copies * max(sum(hosts) for hosts in terms.builds)
        return terms.twin_hosts and most_hosts <= 2 and not terms.cells_limit_runs

    def bounds(self, state: list[int]) -> list[int]:
        return self.spans

    def expand(self, state: list[int]) -> list[list[int]]:
        children: list[list[int]] = []
        counts = self.homes.all[state[HOME]].counts
        deadlocks = self.deadlocks
        if deadlocks is not None and deadlocks.is_worth_a_look():
            rows = state[FIRST : self.first_cell]
            if deadlocks.found(rows, state[RESERVE], self.talons.all[state[TALON]], counts):
                return children
        self.survey(state)
        self.add_moves(state, counts, children)
        if self.settles:
            for child in children:
                while self.settle(child):
                    pass
        return children

    def add_moves(self, state: list[int], counts: bytes, children: list[list[int]]) -> None:
        self.add_row_moves(state, counts, ANY_NUMBER, children)
        self.add_returns(state, counts, children)

    def add_row_moves(self, state: list[int], counts: bytes, free_cells: int, children: list[list[int]]) -> None:
        piles = self.piles.all
        for source in range(FIRST, self.first_cell):
            pile = piles[state[source]]
            if pile.size == 0:
                continue
            if self.takes(counts, pile.card):
                children.append(self.sent_up(state.copy(), source))
            head = pile
            for count in range(1, pile.run + 1):
                if self.may_lift(pile, count):
                    only_to_empty = self.splits_in_vain(head, counts)
                    if not (only_to_empty and self.tactic.bold):
                        for target in self.targets(state, head.card):
                            bare = state[target] == EMPTY
                            allowed = target != source and (bare or not only_to_empty)
                            if allowed and self.may_carry(state, count, bare, free_cells):
                                children.append(self.carried(state.copy(), source, target, count))
                head = piles[head.below]

    def may_lift(self, pile: Stack, count: int) -> bool:
        if self.terms.one_or_whole_row:
            return count == 1 or count == pile.size
        if self.terms.strict:
            for _ in range(count):
                pile = self.piles.all[pile.below]
            return pile.size == 0 or pile.down
        return True

    def may_carry(self, state: list[int], count: int, to_empty: bool, free_cells: int) -> bool:
        if count == 1:
            return True
        if to_empty and not self.terms.runs_start_rows:
            return False
        if not self.terms.cells_limit_runs:
            return True
        limit = free_cells + 1
        if self.terms.empty_rows_double_runs:
            for row in range(FIRST, self.first_cell):
                if state[row] == EMPTY:
                    limit *= 2
            if to_empty:
                limit //= 2
        return count <= limit

    def splits_in_vain(self, head: Stack, counts: bytes) -> bool:
        if not self.keeps_runs or head.run == 1 or not head.built:
            return False
        host = self.piles.all[head.below].card
        if self.takes(counts, host):
            return False
        # Moving on or off a wild card changes what the row can take.
        return not (self.lends and self.terms.trumps[host] + self.terms.trumps[head.card] > 0)

    def survey(self, state: list[int]) -> None:
        """Note which cards have a row to go to, so that targets() can turn the rest away at once."""
        self.surveys += 1
        self.has_empty_row = False
        for row in range(FIRST, self.first_cell):
            top = self.piles.all[state[row]].card
            if top == 0:
                self.has_empty_row = True
            guests = self.terms.guests[top]
            for index in range(len(guests)):
                self.last_hosted[guests[index]] = self.surveys

    def targets(self, state: list[int], card: int) -> list[int]:
        """The rows that take a card. Of those that are alike, one is enough."""
        terms = self.terms
        may_start = self.has_empty_row and terms.starts[card] != 0
        if not may_start and self.last_hosted[card] != self.surveys:
            return self.nowhere
        builds = terms.builds[card]
        found: list[int] = []
        may_build = True
        for row in range(FIRST if terms.trumps[card] else self.first_plain, self.first_cell):
            pile = self.piles.all[state[row]]
            if pile.size:
                if builds[pile.card] and may_build and pile.size < terms.capacity:
                    found.append(row)
                    may_build = not self.hosts_alike
            elif may_start:
                found.append(row)
                may_start = row < self.first_plain or not self.rows_alike
        return found

    def add_returns(self, state: list[int], counts: bytes, children: list[list[int]]) -> None:
        for card in self.returnable(counts):
            for target in self.targets(state, card):
                child = self.brought_back(state.copy(), card, target)
                self.put(child, target, card)
                children.append(child)

    def returnable(self, counts: bytes) -> list[int]:
        """The top cards of the foundations that it may be worth bringing back."""
        if not self.comes_back:
            return []
        return [
            card
            for card in range(1, len(counts) - 1)
            if counts[card] > counts[card + 1]
            and self.terms.rank[card]
            and not (self.settles and self.is_spent(counts, card))
        ]

    def brought_back(self, state: list[int], card: int, target: int) -> list[int]:
        state[HOME] = self.homes.changed(state[HOME], card, -1)
        state.append(move(HOME, target, card))
        return state

    def put(self, state: list[int], row: int, card: int) -> None:
        state[row] = self.piles.push(self.piles.all[state[row]], card).number

    def lift(self, state: list[int], source: int, count: int) -> None:
        """Take cards off a row or the reserve. The reserve fills a row that this empties."""
        left = self.piles.lifted(self.piles.all[state[source]], count)
        state[source] = left.number
        if left.size == 0 and state[RESERVE] != EMPTY:
            card = self.piles.all[state[RESERVE]].card
            if source >= self.first_plain or self.terms.trumps[card]:
                self.put(state, source, card)
                self.lift(state, RESERVE, 1)

    def carried(self, state: list[int], source: int, target: int, count: int) -> list[int]:
        piles = self.piles
        state[target] = piles.carry(piles.all[state[source]], count, piles.all[state[target]]).number
        self.lift(state, source, count)
        state.append(move(source, target, count))
        return state

    def sent_up(self, state: list[int], source: int) -> list[int]:
        self.send_home(state, self.piles.all[state[source]].card)
        self.lift(state, source, 1)
        state.append(move(source, HOME, 1))
        return state

    def is_spent(self, counts: bytes, card: int) -> bool:
        """Whether all that could be built on a card, and on those in turn, can go home instead."""
        terms = self.terms
        slack = self.tactic.bold - 1
        for other in terms.safe_after[card]:
            if counts[other] < terms.copies and not (
                slack > 0 and (terms.rank[other] <= slack or counts[other - slack] == terms.copies)
            ):
                return False
        return True

    def settle(self, state: list[int]) -> bool:
        """Send up the spent cards that are in reach, and say whether there were any."""
        before = state[HOME]
        counts = self.homes.all[before].counts
        for row in range(FIRST, self.first_cell):
            pile = self.piles.all[state[row]]
            # Which card the reserve gives to which row can depend on when a row is emptied.
            refills = pile.size == 1 and state[RESERVE] != EMPTY and self.tactic.bold == 0
            if self.takes(counts, pile.card) and not refills and self.is_spent(counts, pile.card):
                self.sent_up(state, row)
                counts = self.homes.all[state[HOME]].counts
        return state[HOME] != before

    def rate(self, state: list[int]) -> int:
        piles = self.piles.all
        home = self.homes.all[state[HOME]]
        score = self.lag_cost * home.lag // 16
        niche = state[TALON] * 7919 + state[RESERVE]
        for row in range(FIRST, self.first_cell):
            pile = piles[state[row]]
            score += pile.cost
            niche += pile.core * (pile.core + 40503) % 1000003
            if self.dig_cost:
                score += self.dig_cost * self._digging(pile, home.counts)
        self.niche = niche
        return score

    def _digging(self, pile: Stack, counts: bytes) -> int:
        """How much lies on the cards that the foundations want next."""
        total = 0
        depth = 0
        while pile.size:
            if counts[pile.card] < counts[pile.card - 1]:
                total += depth
            if pile.run == 1:
                depth += 1
            pile = self.piles.all[pile.below]
        return total
