"""The rules that each packed form, with all its shortcuts, is proved for. Any other game gets the plain search."""

from game.cards import Pack
from game.decks import FRENCH, TAROCK
from game.rules import Game
from game.rules.parts.aims import AllHome
from game.rules.parts.building import ALTERNATE, ANY_SUIT, SAME_SUIT, AnyOrder, BuildsDown, FaceUp, Runs, TopCard
from game.rules.parts.dealing import DealToRows, DrawToWaste, Regather
from game.rules.parts.foundations import DecidesDirection, InSequence, MayReturn, NoReturn, TrumpGate, WholeSuit
from game.rules.parts.piles import PileGroup, Role
from game.rules.parts.restrictions import AcesAtOnce, AllOrNone, FromWasteOnly, OneOrWholeRow, TrumpsOnly
from game.rules.parts.rows import ANY_CARD, HIGH_CARD, NO_CARD, Capacity, EmptyRow, HoldsOne, RunLimit, TurnUp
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

MOST_CARD_NUMBERS = 256  # a packed card is a byte, and each suit has two numbers to spare

_ROWS = WITH_ROWS | WITH_FOUNDATIONS
_KLONDIKE = (_ROWS | WITH_WASTE).allowing(Role.FOUNDATION, TrumpGate)
_STRICT_KLONDIKE = _ROWS | WITH_WASTE | Scope(kinds(None, AcesAtOnce) | kinds(Role.ROW, AllOrNone, Runs))
_WHEEL = _ROWS | WITH_WASTE | Scope(kinds(Role.ROW, Capacity, TopCard))
_CANFIELD = (
    Scope(kinds(Role.ROW, BuildsDown, FaceUp, TurnUp, Runs, Refill))
    | supply_of(Role.RESERVE)
    | WITH_WASTE
    | WITH_FOUNDATIONS
).allowing(Role.ROW, EmptyRow, TrumpsOnly, OneOrWholeRow)
_CELLS = (_ROWS | WITH_CELLS.if_any()).allowing(Role.ROW, RunLimit)
_CRUEL = _ROWS | Scope(kinds(None, Regather) | kinds(Role.ROW, TopCard))
_WHOLE_SUITS = Scope(kinds(None, AllHome) | kinds(Role.FOUNDATION, WholeSuit, NoReturn))
_SPIDER = (WITH_ROWS | WITH_STOCK.if_any() | _WHOLE_SUITS).allowing(None, DealToRows)
_TAILS = Scope(kinds(Role.ROW, BuildsDown, EmptyRow, FaceUp, AnyOrder, TurnUp))
_YUKON = _TAILS | WITH_FOUNDATIONS
_SCORPION = _TAILS | WITH_STOCK | _WHOLE_SUITS | Scope(kinds(None, DealToRows))
_BRAID = (
    Scope(kinds(Role.FIELD, HoldsOne, Refill) | kinds(Role.CELL, HoldsOne, FromWasteOnly))
    | Scope(kinds(Role.FOUNDATION, NoReturn, DecidesDirection))
    | supply_of(Role.BRAID)
    | WITH_WASTE
    | WITH_FOUNDATIONS
)


def is_klondike(game: Game) -> bool:
    is_strict = _STRICT_KLONDIKE.covers(game) and game.find(NoReturn) is not None
    return (_KLONDIKE.covers(game) or is_strict) and has_plain_rows(game)


def is_classic_klondike(game: Game) -> bool:
    """The French pack in alternate colours, Kings to empty rows, and a short stock that goes round in threes."""
    if not (_KLONDIKE.covers(game) and has_plain_rows(game) and game.pack == Pack(FRENCH)):
        return False
    rows_are_classic = (game.building, game.find(Runs), game.find(EmptyRow)) == (ALTERNATE, Runs(ALTERNATE), HIGH_CARD)
    return rows_are_classic and game.dealing == DrawToWaste(3, None) and len(game.deal(1).piles["stock"]) <= 24


def is_wheel(game: Game) -> bool:
    return _WHEEL.covers(game) and has_plain_rows(game)


def is_canfield(game: Game) -> bool:
    build = game.building
    if not (_CANFIELD.covers(game) and is_packable(game) and build):
        return False
    *for_trumps, ordinary = _row_groups(game)
    if ordinary.find(EmptyRow) != ANY_CARD or ordinary.find(TrumpsOnly) or ordinary.find(Runs) != Runs(build):
        return False
    trump_rules = {TrumpsOnly(), BuildsDown(ANY_SUIT), FaceUp(), Runs(build), TurnUp(), Refill(Role.RESERVE, True)}
    if ordinary.find(Refill) != Refill(Role.RESERVE) or any(set(group.pieces) != trump_rules for group in for_trumps):
        return False
    if for_trumps and (len(for_trumps) > 1 or build.wraps or ordinary.find(OneOrWholeRow)):
        return False
    # Packed cards count from the base rank, so building has to wrap exactly when the foundations do.
    if build.wraps:
        return game.find(InSequence) == InSequence(from_base=True) and game.find(NoReturn) is not None
    return game.find(InSequence) == InSequence()


