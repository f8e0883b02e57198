"""The errors that are the player's or caller's to mend. Each message is one line that names the cause."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from game.grammar import capitalised
from game.messages import Message, tr

_LONGEST_QUOTATION = 40


class BadInput(ValueError):
    """A game, option, deal number, move or record that cannot be used. Give it a Message."""


class IllegalMove(BadInput):
    """A well-formed move that the rules refuse."""


def cause_in_full(error: BadInput) -> str:
    """As a sentence, with one full stop. Most causes are clauses, but some end in a sentence already."""
    return capitalised(str(error) if _ends_in_sentence(error) else tr("{cause}.", cause=error))


def _ends_in_sentence(cause: object) -> bool:
    if isinstance(cause, BadInput):
        return isinstance(cause, IllegalMove) or _ends_in_sentence(cause.args[0])
    if isinstance(cause, Message) and cause.template.endswith("{cause}"):
        return _ends_in_sentence(cause.arguments["cause"])
    return isinstance(cause, Message) and cause.template.endswith(".")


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
