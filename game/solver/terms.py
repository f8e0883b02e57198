"""A game's rules as tables over packed cards, and the tactic that one search plays them by."""

from typing import Final

ANY_NUMBER: Final = 1 << 20


class Terms:
    """The rules, for a search to look up.

    A packed card is a small number. Each suit's cards are consecutive, in the order that a foundation takes them, with
    an unused number on either side. Twins share a number, and 0 is no card.
    """

    def __init__(self, lengths: list[int], copies: int) -> None:
        self.copies = copies
        self.total = copies * sum(lengths)
        self.rank = bytes(rank if rank <= length else 0 for length in lengths for rank in range(length + 2))
        self.suit = bytes(suit for suit, length in enumerate(lengths) for _ in range(length + 2))
        # How many cards of its suit follow a card.
        self.after = bytes(max(length - rank, 0) for length in lengths for rank in range(length + 2))
        self.cards = [card for card, rank in enumerate(self.rank) if rank]
        self.size = len(self.rank)

        nothing = bytes(self.size)
        self.builds = [nothing] * self.size  # builds[card][host]: the card may be put on that one in a row
        self.guests: list[bytes] = []  # guests[host]: the cards that may be put on it
        self.runs = [nothing] * self.size  # runs[card][host]: lying so, the two may move together
        self.starts = nothing  # the cards that an empty row takes
        self.trumps = nothing
        self.gates = nothing  # the trump that must be home before a card may follow, or 0
        self.safe_after: list[list[int]] = []  # once every copy of these is home, a card is of no use in the rows

        self.rows = 0
        self.trump_rows = 0  # the first rows, which take only trumps
        self.fields = 0
        self.cells = 0
        self.capacity = ANY_NUMBER
        self.draw = 0
        self.redeals = 0
        self.reshuffle = False
        self.deals_on_empty = False
        self.comes_back = False
        self.whole_suits = False  # go to the foundations, and single cards do not
        self.runs_start_rows = True
        self.one_or_whole_row = False
        self.strict = False
        self.cells_limit_runs = False
        self.empty_rows_double_runs = False
        self.wild = False  # two cards that take one same card may differ in which others they take
        self.twin_hosts = False  # a run is as well off on one card that takes it as on any other


class Tactic:
    """Which shortcuts one search takes, and how it ranks positions. With every default, it makes every legal move."""

    def __init__(
        self,
        *,
        settle: bool = False,
        on_demand: bool = False,
        keep_runs: bool = False,
        deadlocks: bool = False,
        bold: int = 0,
        weights: dict[str, int] | None = None,
    ) -> None:
        # Shortcuts that lose no win.
        self.settle = settle  # send up the cards that are of no use in the rows
        self.on_demand = on_demand  # turn the stock, or fill a cell, only as part of the move that needs it
        self.keep_runs = keep_runs  # move part of a run to a twin host only to free a card for a foundation
        self.deadlocks = deadlocks  # give up a position in which some card can never move
        # Shortcuts that may lose one. From 1, no card comes back from a foundation, and runs stay whole where they can.
        # From 2, cards go up sooner than is safe.
        self.bold = bold
        self.weights = weights or {}

    def weight(self, name: str) -> int:
        return self.weights.get(name, 0)
