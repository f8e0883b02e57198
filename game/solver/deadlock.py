"""Finds positions in which some card can never leave its row. For games without cells.

It plays a game that is easier than the real one: a card that has once been uncovered stays available, takes any number
of cards, and needs no place once it has left. Whatever can happen in the real game can happen in that one, so a row
that cannot be cleared even there is a proof.
"""

from typing import Final

from game.solver.stacks import EMPTY, Stack, Stacks
from game.solver.terms import Terms

PRICE: Final = 30
REWARD: Final = 600


class Deadlocks:
    def __init__(self, terms: Terms, piles: Stacks, comes_back: bool) -> None:
        self.terms = terms
        self.piles = piles
        self.comes_back = comes_back
        self.gated = [[card for card in terms.cards if terms.gates[card] == trump] for trump in range(terms.size)]
        # A fact about a card holds while its entry equals `round`, so that nothing has to be wiped.
        self.round = 0
        self.in_reach = [0] * terms.size
        self.hosting = [0] * terms.size
        self.hosted = [0] * terms.size
        self.homed = [0] * terms.size
        self.space = False
        self.credit = 10 * REWARD

    def is_worth_a_look(self) -> bool:
        """Looking costs about as much as making every move, so it is done rarely while it finds nothing."""
        self.credit += 1
        return self.credit > 0

    def found(self, rows: list[int], reserve: int, talon: bytes, counts: bytes) -> bool:
        """The list of rows is used up."""
        terms = self.terms
        self.round += 1
        self.space = False
        self.homed[0] = self.round
        for card in terms.cards:
            if terms.rank[card] == 1:
                self.homed[card - 1] = self.round
            if counts[card]:
                self.homed[card] = self.round
                if self.comes_back:
                    self.in_reach[card] = self.round
        for index in range(len(talon)):
            self._reach(talon[index])
        pile = self.piles.all[reserve]
        while pile.size:
            self._reach(pile.card)
            self._host(pile.card)
            pile = self.piles.all[pile.below]

        cleared = False
        progress = True
        while progress and not cleared:
            progress = False
            cleared = True
            for index in range(len(rows)):
                pile = self._cleared(self.piles.all[rows[index]])
                if pile.number != rows[index]:
                    rows[index] = pile.number
                    progress = True
                if pile.number != EMPTY:
                    cleared = False
                    if self.hosting[pile.card] != self.round or self.in_reach[pile.card] != self.round:
                        self._reach(pile.card)
                        self._host(pile.card)
                        progress = True
                elif not self.space:
                    self._open_space()
                    progress = True
        self.credit += REWARD * (not cleared) - PRICE
        return not cleared

    def _cleared(self, pile: Stack) -> Stack:
        """What is left of a row when all has gone that can."""
        while pile.size:
            count = 1 if self._goes_home(pile.card) else self._movable(pile)
            if count == 0:
                break
            for _ in range(count):
                self._reach(pile.card)
                self._host(pile.card)
                # Once turned up, a card may form a run with a face-up one beneath it.
                pile = self.piles.lifted(pile, 1)
        return pile

    def _movable(self, pile: Stack) -> int:
        """The length of the shortest run on top that has somewhere to go, or 0."""
        head = pile
        for count in range(1, pile.run + 1):
            if self._has_place(head.card):
                return count
            head = self.piles.all[head.below]
        return 0

    def _has_place(self, card: int) -> bool:
        return self.hosted[card] == self.round or (self.space and self.terms.starts[card] != 0)

    def _goes_home(self, card: int) -> bool:
        return self.homed[card - 1] == self.round and self.homed[self.terms.gates[card]] == self.round

    def _reach(self, card: int) -> None:
        self.in_reach[card] = self.round
        if self._has_place(card):
            self._host(card)
        self._send_home(card)

    def _send_home(self, card: int) -> None:
        while self.in_reach[card] == self.round and self.homed[card] != self.round and self._goes_home(card):
            self.homed[card] = self.round
            for other in self.gated[card]:
                self._send_home(other)
            card += 1

    def _host(self, card: int) -> None:
        if self.hosting[card] != self.round:
            self.hosting[card] = self.round
            guests = self.terms.guests[card]
            for index in range(len(guests)):
                guest = guests[index]
                self.hosted[guest] = self.round
                if self.in_reach[guest] == self.round:
                    self._host(guest)

    def _open_space(self) -> None:
        self.space = True
        for card in self.terms.cards:
            if self.terms.starts[card] and self.in_reach[card] == self.round:
                self._host(card)
