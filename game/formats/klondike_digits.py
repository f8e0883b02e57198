"""A Klondike deal as Klondike-Solver writes it: three digits to a card, in the order that they are dealt."""

import re
from collections.abc import Iterator

from game.cards import Card
from game.errors import BadInput, at_line, quoted
from game.formats.starts import start_fields, start_from
from game.messages import Message
from game.rules import Game, find_game
from game.rules.parts.piles import Role

KLONDIKE = find_game("klondike")

_DIGITS = 156
_SUITS = {digit: KLONDIKE.pack.deck.suit(letter) for digit, letter in zip("1234", "CDHS", strict=True)}
_GAP = re.compile(r"[\s,;\"'`\ufeff\x1a]+")
_WORD = re.compile(r"[^\W\d_]{3}")
_LONG_NUMBER = re.compile(r"[0-9]{60,}")


def klondike_deals(text: str, table: Game | None) -> Iterator[tuple[int, dict[str, object]]]:
    """Each deal, with the line that it starts on. Nothing, if the text is not of this kind."""
    lines = [(number, digits) for number, line in enumerate(text.split("\n"), 1) if (digits := _digits(line))]
    whole = "".join(digits for _, digits in lines)
    # Most ranks begin with a 0, which FreeCell's moves never have, and its boards have letters.
    if whole.count("0") < _DIGITS // 10 or sum(map(str.isdigit, whole)) < 0.9 * len(whole):
        return
    game = table if table and table.id == KLONDIKE.id else KLONDIKE
    for number, digits in _deals(lines):
        with at_line(number):
            fields = {"game": game.id, "options": game.options, "start": _laid_out(game, _cards(digits))}
        yield number, dict(fields)


def _digits(line: str) -> str:
    if line.lstrip().startswith("#") or _WORD.search(line):
        return "".join(_LONG_NUMBER.findall(line))
    return _GAP.sub("", line)


def _deals(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A deal has a line to itself, or is folded over several."""
    first, deal = lines[0]
    for number, digits in lines[1:]:
        if len(deal) + len(digits) // 2 > _DIGITS or len(deal) >= _DIGITS:
            yield first, deal
            first, deal = number, ""
        deal += digits
    yield first, deal


def _cards(digits: str) -> list[Card]:
    if len(digits) != _DIGITS:
        fault = Message("A Klondike deal has {wanted} digits, three to a card, and this has {count}.")
        raise BadInput(fault.using(wanted=_DIGITS, count=len(digits)))
    cards: list[Card] = []
    for place in range(0, _DIGITS, 3):
        written = digits[place : place + 3]
        if not re.fullmatch(r"(0[1-9]|1[0-3])[1-4]", written):
            fault = Message("Card {number}, {text}, is not a rank from 01 to 13 and then a suit from 1 to 4.")
            raise BadInput(fault.using(number=len(cards) + 1, text=quoted(written)))
        cards.append(Card(_SUITS[written[2]], int(written[:2])))
    return cards


def _laid_out(game: Game, cards: list[Card]) -> dict[str, str]:
    rows, dealt, coming = game.names(Role.ROW), game.deal(1).piles, iter(cards)
    piles: dict[str, list[Card]] = {name: [] for name in rows}
    for depth in range(len(rows)):
        for name in rows[depth:]:
            piles[name].append(next(coming).turned(dealt[name][depth].face_up))
    piles["stock"] = [card.turned(False) for card in coming][::-1]
    return start_fields(start_from(game, piles))
