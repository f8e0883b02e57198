"""A deal in one word, which can stand in a sentence of any language: `tarock:klondike/25/draw=1`."""

import json
import re

from game.rules import Game

_TAG = re.compile(r"\btarock:([a-z0-9-]{1,40})/([0-9]{1,40})((?:/[a-z_]{1,40}=[a-z0-9_-]{1,40}){0,20})", re.IGNORECASE)


def deal_tag(game: Game, number: int) -> str:
    options = "".join(f"/{key}={str(value).lower()}" for key, value in sorted(game.options.items()))
    return f"tarock:{game.id}/{number}{options}"


def tagged_fields(text: str) -> dict[str, object] | None:
    """The first tag in some text, as the fields of a record."""
    if not (found := _TAG.search(text)):
        return None
    pairs = (option.split("=") for option in found[3].lower().split("/")[1:])
    return {"game": found[1], "deal": found[2], "options": {key: _value(value) for key, value in pairs}}


def _value(word: str) -> object:
    try:
        return json.loads(word)
    except ValueError:
        return word
