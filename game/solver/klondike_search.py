"""Searches Klondike's bit masks, for a win or for the proof that there is none."""

from heapq import heappop, heappush

from game.solver.form import PackedForm
from game.solver.klondike import CARDS, EVERY_CARD, ROWS_SHIFT, Klondike, Table, count
from game.solver.klondike_kinder import KinderKlondike
from game.solver.klondike_line import packed_line, shortened
from game.solver.search import INDEX_BITS, LAST_INDEX
from game.solver.specialist import Specialist


class KlondikeSearch(Specialist):
    """Best first within each count of cards still to be freed, and those counts in turn.

    How far the stock is turned only decides which of its cards are in reach, and moves in the rows leave that as it is.
    So a position that comes again is searched again only if it brings new cards in reach, and only those are played.
    """

    def __init__(self, form: PackedForm, state: list[int], allowance: int) -> None:
        super().__init__(form, state, allowance)
        self.game = Klondike(form, state)
        self.kinder = KinderKlondike(self.game)
        self.down_cost = form.tactic.weight("down")
        self.talon_cost = form.tactic.weight("talon")
        self.card_cost = form.tactic.weight("card")
        self.reach_gain = form.tactic.weight("reach")
        self.crowd_cost = form.tactic.weight("crowd")
        self.reached: dict[int, int] = {}  # by a position's key, the cards that have been in reach there
        self.crowds: dict[int, int] = {}
        self.tables: list[Table] = []
        self.fresh: list[int] = []
        self.queues: list[list[int]] = [[] for _ in range(self.game.start.left + 1)]
        self.waiting = 0
        self.stage = self.game.start.left
        self.winner: Table | None = None
        if self.kinder.can_be_won(self.game.start):
            self._add(self.game.start)

    def memory(self) -> int:
        return 20 * len(self.tables) + 350 * self.waiting + 140 * len(self.reached)

    def step(self) -> None:
        if self.waiting == 0:
            self.ended = True
            return
        while not self.queues[self.stage]:
            self.stage = (self.stage - 1) % len(self.queues)
        entry: int = heappop(self.queues[self.stage])
        self.waiting -= 1
        self.nodes += 1
        index = LAST_INDEX - (entry & LAST_INDEX)
        table = self.tables[index]
        children = self.game.children(table, self.fresh[index])
        # From now on it is kept only for as long as a position that waits descends from it.
        self.tables[index] = self.game.start
        self.fresh[index] = 0
        for child in children:
            if child.locked == table.locked or self.kinder.can_be_won(child):
                self._add(child)
        if table.left and not (len(children) == 1 and children[0].left == table.left):
            self.stage -= 1

    def _add(self, table: Table) -> None:
        self.nodes += 1
        reached = self.reached.get(table.key)
        if reached is None:
            reached = 0
        elif not table.reach & ~reached:
            return
        self.reached[table.key] = reached | table.reach
        if table.home == EVERY_CARD:
            self.winner = table
            self.line = packed_line(self.form, self.state, self.game, table)
            self.ended = True
        heappush(self.queues[table.left], self._rate(table) << INDEX_BITS | LAST_INDEX - len(self.tables))
        self.tables.append(table)
        self.fresh.append(table.reach & ~reached)
        self.waiting += 1

    def _rate(self, table: Table) -> int:
        score = self.down_cost * count(table.locked) + self.talon_cost * count(table.talon)
        score += self.card_cost * (CARDS - count(table.home)) - self.reach_gain * count(table.reach)
        if self.crowd_cost:
            niche = table.key >> ROWS_SHIFT << 6 | table.left
            crowd = self.crowds.get(niche, 0)
            self.crowds[niche] = crowd + 1
            score += self.crowd_cost * crowd // 64
        return score

    def shorten(self) -> None:
        if self.winner is not None:
            best = shortened(self.game, self.kinder, self.winner, self.form.tactic)
            self.line = packed_line(self.form, self.state, self.game, best)
