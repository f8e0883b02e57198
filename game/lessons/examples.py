"""The positions that the lessons are taught on. build/find_lessons.py finds them."""

import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.formats.starts import read_start, start_fields
from game.moves import Move, parse_move
from game.paths import ASSETS
from game.position import Position
from game.rules import Game

LESSONS = ASSETS / "lessons"
ENDING = "ending"


class Example(NamedTuple):
    position: Position
    moves: tuple[Move, ...] = ()  # none for a sight, one for an exercise, and a winning line for the ending


def search_id(topic_id: str) -> str:
    """Of the step in which the player looks for a move."""
    return f"{topic_id}/find"


def examples_file(game: Game) -> Path:
    return LESSONS / f"{game.id}.json.xz"


def has_lesson(game: Game) -> bool:
    return examples_file(game).exists()


@lru_cache(maxsize=2)
def read_examples(game: Game) -> Mapping[str, Example]:
    """By the id of their step."""
    import lzma

    stored = json.loads(lzma.decompress(examples_file(game).read_bytes()))
    return {
        step: Example(read_start(game, fields["start"]), tuple(map(parse_move, fields["moves"].split())))
        for step, fields in stored.items()
    }


def write_examples(game: Game, examples: Mapping[str, Example]) -> None:
    import lzma

    stored = {
        step: {"start": start_fields(position), "moves": " ".join(map(str, moves))}
        for step, (position, moves) in examples.items()
    }
    file = examples_file(game)
    file.parent.mkdir(exist_ok=True)
    unfinished = file.with_suffix(".part")
    unfinished.write_bytes(lzma.compress(json.dumps(stored).encode()))
    unfinished.replace(file)
    read_examples.cache_clear()
