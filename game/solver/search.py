"""The one search: best first within each stage of a game, and the stages in turn.

With one stage that is plain best-first search; with many it is a beam that widens with every sweep. Either way it drops
no position, so running out of them means that none of the form's moves leads to a win.
"""

from heapq import heappop, heappush
from typing import Final

from game.solver.form import PackedForm

INDEX_BITS: Final = 24
LAST_INDEX: Final = (1 << INDEX_BITS) - 1


def crowd(niches: dict[int, int], niche: int, score: int) -> int:
    """Counts a position in, and says how many of its kind have come since the best of them."""
    entry = niches.get(niche)
    entry = score << INDEX_BITS if entry is None or score < entry >> INDEX_BITS else entry + 1
    niches[niche] = entry
    return entry & LAST_INDEX


class Search:
    def __init__(self, form: PackedForm, roots: list[list[int]]) -> None:
        self.form = form
        self.seen: set[tuple[int, ...]] = set()
        self.keys: list[tuple[int, ...]] = []
        self.parents: list[int] = []  # of root n, -1 - n
        self.queues: list[list[int]] = []  # a heap for each stage, of score and index in one number
        self.waiting = 0
        self.stage = 0
        self.niches: dict[int, int] = {}  # best score and size of crowd, in one number
        self.crowd_cost = form.tactic.weight("crowd")
        self.nodes = 0  # positions generated, repeats included
        self.winner = -1
        for number, root in enumerate(roots):
            self._add(root, -1 - number)

    def is_over(self) -> bool:
        return self.winner >= 0 or self.waiting == 0

    def memory(self) -> int:
        """About how many bytes the search holds."""
        return len(self.keys) * (230 + 8 * self.form.width) + 110 * len(self.niches) + self.form.memory()

    def run(self, nodes: int) -> None:
        """Go on for about so many more positions."""
        stop = self.nodes + nodes
        while self.nodes < stop and not self.is_over():
            queue = self.queues[self.stage]
            if queue:
                entry: int = heappop(queue)
                self.waiting -= 1
                self.nodes += 1
                index = LAST_INDEX - (entry & LAST_INDEX)
                for child in self.form.expand(list(self.keys[index])):
                    self._add(child, index)
                # A line that is getting better is followed before the stage is left.
                if queue and queue[0] >> INDEX_BITS < entry >> INDEX_BITS:
                    continue
            self.stage = (self.stage + 1) % len(self.queues)

    def _add(self, state: list[int], parent: int) -> None:
        form = self.form
        self.nodes += 1
        key = form.key(state)
        index = len(self.keys)
        self.seen.add(form.likeness(key))
        if len(self.seen) == index:
            return
        self.keys.append(key)
        self.parents.append(parent)
        if form.is_won(state):
            self.winner = index
        score = form.rate(state)
        if self.crowd_cost:
            score += self.crowd_cost * crowd(self.niches, form.niche, score) // 8
        while len(self.queues) <= form.stage:
            self.queues.append([])
        # Among equals the newest comes first.
        heappush(self.queues[form.stage], score << INDEX_BITS | LAST_INDEX - index)
        self.waiting += 1

    def path(self) -> tuple[int, list[tuple[int, ...]]]:
        """The number of the root that won, and the keys from there to the win."""
        keys: list[tuple[int, ...]] = []
        index = self.winner
        while index >= 0:
            keys.append(self.keys[index])
            index = self.parents[index]
        return -1 - index, keys[::-1]
