"""Finds the best way to the next new card, by a best-first search over the cards that are known."""

from heapq import heappop, heappush
from typing import Final

from game.advice.tableau.moves import Moves, Step
from game.advice.tableau.rating import Rating
from game.advice.tableau.table import Table
from game.advice.tableau.terms import UNLIMITED, Effort

_NODES: Final = 1 << 20  # a score and a node's number go in one integer
_NONE: Final = -1


class Tree:
    """The positions that are found from one. Node 0 is that one."""

    def __init__(self, moves: Moves, rating: Rating, root: list[int], passes_unknown: bool) -> None:
        self.table: Table = moves.table
        self.moves = moves
        self.rating = rating
        self.passes_unknown = passes_unknown  # play goes on round a card that turns up, as if it were of no use
        self.numbers: dict[int, int] = {}
        self.steps: list[Step] = []
        self.parents: list[int] = []
        self.ratings: list[int] = []
        self.spent: list[int] = []  # on the moves to it
        self.waiting: list[int] = []
        self.reveals: list[int] = []
        self.resting = _NONE  # the best node at which play could stop
        self.resting_has_free_turn = False
        self.winner = _NONE
        self.looked_at = 0
        self._add(Step(root, 0, 0, 0), _NONE, 0)

    def score(self, node: int) -> int:
        return self.ratings[node] + self.spent[node]

    def is_over(self) -> bool:
        return self.winner != _NONE or not len(self.waiting)

    def grow(self, positions: int) -> None:
        while (self.looked_at < positions or self.resting == _NONE) and not self.is_over():
            node = heappop(self.waiting) % _NODES
            steps = self.moves.of(self.steps[node].state)
            if not self.moves.is_forced and (self.resting == _NONE or self.score(node) < self.score(self.resting)):
                self.resting = node
                self.resting_has_free_turn = self.moves.has_free_turn
            for step in steps:
                self._add(step, node, self.spent[node] + self._price(step))

    def path(self, node: int) -> list[Step]:
        steps: list[Step] = []
        while node:
            steps.append(self.steps[node])
            node = self.parents[node]
        steps.reverse()
        return steps

    def _price(self, step: Step) -> int:
        table = self.table
        price = table.weights.move + table.weights.deal * step.deals
        if step.source == table.talon and table.has_unseen_stock and table.layout.redeals == UNLIMITED:
            price += table.weights.haste
        return price

    def _add(self, step: Step, parent: int, spent: int) -> None:
        self.looked_at += 1
        code = self.table.code(step.state)
        node = self.numbers.get(code, _NONE)
        if node != _NONE:
            # A shorter way will do for the very same position, but not for one with its piles in another order.
            known = self.steps[node]
            if spent < self.spent[node] and step.reveals == known.reveals and step.state == known.state:
                self.steps[node] = step
                self.parents[node] = parent
                self.spent[node] = spent
            return
        node = len(self.steps)
        self.numbers[code] = node
        self.steps.append(step)
        self.parents.append(parent)
        self.ratings.append(self.rating.of(step.state))
        self.spent.append(spent)
        if self.table.is_won(step.state):
            self.winner = node
        elif step.reveals and not self.passes_unknown:
            self.reveals.append(node)
        else:
            heappush(self.waiting, self.score(node) * _NODES + node)


class Search:
    def __init__(self, table: Table, effort: Effort) -> None:
        self.table = table
        self.effort = effort
        self.moves = Moves(table)
        self.rating = Rating(table)
        self.then_deals = False

    def best_line(self) -> list[Step]:
        """It ends with a win, with a card that turns up, before a deal, or at a better position than the first."""
        table = self.table
        may_deal = table.has_unseen_stock or table.layout.may_deal
        tree = Tree(self.moves, self.rating, table.start(), False)
        tree.grow(self.effort.usual)
        while not (may_deal or self._has_a_line(tree) or tree.is_over() or tree.looked_at >= self.effort.most):
            tree.grow(2 * tree.looked_at)
        if tree.winner != _NONE:
            return tree.path(tree.winner)
        if len(tree.reveals):
            node = self._best_reveal(tree)
            if not may_deal or tree.resting == _NONE or tree.resting_has_free_turn:
                return tree.path(node)
            if tree.score(node) < tree.score(tree.resting) + table.weights.patience:
                return tree.path(node)
        line = tree.path(tree.resting)
        self.then_deals = may_deal
        if may_deal and table.rules.must_fill_rows:
            for step in self._filling(tree.steps[tree.resting].state):
                line.append(step)
            if not self.then_deals:
                return tree.path(self._best_reveal(tree) if len(tree.reveals) else tree.resting)
        return line

    def _has_a_line(self, tree: Tree) -> bool:
        """While a card is hidden, only turning one up is worth stopping for."""
        return len(tree.reveals) > 0 if sum(self.table.layout.unseen) else tree.resting > 0

    def _best_reveal(self, tree: Tree) -> int:
        """Of the few that look best, the one that leaves most to do even if the new card is of no use."""
        ranked: list[int] = []
        for node in tree.reveals:
            heappush(ranked, tree.score(node) * _NODES + node)
        best = ranked[0] % _NODES
        if len(ranked) == 1:
            return best
        lowest = 0
        tried = 0
        tried_from = [0] * self.table.homes
        while len(ranked) and tried < self.effort.finalists:
            node = heappop(ranked) % _NODES
            # The best few are often one line with small changes, so no pile may have more than half of them.
            if 2 * tried_from[tree.steps[node].source] >= self.effort.finalists:
                continue
            tried_from[tree.steps[node].source] += 1
            sequel = Tree(self.moves, self.rating, tree.steps[node].state, True)
            sequel.grow(self.effort.sequel)
            gain = 0 if sequel.resting == _NONE else sequel.score(sequel.resting) - tree.ratings[node]
            score = tree.score(node) + gain * self.table.weights.outlook // 64
            if not tried or score < lowest:
                best = node
                lowest = score
            tried += 1
        return best

    def _filling(self, state: list[int]) -> list[Step]:
        """The moves that leave a card in each row, and the rows at their best for the deal."""
        self.rating.before_deal = True
        self.moves.splits_runs = True
        tree = Tree(self.moves, self.rating, state, False)
        tree.grow(self.effort.usual)
        self.rating.before_deal = False
        self.moves.splits_runs = False
        for place in range(self.table.piles):
            if not tree.steps[tree.resting].state[place]:
                self.then_deals = False
        return tree.path(tree.resting)
