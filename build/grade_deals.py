"""Grades the shipped deals again, as docs/coach.md describes. The lists keep their order.

    python build/grade_deals.py [VARIANT ...] [--fresh] [--seconds S]

Each deal's result is saved under .work/grades as it comes, so a run can be stopped and taken up again. Games that
tests/benchmarks/adviser_odds.py has saved are not played again: after a change to the adviser, give both --fresh.
"""

import argparse
import json
import lzma
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import adviser_results
from solver_results import chosen_variants, index_entry, write_index_entry

from game.advice.grading import hidden_grade, is_open, lookahead, open_grades
from game.advice.greedy import greedy_play
from game.deals.winnable import Grade, lines_file, variant_name
from game.paths import ASSETS
from game.rules import Game
from game.solver.tidy import tidied

FOLDER = ASSETS.parent / ".work" / "grades"
FIRST_DEALS = 100  # all of whose wins are shipped
LEAST_EASY = 5


def saved_file(game: Game) -> Path:
    return FOLDER / f"{variant_name(game)}.jsonl"


def measured(game: Game, numbers: list[int], measure: Callable[[int], int]) -> dict[int, int]:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with saved_file(game).open("a+") as file:
        file.seek(0)
        known = dict(map(json.loads, file))
        for number in numbers:
            if number not in known:
                known[number] = measure(number)
                print(json.dumps([number, known[number]]), file=file, flush=True)
    return {number: known[number] for number in numbers}


def graded(game: Game, listed: dict[str, str], numbers: list[int]) -> dict[str, Any]:
    """The fields of the index that change as these deals are graded."""
    if is_open(game):  # a grade is then a rank, so all are graded
        every = [*dict.fromkeys([*map(int, listed), *numbers])]
        grades = open_grades(measured(game, every, lambda number: lookahead(game, game.deal(number))))
        return {"deals": {str(number): grades[number] for number in every}}
    games = {result.deal: result for result in adviser_results.saved(game)}

    def level(number: int) -> int:
        def adviser_wins() -> bool:
            return (games.get(number) or adviser_results.played(game, number)).won

        return list(Grade).index(hidden_grade(game, game.deal(number), adviser_wins))

    deals = listed | {str(number): list(Grade)[place] for number, place in measured(game, numbers, level).items()}
    easy = sum(grade == Grade.EASY and int(number) <= FIRST_DEALS for number, grade in deals.items())
    return {"deals": deals, "greedy_share": easy / FIRST_DEALS}


def more_easy_deals(game: Game, listed: dict[str, str], seconds: float) -> dict[int, str]:
    """So that a first deal can be easy. The greedy player's win is the proof."""
    wanted = LEAST_EASY - list(listed.values()).count(Grade.EASY)
    stop, lines = time.process_time() + seconds, dict[int, str]()
    for number in count(max(FIRST_DEALS, *map(int, listed)) + 1):
        if len(lines) >= wanted or time.process_time() > stop:
            break
        moves, won = greedy_play(game, game.deal(number))
        if won:
            lines[number] = " ".join(map(str, tidied(game, game.deal(number), moves, lambda: False)))
    return lines


def add_lines(game: Game, lines: dict[int, str]) -> None:
    if lines:
        file = lines_file(game)
        old = lzma.decompress(file.read_bytes()) if file.exists() else b""
        added = "".join(f"{number} {moves}\n" for number, moves in lines.items())
        file.write_bytes(lzma.compress(old + added.encode()))


def regrade(game: Game, seconds: float) -> Counter[str]:
    entry = index_entry(game)
    entry |= graded(game, entry["deals"], list(map(int, entry["deals"])))
    lines = {} if is_open(game) else more_easy_deals(game, entry["deals"], seconds)
    entry["deals"] |= {str(number): Grade.EASY for number in lines}
    add_lines(game, lines)
    write_index_entry(game, entry)
    return Counter(entry["deals"].values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="such as klondike-draw-1; all of them if none is given")
    parser.add_argument("--fresh", action="store_true", help="forget the saved results of these variants first")
    parser.add_argument("--seconds", type=float, default=15, help="to look for easy deals where few are (default 15)")
    arguments = parser.parse_args()
    games = [game for game in chosen_variants(parser, arguments.variants) if index_entry(game)["deals"]]
    for game in games if arguments.fresh else ():
        saved_file(game).unlink(missing_ok=True)
    for game in games:
        start, counts = time.process_time(), regrade(game, arguments.seconds)
        grades = ", ".join(f"{counts[grade]} {grade}" for grade in Grade)
        print(f"{variant_name(game)}: {grades} ({time.process_time() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
