"""Our solver beside Freecell Solver (Debian's freecell-solver-bin) on Microsoft's first deals, then on deal 11982.

python tests/benchmarks/solver_freecell.py [DEALS]
"""

import resource
import statistics
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.rules import find_game
from game.rules.parts.piles import Role
from game.solver import Verdict, solve

GAME = find_game("freecell")
SECONDS = 5


def ours(number, seconds):
    solution = solve(GAME, GAME.deal(number), seconds)
    return solution.verdict, solution.seconds


def theirs(number, seconds):
    """With its default search. The time includes starting the program."""
    rows = GAME.deal(number).notation()
    board = "".join(rows[name].replace("10", "T") + "\n" for name in GAME.names(Role.ROW))
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    try:
        output = subprocess.run(["fc-solve"], input=board, capture_output=True, text=True, timeout=seconds).stdout
    except subprocess.TimeoutExpired:
        output = ""
    verdict = Verdict.WON if "is solveable" in output else Verdict.LOST if "not solve" in output else Verdict.UNKNOWN
    return verdict, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main(deals):
    print(f"| Solver | Won, of deals 1 to {deals} | Median, s | Slowest, s | Deal 11982 |\n|---|--:|--:|--:|---|")
    for name, solver in ("Ours", ours), ("Freecell Solver", theirs):
        verdicts, times = zip(*(solver(number, SECONDS) for number in range(1, deals + 1)), strict=True)
        verdict, seconds = solver(11982, 60)
        figures = f"{verdicts.count(Verdict.WON)} | {statistics.median(times):.3f} | {max(times):.2f}"
        print(f"| {name} | {figures} | {verdict} in {seconds:.2f} s |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
