"""Looks for a move that gets somewhere, past any number of moves that only shift cards to and fro."""

import time
from collections import deque
from collections.abc import Collection, Generator, Hashable, Iterable, Iterator
from itertools import islice

from game.analysis.dead_end import SUPPLIES, KinderGame, has_kinder_game, holds_down, stranded_stock
from game.analysis.pile_symmetry import kind_of, only_changes_place
from game.cards import Card
from game.messages import Message
from game.moves import DEAL, Move
from game.position import Cards, Draft, Position
from game.rules import Game
from game.rules.parts.dealing import DealToRows, DrawToWaste
from game.rules.parts.piles import Role

Way = tuple[Move, ...]

MOST_POSITIONS = 3000  # to look at; past that, the player is not told that the game is stuck


class Outlook:
    """A search from one position, done a little at a time. Moves that lay bare something new are followed first."""

    def __init__(self, game: Game, position: Position, taken_back: Collection[int] = ()) -> None:
        self.game, self.position = game, position
        self.done = False
        self.stuck = False
        self.cause: Message | None = None  # of being stuck, where there is more to say than that no move helps
        self.way: Way | None = None  # the moves that prepare for progress
        self._taken_back = frozenset(taken_back)
        self._piles: dict[Hashable, int] = {}
        self._work = self._search()

    def advance(self, seconds: float) -> None:
        stop = time.perf_counter() + seconds
        for _ in self._work:
            if time.perf_counter() >= stop:
                return
        self.done = True

    def finish_within(self, steps: int) -> None:
        """Go on for a fixed amount of work, so that the answer is the same on any machine."""
        self.done = self.done or sum(1 for _ in islice(self._work, steps)) < steps

    def is_progress(self, position: Position, move: Move) -> bool:
        """Whether a move does what shifting cards to and fro cannot."""
        game = self.game
        if move == DEAL:
            return isinstance(game.dealing, DealToRows)
        cards, source = position.piles[move.source], game.piles[move.source].role
        card, left = cards[-move.count], cards[: -move.count]
        if source in (Role.STOCK, *SUPPLIES) or (source is Role.ROW and not game.building):
            return True  # nothing can be put back there
        if game.piles[move.target].role is Role.FOUNDATION and self._is_new_at_home(position, card):
            return True
        if left:
            return source is Role.ROW and holds_down(game, position, card, left[-1])
        is_refilled = bool(position.piles.get("reserve") or position.piles.get("braid"))
        return is_refilled and bool(game.play(position, move).piles[move.source])

    def _is_new_at_home(self, position: Position, card: Card) -> bool:
        """Not if it only takes the place of a card that has come back: itself, or a twin."""
        if position is self.position and not self._taken_back:
            return True
        been_home = sum(
            self.game.piles[name].role is Role.FOUNDATION or twin.serial in self._taken_back
            for name, twin in self._twins(self.position, card)
        )
        return (
            sum(self.game.piles[name].role is Role.FOUNDATION for name, _ in self._twins(position, card)) >= been_home
        )

    @staticmethod
    def _twins(position: Position, card: Card) -> Iterator[tuple[str, Card]]:
        for name, cards in position.piles.items():
            yield from ((name, twin) for twin in cards if twin.rank == card.rank and twin.suit is card.suit)

    def _search(self) -> Iterator[None]:
        game, start = self.game, self.position
        novel: deque[tuple[Position, Way]] = deque([(start, ())])
        others: deque[tuple[Position, Way]] = deque()
        seen, sights = {self._key(start)}, set[Hashable]()
        coming: list[Card] = []
        looked_at = 0
        self.cause = stranded_stock(game, start)
        # Until a card leaves it, a plain waste is the same whatever the rows do, so it is turned only once.
        turned_once = game.dealing if has_kinder_game(game) and isinstance(game.dealing, DrawToWaste) else None
        while (novel or others) and not self.cause:
            position, way = (novel or others).popleft()
            if self.way is None and game.progress(position) > game.progress(start):
                self.way = way  # only by putting back what was taken back: a last resort
            if looked_at > MOST_POSITIONS or game.is_won(position):
                return
            moves = game.legal_moves(position)
            yield
            if any(self.is_progress(position, move) for move in moves):
                self.way = way
                return
            if position is start and turned_once:
                for card in _within_reach(turned_once, start):
                    coming.append(card)
                    yield
                coming = list(dict.fromkeys(coming))
            if (yield from self._has_a_place_for(position, coming)):
                self.way = (*way, DEAL)
                return
            if position is start and (yield from KinderGame(game, start).is_dead_end(coming)):
                break
            for move in moves:
                if not (turned_once if move == DEAL else self._is_idle(position, move)):
                    after = game.play(position, move)
                    looked_at += 1
                    if (key := self._key(after)) not in seen:
                        sight = self._sight(after, move)
                        (others if sight in sights else novel).append((after, (*way, move)))
                        seen.add(key)
                        sights.add(sight)
                    yield
        self.stuck = self.way is None

    def _is_idle(self, position: Position, move: Move) -> bool:
        game = self.game
        alike = kind_of(game, position, move.source) == kind_of(game, position, move.target)
        return alike and only_changes_place(game, position, move)

    def _sight(self, after: Position, move: Move) -> Hashable:
        """What a move lays bare, and how much room it leaves."""
        room = [self.game.piles[name].role for name, cards in after.piles.items() if not cards]
        return after.piles.get(move.source, ())[-1:], *room

    def _key(self, position: Position) -> tuple[int, ...]:
        piles = sorted(self._number(position, name, cards) for name, cards in position.piles.items() if cards)
        counts = self.game.dealing is not None and self.game.dealing.counts_redeals
        return position.redeals_used if counts else 0, *piles

    def _number(self, position: Position, name: str, cards: Cards) -> int:
        """The same for the same cards in piles that are alike."""
        pile = kind_of(self.game, position, name), *(card.serial for card in cards)
        return self._piles.setdefault(pile, len(self._piles))

    def _has_a_place_for(self, position: Position, cards: list[Card]) -> Generator[None, None, bool]:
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
            yield
        return False


def _within_reach(dealing: DrawToWaste, position: Position) -> Iterable[Card]:
    if dealing.reshuffle and dealing.redeals is None:
        return (card.turned(True) for card in position.piles["stock"] + position.piles["waste"])
    return (card for _, card in dealing.coming(position))
