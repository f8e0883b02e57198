"""Solves Microsoft's FreeCell deals 1 to 32,000, and writes the FreeCell table in docs/solver.md.

    python tests/benchmarks/solver_freecell.py [--fresh]

Freecell Solver (Debian's freecell-solver-bin) takes turns with ours on the first 1,000 and on the hard deals. Each
result is saved under .work/solver as it comes, so a run can be stopped and taken up again, without --fresh.
"""

import argparse
import resource
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from solver_results import FOLDER, Result, machine, measured, require_compiled, solved, write_to_page

from game.rules import find_game
from game.rules.parts.piles import Role

GAME = find_game("freecell")
SECONDS = 5
DEALS = 32_000
COMPARED = 1000
HARD = 617
IMPOSSIBLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]  # all that there are below a million


def ours(number):
    return solved(GAME, number, SECONDS)._replace(moves="")


def theirs(number):
    """With its default search. The time includes starting the program."""
    rows = GAME.deal(number).notation()
    board = "".join(rows[name].replace("10", "T") + "\n" for name in GAME.names(Role.ROW))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    try:
        output = subprocess.run(["fc-solve"], input=board, capture_output=True, text=True, timeout=SECONDS).stdout
    except subprocess.TimeoutExpired:
        output = ""
    verdict = "won" if "is solveable" in output else "lost" if "not solve" in output else "unknown"
    return Result(number, verdict, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, 0, "")


def side_by_side(numbers):
    """Deal by deal, so that both meet the same load on the machine."""
    turns = [(solver, number) for number in numbers for solver in (ours, theirs)]
    results = measured(FOLDER / "microsoft-compared.jsonl", range(len(turns)), lambda at: turns[at][0](turns[at][1]))
    return results[::2], results[1::2]


def row(name, results):
    first, hard, impossible = results[:COMPARED], results[COMPARED], results[COMPARED + 1 :]
    cells = [
        name,
        f"{sum(result.verdict == 'won' for result in first):,}",
        f"{1000 * statistics.median(result.seconds for result in first):.1f}",
        f"{hard.verdict} in {hard.seconds:.2f} s",
        f"{sum(result.verdict == 'lost' for result in impossible)}",
        f"{max(result.seconds for result in impossible):.2f}",
    ]
    return f"| {' | '.join(cells)} |"


def table():
    our_results, their_results = side_by_side([*range(1, COMPARED + 1), HARD, *IMPOSSIBLE])
    results = measured(FOLDER / "microsoft-all.jsonl", range(1, DEALS + 1), ours)
    others = [f"{result.deal} ({result.verdict})" for result in results if result.verdict != "won"]
    slowest = max(results, key=lambda result: result.seconds)
    return [
        f"| Solver | Won, of 1 to {COMPARED:,} | Median, ms | Deal {HARD} | Impossible, of 8 | Slowest proof, s |",
        "|---|--:|--:|---|--:|--:|",
        row("Ours", our_results),
        row("Freecell Solver", their_results),
        "",
        f"Of deals 1 to {DEALS:,} ours wins {DEALS - len(others):,}, and leaves {', '.join(others) or 'none'}.",
        f"The slowest is {slowest.deal}, at {slowest.seconds:.2f} s. Machine: {machine()}.",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--fresh", action="store_true", help="forget the saved results first")
    arguments = parser.parse_args()
    require_compiled(parser)
    if not shutil.which("fc-solve"):
        parser.error("fc-solve is not installed: Debian has it in freecell-solver-bin")
    for file in FOLDER.glob("microsoft-*.jsonl") if arguments.fresh else ():
        file.unlink()
    lines = table()
    print(*lines, sep="\n")
    write_to_page("FreeCell table", lines)


if __name__ == "__main__":
    main()
