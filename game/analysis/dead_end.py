"""Proves a dead end without trying every way to shift the cards about, of which there can be millions.

It plays a kinder game, in which a card once uncovered or a pile once emptied stays so for ever. Whatever can happen in
the real game can happen in that one, so if even it makes no progress, there is none to be made.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable
from functools import lru_cache

from game.analysis.pile_symmetry import will_deal_to_rows
from game.cards import Card, Suit
from game.messages import Message
from game.position import Position
from game.rules import Game
from game.rules.parts.aims import AllHome
from game.rules.parts.dealing import DealToRows, DrawToWaste
from game.rules.parts.foundations import DecidesDirection, InSequence, MayReturn, NoReturn, TrumpGate, WholeSuit
from game.rules.parts.piles import Pile, PileGroup, Role
from game.rules.parts.restrictions import TrumpsOnly
from game.rules.parts.rows import EmptyRow
from game.rules.parts.scope import BUILDING_GAMES

SUPPLIES = (Role.WASTE, Role.RESERVE, Role.BRAID)

_PROVED_FOR = BUILDING_GAMES.allowing(None, AllHome, DrawToWaste, DealToRows).allowing(
    Role.FOUNDATION, InSequence, WholeSuit, MayReturn, NoReturn, TrumpGate, DecidesDirection
)


@lru_cache(maxsize=16)
def has_kinder_game(game: Game) -> bool:
    return _PROVED_FOR.covers(game)


def stranded_stock(game: Game, position: Position) -> Message | None:
    """Why the stock can never be dealt, and so the game is lost: too few cards are left to put one in every row."""
    dealing = game.dealing
    if not (has_kinder_game(game) and isinstance(dealing, DealToRows) and position.piles["stock"]):
        return None
    gone = 0 if game.find(MayReturn) else game.cards_home(position)
    in_play = game.pack.size - len(position.piles["stock"]) - gone
    return dealing.refuse(position) if in_play < len(dealing.rows) else None


def holds_down(game: Game, position: Position, card: Card, under: Card) -> bool:
    """Whether a card lies on another only by the luck of the deal, so that it could never be put back."""
    return not (under.face_up and game.goes_on(position, card, under))


def _may_start(rows: PileGroup, card: Card) -> bool:
    empty_row = rows.find(EmptyRow)
    return (empty_row is None or empty_row.admits(card)) and (card.suit.extra or not rows.find(TrumpsOnly))


class KinderGame:
    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.position = game, position
        self._piles = [pile for pile in game.piles.values() if pile.role not in (Role.STOCK, *SUPPLIES)]
        self._gone = dict.fromkeys(game.piles, 0)  # a bit for each depth at which a pile can be uncovered
        self._bases: defaultdict[int, set[Card]] = defaultdict(set)  # cards to build on, by the rank that they take
        self._spaces: dict[PileGroup, Pile] = {}  # one empty pile of each sort
        self._vacancies: set[tuple[Suit, int]] = set()  # on the foundations, left by cards that come back
        self._liftable: set[Card] = set()
        self._gate = game.find(TrumpGate)

    def is_dead_end(self, coming: Iterable[Card]) -> Generator[None, None, bool]:
        """`coming` are the cards that dealing can bring to the waste. Yields often, and returns the answer."""
        game, piles = self.game, self.position.piles
        if not has_kinder_game(game) or will_deal_to_rows(game, self.position):
            return False
        known = None
        while known != (known := self._extent()):
            for pile in self._piles:
                if self._loosen(pile):
                    return False
                yield
        for card in (*coming, *(card for role in SUPPLIES for card in piles.get(role.value, ())[-1:])):
            if self._goes_up(card) or self._has_a_place(card, alone=True):
                return False
            yield
        return not self._could_gather_a_suit()

    def _extent(self) -> tuple[int, ...]:
        return sum(self._gone.values()), sum(map(len, self._bases.values())), len(self._spaces), len(self._liftable)

    def _loosen(self, pile: Pile) -> bool:
        """Let the pile's cards move wherever they can. Says whether that is progress."""
        cards, at_home = self.position.piles[pile.name], pile.role is Role.FOUNDATION
        in_reach = False
        for depth, card in enumerate(reversed(cards)):
            uncovered = depth == 0 or bool(self._gone[pile.name] >> depth & 1)
            lifted = cards[len(cards) - depth - 1 :][: 1 if uncovered else 2]
            in_reach = (uncovered or in_reach) and not any(
                lift.refuse(self.position, pile.name, lifted) for lift in pile.group.lifts
            )
            if not in_reach:
                break
            self._liftable.add(card)
            under = cards[-depth - 2] if depth + 1 < len(cards) else None
            if uncovered and not at_home and self._goes_up(card):
                return True
            if uncovered and self.game.building and (pile.role is Role.ROW or self._has_a_row(card)):
                self._bases[self.game.building.rank_for(card)].add(card)
            if self._has_a_place(card, alone=uncovered, leaving=under if pile.role is Role.ROW else None):
                if under and not at_home and holds_down(self.game, self.position, card, under):
                    return True
                self._gone[pile.name] |= 2 << depth
                if at_home:
                    self._vacancies.add((card.suit, card.rank))
        if not at_home and (not cards or self._gone[pile.name] >> len(cards) & 1):
            self._spaces[pile.group] = pile
        return False

    def _has_a_row(self, card: Card, leaving: Card | None = None) -> bool:
        bases = self._bases[card.rank] if self.game.names(Role.ROW) else ()
        return any(base != leaving and self.game.goes_on(self.position, card, base) for base in bases) or any(
            _may_start(space.group, card) for space in self._spaces.values() if space.role is Role.ROW
        )

    def _has_a_place(self, card: Card, alone: bool, leaving: Card | None = None) -> bool:
        if self._has_a_row(card, leaving):
            return True
        return alone and (
            (card.suit, card.rank) in self._vacancies
            or any(space.role is not Role.ROW for space in self._spaces.values())
        )

    def _goes_up(self, card: Card) -> bool:
        position, gate = self.position, self._gate
        if gate and not card.suit.extra and card.rank > gate.unlocked(position):
            return False
        homes = (pile for pile in self._piles if pile.suit is card.suit)
        unfinished = (home for home in homes if len(position.piles[home.name]) < card.suit.length)
        return any(card.rank in (home.possible_ranks(position) or ()) for home in unfinished)

    def _could_gather_a_suit(self) -> bool:
        if any(pile.suit for pile in self._piles):
            return False
        loose = {(card.suit, card.rank) for card in self._liftable}
        return any(all((suit, rank + 1) in loose for rank in range(suit.length)) for suit in self.game.pack.suits)
