"""Lets the adviser play numbered deals of every variant, and writes docs/adviser.md's table and the shipped odds.

    python tests/benchmarks/adviser_odds.py [VARIANT ...] [--deals N] [--seconds S] [--fresh]

Each result is saved under .work/adviser as it comes, so a run can be stopped, taken up again, or extended.
"""

import argparse
import json
import re
import statistics
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from adviser_results import SLOW_MILLISECONDS, played, results_file, save, saved
from solver_odds import PYSOLFC, title
from solver_results import chosen_variants, require_compiled

from game.deals.good_play import GOOD_PLAY
from game.deals.winnable import variant_name, variants

PAGE = ROOT / "docs" / "adviser.md"
HEAD = (
    "| Game | Deals | Won | Wins in deals 1–100 | PySolFC's | Moves in a win | Answers within 200 ms | Slowest, s |",
    "|---|--:|--:|--:|--:|--:|--:|--:|",
)


def measure(game, deals, seconds):
    stop = time.process_time() + seconds
    for number in range(len(saved(game)) + 1, deals + 1):
        save(game, played(game, number))
        if time.process_time() > stop:
            break


def row(game, results):
    wins = [result for result in results if result.won]
    times = [milliseconds for result in results for milliseconds in result.milliseconds]
    floor = str(PYSOLFC.get(variant_name(game), ""))
    cells = [
        title(game),
        len(results),
        f"{len(wins) / len(results):.{1 if len(results) >= 500 else 0}%}",
        f"{'' if len(results) >= 100 else '≥ '}{sum(result.deal <= 100 for result in wins)}" if floor else "",
        floor,
        round(statistics.median(len(result.moves.split()) for result in wins)) if wins else "",
        f"{sum(milliseconds <= SLOW_MILLISECONDS for milliseconds in times) / len(times):.1%}",
        f"{max(times) / 1000:.1f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def publish():
    """A variant that has not been measured here keeps its old figures."""
    page, odds = PAGE.read_text(encoding="utf-8"), json.loads(GOOD_PLAY.read_bytes())
    table = re.search(r"(?s)(?<=<!-- table -->\n).*(?=\n<!-- end of table -->)", page)
    rows = {line.split("|")[1].strip(): line for line in table[0].splitlines()}
    for game in variants():
        if results := saved(game):
            rows[title(game)] = row(game, results)
            odds[variant_name(game)] = {"won": sum(result.won for result in results), "deals": len(results)}
    lines = [*HEAD, *(rows[title(game)] for game in variants() if title(game) in rows)]
    PAGE.write_text(page[: table.start()] + "\n".join(lines) + page[table.end() :], encoding="utf-8")
    entries = (f"{json.dumps(name)}: {json.dumps(counts)}" for name, counts in sorted(odds.items()))
    GOOD_PLAY.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="such as klondike-draw-1; all of them if none is given")
    parser.add_argument("--deals", type=int, default=1000, help="the last deal to play (default: 1000)")
    parser.add_argument("--seconds", type=float, default=60, help="of processor time for each variant (default: 60)")
    parser.add_argument("--fresh", action="store_true", help="forget the saved results of these variants first")
    arguments = parser.parse_args()
    require_compiled(parser)
    for game in chosen_variants(parser, arguments.variants):
        if arguments.fresh:
            results_file(game).unlink(missing_ok=True)
        measure(game, arguments.deals, arguments.seconds)
        print(row(game, saved(game)), flush=True)
    publish()


if __name__ == "__main__":
    main()
