"""Finds a position of Yukon or Scorpion in which some card can never get off the card that it lies on.

It plays a kinder game, in which a card that has once been laid bare stays so, and takes any number of guests. Two cards
that lie on each other are parted only by a move of the upper one, so whatever parts them in the real game does here.
"""

from game.solver.stacks import Stacks
from game.solver.terms import Terms


class Tangles:
    """For a pack with one copy of each card."""

    def __init__(self, terms: Terms, piles: Stacks, whole_suits: bool) -> None:
        self.terms = terms
        self.piles = piles
        self.whole_suits = whole_suits  # the aim is to put each card on its host, and none goes home alone
        self.hosts = [[host for host in terms.cards if terms.builds[card][host]] for card in range(terms.size)]
        self.above = [0] * terms.size
        self.below = [0] * terms.size
        self.down = [False] * terms.size
        self.bare = [False] * terms.size
        self.parted = [False] * terms.size
        self.home = [False] * terms.size

    def found(self, rows: list[int], stock: bytes, counts: bytes) -> bool:
        waiting = self._survey(rows, counts)
        bare, parted, home = self.bare, self.parted, self.home
        for index in range(len(stock)):
            bare[stock[index]] = True
        has_room = self.whole_suits or 0 in rows
        changed = True
        while changed and waiting:
            changed = False
            unsettled: list[int] = []
            for card in waiting:
                if not bare[card] and parted[self.above[card]]:
                    bare[card] = changed = True
                if bare[card] and home[card - 1] and not self.whole_suits:
                    home[card] = changed = True
                if not parted[card] and (home[card] or self._can_move(card, has_room)):
                    parted[card] = changed = True
                    has_room = has_room or self.below[card] == 0
                if not (bare[card] and parted[card] if self.whole_suits else home[card]):
                    unsettled.append(card)
            waiting = unsettled
        if not self.whole_suits:
            return len(waiting) > 0
        return any(not parted[card] and not self.terms.builds[card][self.below[card]] for card in waiting)

    def _survey(self, rows: list[int], counts: bytes) -> list[int]:
        for card in range(len(counts)):
            self.bare[card] = self.parted[card] = False
            self.home[card] = counts[card] > 0
        self.parted[0] = True  # what lies on a top card
        cards: list[int] = []
        for row in rows:
            pile = self.piles.all[row]
            above = 0
            while pile.size:
                card = pile.card
                self.above[card], self.down[card] = above, pile.down
                pile = self.piles.all[pile.below]
                self.below[card] = pile.card
                cards.append(card)
                above = card
        return cards

    def _can_move(self, card: int, has_room: bool) -> bool:
        if self.down[card] and not self.bare[card]:
            return False
        if has_room and self.terms.starts[card]:
            return True
        return any(self.bare[host] for host in self.hosts[card])
