"""The solver's results on numbered deals, as the benchmark saves them and the search for winnable deals reads them."""

import json
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game.deals.winnable import variant_name, variants
from game.paths import ASSETS
from game.rules import Game
from game.solver import Verdict, solve

FOLDER = ASSETS.parent / ".work" / "solver"
MEASURED_DEALS = 100


class Result(NamedTuple):
    deal: int
    verdict: str
    seconds: float
    nodes: int
    moves: str


def solved(game: Game, number: int, seconds: float) -> Result:
    solution = solve(game, game.deal(number), seconds)
    moves = " ".join(map(str, solution.moves))
    return Result(number, solution.verdict.value, round(solution.seconds, 3), solution.nodes, moves)


def results_file(game: Game) -> Path:
    return FOLDER / f"{variant_name(game)}.jsonl"


def saved(game: Game) -> list[Result]:
    file = results_file(game)
    return [Result(*json.loads(line)) for line in file.read_text().splitlines()] if file.exists() else []


def save(game: Game, result: Result) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with results_file(game).open("a") as file:
        print(json.dumps(result), file=file)


def verdicts(results: list[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {verdict.value: counts[verdict] for verdict in Verdict}


def chosen_variants(parser: ArgumentParser, names: list[str]) -> list[Game]:
    known = {variant_name(game): game for game in variants()}
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no variant is called {unknown[0]}: use one of {', '.join(known)}")
    return [known[name] for name in names or known]
