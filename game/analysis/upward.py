"""Finds the moves to the foundations, far faster than listing every legal move."""

from collections.abc import Iterator

from game.cards import Suit
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.parts.foundations import WholeSuit
from game.rules.parts.piles import Role


class Ascent:
    """A position from which cards are sent up one after another."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.position = game, position
        self.made: list[Move] = []
        self._sources = [name for name, pile in game.piles.items() if pile.role not in (Role.STOCK, Role.FOUNDATION)]
        self._homes: dict[Suit, list[str]] = {}
        for name, pile in game.piles.items():
            if pile.suit:
                self._homes.setdefault(pile.suit, []).append(name)
        self._takes_whole_suits = game.find(WholeSuit) is not None
        # The foundation that waits for each rank.
        self.wanted: dict[Suit, dict[int, str]] = {suit: {} for suit in game.pack.suits}
        self._note_wants(*self._homes)

    def moves(self) -> Iterator[Move]:
        """One legal move for each card that can go up, to the lowest foundation first."""
        piles, wanted = self.position.piles, self.wanted
        if self._takes_whole_suits:
            found = self._whole_suits()
        else:
            found = [
                Move(name, target)
                for name in self._sources
                if (cards := piles[name]) and (target := wanted[cards[-1].suit].get(cards[-1].rank))
            ]
        found.sort(key=lambda move: len(piles[move.target]))
        return (move for move in found if self.game.objection(self.position, move) is None)

    def direction_after(self, move: Move) -> int:
        return self.position.direction or self.game.play(self.position, move).direction

    def play(self, move: Move) -> None:
        before, self.position = self.position, self.game.play(self.position, move)
        self.made.append(move)
        if before.direction != self.position.direction:
            self._note_wants(*self._homes)
        elif move.count and (suit := self.game.piles[move.target].suit):
            self._note_wants(suit)

    def _note_wants(self, *suits: Suit) -> None:
        for suit in suits:
            self.wanted[suit] = {
                rank: name
                for name in reversed(self._homes[suit])
                if len(self.position.piles[name]) < suit.length
                for rank in self.game.piles[name].possible_ranks(self.position) or ()
            }

    def _whole_suits(self) -> list[Move]:
        piles = self.position.piles
        empty = [name for name in self.game.names(Role.FOUNDATION) if not piles[name]]
        return [
            Move(name, empty[0], size) for name in self._sources if (size := WholeSuit.on_top_of(piles[name])) and empty
        ]
