"""Our solver's shares for Klondike on deals 1 to 1,000, beside those that Blake and Gent published.

python tests/benchmarks/solver_klondike.py [DEALS]
"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from solver_results import solved, verdicts

from game.rules import find_game

PUBLISHED = {3: "81.9%", 1: "90.5%"}
SECONDS = 5


def main(deals):
    print("| Draw | Won | Lost | Unknown | Published |\n|--:|--:|--:|--:|--:|")
    for draw, published in PUBLISHED.items():
        game = find_game("klondike", {"draw": draw})
        counts = verdicts([solved(game, number, SECONDS) for number in range(1, deals + 1)])
        print(
            f"| {draw} | {' | '.join(f'{count / deals:.1%}' for count in counts.values())} | {published} |", flush=True
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
