"""The solver's results on numbered deals, as the benchmarks save and publish them."""

import json
import platform
import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.deals.winnable import INDEX, variant_name, variants
from game.native import runs_compiled
from game.paths import ASSETS
from game.rules import Game
from game.solver import Verdict, solve

FOLDER = ASSETS.parent / ".work" / "solver"
PAGE = ASSETS.parent / "docs" / "solver.md"


class Result(NamedTuple):
    deal: int
    verdict: str
    seconds: float
    nodes: int
    moves: str


def solved(game: Game, number: int, seconds: float) -> Result:
    solution = solve(game, game.deal(number), seconds)
    moves = " ".join(map(str, solution.moves))
    return Result(number, solution.verdict.value, round(solution.seconds, 4), solution.nodes, moves)


def results_file(game: Game) -> Path:
    return FOLDER / f"{variant_name(game)}.jsonl"


def saved(file: Path) -> list[Result]:
    """Without a last line that a stopped run has left unfinished."""
    lines = file.read_text().split("\n")[:-1] if file.exists() else []
    return [Result(*json.loads(line)) for line in lines]


def measured(file: Path, numbers: Sequence[int], measure: Callable[[int], Result]) -> list[Result]:
    """Each result is saved as it comes, and those that the file has already are not measured again."""
    results = saved(file)
    FOLDER.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"{json.dumps(result)}\n" for result in results))
    with file.open("a") as log:
        for number in numbers[len(results) :]:
            results.append(measure(number))
            print(json.dumps(results[-1]), file=log, flush=True)
    return results[: len(numbers)]


def verdicts(results: list[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {verdict.value: counts[verdict] for verdict in Verdict}


def chosen_variants(parser: ArgumentParser, names: list[str]) -> list[Game]:
    known = {variant_name(game): game for game in variants()}
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no variant is called {unknown[0]}: use one of {', '.join(known)}")
    return [known[name] for name in names or known]


def require_compiled(parser: ArgumentParser) -> None:
    if not runs_compiled():
        parser.error("the figures are for the compiled solver: run python build/compile_solver.py first")


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{model[1] if model else platform.processor()}, Python {platform.python_version()}"


def write_to_page(name: str, lines: list[str]) -> None:
    """Between the two comments of that name in docs/solver.md."""
    block = rf"(?s)(?<=<!-- {name} -->\n).*(?=<!-- end of {name} -->)"
    page = re.sub(block, lambda old: "\n".join([*lines, ""]), PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8")


def index_entry(game: Game) -> dict[str, Any]:
    return _index().get(variant_name(game), {"deals": {}})


def write_index_entry(game: Game, entry: dict[str, Any]) -> None:
    index = _index() | {variant_name(game): entry}
    lines = (f"{json.dumps(variant)}: {json.dumps(index[variant])}" for variant in sorted(index))
    INDEX.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _index() -> dict[str, dict[str, Any]]:
    return json.loads(INDEX.read_text()) if INDEX.exists() else {}
