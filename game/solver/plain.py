"""A search by the real rules, with no shortcut at all. It is slow, and right for any game that can be declared."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise

from game.moves import Move
from game.position import Cards, Position
from game.rules import Game
from game.rules.parts.piles import Role

MOST_POSITIONS = 150_000  # each that waits its turn takes about two kilobytes


class PlainSearch:
    """Best first. It drops no position, so running out of them proves a loss."""

    def __init__(self, game: Game, start: Position) -> None:
        self.game = game
        self.nodes = 0
        self.line: list[Move] | None = None  # that wins
        self._numbers: dict[tuple[object, ...], int] = {}
        self._seen = {self._key(start)}
        self._ways: list[tuple[int, Move]] = []  # to each position but the start: the one before, and the move
        self._waiting: list[tuple[int, int, Position]] = [(0, 1, start)]  # the second number is minus its way's index

    @property
    def is_exhausted(self) -> bool:
        return self.line is None and not self._waiting

    def run(self, stopped: Callable[[], bool]) -> None:
        game = self.game
        while self._waiting and len(self._seen) < MOST_POSITIONS and not stopped():
            _, newest_first, position = heappop(self._waiting)
            for move in game.legal_moves(position):
                after = game.play(position, move)
                self.nodes += 1
                if (key := self._key(after)) in self._seen:
                    continue
                self._seen.add(key)
                self._ways.append((-newest_first, move))
                if game.is_won(after):
                    self.line = self._way_to(len(self._ways) - 1)
                    return
                heappush(self._waiting, (self._distance(after), 1 - len(self._ways), after))

    def _way_to(self, index: int) -> list[Move]:
        line = []
        while index >= 0:
            index, move = self._ways[index]
            line.append(move)
        return line[::-1]

    def _key(self, position: Position) -> tuple[int, ...]:
        dealing = self.game.dealing
        redeals = position.redeals_used if dealing and dealing.counts_redeals else 0
        return redeals, position.direction, *map(self._number, position.piles.values())

    def _number(self, cards: Cards) -> int:
        """The same for piles that differ only in which twin lies where."""
        pile = tuple((card.suit, card.rank, card.face_up) for card in cards)
        return self._numbers.setdefault(pile, len(self._numbers))

    def _distance(self, position: Position) -> int:
        """A guess at how far a win is, which only orders the search."""
        game = self.game
        done, total = game.progress(position)
        disorder = sum(
            2 if not under.face_up else not game.goes_on(position, card, under)
            for name in game.names(Role.ROW)
            for under, card in pairwise(position.piles[name])
        )
        return 2 * (total - done) + disorder + position.redeals_used
