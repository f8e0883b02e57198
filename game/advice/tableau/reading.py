"""Packs a game's rules and a masked position."""

from functools import lru_cache

from game.advice.tableau import terms
from game.advice.tableau.terms import FITS, LIFTS, UNKNOWN, UNLIMITED, Layout, Rules
from game.advice.view import is_unseen, unseen_cards
from game.cards import Card
from game.position import Cards, Position
from game.rules import Game
from game.rules.parts.aims import AllHome
from game.rules.parts.building import ALTERNATE, ANY_SUIT, AnyOrder, BuildsDown, FaceUp, Runs
from game.rules.parts.dealing import DealToRows, DrawToWaste
from game.rules.parts.foundations import InSequence, MayReturn, NoReturn, TrumpGate, WholeSuit
from game.rules.parts.piles import Role
from game.rules.parts.restrictions import OneOrWholeRow, TrumpsOnly
from game.rules.parts.rows import Capacity, EmptyRow, RunLimit, Start, TurnUp
from game.rules.parts.scope import (
    WITH_CELLS,
    WITH_FOUNDATIONS,
    WITH_ROWS,
    WITH_STOCK,
    WITH_WASTE,
    Scope,
    kinds,
    supply_of,
)
from game.rules.parts.stock import Refill

_ROWS = WITH_ROWS.allowing(Role.ROW, AnyOrder)
_WITH_WHOLE_SUITS = Scope(kinds(None, AllHome) | kinds(Role.FOUNDATION, WholeSuit, NoReturn))
_WITH_RESERVE = Scope(kinds(Role.ROW, BuildsDown, FaceUp, TurnUp, Runs, Refill)) | supply_of(Role.RESERVE)
_SCOPES = (
    (_ROWS | WITH_FOUNDATIONS | WITH_CELLS.if_any()).allowing(Role.ROW, RunLimit),
    (_ROWS | WITH_FOUNDATIONS | WITH_WASTE).allowing(Role.FOUNDATION, TrumpGate).allowing(Role.ROW, Capacity),
    (_WITH_RESERVE | WITH_FOUNDATIONS | WITH_WASTE).allowing(Role.ROW, EmptyRow, TrumpsOnly, OneOrWholeRow),
    _ROWS | _WITH_WHOLE_SUITS,
    _ROWS | _WITH_WHOLE_SUITS | WITH_STOCK | Scope(kinds(None, DealToRows)),
)
_STARTS = {
    Start.ANY: terms.ANY_RUN,
    Start.SINGLE: terms.ANY_CARD,
    Start.HIGH: terms.HIGH_CARD,
    Start.NONE: terms.NOTHING,
}
_NO_LIMIT = 999


@lru_cache(maxsize=16)
def understands(game: Game) -> bool:
    """Whether the packed moves are legal moves of this game."""
    if not any(scope.covers(game) for scope in _SCOPES):
        return False
    *for_trumps, rows = (group for group in game.groups if group.role is Role.ROW)
    trump_rules = {TrumpsOnly(), BuildsDown(ANY_SUIT), FaceUp(), Runs(ALTERNATE), TurnUp(), Refill(Role.RESERVE, True)}
    if any(set(group.pieces) != trump_rules or rows.find(Runs) != Runs(ALTERNATE) for group in for_trumps):
        return False
    cells = game.names(Role.CELL)
    return (
        rows.find(EmptyRow) is not None
        and not rows.find(TrumpsOnly)
        and (not for_trumps or (game.building == ALTERNATE and not rows.find(OneOrWholeRow)))
        and rows.find(Refill) in (None, Refill(Role.RESERVE))
        and rows.find(RunLimit) in (None, RunLimit(cells), RunLimit(cells, rows.names))
        and not (isinstance(game.dealing, DrawToWaste) and game.dealing.shows_top)
        and _has_plain_foundations(game)
    )


def _has_plain_foundations(game: Game) -> bool:
    suits, sequence = game.pack.suits, game.find(InSequence)
    is_even = len({suit.length for suit in suits}) == 1
    if game.aim != AllHome(game.names(Role.FOUNDATION), game.pack.size):
        return False
    if sequence is None:
        return is_even
    return len(set(suits)) == len(suits) and not sequence.either_way and (is_even or not sequence.from_base)


