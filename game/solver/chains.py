"""Golf, TriPeaks and Black Hole. A position is one number: the cards left, the rank on top, and the stock used."""

from typing import Final

from game.solver.depth_first import Maze

DEAL: Final = -1
_RANK_BITS: Final = 5


class ChainMaze(Maze):
    """Cards go by their index in `ranks`. `covers[card]` has a bit for each card that must go before it."""

    def __init__(
        self, ranks: list[int], covers: list[int], stock: list[int], takes: list[list[int]], ring: int
    ) -> None:
        self.ranks = ranks
        self.covers = covers
        self.stock = stock  # in the order that it is dealt
        self.ring = ring  # how many ranks there are, if they wrap, are odd in number, and no stock is left; else 0
        self.shift = _RANK_BITS + len(stock).bit_length()
        # The cards that each rank takes. Those that cover most come last, and so are tried first.
        beneath = [sum(cover >> card & 1 for cover in covers) for card in range(len(ranks))]
        by_depth = sorted(range(len(ranks)), key=beneath.__getitem__)
        self.guests = [[card for card in by_depth if ranks[card] in wanted] for wanted in takes]
        self.of_rank = [[card for card in by_depth if ranks[card] == rank] for rank in range(len(takes))]
        self.hosts = [[host for host in range(len(takes)) if rank in takes[host]] for rank in range(len(takes))]
        self.is_straight = all(abs(host - rank) == 1 for rank, hosts in enumerate(self.hosts) for host in hosts)
        self.coming = [[stock[dealt:].count(rank) for rank in range(len(takes))] for dealt in range(len(stock))]
        self.counts = [0] * len(takes)
        self.steps = [0] * len(takes)

    def start(self, top: int) -> int:
        return ((1 << len(self.ranks)) - 1) << self.shift | top

    def is_won(self, state: int) -> bool:
        return state >> self.shift == 0

    def children(self, state: int) -> list[int]:
        left = state >> self.shift
        top = state & ((1 << _RANK_BITS) - 1)
        dealt = (state >> _RANK_BITS) & ((1 << (self.shift - _RANK_BITS)) - 1)
        found: list[int] = []
        if dealt < len(self.stock) and self._has_enough_hosts(left, dealt):
            found.append(left << self.shift | (dealt + 1) << _RANK_BITS | self.stock[dealt])
        for card in self.guests[top]:
            if left >> card & 1 and not left & self.covers[card]:
                found.append((left ^ 1 << card) << self.shift | dealt << _RANK_BITS | self.ranks[card])
        if self.ring and len(found) > 1 and not self._ranks_could_chain(left, top - 1):
            return []
        return found

    def card_played(self, state: int, child: int) -> int:
        gone = (state ^ child) >> self.shift
        return gone.bit_length() - 1 if gone else DEAL

    def _has_enough_hosts(self, left: int, dealt: int) -> bool:
        """After a deal, each card left needs one of its own to go on, from the rows or the stock.

        Where ranks do not wrap, serving them from the lowest up, each with the lowest host, serves all if any way does.
        """
        if not self.is_straight:
            return True
        counts, spare, coming = self.counts, self.steps, self.coming[dealt]
        for rank in range(len(counts)):
            count = 0
            for card in self.of_rank[rank]:
                count += left >> card & 1
            counts[rank] = count
            spare[rank] = count + coming[rank]
        for rank in range(len(counts)):
            wanting = counts[rank]
            for host in self.hosts[rank]:
                served = min(wanting, spare[host])
                spare[host] -= served
                wanting -= served
            if wanting:
                return False
        return True

    def _ranks_could_chain(self, left: int, first: int) -> bool:
        """Whether the cards left could be played if none covered another. If not, they cannot be played as they lie.

        A chain is a walk round the ring of ranks. Each card is stepped onto and off, but the last, so the steps on the
        two sides of a rank add up to a known number. On an odd ring that settles them all, given the last rank; none
        may be negative, and together they must join the first rank to every card.
        """
        ring, counts = self.ring, self.counts
        for rank in range(ring):
            count = 0
            for card in self.of_rank[(first + rank) % ring + 1]:
                count += left >> card & 1
            counts[rank] = count
        return any(counts[last] and self._could_end_at(last) for last in range(ring))

    def _could_end_at(self, last: int) -> bool:
        ring, counts, steps = self.ring, self.counts, self.steps
        twice = 0
        for rank in range(ring):
            steps[rank] = 2 * counts[rank] + (1 if rank == 0 else 0) - (1 if rank == last else 0)
            twice = steps[rank] - twice
        before = twice // 2  # between the highest rank and the first
        for rank in range(ring):
            before = steps[rank] - before
            if before < 0:
                return False
            steps[rank] = before  # now those between this rank and the next
        up, down = 0, ring - 1
        while up < down and steps[up]:
            up += 1
        while up < down and steps[down]:
            down -= 1
        return not any(counts[rank] for rank in range(up + 1, down + 1))
