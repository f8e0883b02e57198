"""Searches each `lost` again with no shortcuts, in every game and with every option, and counts them.

    python tests/benchmarks/solver_soundness.py [GAME ...] [--rounds N] [--positions N] [--fresh]

A round is one careless game and some positions on a shrunken deck. Each is saved under .work/soundness as it ends, so
a run can be stopped and taken up again. The exit status is 1 if any `lost` was false.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from soundness import check, option_sets

from game.rules import GAMES, find_game

FOLDER = ROOT / ".work" / "soundness"
FIRST_SEED = 1000  # the tests use lower ones
COLUMNS = {
    "full": "Upheld, full size",
    "small": "Upheld, shrunken",
    "too large": "Too large",
    "winnable": "Wins not denied",
    "false": "False",
}


def rounds_of(game, rounds, positions, fresh):
    file = FOLDER / f"{game.id}.jsonl"
    done = [json.loads(line) for line in file.read_text().splitlines()] if file.exists() and not fresh else []
    with file.open("w" if fresh else "a") as log:
        for seed in range(FIRST_SEED + len(done), FIRST_SEED + rounds):
            done.append(check(game, seed, positions))
            print(json.dumps(done[-1]), file=log, flush=True)
    return done


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", help="such as spider; all of them if none is given")
    parser.add_argument("--rounds", type=int, default=40, help="for each game, and two more for each mix of options")
    parser.add_argument("--positions", type=int, default=5000, help="for a proof; the check gets five times as many")
    parser.add_argument("--fresh", action="store_true", help="forget the saved rounds of these games first")
    arguments = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)

    print(f"| Game | Rounds | {' | '.join(COLUMNS.values())} |\n|---|{'--:|' * (len(COLUMNS) + 1)}")
    total, faults = Counter(), []
    for game in [*map(find_game, arguments.games)] or GAMES:
        rounds = arguments.rounds + 2 * (len(option_sets(game)) - 1)
        done = rounds_of(game, rounds, arguments.positions, arguments.fresh)
        counts = sum((Counter(counts) for counts, _ in done), Counter(rounds=len(done)))
        faults += (fault for _, found in done for fault in found)
        total += counts
        print(f"| {game.name} | {' | '.join(str(counts[column]) for column in ['rounds', *COLUMNS])} |", flush=True)
    print(f"| All | {' | '.join(str(total[column]) for column in ['rounds', *COLUMNS])} |", *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
