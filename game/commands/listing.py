"""The `list` command."""

import json
import unicodedata
from collections.abc import Iterator

from game.messages import title_of, tr
from game.rules import GAMES, Game


def list_lines(as_json: bool) -> Iterator[str]:
    if as_json:
        yield json.dumps([_facts(game) for game in GAMES], indent=2)
        return
    # Translators: heads a column of the list of games in a terminal.
    rows = [(tr("ID"), tr("NAME"), tr("FAMILY"), tr("PACK"), tr("OPTIONS")), *map(_row, GAMES)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=True)).rstrip()


def _width(text: str) -> int:
    """In a terminal's cells."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _row(game: Game) -> tuple[str, ...]:
    deck, copies = title_of(game.pack.deck), game.pack.copies
    pack = f"{copies} {deck}" if copies > 1 else deck
    return game.id, tr(game.name), tr(game.family.name), pack, " ".join(option.key for option in game.offers)


def _facts(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "name": game.name,
        "family": game.family.id,
        "deck": game.pack.deck.id,
        "copies": game.pack.copies,
        "cards": game.pack.size,
        "skill": game.skill,
        "summary": game.summary,
        "options": {option.key: option.values for option in game.offers},
    }
