"""Fills the pools of daily deals in assets/daily with proved deals. It goes on from where it was stopped.

    python build/find_daily_deals.py [--count N] [--positions P] [GAME ...]

A full pool is left alone, because it settles the deals of past days.
"""

import argparse
import json
import lzma
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from find_deals import unevenness

from game.deals.daily import FIRST_NUMBERS, POOL_INDEX, POOL_SIZES, DailyKind, games_of, pool_file, pool_lines
from game.deals.winnable import variant_name
from game.rules import Game
from game.solver import solve

_SIFTED = {"rambling": 400}  # only the most even of so many deals is tried, since the others are seldom won


def candidates(game: Game, first: int) -> Iterator[int]:
    batch = _SIFTED.get(game.id, 1)
    for start in count(first, batch):
        yield min(range(start, start + batch), key=lambda number: unevenness(game, number))


def saved_lines(kind: DailyKind, game: Game) -> dict[int, str]:
    return pool_lines(kind, game) if pool_file(kind, game).exists() else {}


def fill(kind: DailyKind, game: Game, wanted: int, positions: int) -> int:
    lines = saved_lines(kind, game)
    numbers = candidates(game, max(lines, default=FIRST_NUMBERS[kind] - 1) + 1)
    try:
        while len(lines) < wanted:
            number = next(numbers)
            if moves := solve(game, game.deal(number), positions=positions).moves:
                lines[number] = " ".join(map(str, moves))
    finally:
        text = "".join(f"{number} {moves}\n" for number, moves in lines.items())
        pool_file(kind, game).write_bytes(lzma.compress(text.encode()))
    return len(lines)


def write_index() -> None:
    index = {
        kind: {variant_name(game): list(saved_lines(kind, game)) for game in games_of(kind)} for kind in POOL_SIZES
    }
    POOL_INDEX.write_text(json.dumps(index).replace("], ", "],\n") + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", help="ids; all of them if none is given")
    parser.add_argument("--count", type=int, default=sys.maxsize, help="stop at so many deals of each game")
    parser.add_argument("--positions", type=int, default=60_000, help="to search of each deal (default 60,000)")
    arguments = parser.parse_args()
    try:
        for kind, size in POOL_SIZES.items():
            for game in games_of(kind):
                if game.id in arguments.games or not arguments.games:
                    start = time.process_time()
                    total = fill(kind, game, min(size, arguments.count), arguments.positions)
                    print(f"{kind} {game.id}: {total} deals, {time.process_time() - start:.1f} s", flush=True)
    finally:
        write_index()


if __name__ == "__main__":
    main()
