"""Deal numbers. A number means the same order of cards for ever, so nothing here may change."""

import random
import re
from collections.abc import Callable

from game.cards import Card, Pack
from game.errors import BadInput, quoted
from game.messages import Message

LAST_DEAL = 10**20 - 1
CLASSIC_DEALS = 32_000  # numbers below this use Microsoft's generator

Pick = Callable[[int], int]

_WRITTEN_NUMBER = re.compile(r"(?:game|deal)?\s*+#?\s*+(ms)?\s*+0*([0-9]{1,20}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6})")


def deal_number(value: object, classic_deals: int = LAST_DEAL + 1) -> int:
    """Read a deal number: an integer, or text such as "1", "Game #1", "1,000" or PySolFC's "ms1".

    Given a game's `classic_deals`, it refuses an "ms" number that would open other cards than it does in PySolFC.
    """
    number = value
    if isinstance(value, str) and (found := _WRITTEN_NUMBER.fullmatch(value.strip().lower())):
        number = int(found[2].replace(",", ""))
        if found[1] and classic_deals <= number <= LAST_DEAL:
            fault = Message(
                "ms{number} is not a deal of this game, whose Microsoft deals end at ms{last}: "
                "deal {number} has other cards"
            )
            raise BadInput(fault.using(number=number, last=classic_deals - 1))
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        if isinstance(value, int) and abs(value) > LAST_DEAL**2:  # Python will not write the longest out
            raise BadInput(Message("that number is not a deal number: use a whole number from 1 to 10^20 - 1"))
        fault = Message("{text} is not a deal number: use a whole number from 1 to 10^20 - 1")
        raise BadInput(fault.using(text=quoted(value)))
    return number


def _microsoft_pick(seed: int) -> Pick:
    state = seed

    def pick(count: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**31
        return (state >> 16) % count

    return pick


def seeded_pick(seed: int | str) -> Pick:
    generator = random.Random(seed)
    return lambda count: int(generator.random() * count)


def shuffled(cards: list[Card], pick: Pick) -> list[Card]:
    cards = list(cards)
    for index in range(len(cards) - 1, 0, -1):
        other = pick(index + 1)
        cards[index], cards[other] = cards[other], cards[index]
    return cards


def shuffled_pack(pack: Pack, number: int, classic_deals: int) -> list[Card]:
    cards = pack.cards()
    if number >= classic_deals:
        return shuffled(cards, seeded_pick(number))
    if len(cards) == 52:
        cards.sort(key=lambda card: (card.rank, card.suit.letter))  # C D H S
    return shuffled(cards, _microsoft_pick(number))
