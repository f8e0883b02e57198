"""FreeCell and its like: one pack, all face up, where moving a run is only shorthand for moving its cards one by one.

It is best first over every single move, and the runs besides, so it finds wins and proves losses alike. Its one
shortcut is the boards' `settle`. It is quick because a move changes a position's key and score by a sum, so a position
is built only when its turn comes.
"""

from heapq import heappop, heappush
from typing import Final

from game.solver.board import FIRST, HOME, Board, move
from game.solver.piles import EMPTY, Home, Pile
from game.solver.specialist import Specialist

# What a card may lie on besides another card. No card has these numbers.
ON_TABLE: Final = 0
IN_CELL: Final = -1
AT_HOME: Final = -2

CELL: Final = 255  # stands for whichever cell is meant, in a move
INDEX_BITS: Final = 24
LAST_INDEX: Final = (1 << INDEX_BITS) - 1
SALT_BITS: Final = 54


class Node:
    """A position that has had its turn."""

    def __init__(self, before: "Node | None", rows: list[Pile], cells: list[int], home: Home, key: int) -> None:
        self.before = before
        self.rows = rows
        self.cells = cells  # the cards in them
        self.home = home
        self.key = key
        self.depth: int = 0 if before is None else before.depth + 1
        self.code = 0  # the move that led here; from a cell or a foundation, its detail is the card