def is_cockroach(game: Game) -> bool:
    """One Tarock pack in alternate colours, one trump row, and one pass through the stock, card by card."""
    has_trump_row = len(_row_groups(game)) == 2 and len(_row_groups(game)[0].names) == 1
    is_one_pass = game.dealing == DrawToWaste(1, 0) and game.find(MayReturn) is not None
    return (
        is_canfield(game) and game.pack == Pack(TAROCK) and game.building == ALTERNATE and has_trump_row and is_one_pass
    )


def is_rows_alone(game: Game) -> bool:
    return _ROWS.covers(game) and has_plain_rows(game)


def is_cells(game: Game) -> bool:
    cells, rows = game.names(Role.CELL), game.names(Role.ROW)
    counts_all = game.find(RunLimit) in (None, RunLimit(cells), RunLimit(cells, rows))
    return _CELLS.covers(game) and has_plain_rows(game) and counts_all


def is_dozen(game: Game) -> bool:
    return is_rows_alone(game) and game.building == ANY_SUIT and game.find(Runs) is None


def is_freecell(game: Game) -> bool:
    """One pack, all face up, in rows and perhaps cells, with a limit on runs."""
    is_one_pack = game.pack.copies == 1 and len(game.pack.suits) == len(set(game.pack.suits)) <= 12
    if not (is_cells(game) and is_one_pack and game.find(RunLimit)):
        return False
    return all(card.face_up for pile in game.deal(1).piles.values() for card in pile)


def is_suit_snake(game: Game) -> bool:
    """Rows build and move only in suit, and an empty row takes nothing."""
    is_in_suit = game.building == SAME_SUIT and game.find(Runs) == Runs(SAME_SUIT)
    return is_cells(game) and is_in_suit and game.find(EmptyRow) == NO_CARD


def is_cruel(game: Game) -> bool:
    rows = game.names(Role.ROW)
    fits_rows = game.pack.size <= 5 * len(rows) + len(game.names(Role.FOUNDATION))
    return _CRUEL.covers(game) and has_plain_rows(game) and game.dealing == Regather(rows, 4) and fits_rows


def is_spider(game: Game) -> bool:
    rows = game.names(Role.ROW)
    return (
        _SPIDER.covers(game)
        and is_packable(game)
        and [group.takes for group in _row_groups(game)] == [(BuildsDown(ANY_SUIT), ANY_CARD)]
        and set(_row_groups(game)[0].lifts) == {FaceUp(), Runs(SAME_SUIT)}
        and game.dealing in ((DealToRows(rows), DealToRows(rows, True)) if game.names(Role.STOCK) else (None,))
        and len({suit.length for suit in game.pack.suits}) == 1
    )


def is_yukon(game: Game) -> bool:
    goes_up_for_good = game.find(InSequence) == InSequence() and game.find(NoReturn) is not None
    return _YUKON.covers(game) and _has_tails(game) and goes_up_for_good


def is_scorpion(game: Game) -> bool:
    dealing, suits = game.dealing, game.pack.suits
    if not (_SCORPION.covers(game) and _has_tails(game) and isinstance(dealing, DealToRows) and dealing.on_empty):
        return False
    stock = len(game.deal(1).piles["stock"])
    has_no_twins = game.pack.copies == 1 and len(set(suits)) == len(suits)
    is_even = len({suit.length for suit in suits}) == 1
    return (
        dealing.rows == game.names(Role.ROW)[:stock]
        and len(dealing.rows) == stock
        and game.building == SAME_SUIT
        and has_no_twins
        and is_even
    )


def _has_tails(game: Game) -> bool:
    takes_runs = game.find(EmptyRow) in (ANY_CARD, HIGH_CARD)
    is_straight = game.building is not None and not game.building.wraps
    return is_packable(game) and len(_row_groups(game)) == 1 and takes_runs and is_straight


def is_braid(game: Game) -> bool:
    draws_singly = isinstance(game.dealing, DrawToWaste) and game.dealing.draw == 1 and not game.dealing.reshuffle
    return _BRAID.covers(game) and is_packable(game) and draws_singly and game.find(Refill) == Refill(Role.BRAID)


def is_packable(game: Game) -> bool:
    """The cards fit their numbers, each foundation counts, and the stock lies face down."""
    numbers = sum(suit.length + 2 for suit in set(game.pack.suits))
    shows_top = isinstance(game.dealing, DrawToWaste) and game.dealing.shows_top
    whole_aim = game.aim == AllHome(game.names(Role.FOUNDATION), game.pack.size)
    return numbers <= MOST_CARD_NUMBERS and whole_aim and not shows_top


def has_plain_rows(game: Game) -> bool:
    """The rows are of one sort, nothing wraps, and whatever is built may be lifted again, or only single cards may."""
    if not (is_packable(game) and len(_row_groups(game)) == 1 and game.building):
        return False
    lifts = set(_row_groups(game)[0].lifts) - {FaceUp()}
    is_usual_lift = lifts in ({TopCard()}, {Runs(game.building)}, {Runs(ANY_SUIT)})
    return is_usual_lift and not game.building.wraps and game.find(InSequence) == InSequence()


def _row_groups(game: Game) -> list[PileGroup]:
    return [group for group in game.groups if group.role is Role.ROW]
