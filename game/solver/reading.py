"""Reads a game's declaration into the tables that the search uses."""

from collections.abc import Callable
from functools import lru_cache

from game.cards import Card, Suit
from game.rules import Game
from game.rules.parts.building import AnyOrder, Runs
from game.rules.parts.dealing import DealToRows, DrawToWaste
from game.rules.parts.foundations import MayReturn, TrumpGate, WholeSuit
from game.rules.parts.piles import Role
from game.rules.parts.restrictions import AcesAtOnce, OneOrWholeRow, TrumpsOnly
from game.rules.parts.rows import Capacity, EmptyRow, RunLimit, Start
from game.solver.terms import ANY_NUMBER, Terms


def suits_of(game: Game) -> list[Suit]:
    return list(dict.fromkeys(game.pack.suits))


@lru_cache(maxsize=64)
def cards_by_number(game: Game, base_rank: int, direction: int) -> dict[int, Card]:
    """Each packed card, with a real card that it stands for."""
    cards = {}
    first = 1
    for suit in suits_of(game):
        for step in range(suit.length):
            cards[first + step] = Card(suit, (base_rank - 1 + step * direction) % suit.length + 1)
        first += suit.length + 2
    return cards


@lru_cache(maxsize=16)
def terms_of(game: Game) -> Terms:
    lengths = [suit.length for suit in suits_of(game)]
    terms = Terms(lengths, game.pack.size // sum(lengths))
    terms.rows = len(game.names(Role.ROW))
    terms.fields = len(game.names(Role.FIELD))
    terms.cells = len(game.names(Role.CELL))
    if isinstance(dealing := game.dealing, DrawToWaste):
        terms.draw, terms.reshuffle = dealing.draw, dealing.reshuffle
        terms.redeals = ANY_NUMBER if dealing.redeals is None else dealing.redeals
    terms.deals_on_empty = isinstance(dealing, DealToRows) and dealing.on_empty
    if terms.rows:
        # Where there is a base rank, building wraps, so the tables are the same whichever it is.
        cards = cards_by_number(game, 1, 1)
        _read_limits(game, terms, cards)
        _read_rows(game, terms, cards)
        terms.safe_after = [_safe_after(terms, card) for card in range(terms.size)]
    return terms


def _read_limits(game: Game, terms: Terms, cards: dict[int, Card]) -> None:
    terms.strict = game.find(AcesAtOnce) is not None
    terms.one_or_whole_row = game.find(OneOrWholeRow) is not None
    terms.whole_suits = game.find(WholeSuit) is not None
    terms.comes_back = game.find(MayReturn) is not None
    terms.trump_rows = sum(len(group.names) for group in game.groups if group.find(TrumpsOnly))
    if limit := game.find(RunLimit):
        terms.cells_limit_runs = True
        terms.empty_rows_double_runs = bool(limit.doubling_rows)
    if capacity := game.find(Capacity):
        terms.capacity = capacity.cards
    if game.find(TrumpGate):
        trumps = {card.rank: number for number, card in cards.items() if card.suit.extra}
        gates = {number: trumps.get(card.rank, 0) for number, card in cards.items() if not card.suit.extra}
        terms.gates = bytes(gates.get(number, 0) for number in range(terms.size))


def _read_rows(game: Game, terms: Terms, cards: dict[int, Card]) -> None:
    build, runs, empty_row = game.building, game.find(Runs), game.find(EmptyRow)
    if build is None or empty_row is None:
        raise ValueError(f"{game.name} has no rows that build down")

    def table(holds: Callable[[Card], bool]) -> bytes:
        return bytes(number in cards and holds(cards[number]) for number in range(terms.size))

    def tables(holds: Callable[[Card, Card], bool]) -> list[bytes]:
        return [_hosts(terms, cards, number, holds) for number in range(terms.size)]

    terms.builds = tables(build.fits)
    terms.guests = [bytes(card for card in cards if terms.builds[card][host]) for host in range(terms.size)]
    if runs:
        terms.runs = tables(runs.build.fits)
    elif game.find(AnyOrder):
        terms.runs = terms.builds  # for the rating: the forms of these games lift anything
    terms.starts = table(empty_row.admits)
    terms.trumps = table(lambda card: card.suit.extra)
    terms.runs_start_rows = empty_row.start in (Start.ANY, Start.HIGH)

    guests = b"".join(set(terms.guests))
    terms.wild = len(guests) > len(set(guests))
    limits = terms.cells or terms.trump_rows or terms.capacity < ANY_NUMBER or terms.one_or_whole_row or terms.strict
    limits = limits or terms.cells_limit_runs
    terms.twin_hosts = (
        terms.runs == terms.builds and terms.runs_start_rows and not (terms.wild or build.wraps or limits)
    )


def _hosts(terms: Terms, cards: dict[int, Card], number: int, holds: Callable[[Card, Card], bool]) -> bytes:
    hosts = bytearray(terms.size)
    if card := cards.get(number):
        for other, host in cards.items():
            # Building is always down by one rank, so only these need be asked about.
            if host.rank in (card.rank + 1, 1):
                hosts[other] = holds(card, host)
    return bytes(hosts)


def _safe_after(terms: Terms, card: int) -> list[int]:
    """What must be home for every card that could be built on this one, or on those, to be free to go home instead."""
    if not terms.rank[card]:
        return []
    # Where building wraps, a suit's first card takes a last one. But nothing lies on a card that is home for good.
    firsts = {other for other in terms.cards if terms.rank[other] == 1 and terms.guests[other]}
    gone = set() if terms.comes_back or card in firsts else firsts
    lowest_host = 2 if gone else 1
    highest = {terms.suit[card]: card}
    waiting = [card]
    while waiting:
        # A suit's lower cards follow from its highest, since they have to be home before it.
        top = waiting.pop()
        for guest in terms.cards:
            suit = terms.suit[guest]
            if guest > highest.get(suit, 0) and any(terms.builds[guest][top - terms.rank[top] + lowest_host : top + 1]):
                highest[suit] = guest
                waiting.append(guest)
    needed = gone | {top - 1 for top in highest.values() if terms.rank[top] > 1}
    needed |= {terms.gates[top - (top == card)] for top in highest.values()} - {0}
    return sorted(needed, key=lambda other: -terms.rank[other])
