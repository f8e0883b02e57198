"""The adviser's results on numbered deals, as its benchmark saves them."""

import json
import math
import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.advice.adviser import best_advice
from game.advice.planning import planned_line
from game.advice.view import view_of
from game.deals.winnable import variant_name
from game.moves import DEAL, Move
from game.paths import ASSETS
from game.rules import Game

FOLDER = ASSETS.parent / ".work" / "adviser"
SLOW_MILLISECONDS = 200


class Result(NamedTuple):
    deal: int
    won: bool
    moves: str
    milliseconds: list[int]  # of processor time, for each piece of advice and for giving up


def played(game: Game, number: int) -> Result:
    """Only the first advice of each plan is asked for and timed. The rest would be read from the plan at once."""
    position = game.deal(number)
    view = view_of(game, [position])
    moves: list[Move] = []
    milliseconds = []
    while not game.is_won(position):
        start = time.process_time()
        advice = best_advice(view)
        milliseconds.append(math.ceil(1000 * (time.process_time() - start)))
        if advice is None:
            break
        line = planned_line(view)
        milliseconds += [0 for before, move in pairwise(line) if not before == move == DEAL]
        for move in line:
            position = game.play(position, move)
            view = view.after(position)
        moves += line
    return Result(number, game.is_won(position), " ".join(map(str, moves)), milliseconds)


def results_file(game: Game) -> Path:
    return FOLDER / f"{variant_name(game)}.jsonl"


def saved(game: Game) -> list[Result]:
    file = results_file(game)
    return [Result(*json.loads(line)) for line in file.read_text().splitlines()] if file.exists() else []


def save(game: Game, result: Result) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with results_file(game).open("a") as file:
        print(json.dumps(result, separators=(",", ":")), file=file)
