"""Adds proved deals to assets/deals.

    python build/find_deals.py [VARIANT ...] [--count N] [--seconds S] [--last-deal M]

It takes the first wins that tests/benchmarks/solver_odds.py has saved, then solves more until there are enough.
They are graded as by grade_deals.py. Listed deals keep their place, because the daily deal counts along the lists.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from grade_deals import FIRST_DEALS, add_lines, graded
from solver_results import Result, chosen_variants, index_entry, results_file, saved, solved, write_index_entry

from game.deals.winnable import variant_name
from game.rules import Game


def unevenness(game: Game, number: int) -> int:
    return sum(len(cards) ** 2 for cards in game.deal(number).piles.values())


def new_wins(game: Game, listed: set[int], count: int, seconds: float, last_deal: int) -> list[Result]:
    measured = saved(results_file(game))[:FIRST_DEALS]
    wins = [result for result in measured if result.moves and result.deal not in listed]
    untried = range(max([len(measured), *listed]) + 1, last_deal + 1)
    # Rows differ from deal to deal only in the Snake family, where even ones are won far more often.
    for number in sorted(untried, key=lambda number: unevenness(game, number)):
        if len(listed) + len(wins) >= count:
            break
        if (result := solved(game, number, seconds)).moves:
            wins.append(result)
    return wins


def add_deals(game: Game, count: int, seconds: float, last_deal: int) -> int:
    entry = index_entry(game)
    wins = new_wins(game, set(map(int, entry["deals"])), count, seconds, last_deal)
    if wins:
        entry |= graded(game, entry["deals"], [win.deal for win in wins])
    add_lines(game, {win.deal: win.moves for win in wins})
    write_index_entry(game, entry)
    return len(entry["deals"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="such as klondike-draw-1; all of them if none is given")
    parser.add_argument("--count", type=int, default=50, help="deals wanted for each variant (default 50)")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each further deal (default 1)")
    parser.add_argument("--last-deal", type=int, default=1000, help="where to give up (default 1000)")
    arguments = parser.parse_args()
    for game in chosen_variants(parser, arguments.variants):
        total = add_deals(game, arguments.count, arguments.seconds, arguments.last_deal)
        print(f"{variant_name(game)}: {total} deals", flush=True)


if __name__ == "__main__":
    main()
