"""Solves the first deals of every game and preset, and writes the gallery's odds and the table in docs/solver.md.

    python tests/benchmarks/solver_odds.py [VARIANT ...] [--fresh]

Each result is saved under .work/solver as it comes, so a run can be stopped and taken up again, without --fresh. The
table is written only once every variant has been measured, so that it is all from one machine.
"""

import argparse
import statistics
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from solver_results import (
    chosen_variants,
    index_entry,
    machine,
    measured,
    require_compiled,
    results_file,
    saved,
    solved,
    verdicts,
    write_index_entry,
    write_to_page,
)

from game.deals.winnable import variant_name, variants
from game.rules import GAMES

SECONDS = 5.0
DEALS = 100
# More where there is a published share to agree with, as far as time allows.
MORE_DEALS = {"klondike": 1000, "klondike-draw-1": 200} | dict.fromkeys(
    ["golf", "black-hole", "simple-simon", "bakers-game", "eight-off", "seahaven-towers", "beleaguered-castle"], 1000
)

# The shares that can be won, from Blake and Gent.
PUBLISHED = {
    "klondike": "81.9%", "klondike-draw-1": "90.5%", "golf": "45.1%", "black-hole": "86.9%", "simple-simon": "97.5%",
    "bakers-game": "75.1%", "eight-off": "99.9%", "seahaven-towers": "89.3%", "beleaguered-castle": "68.2%",
}  # fmt: skip

# Wins of PySolFC's autoplay (commit 7a3d146) on deals 1 to 100.
PYSOLFC = {
    "klondike": 10, "klondike-draw-1": 43, "imperial-trumps": 17, "grasshopper": 41, "cockroach": 0,
    "double-grasshopper": 99, "double-cockroach": 15, "canfield": 4, "spider": 0, "pagat": 11, "skiz": 0,
    "freecell": 19, "corkscrew": 1, "serpent": 0, "rambling": 0, "snake": 0, "cavalier": 9, "five-aces": 22,
    "fifteen-plus": 0, "excuse": 0, "bakers-dozen": 1, "wicked": 21, "nasty": 40, "cruel": 18,
    "wheel-of-fortune": 25, "ponytail": 15, "braid": 20,
}  # fmt: skip


def deals_of(game):
    return range(1, MORE_DEALS.get(variant_name(game), DEALS) + 1)


def measure(game):
    return measured(results_file(game), deals_of(game), lambda number: solved(game, number, SECONDS))


def title(game):
    name = f"{game.name}, {game.preset.name[0].lower()}{game.preset.name[1:]}" if game.preset else game.name
    return name.replace("vegas", "Vegas")


def row(game, results):
    shares = [f"{count / len(results):.{int(len(results) > DEALS)}%}" for count in verdicts(results).values()]
    median = f"{statistics.median(result.seconds for result in results):.2f}"
    lengths = [len(result.moves.split()) for result in results if result.moves]
    moves = round(statistics.mean(lengths)) if lengths else ""
    others = (table.get(variant_name(game), "") for table in (PUBLISHED, PYSOLFC))
    return f"| {' | '.join(map(str, [title(game), f'{len(results):,}', *shares, median, moves, *others]))} |"


def table():
    results = {game: measure(game) for game in variants()}
    decided = statistics.mean(1 - verdicts(results[game])["unknown"] / len(results[game]) for game in GAMES)
    return [
        "| Game | Deals | Won | Lost | Unknown | Median, s | Moves in a win | Published | PySolFC's wins |",
        "|---|--:|--:|--:|--:|--:|--:|--:|--:|",
        *(row(game, results[game]) for game in variants()),
        "",
        f"Decided, on average over the {len(GAMES)} games with default options: {decided:.1%}. Machine: {machine()}.",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="such as klondike-draw-1; all of them if none is given")
    parser.add_argument("--fresh", action="store_true", help="forget the saved results of these variants first")
    arguments = parser.parse_args()
    require_compiled(parser)
    games = chosen_variants(parser, arguments.variants)
    for game in games if arguments.fresh else ():
        results_file(game).unlink(missing_ok=True)
    for game in games:
        results = measure(game)
        write_index_entry(game, index_entry(game) | {"odds": verdicts(results)})
        print(row(game, results), flush=True)
    if missing := [game for game in variants() if len(saved(results_file(game))) < len(deals_of(game))]:
        print(f"The table waits for {len(missing)} more variants.")
    else:
        write_to_page("table", table())


if __name__ == "__main__":
    main()
