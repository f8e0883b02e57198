"""Holds the solver's shortcuts against plain exhaustive search, on many more small positions than the tests do.

python tests/benchmarks/solver_soundness.py [POSITIONS_FOR_EACH_GAME]
"""

import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from small_games import EVERY_GAME, SHORTCUTS, exhaustive_verdict, small_position


def main(count):
    wrong = 0
    for game in EVERY_GAME:
        truths = Counter()
        for seed in range(1000, 1000 + count):
            small, position = small_position(game, seed)
            truths[truth := exhaustive_verdict(small, position)] += 1
            for shortcuts in SHORTCUTS if truth is not None else ():
                if exhaustive_verdict(small, position, **shortcuts) not in (truth, None):
                    wrong += 1
                    print(f"WRONG: {game}, seed {seed}, {shortcuts}: {position.notation()}")
        print(f"{game}: {truths[True]} won, {truths[False]} lost, {truths[None]} too large", flush=True)
    return wrong


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 300) > 0)
