"""Looks for the nearest move that gets somewhere, past any number of moves that only shift cards to and fro."""

import time
from collections import deque
from collections.abc import Collection, Hashable, Iterator

from game.assist.likeness import deals_to_rows, kind_of, only_changes_place
from game.assist.safety import reshuffles
from game.cards import Card
from game.moves import DEAL, Move
from game.position import Draft, Position
from game.rules import Game
from game.rules.piles import Role

MOST_POSITIONS = 3000  # with more room than this to move about in, the player is not told that the game is stuck
_SUPPLIES = (Role.WASTE, Role.RESERVE, Role.BRAID, Role.FIELD)


class Outlook:
    """A breadth-first search from one position, done a little at a time."""

    def __init__(self, game: Game, position: Position, taken_back: Collection[int] = ()) -> None:
        self.game, self.position = game, position
        self.done = False
        self.stuck = False
        self.first_move: Move | None = None  # on the shortest way to progress
        homes = game.names(Role.FOUNDATION)
        self._been_home = {card.serial for name in homes for card in position.piles[name]}.union(taken_back)
        self._work = self._search()

    def advance(self, seconds: float) -> None:
        stop = time.perf_counter() + seconds
        for _ in self._work:
            if time.perf_counter() >= stop:
                return
        self.done = True

    def is_progress(self, position: Position, move: Move) -> bool:
        """Whether a move does what shifting cards to and fro cannot."""
        game = self.game
        if move == DEAL:
            return deals_to_rows(game) and "stock" in position.piles
        cards, source = position.piles[move.source], game.piles[move.source].role
        card, left = cards[-move.count], cards[: -move.count]
        if source in _SUPPLIES and (source is not Role.FIELD or position.piles["braid"]):
            return True
        if game.piles[move.target].role is Role.FOUNDATION and card.serial not in self._been_home:
            return True
        if source is not Role.ROW:
            return False
        if left:
            return not (left[-1].face_up and game.goes_on(position, card, left[-1]))
        return bool(position.piles.get("reserve")) and bool(game.play(position, move).piles[move.source])

    def _search(self) -> Iterator[None]:
        game, start = self.game, self.position
        queue: deque[tuple[Position, Move | None]] = deque([(start, None)])
        seen: set[Hashable] = set()
        coming: list[Card] | None = None
        while queue:
            position, first = queue.popleft()
            yield
            if (key := self._key(position)) in seen:
                continue
            seen.add(key)
            if not self.first_move and game.cards_home(position) > game.cards_home(start):
                self.first_move = first  # only by putting back what was taken back: a last resort
            if len(seen) > MOST_POSITIONS or game.is_won(position):
                return
            moves = game.legal_moves(position)
            if progress := next((move for move in moves if self.is_progress(position, move)), None):
                self.first_move = first or progress
                return
            # Until a card leaves it, the waste is the same whatever the rows do, so it is turned through only once.
            if coming is None:
                coming = []
                for card in _coming_to_waste(game, start):
                    coming.append(card)
                    yield
            yield
            if self._has_a_place_for(position, coming):
                self.first_move = first or DEAL
                return
            for move in moves:
                if deals_to_rows(game) or not (move == DEAL or only_changes_place(game, position, move)):
                    queue.append((game.play(position, move), first or move))
                    yield
        self.stuck = self.first_move is None

    def _key(self, position: Position) -> Hashable:
        return frozenset(
            (kind_of(self.game, position, name), *(card.serial for card in cards))
            for name, cards in position.piles.items()
            if cards
        )

    def _has_a_place_for(self, position: Position, cards: list[Card]) -> bool:
        if not cards:
            return False
        ranks = {name: pile.possible_ranks(position) for name, pile in self.game.piles.items()}
        for card in cards:
            draft = Draft(position)
            draft.piles["waste"] = (card,)
            turned = draft.finish()
            targets = (name for name, wanted in ranks.items() if wanted is None or card.rank in wanted)
            if any(self.game.refusal(turned, Move("waste", name)) is None for name in targets):
                return True
        return False


def _coming_to_waste(game: Game, position: Position) -> Iterator[Card]:
    """The cards that dealing alone would bring to the top of the waste."""
    if "waste" not in position.piles:
        return
    unlimited, last_pass = game.redeals_left(position) is None, position.redeals_used + 1
    if unlimited and reshuffles(game):
        yield from (card.turned(True) for card in position.piles["stock"] + position.piles["waste"])
        return
    while game.refusal(position, DEAL) is None:
        position = game.play(position, DEAL)
        if position.redeals_used > last_pass and not reshuffles(game):
            return
        yield from position.piles["waste"][-1:]
