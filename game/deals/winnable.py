"""The deals that ship with a proof of their win, and each game's measured odds. build/find_deals.py makes them."""

import json
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from game.frozen import frozen
from game.moves import Move, parse_move
from game.paths import ASSETS
from game.position import Position
from game.rules import GAMES, Game

DEALS = ASSETS / "deals"
INDEX = DEALS / "index.json"


class Grade(StrEnum):
    """How hard a winnable deal is for a person: see game/advice/grading.py."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@frozen
class WinnableDeal:
    number: int
    grade: Grade


@frozen
class Odds:
    """How many of the benchmark's deals had each verdict."""

    won: int
    lost: int
    unknown: int


def variants() -> list[Game]:
    """The games, with each preset of those that have some."""
    return [
        variant
        for game in GAMES
        for variant in [game.with_options(preset.options) for preset in game.presets] or [game]
    ]


def variant_name(game: Game) -> str:
    return "-".join([game.id, *(f"{key}-{value}".lower() for key, value in sorted(game.options.items()))])


def lines_file(game: Game) -> Path:
    """Holds a line of text for each deal: its number, then its winning moves."""
    return DEALS / f"{variant_name(game)}.txt.xz"


def winnable_deals(game: Game) -> tuple[WinnableDeal, ...]:
    """In an order that later versions only add to. Empty if none is shipped for the game's options."""
    return _deals(variant_name(game))


def winning_line(game: Game, number: int) -> tuple[Move, ...] | None:
    """The moves that win a shipped deal from its start."""
    if str(number) not in _index().get(variant_name(game), {}).get("deals", {}):
        return None
    return tuple(map(parse_move, _lines(lines_file(game))[number].split()))


def shipped_proof(game: Game, start: Position) -> tuple[Move, ...] | None:
    """The same, for a position that is a shipped deal and does not only bear its number."""
    line = winning_line(game, start.number)
    return line if line and start == game.deal(start.number) else None


def odds(game: Game) -> Odds | None:
    counts = _index().get(variant_name(game), {}).get("odds")
    return Odds(**counts) if counts else None


def greedy_share(game: Game) -> float:
    """Of the measured deals of a game with hidden cards, the share that the greedy player wins."""
    return float(_index().get(variant_name(game), {}).get("greedy_share", 0))


@cache
def _index() -> dict[str, Any]:
    index: dict[str, Any] = json.loads(INDEX.read_text(encoding="utf-8"))
    return index


@lru_cache(maxsize=8)
def _deals(variant: str) -> tuple[WinnableDeal, ...]:
    deals = _index().get(variant, {}).get("deals", {})
    return tuple(WinnableDeal(int(number), Grade(grade)) for number, grade in deals.items())


@lru_cache(maxsize=2)
def _lines(file: Path) -> dict[int, str]:
    import lzma

    lines = (line.partition(" ") for line in lzma.decompress(file.read_bytes()).decode().splitlines())
    return {int(number): moves for number, _, moves in lines}