class OpenCells(Specialist):
    def __init__(self, board: Board, state: list[int], allowance: int) -> None:
        super().__init__(board, state, allowance)
        terms, tactic = board.terms, board.tactic
        self.terms = terms
        self.piles = board.piles
        self.dig_cost = tactic.weight("dig")
        self.depth_cost = tactic.weight("depth")
        self.return_cost = tactic.weight("returned")
        self.wait_cost = tactic.weight("wait")
        held, crowding = tactic.weight("cell"), tactic.weight("crowding")
        self.cell_costs = [held * used + crowding * used * used // 8 for used in range(terms.cells + 2)]
        self.guests = [sum([1 << card for card in guests]) for guests in terms.guests]
        self.starters = sum([1 << card for card in terms.cards if terms.starts[card]])
        self.stride = terms.size + 2
        self.marks = [0] * (terms.size * self.stride)
        self.places_met = [0] * terms.size
        self.spent: dict[int, int] = {}

        self.seen: set[int] = set()
        self.queue: list[int] = []  # a heap, of score and index in one number
        self.parents: list[Node] = []
        self.codes: list[int] = []
        self.expanded = 0
        # _survey() leaves these behind.
        self.score = 0
        self.wanted = [0] * terms.rows

        rows = [self.piles.all[number] for number in state[FIRST : board.first_cell]]
        cells = [card for card in state[board.first_cell : board.width] if card]
        self.root = Node(None, rows, cells, board.homes.all[state[HOME]], 0)
        self._visit(self._after(self.root, 0))

    def memory(self) -> int:
        return 210 * len(self.codes) + 420 * self.expanded + self.board.memory()

    def _mark(self, card: int, place: int) -> int:
        """A key is the sum of these, for what each card lies on, less their sum at the start.

        A card only ever meets eight places, which get three bits of its own, so keys are exact. The bits below those of
        all the cards only spread the keys over the hash table.
        """
        index = card * self.stride + place + 2
        mark = self.marks[index]
        if mark == 0:
            salt = (index * index * 0x2545F491 + 1) * 0x9E3779B1 % (1 << SALT_BITS)
            mark = (self.places_met[card] << SALT_BITS + 8 + 3 * card) + salt
            self.places_met[card] += 1
            self.marks[index] = mark
        return mark

    def step(self) -> None:
        if not self.queue:
            self.ended = True
            return
        entry: int = heappop(self.queue)
        index = LAST_INDEX - (entry & LAST_INDEX)
        self._visit(self._after(self.parents[index], self.codes[index]))

    def _after(self, before: Node, code: int) -> Node:
        """The position after a move. The move 0 does nothing."""
        node = Node(before, before.rows.copy(), before.cells.copy(), before.home, before.key)
        node.code = code
        if code:
            self._make(node, code)
        return node

    def _make(self, node: Node, code: int) -> None:
        source, target, count = code & 255, code >> 8 & 255, code >> 16
        card = count
        if source == HOME:
            node.home = self.board.homes.all[self.board.homes.changed(node.home.number, card, -1)]
            old = AT_HOME
        elif source == CELL:
            node.cells.remove(card)
            old = IN_CELL
        else:
            pile = node.rows[source - FIRST]
            if count > 1:
                new = node.rows[target - FIRST].card
                node.rows[target - FIRST] = self.piles.carry(pile, count, node.rows[target - FIRST])
            for _ in range(count):
                card = pile.card
                pile = self.piles.all[pile.below]
            node.rows[source - FIRST] = pile
            old = pile.card
            if count > 1:
                node.key += self._mark(card, new) - self._mark(card, old)
                return
        if target == HOME:
            node.home = self.board.homes.all[self.board.homes.changed(node.home.number, card, 1)]
            new = AT_HOME
        elif target == CELL:
            node.cells.append(card)
            new = IN_CELL
        else:
            new = node.rows[target - FIRST].card
            node.rows[target - FIRST] = self.piles.push(node.rows[target - FIRST], card)
        node.key += self._mark(card, new) - self._mark(card, old)

    def _spent(self, home: Home) -> int:
        """A bit for each card on top of a foundation, or next for one, that is of no use in the rows."""
        cards = self.spent.get(home.number)
        if cards is None:
            cards = 0
            counts = home.counts
            for card in self.terms.cards:
                if counts[card - 1] and not counts[card + 1]:
                    is_spent = True
                    for other in self.terms.safe_after[card]:
                        is_spent = is_spent and counts[other] > 0
                    if is_spent:
                        cards |= 1 << card
            self.spent[home.number] = cards
        return cards

    def _settling_move(self, node: Node) -> int:
        spent = self._spent(node.home)
        for row in range(len(node.rows)):
            if spent >> node.rows[row].card & 1:
                return move(FIRST + row, HOME, 1)
        for card in node.cells:
            if spent >> card & 1:
                return move(CELL, HOME, card)
        return 0

    def _visit(self, node: Node) -> None:
        self.nodes += 1
        code = self._settling_move(node)
        if code or node.code == 0:
            while code:
                self._make(node, code)
                code = self._settling_move(node)
            if node.key in self.seen:
                return
            self.seen.add(node.key)
        if node.home.total == self.terms.total:
            self.line = self._line(node)
            self.ended = True
        else:
            self.expanded += 1
            self._expand(node)

    def _survey(self, node: Node) -> None:
        """Score a position, and count in each row the cards that the foundations want next."""
        counts, piles = node.home.counts, self.piles.all
        score = (
            self.depth_cost * node.depth + self.cell_costs[len(node.cells)] + self.board.lag_cost * node.home.lag // 16
        )
        for row in range(len(node.rows)):
            pile = node.rows[row]
            score += pile.cost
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
        return self.wait_cost * self.board.missing_before(counts, card) // 8

    def _expand(self, node: Node) -> None:
        self._survey(node)
        terms, counts, piles = self.terms, node.home.counts, self.piles.all
        used = len(node.cells)
        free = terms.cells - used
        hosted = 0
        empty_rows = 0
        for pile in node.rows:
            hosted |= self.guests[pile.card]
            if pile.size == 0:
                empty_rows += 1
        if empty_rows:
            hosted |= self.starters
        longest = (free + 1) << empty_rows if terms.empty_rows_double_runs else free + 1
        longest_to_empty = longest // 2 if terms.empty_rows_double_runs else longest
        into_cell = self.cell_costs[used + 1] - self.cell_costs[used]

        for row in range(len(node.rows)):
            pile = node.rows[row]
            head = pile
            for count in range(1, min(pile.run, longest) + 1):
                card = head.card
                rest = piles[head.below]
                score = self.score + rest.cost - pile.cost - self.dig_cost * count * self.wanted[row]
                if count == 1 and counts[card - 1]:
                    self._offer(node, card, rest.card, AT_HOME, move(FIRST + row, HOME, 1), score + self.dig_cost)
                if count == 1 and free:
                    cost = into_cell + self._waiting(counts, card)
                    self._offer(node, card, rest.card, IN_CELL, move(FIRST + row, CELL, 1), score + cost)
                if hosted >> card & 1:
                    # Part of a run gets to an empty row card by card, if it has to.
                    to_empty = rest.size > 0 and (count == 1 or count == min(pile.run, longest_to_empty))
                    self._offer_rows(node, FIRST + row, pile, count, card, rest.card, to_empty, score)
                head = rest

        bare = piles[EMPTY]
        for card in node.cells:
            score = self.score + self.cell_costs[used - 1] - self.cell_costs[used] - self._waiting(counts, card)
            if counts[card - 1]:
                self._offer(node, card, IN_CELL, AT_HOME, move(CELL, HOME, card), score)
            if hosted >> card & 1:
                self._offer_rows(node, CELL, bare, card, card, IN_CELL, True, score)
        if terms.comes_back and self.board.tactic.bold == 0:
            self._offer_returns(node, hosted, free)

    def _offer_returns(self, node: Node, hosted: int, free: int) -> None:
        counts, spent = node.home.counts, self._spent(node.home)
        score = self.score + self.return_cost
        for card in self.terms.cards:
            if counts[card] and not counts[card + 1] and not spent >> card & 1:
                if free:
                    self._offer(node, card, AT_HOME, IN_CELL, move(HOME, CELL, card), score + self.return_cost)
                if hosted >> card & 1:
                    self._offer_rows(node, HOME, self.piles.all[EMPTY], card, card, AT_HOME, True, score)

    def _offer_rows(
        self, node: Node, source: int, pile: Pile, detail: int, card: int, old: int, to_empty: bool, score: int
    ) -> None:
        builds = self.terms.builds[card]
        to_empty = to_empty and self.terms.starts[card] != 0
        for row in range(len(node.rows)):
            host = node.rows[row]
            if builds[host.card] or (to_empty and host.size == 0):
                to_empty = to_empty and host.size > 0
                if self._is_new(node, card, old, host.card):
                    taller = self.piles.carry(pile, detail, host) if pile.size else self.piles.push(host, card)
                    cost = taller.cost - host.cost + self.dig_cost * self.wanted[row] * (taller.size - host.size)
                    self._queue(node, move(source, FIRST + row, detail), score + cost)

    def _offer(self, node: Node, card: int, old: int, new: int, code: int, score: int) -> None:
        if self._is_new(node, card, old, new):
            self._queue(node, code, score)

    def _is_new(self, node: Node, card: int, old: int, new: int) -> bool:
        self.nodes += 1
        before = len(self.seen)
        self.seen.add(node.key + self._mark(card, new) - self._mark(card, old))
        return len(self.seen) > before

    def _queue(self, node: Node, code: int, score: int) -> None:
        # Among equals the newest comes first.
        heappush(self.queue, score << INDEX_BITS | LAST_INDEX - len(self.codes))
        self.parents.append(node)
        self.codes.append(code)

    def _line(self, last: Node) -> list[int]:
        """Plays the moves again, to put in those that settled cards, and to say which cell each means."""
        codes: list[int] = []
        node = last
        while node.before is not None:
            codes.append(node.code)
            node = node.before
        slots = self.state[: self.board.width]
        line: list[int] = []
        for code in reversed(codes):
            code = code or self._settling_move(node)
            while code:
                source, target, detail = code & 255, code >> 8 & 255, code >> 16
                card = detail if source in (HOME, CELL) else node.rows[source - FIRST].card
                if source == CELL:
                    source, detail = slots.index(card, self.board.first_cell), 1
                    slots[source] = 0
                if target == CELL:
                    target = slots.index(0, self.board.first_cell)
                    slots[target] = card
                line.append(move(source, target, detail))
                self._make(node, code)
                code = self._settling_move(node)
        return line