class Packing:
    """For one game and base rank."""

    def __init__(self, game: Game, base_rank: int) -> None:
        self.game = game
        self.suits = list(dict.fromkeys(game.pack.suits))
        self.cards = [
            Card(suit, (base_rank - 1 + height) % suit.length + 1)
            for suit in self.suits
            for height in range(suit.length)
        ]
        self.numbers = {(card.suit, card.rank): number for number, card in enumerate(self.cards, 1)}
        self.piles = (*game.names(Role.ROW), *game.names(Role.CELL))
        self.places = (*self.piles, "reserve", "waste", "", "", *game.names(Role.FOUNDATION))  # as in a packed position
        self.rules = self._rules()

    def _rules(self) -> Rules:
        game, cards, suits, dealing = self.game, self.cards, self.suits, self.game.dealing
        rows = game.piles[game.names(Role.ROW)[-1]].group
        build, empty_row, capacity, limit = game.building, rows.find(EmptyRow), rows.find(Capacity), rows.find(RunLimit)
        assert build and empty_row
        links = [0] * (len(cards) + 1)
        for under in cards:
            links += [0, *(FITS * build.fits(card, under) + LIFTS * rows.joins(under, card) for card in cards)]
        guests = [[], *([self._number(card) for card in cards if build.fits(card, under)] for under in cards)]
        lengths = [suit.length for suit in suits]
        copies = len(game.names(Role.FOUNDATION)) // len(suits)
        return Rules(
            suit=[-1, *(suits.index(card.suit) for card in cards)],
            height=[lengths[0] // 2, *(height for length in lengths for height in range(length))],
            is_high=[False, *(height == length - 1 for length in lengths for height in range(length))],
            is_trump=[False, *(card.suit.extra for card in cards)],
            guests=guests,
            likeness=[guests.index(alike) for alike in guests],
            links=links,
            first_card=[1 + sum(lengths[:suit]) for suit in range(len(suits))],
            length=lengths,
            kinds=[self._kind(name) for name in self.piles],
            home_suit=[suit for suit in range(len(suits)) for _ in range(copies)],
            copies=copies,
            foundations=len(game.names(Role.FOUNDATION)),
            trump_suit=next((index for index, suit in enumerate(suits) if suit.extra), -1),
            gated=game.find(TrumpGate) is not None,
            may_return=game.find(MayReturn) is not None,
            whole_suits=game.find(WholeSuit) is not None,
            start=_STARTS[empty_row.start],
            capacity=capacity.cards if capacity else _NO_LIMIT,
            one_or_whole=rows.find(OneOrWholeRow) is not None,
            lifts_anything=rows.find(AnyOrder) is not None,
            limits_runs=limit is not None,
            rows_double_runs=bool(limit and limit.doubling_rows),
            draw=game.cards_drawn,
            deals_to_rows=isinstance(dealing, DealToRows),
            must_fill_rows=isinstance(dealing, DealToRows) and not dealing.on_empty,
        )

    def _kind(self, name: str) -> int:
        pile = self.game.piles[name]
        if pile.role is Role.CELL:
            return terms.CELL
        return terms.TRUMP_ROW if pile.group.find(TrumpsOnly) else terms.ROW

    def _number(self, card: Card) -> int:
        return UNKNOWN if is_unseen(card) else self.numbers[card.suit, card.rank]

    def layout(self, position: Position, may_reshuffle: bool) -> Layout:
        game, piles, dealing = self.game, position.piles, self.game.dealing
        stock, waste = piles.get("stock", ()), piles.get("waste", ())
        unseen = [0] * (len(self.cards) + 1)
        for card in unseen_cards(game, position):
            unseen[self._number(card)] += 1
        talon: Cards = ()
        redeals, may_deal = game.redeals_left(position), bool(stock)
        if isinstance(dealing, DrawToWaste):
            talon = (*waste, *reversed(stock))
            may_deal = dealing.reshuffle and may_reshuffle and redeals != 0 and not stock and len(waste) > 1
            redeals = 0 if dealing.reshuffle else redeals
        return Layout(
            piles=[list(map(self._number, piles[name])) for name in self.piles],
            reserve=list(map(self._number, piles.get("reserve", ()))),
            talon=list(map(self._number, talon)),
            waste=len(waste),
            redeals=UNLIMITED if redeals is None else redeals,
            heights=[len(piles[name]) for name in game.names(Role.FOUNDATION)],
            unseen=unseen,
            may_deal=may_deal,
        )


packing_for = lru_cache(maxsize=16)(Packing)
