"""The `list` command."""

import json
from collections.abc import Iterator

from game.rules import GAMES, Game


def list_lines(as_json: bool) -> Iterator[str]:
    if as_json:
        yield json.dumps([_facts(game) for game in GAMES], indent=2)
        return
    rows = [("ID", "NAME", "FAMILY", "PACK", "OPTIONS"), *map(_row, GAMES)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def _row(game: Game) -> tuple[str, ...]:
    pack = f"{game.pack.copies} {game.pack.deck.name}".removeprefix("1 ")
    return game.id, game.name, game.family.name, pack, " ".join(option.key for option in game.offers)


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
