"""Reads a game's declaration into the tables that the search uses."""

from collections.abc import Callable
from functools import lru_cache

from game.cards import Card, Suit
from game.position import Cards, Position
from game.rules import Game
from game.rules.canfield import CanfieldGame
from game.rules.freecell import FreeCellGame
from game.rules.klondike import KlondikeGame
from game.rules.piles import Attempt, Role
from game.rules.snake import SnakeGame
from game.rules.wheel import WheelGame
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
    terms.draw = getattr(game, "draw", 0)
    if game.dealing and terms.draw:
        terms.redeals = ANY_NUMBER if game.dealing.redeals is None else game.dealing.redeals
    if terms.rows:
        # Where there is a base rank, building wraps, so the tables are the same whichever it is.
        cards = cards_by_number(game, 1, 1)
        _read_family(game, terms, cards)
        _read_rows(game, terms, cards)
        terms.safe_after = [_safe_after(terms, card) for card in range(terms.size)]
    return terms


def _read_family(game: Game, terms: Terms, cards: dict[int, Card]) -> None:
    match game:
        case KlondikeGame():
            terms.strict = game.strict
            terms.reshuffle = game.reshuffle
            trumps = {card.rank: number for number, card in cards.items() if card.suit.extra and game.waits_for_trumps}
            gates = {number: trumps.get(card.rank, 0) for number, card in cards.items() if not card.suit.extra}
            terms.gates = bytes(gates.get(number, 0) for number in range(terms.size))
        case CanfieldGame():
            terms.trump_rows = game.trump_rows
            terms.one_or_whole_row = game.classic
        case FreeCellGame():
            terms.cells_limit_runs = terms.empty_rows_double_runs = game.limited_runs
        case SnakeGame():
            terms.cells_limit_runs = game.limited_runs
        case WheelGame():
            terms.capacity = game.capacity


def _read_rows(game: Game, terms: Terms, cards: dict[int, Card]) -> None:
    """Ask the rules themselves what builds, what moves together and what starts a row."""
    row = game.piles[game.names(Role.ROW)[-1]]
    foundation = game.piles[game.names(Role.FOUNDATION)[0]]
    position = Position(1, dict.fromkeys(game.piles, ()))

    def table(holds: Callable[[Card], bool]) -> bytes:
        return bytes(number in cards and holds(cards[number]) for number in range(terms.size))

    def tables(holds: Callable[[Card, Card], bool]) -> list[bytes]:
        return [_hosts(terms, cards, number, holds) for number in range(terms.size)]

    def starts(run: Cards) -> bool:
        # Coming from a foundation, the cards escape the rules about what must be left behind in a row.
        return not any(rule.refuse(Attempt(position, foundation, row, run, ())) for rule in row.group.takes)

    terms.builds = tables(lambda card, host: game.build.mismatch(card, host) is None)
    terms.guests = [bytes(card for card in cards if terms.builds[card][host]) for host in range(terms.size)]
    terms.runs = tables(lambda card, host: not any(lift.refuse((host, card)) for lift in row.group.lifts))
    terms.starts = table(lambda card: starts((card,)))
    terms.trumps = table(lambda card: card.suit.extra)
    high = game.pack.suits[0].length
    terms.runs_start_rows = terms.one_or_whole_row or starts((cards[high], cards[high - 1]))
    terms.comes_back = not any(lift.refuse((cards[1],)) for lift in foundation.group.lifts)

    guests = b"".join(set(terms.guests))
    terms.wild = len(guests) > len(set(guests))
    limits = terms.cells or terms.trump_rows or terms.capacity < ANY_NUMBER or terms.one_or_whole_row or terms.strict
    terms.twin_hosts = (
        terms.runs == terms.builds and terms.runs_start_rows and not (terms.wild or game.build.wraps or limits)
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
    highest = {terms.suit[card]: card}
    waiting = [card]
    while waiting:
        # A suit's lower cards follow from its highest, since they have to be home before it.
        top = waiting.pop()
        for guest in terms.cards:
            suit = terms.suit[guest]
            if guest > highest.get(suit, 0) and any(terms.builds[guest][top - terms.rank[top] + 1 : top + 1]):
                highest[suit] = guest
                waiting.append(guest)
    needed = {top - 1 for top in highest.values() if terms.rank[top] > 1}
    needed |= {terms.gates[top - (top == card)] for top in highest.values()} - {0}
    return sorted(needed, key=lambda other: -terms.rank[other])
