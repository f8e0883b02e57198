"""The errors that are the player's or caller's to mend. Each message is one line that names the cause."""

import json

_LONGEST_QUOTATION = 40


class BadInput(ValueError):
    """A game, option, deal number, move or record that cannot be used."""


class IllegalMove(BadInput):
    """A well-formed move that the rules refuse."""


def quoted(value: object) -> str:
    """What somebody wrote, for a message: short, on one line, and with both its quotation marks."""
    text = value if isinstance(value, str) else json.dumps(value, default=str, skipkeys=True)
    if not isinstance(value, str) and len(text) <= _LONGEST_QUOTATION:
        return text
    shown = text[:_LONGEST_QUOTATION]
    while len(repr(shown)) > _LONGEST_QUOTATION + 2:  # an escape takes several characters
        shown = shown[:-1]
    return repr(shown if shown == text else f"{shown}…")
