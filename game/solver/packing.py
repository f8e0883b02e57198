"""Between real positions and moves, and a form's packed ones."""

from itertools import pairwise

from game.cards import Card
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role
from game.solver.form import DEAL as PACKED_DEAL
from game.solver.form import FIRST, HOME, TALON, PackedForm, parts
from game.solver.reading import cards_by_number
from game.solver.stacks import DOWN


def directions(position: Position) -> list[int]:
    """While the foundations may still run either way, the position is two positions."""
    return [position.direction] if position.direction else [1, -1]


class Packing:
    """Packs the positions of one deal, for one direction of the foundations."""

    def __init__(self, game: Game, form: PackedForm, base_rank: int, direction: int) -> None:
        self.game = game
        self.form = form
        self.numbers = {
            (card.suit, card.rank): number for number, card in cards_by_number(game, base_rank, direction).items()
        }
        self.reserve = next(iter(game.names(Role.RESERVE) + game.names(Role.BRAID)), "")
        self.places = game.names(Role.FIELD) + game.names(Role.CELL)

    def _number(self, card: Card) -> int:
        return self.numbers[card.suit, card.rank]

    def state(self, position: Position) -> list[int]:
        form, piles = self.form, position.piles

        def stacked(name: str) -> int:
            return form.piles.stack([self._number(card) + DOWN * (not card.face_up) for card in piles.get(name, ())])

        waste = piles.get("waste", ())
        return [
            form.homes.holding(
                [self._number(card) for name in self.game.names(Role.FOUNDATION) for card in piles[name]]
            ),
            form.talons.number(bytes(map(self._number, waste + piles.get("stock", ())[::-1]))),
            len(waste),
            position.redeals_used if form.counts_redeals and "waste" in piles else 0,
            stacked(self.reserve),
            *map(stacked, self.game.names(Role.ROW)),
            *(self._number(piles[name][0]) if piles[name] else 0 for name in self.places),
        ]

    def names(self) -> list[str]:
        """The pile that each slot of a freshly packed state stands for."""
        return [*[""] * (FIRST - 1), self.reserve, *self.game.names(Role.ROW), *self.places]

    def line(self, position: Position, keys: list[tuple[int, ...]]) -> list[Move]:
        """The real moves that lead from a position through these keys, of which the first is its own."""
        form = self.form
        moves: list[Move] = []
        state, names = self.state(position), self.names()
        for key, next_key in pairwise(keys):
            for start, end in pairwise(form.bounds(state)):
                names[start:end] = [names[slot] for slot in sorted(range(start, end), key=state.__getitem__)]
            state = min((child for child in form.expand(list(key)) if form.key(child) == next_key), key=len)
            position = self.play(position, state, names, moves)
        return moves

    def play(self, position: Position, child: list[int], names: list[str], moves: list[Move]) -> Position:
        """Make the packed moves that a child carries by the real rules, and add them to `moves`."""
        for code in child[self.form.width :]:
            source, target, detail = parts(code)
            while code != PACKED_DEAL and source == TALON and len(position.piles["waste"]) != detail:
                moves.append(DEAL)
                position = self.game.play(position, DEAL)
            moves.append(DEAL if code == PACKED_DEAL else self._move(position, source, target, detail, names))
            position = self.game.play(position, moves[-1])
        return position

    def _move(self, position: Position, source: int, target: int, detail: int, names: list[str]) -> Move:
        foundations = self.game.names(Role.FOUNDATION)
        if source == HOME:
            name = next(name for name in foundations if detail in map(self._number, position.piles[name][-1:]))
            return Move(name, names[target])
        name, count = ("waste", 1) if source == TALON else (names[source], detail)
        if target != HOME:
            return Move(name, names[target], count)
        suit = position.piles[name][-1].suit
        moves = [Move(name, home, count) for home in foundations if (self.game.piles[home].suit or suit) is suit]
        return next(move for move in moves if len(moves) == 1 or not self.game.objection(position, move))
