"""Packs the games whose cards only ever leave, Pyramid and the Golf family, for a depth-first search."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import pairwise

from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.aims import AllHome, ClearRows
from game.rules.parts.building import FaceUp, TopCard
from game.rules.parts.covering import TurnUncovered, Uncovered
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.foundations import NoReturn
from game.rules.parts.matching import Adjacent, Alone, Pairing, Played
from game.rules.parts.piles import Role
from game.rules.parts.rows import TurnUp
from game.rules.parts.scope import WITH_STOCK, Scope, kinds
from game.rules.parts.stock import TakesNothing
from game.solver import chains, pairs
from game.solver.depth_first import DepthFirst, Maze

SLICE = 2000  # positions between looks at the clock
MEMORY = 380 << 20

_CLEARING = Scope(kinds(None, ClearRows) | kinds(Role.ROW, TakesNothing)).allowing(
    Role.ROW, TopCard, Uncovered, TurnUncovered
)
_CHAIN_WITH_STOCK = _CLEARING | WITH_STOCK | Scope(kinds(None, DrawToWaste) | kinds(Role.WASTE, Adjacent, Played))
_CHAIN_ALONE = _CLEARING | Scope(kinds(Role.FOUNDATION, Adjacent, Played))
_PAIRS = Scope(
    kinds(None, DrawToWaste)
    | kinds(Role.STOCK, Pairing, FaceUp, TopCard, TurnUp)
    | kinds(Role.WASTE, Pairing, TopCard)
    | kinds(Role.ROW, Pairing, Uncovered)
    | kinds(Role.FOUNDATION, Alone, NoReturn)
).allowing(None, ClearRows, AllHome)


class MazeSearch(ABC):
    def __init__(self, maze: Maze, start: int) -> None:
        self._search = DepthFirst(maze, start)
        self.line: list[Move] | None = None  # that wins

    @abstractmethod
    def _move(self, state: int, child: int) -> Move: ...

    @property
    def nodes(self) -> int:
        return self._search.nodes

    @property
    def is_exhausted(self) -> bool:
        return self._search.is_over() and not self._search.won

    def run(self, stopped: Callable[[], bool]) -> None:
        search = self._search
        while not (search.is_over() or search.memory() > MEMORY or stopped()):
            search.run(SLICE)
        if search.won:
            self.line = [self._move(state, child) for state, child in pairwise(search.path)]


class ChainSearch(MazeSearch):
    def __init__(self, game: Game, position: Position, rule: Adjacent, target: str) -> None:
        self._target, self._rows = target, _row_of_each_card(game, position)
        ranks = [card.rank for name in game.names(Role.ROW) for card in position.piles[name]]
        stock = [card.rank for card in reversed(position.piles.get("stock", ()))]
        one_suit = game.pack.cards()[: game.pack.suits[0].length]
        ring = len(one_suit) if rule == Adjacent(wraps=True) and len(one_suit) % 2 and not stock else 0
        takes = [[], *map(rule.neighbours, one_suit)]
        self._maze = chains.ChainMaze(ranks, _covers(game, self._rows), stock, takes, ring if ring > 1 else 0)
        super().__init__(self._maze, self._maze.start(position.piles[target][-1].rank))

    def _move(self, state: int, child: int) -> Move:
        card = self._maze.card_played(state, child)
        return DEAL if card == chains.DEAL else Move(self._rows[card], self._target)


class PairSearch(MazeSearch):
    def __init__(self, game: Game, position: Position, rule: Pairing) -> None:
        self._game, self._rule, self._rows = game, rule, _row_of_each_card(game, position)
        piles, redeals = position.piles, game.redeals_left(position)
        cards = (*(piles[name][0] for name in self._rows), *piles["waste"], *reversed(piles["stock"]))
        self._maze = maze = pairs.PairMaze(
            [card.rank for card in cards],
            _covers(game, self._rows),
            rule.total,
            pairs.UNLIMITED if redeals is None else redeals,
            clear_all=isinstance(game.aim, AllHome),
        )
        super().__init__(maze, maze.state((1 << len(cards)) - 1, len(self._rows) + len(piles["waste"]), 0))

    def _move(self, state: int, child: int) -> Move:
        stock_top = self._maze.turned(state)
        names = [
            self._rows[card] if card < len(self._rows) else "stock" if card == stock_top else "waste"
            for card in self._maze.cards_taken(state, child)
        ]
        if not names:
            return DEAL
        return self._game.spelt(Move(names[0], names[1] if len(names) == 2 else self._rule.foundation))


def maze_search(game: Game, position: Position) -> MazeSearch | None:
    """None where neither packed form is proved for the game's rules."""
    rows = game.names(Role.ROW)
    suit_lengths = {suit.length for suit in game.pack.suits}
    if len(suit_lengths) > 1 or sum(group.role is Role.ROW for group in game.groups) != 1:
        return None
    if isinstance(game.aim, ClearRows) and game.aim.rows != rows:
        return None
    lifts_singly = game.piles[rows[0]].group.find(TopCard) or all(len(position.piles[name]) < 2 for name in rows)
    chain, pairing = game.find(Adjacent), game.pairing
    if chain and lifts_singly:
        target = next(name for name, pile in game.piles.items() if chain in pile.group.takes)
        is_known = _CHAIN_WITH_STOCK.covers(game) and game.dealing == DrawToWaste(1, 0)
        is_known = is_known or (_CHAIN_ALONE.covers(game) and len(game.names(Role.FOUNDATION)) == 1)
        return ChainSearch(game, position, chain, target) if is_known and position.piles[target] else None
    if pairing and lifts_singly and _PAIRS.covers(game):
        limits = (None, *range(pairs.MOST_REDEALS + 1))
        is_usual = (
            any(game.dealing == DrawToWaste(1, limit, shows_top=True) for limit in limits)
            and {pairing.total} == suit_lengths
            and game.find(Alone) == Alone(pairing.total)
            and set(pairing.order) == {*rows, "waste", "stock"}
        )
        return PairSearch(game, position, pairing) if is_usual else None
    return None


def _row_of_each_card(game: Game, position: Position) -> list[str]:
    return [name for name in game.names(Role.ROW) for _ in position.piles[name]]


def _covers(game: Game, rows: list[str]) -> list[int]:
    """For each card, a bit for every card that lies on it: in its own row, or in a place that overlaps it."""
    uncovered = game.find(Uncovered)
    overlaps = uncovered.covers if uncovered else {}
    return [
        sum(
            1 << other
            for other, other_row in enumerate(rows)
            if (other_row == row and other > card) or other_row in overlaps.get(row, ())
        )
        for card, row in enumerate(rows)
    ]
