"""The errors that are the player's or caller's to mend. Each message is one line that names the cause."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from game.messages import Message

_LONGEST_QUOTATION = 40


class BadInput(ValueError):
    """A game, option, deal number, move or record that cannot be used. Give it a Message."""


class IllegalMove(BadInput):
    """A well-formed move that the rules refuse."""


@contextmanager
def blaming(place: Message | str | None) -> Iterator[None]:
    """Say where any bad input was found."""
    try:
        yield
    except BadInput as error:
        raise type(error)(Message("{place}: {cause}", place=place, cause=error) if place else error) from None


def at_line(number: int) -> AbstractContextManager[None]:
    return blaming(Message("line {number}", number=number))


def fault_at(line: int, cause: Message) -> BadInput:
    return BadInput(Message("line {number}: {cause}", number=line, cause=cause))


def at_move(number: int, move: object) -> AbstractContextManager[None]:
    return blaming(Message("move {number} ({move}) is illegal", number=number, move=move))


def quoted(value: object) -> str:
    """What somebody wrote, for a message: short, on one line, and with both its quotation marks."""
    text = value if isinstance(value, str) else json.dumps(value, default=str, skipkeys=True)
    if not isinstance(value, str) and len(text) <= _LONGEST_QUOTATION:
        return text
    shown = text[:_LONGEST_QUOTATION]
    while len(repr(shown)) > _LONGEST_QUOTATION + 2:  # an escape takes several characters
        shown = shown[:-1]
    return repr(shown if shown == text else f"{shown}…")
