"""Solves deals 1 to 100 of every variant, and writes the table in docs/solver.md.

    python tests/benchmarks/solver_odds.py [VARIANT ...] [--fresh]

Each result is saved under .work/solver as it comes, so a run can be stopped and taken up again.
"""

import argparse
import re
import statistics
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from solver_results import MEASURED_DEALS, chosen_variants, results_file, save, saved, solved, verdicts

from game.deals.winnable import variant_name, variants
from game.rules import GAMES

PAGE = ROOT / "docs" / "solver.md"
SECONDS = 5.0

# Wins of PySolFC's autoplay (commit 7a3d146) on the same deals.
PYSOLFC = {
    "klondike": 10, "klondike-draw-1": 43, "imperial-trumps": 17, "grasshopper": 41, "cockroach": 0,
    "double-grasshopper": 99, "double-cockroach": 15, "canfield": 4, "spider": 0, "pagat": 11, "skiz": 0,
    "freecell": 19, "corkscrew": 1, "serpent": 0, "rambling": 0, "snake": 0, "cavalier": 9, "five-aces": 22,
    "fifteen-plus": 0, "excuse": 0, "bakers-dozen": 1, "wicked": 21, "nasty": 40, "cruel": 18,
    "wheel-of-fortune": 25, "ponytail": 15, "braid": 20,
}  # fmt: skip


def measure(game):
    for number in range(len(saved(game)) + 1, MEASURED_DEALS + 1):
        save(game, solved(game, number, SECONDS))
    return saved(game)


def title(game):
    name = f"{game.name}, {game.preset.name[0].lower()}{game.preset.name[1:]}" if game.preset else game.name
    return name.replace("vegas", "Vegas")


def row(game, results):
    shares = [f"{count / len(results):.0%}" for count in verdicts(results).values()]
    median = f"{statistics.median(result.seconds for result in results):.2f}"
    cells = [title(game), len(results), *shares, median, PYSOLFC.get(variant_name(game), "")]
    return f"| {' | '.join(map(str, cells))} |"


def table(old):
    """A variant that has not been measured here keeps its old row."""
    kept = {line.split("|")[1].strip(): line for line in old.splitlines() if line.startswith("|")}
    rows = {game: row(game, saved(game)) if saved(game) else kept.get(title(game)) for game in variants()}
    decided = [1 - int(rows[game].split("|")[5].strip(" %")) / 100 for game in GAMES if rows[game]]
    return "\n".join(
        [
            "| Game | Deals | Won | Lost | Unknown | Median, s | PySolFC's wins |",
            "|---|--:|--:|--:|--:|--:|--:|",
            *filter(None, rows.values()),
            "",
            f"Decided, on average over the {len(decided)} games with default options: {statistics.mean(decided):.1%}.",
        ]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="such as klondike-draw-1; all of them if none is given")
    parser.add_argument("--fresh", action="store_true", help="forget the saved results of these variants first")
    arguments = parser.parse_args()
    for game in chosen_variants(parser, arguments.variants):
        if arguments.fresh:
            results_file(game).unlink(missing_ok=True)
        print(row(game, measure(game)), flush=True)
    page = PAGE.read_text(encoding="utf-8")
    page = re.sub(r"(?s)(?<=<!-- table -->\n).*(?=\n<!-- end of table -->)", lambda old: table(old[0]), page)
    PAGE.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
