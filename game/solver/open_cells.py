"""FreeCell and its like: one pack, all face up, in rows and perhaps cells.

It is best first over every move, so it finds wins and proves losses alike. Its one shortcut is the forms' `settle`. It
is quick because a move changes a position's key and score by a sum, so a position is built only when its turn comes.
"""

from heapq import heappop, heappush

from game.solver.form import FIRST, HOME, PackedForm, move
from game.solver.open_table import AT_HOME, CELL, IN_CELL, Node, OpenTable
from game.solver.search import INDEX_BITS, LAST_INDEX, crowd
from game.solver.specialist import Specialist
from game.solver.stacks import EMPTY, Stack


def _niche(pile: Stack) -> int:
    return pile.core * (pile.core + 40503) % 1000003


class OpenCells(Specialist):
    def __init__(self, form: PackedForm, state: list[int], allowance: int) -> None:
        super().__init__(form, state, allowance)
        terms, tactic = form.terms, form.tactic
        self.terms = terms
        self.piles = form.piles
        self.rules = OpenTable(form, state)
        self.dig_cost = tactic.weight("dig")
        self.depth_cost = tactic.weight("depth")
        self.return_cost = tactic.weight("returned")
        self.wait_cost = tactic.weight("wait")
        held, crowding = tactic.weight("cell"), tactic.weight("crowding")
        self.cell_costs = [held * used + crowding * used * used // 8 for used in range(terms.cells + 2)]
        self.crowd_cost = tactic.weight("crowd")
        self.comes_back = terms.comes_back and tactic.bold == 0
        self.last_hosted = [-1] * terms.size  # the last position in which each card had a host
        self.crowds: dict[int, int] = {}  # best score and size of crowd, in one number

        self.seen: set[int] = set()
        self.queue: list[int] = []  # a heap, of score and index in one number
        self.parents: list[Node] = []
        self.codes: list[int] = []
        self.expanded = 0
        # _survey() leaves these behind.
        self.score = 0
        self.niche = 0  # shared by positions that differ only by idle moves
        self.has_empty_row = False
        self.wanted = [0] * terms.rows

        rows = [self.piles.all[number] for number in state[FIRST : form.first_cell]]
        cells = [card for card in state[form.first_cell : form.width] if card]
        root = Node(None, rows, cells, form.homes.all[state[HOME]], 0)
        self._visit(self.rules.after(root, 0))

    def memory(self) -> int:
        return (
            210 * len(self.codes)
            + (300 + 10 * self.form.width) * self.expanded
            + 100 * len(self.crowds)
            + self.form.memory()
        )

    def step(self) -> None:
        if not self.queue:
            self.ended = True
            return
        entry: int = heappop(self.queue)
        index = LAST_INDEX - (entry & LAST_INDEX)
        self._visit(self.rules.after(self.parents[index], self.codes[index]))

    def _visit(self, node: Node) -> None:
        self.nodes += 1
        code = self.rules.settling_move(node)
        if code or node.code == 0:
            while code:
                self.rules.make(node, code)
                code = self.rules.settling_move(node)
            if node.key in self.seen:
                return
            self.seen.add(node.key)
        if node.home.total == self.terms.total:
            self.line = self.rules.line(node)
            self.ended = True
        else:
            self.expanded += 1
            self._expand(node)

    def _survey(self, node: Node) -> None:
        """Score a position, note which cards have a host, and count in each row those that go home next."""
        counts, piles = node.home.counts, self.piles.all
        score = (
            self.depth_cost * node.depth + self.cell_costs[len(node.cells)] + self.form.lag_cost * node.home.lag // 16
        )
        self.niche = 0
        for row in range(len(node.rows)):
            pile = node.rows[row]
            score += pile.cost
            self.niche += _niche(pile)
            guests = self.terms.guests[pile.card]
            for index in range(len(guests)):
                self.last_hosted[guests[index]] = self.expanded
            wanted = 0
            depth = 0
            while pile.size:
                if counts[pile.card - 1]:
                    wanted += 1
                    score += self.dig_cost * depth
                depth += 1
                pile = piles[pile.below]
            self.wanted[row] = wanted
        for card in node.cells:
            score += self._waiting(counts, card)
        self.score = score

    def _waiting(self, counts: bytes, card: int) -> int:
        return self.wait_cost * self.form.missing_before(counts, card) // 8

    def _has_row(self, card: int) -> bool:
        return self.last_hosted[card] == self.expanded or (self.has_empty_row and self.terms.starts[card] != 0)

    def _expand(self, node: Node) -> None:
        self._survey(node)
        terms, counts = self.terms, node.home.counts
        used = len(node.cells)
        free = terms.cells - used
        empty_rows = 0
        for pile in node.rows:
            if pile.size == 0:
                empty_rows += 1
        self.has_empty_row = empty_rows > 0
        longest = longest_to_empty = free + 1 if terms.cells_limit_runs else terms.total
        if terms.empty_rows_double_runs:
            longest <<= empty_rows
            longest_to_empty = longest // 2
        for row in range(len(node.rows)):
            self._offer_from_row(node, row, longest, longest_to_empty if terms.runs_start_rows else 1)

        bare = self.piles.all[EMPTY]
        for card in node.cells:
            score = self.score + self.cell_costs[used - 1] - self.cell_costs[used] - self._waiting(counts, card)
            if counts[card - 1] and self._is_new(node, card, IN_CELL, AT_HOME):
                self._queue(node, move(CELL, HOME, card), score, self.niche)
            if self._has_row(card):
                self._offer_rows(node, move(CELL, 0, card), bare, card, IN_CELL, True, score, self.niche)
        if self.comes_back:
            self._offer_returns(node)

    def _offer_from_row(self, node: Node, row: int, longest: int, longest_to_empty: int) -> None:
        counts, used = node.home.counts, len(node.cells)
        head = pile = node.rows[row]
        for count in range(1, min(pile.run, longest) + 1):
            card = head.card
            rest = self.piles.all[head.below]
            score = self.score + rest.cost - pile.cost - self.dig_cost * count * self.wanted[row]
            niche = self.niche - _niche(pile) + _niche(rest)
            if count == 1 and counts[card - 1] and self._is_new(node, card, rest.card, AT_HOME):
                self._queue(node, move(FIRST + row, HOME, 1), score + self.dig_cost, niche)
            if count == 1 and used < self.terms.cells and self._is_new(node, card, rest.card, IN_CELL):
                cost = self.cell_costs[used + 1] - self.cell_costs[used] + self._waiting(counts, card)
                self._queue(node, move(FIRST + row, CELL, 1), score + cost, niche)
            if self._has_row(card):
                to_empty = rest.size > 0 and count <= longest_to_empty
                self._offer_rows(node, move(FIRST + row, 0, count), pile, card, rest.card, to_empty, score, niche)
            head = rest

    def _offer_returns(self, node: Node) -> None:
        counts, spent, bare = node.home.counts, self.rules.spent(node.home), self.piles.all[EMPTY]
        score = self.score + self.return_cost
        for card in range(1, len(counts) - 1):
            if counts[card] > counts[card + 1] and self.terms.rank[card] and not spent[card]:
                if len(node.cells) < self.terms.cells and self._is_new(node, card, AT_HOME, IN_CELL):
                    self._queue(node, move(HOME, CELL, card), score + self.return_cost, self.niche)
                if self._has_row(card):
                    self._offer_rows(node, move(HOME, 0, card), bare, card, AT_HOME, True, score, self.niche)

    def _offer_rows(
        self, node: Node, code: int, pile: Stack, card: int, old: int, to_empty: bool, score: int, niche: int
    ) -> None:
        """The move lacks its target. The score and the niche are for the position with the cards lifted."""
        builds = self.terms.builds[card]
        to_empty = to_empty and self.terms.starts[card] != 0
        for row in range(len(node.rows)):
            host = node.rows[row]
            if builds[host.card] or (to_empty and host.size == 0):
                to_empty = to_empty and host.size > 0
                if self._is_new(node, card, old, host.card):
                    taller = self.piles.carry(pile, code >> 16, host) if pile.size else self.piles.push(host, card)
                    cost = taller.cost - host.cost + self.dig_cost * self.wanted[row] * (taller.size - host.size)
                    self._queue(node, code | FIRST + row << 8, score + cost, niche - _niche(host) + _niche(taller))

    def _is_new(self, node: Node, card: int, old: int, new: int) -> bool:
        self.nodes += 1
        before = len(self.seen)
        self.seen.add(node.key + (self.rules.mark(card, new) - self.rules.mark(card, old)))
        return len(self.seen) > before

    def _queue(self, node: Node, code: int, score: int, niche: int) -> None:
        if self.crowd_cost:
            score += self.crowd_cost * crowd(self.crowds, niche, score) // 8
        # Among equals the newest comes first.
        heappush(self.queue, score << INDEX_BITS | LAST_INDEX - len(self.codes))
        self.parents.append(node)
        self.codes.append(code)
