"""A move, and its notation: `deal`, `waste-t3` or `t1-t4x3`."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.errors import BadInput, quoted
from game.messages import Message

MOST_MOVES = 100_000  # in a record

_PILE = r"(stock|waste|reserve|braid|[tcbf][1-9][0-9]{0,2})"
_NOTATION = re.compile(rf"{_PILE}-{_PILE}(?:x([1-9][0-9]{{0,2}}))?")


class Move(NamedTuple):
    source: str
    target: str
    count: int = 1  # type: ignore[assignment]  # nobody counts the fields of a move

    def __str__(self) -> str:
        if self == DEAL:
            return "deal"
        return f"{self.source}-{self.target}" + (f"x{self.count}" if self.count != 1 else "")


DEAL = Move("", "", 0)


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read a move in any letter case. Whether its piles exist is for the game to say."""
    plain = text.strip().lower()
    if plain == "deal":
        return DEAL
    found = _NOTATION.fullmatch(plain)
    if found is None:
        raise BadInput(Message("{text} is not a move: write deal, waste-t3 or t1-t4x3", text=quoted(text)))
    return Move(found[1], found[2], int(found[3] or 1))


def check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise BadInput(
            Message("the game has {moves:,} moves, and a record's limit is {most:,}", moves=moves, most=MOST_MOVES)
        )
