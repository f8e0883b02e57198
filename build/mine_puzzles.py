"""Mines puzzles from the shipped winning lines, proves each, and adds them to assets/puzzles.

    python build/mine_puzzles.py [VARIANT ...] [--seconds S] [--count N]     mine, going on from the last run
    python build/mine_puzzles.py --ship                                      shelve what has been mined
    python build/mine_puzzles.py --check                                     prove every shipped puzzle again

What is mined waits in .work/puzzles.
"""

import argparse
import json
import lzma
import random
import sys
import time
from collections import Counter
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from puzzle_endings import tightened, variations
from puzzle_proof import as_read, first_blunder, proved, verdict
from solver_results import FOLDER, chosen_variants

from game.deals.winnable import Grade, variant_name, variants, winnable_deals, winning_line
from game.formats.records import Record, positions_of
from game.progress.puzzles import DAILY_PUZZLES, Puzzle, Shelf, choices, shelved
from game.rules import Game
from game.solver import Verdict

MINED = FOLDER.parent / "puzzles"
MOST_PAR = 40  # at three seconds a move, two minutes
_LONGER = {"simple-simon": 55}  # it is tight only while three suits are left
BOOK_SHARE = 24  # puzzles of each variant

Fields = dict[str, Any]


def dig(game: Game, attempt: int) -> Fields | None:
    deals = winnable_deals(game)
    deal = deals[attempt % len(deals)].number
    line = list(positions_of(Record(game, deal, winning_line(game, deal) or ())))
    chance, most_par = random.Random(attempt), _LONGER.get(game.id, MOST_PAR)
    for position in variations(game, line, chance):
        if not (blunder := first_blunder(game, position)):
            continue
        if fields := proved(game, *blunder, most_par):
            return fields
        if game.building and as_read(game, blunder[0]):
            tighter = (first_blunder(game, each) for each in tightened(game, blunder[0], chance))
            return next((proved(game, *each, most_par) for each in tighter if each), None)
    return None


def attempts_at(game: Game) -> list[Fields | None]:
    file = MINED / f"{variant_name(game)}.jsonl"
    return list(map(json.loads, file.read_text().splitlines())) if file.exists() else []


def mine(game: Game, seconds: float, count: int) -> int:
    """The attempts go round the deals, and each is written down as it ends."""
    attempts, end = attempts_at(game), time.process_time() + seconds
    MINED.mkdir(parents=True, exist_ok=True)
    with open(MINED / f"{variant_name(game)}.jsonl", "a") as file:
        while sum(map(bool, attempts)) < count and time.process_time() < end:
            attempts.append(dig(game, len(attempts)))
            print(json.dumps(attempts[-1]), file=file, flush=True)
    return sum(map(bool, attempts))


def _layout(fields: Fields) -> str:
    return json.dumps([fields["game"], fields["start"]])


def _in_turns(lists: list[list[Fields]]) -> list[Fields]:
    return [fields for fields in chain.from_iterable(zip_longest(*lists)) if fields]


def ship() -> None:
    """What is shelved keeps its place. The book takes its share of each game, and the daily pool then fills up."""
    shelves = {shelf: list(map(json.loads, shelved(shelf))) if shelf.file.exists() else [] for shelf in Shelf}
    taken = set(map(_layout, chain(*shelves.values())))
    in_book = Counter(variant_name(Puzzle(fields).game) for fields in shelves[Shelf.BOOK])
    additions, spare = [], []
    for game in variants():
        mined = {_layout(fields): fields for fields in attempts_at(game) if fields}
        new = [fields for layout, fields in mined.items() if layout not in taken]
        new = _in_turns([[fields for fields in new if fields["grade"] == grade] for grade in Grade])
        room = max(BOOK_SHARE - in_book[variant_name(game)], 0)
        additions += sorted(new[:room], key=lambda fields: (list(Grade).index(fields["grade"]), fields["par"]))
        spare.append(new[room:])
    pool = _in_turns(spare)[: DAILY_PUZZLES - len(shelves[Shelf.DAILY])]
    random.Random(0).shuffle(pool)
    for shelf, added in (Shelf.BOOK, additions), (Shelf.DAILY, pool):
        text = "".join(json.dumps(fields) + "\n" for fields in shelves[shelf] + added)
        shelf.file.write_bytes(lzma.compress(text.encode()))
        print(f"{shelf}: {len(shelves[shelf] + added)} puzzles")


def fault_in(puzzle: Puzzle, positions: int = 1_000_000) -> str | None:
    game, start = puzzle.game, puzzle.start
    for line in puzzle.lines:
        if not game.is_won(list(positions_of(Record(game, 1, line, start)))[-1]):
            return "a line stops short of a win"
    if not puzzle.loses_at_once(puzzle.obvious):
        return "the obvious move wins"
    for move in filter(puzzle.loses_at_once, choices(game, start)):
        if verdict(game, game.play(start, move), positions) is not Verdict.LOST:
            return f"{move} is not proved to lose"
    return None


def check_puzzles() -> None:
    puzzles = {
        f"{shelf} {place}": Puzzle(json.loads(line)) for shelf in Shelf for place, line in enumerate(shelved(shelf), 1)
    }
    if faults := [f"{name}: {fault}" for name, puzzle in puzzles.items() if (fault := fault_in(puzzle))]:
        sys.exit("\n".join(faults))
    print(f"All {len(puzzles):,} puzzles are proved.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="such as klondike-draw-1; all of them if none is given")
    parser.add_argument("--seconds", type=float, default=5, help="of processor time for each variant (default 5)")
    parser.add_argument("--count", type=int, default=100, help="puzzles wanted of each variant (default 100)")
    parser.add_argument("--ship", action="store_true")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    if arguments.ship:
        ship()
    elif arguments.check:
        check_puzzles()
    else:
        for game in chosen_variants(parser, arguments.variants):
            print(f"{variant_name(game)}: {mine(game, arguments.seconds, arguments.count)} puzzles", flush=True)


if __name__ == "__main__":
    main()
