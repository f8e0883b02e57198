"""Replays every line in assets/deals and assets/daily by the rules, and fails if any does not win.

A release runs this.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import BadInput, Game, Record, last_position
from game.deals.daily import POOL_SIZES, games_of, pool, pool_lines
from game.deals.winnable import variant_name, variants, winnable_deals, winning_line
from game.moves import Move, parse_move


def fault_in(game: Game, number: int) -> str | None:
    try:
        return fault_in_line(game, number, winning_line(game, number) or ())
    except KeyError:
        return "it is listed, and has no line"
    except BadInput as error:
        return str(error)


def fault_in_line(game: Game, number: int, line: tuple[Move, ...]) -> str | None:
    try:
        return None if game.is_won(last_position(Record(game, number, line))) else "its line stops short of a win"
    except BadInput as error:
        return str(error)


def replay_daily_deals() -> None:
    faults = []
    for kind, size in POOL_SIZES.items():
        for game in games_of(kind):
            name, lines = f"daily {kind} {variant_name(game)}", pool_lines(kind, game)
            if list(lines) != pool(kind, game) or len(lines) != size:
                faults.append(f"{name}: the pool is not whole")
            for number, line in lines.items():
                if fault := fault_in_line(game, number, tuple(map(parse_move, line.split()))):
                    faults.append(f"{name} {number}: {fault}")
    if faults:
        sys.exit("\n".join(faults))
    print("All the daily deals' lines win.")


def replay_deals(games: Iterable[Game]) -> None:
    deals = [(game, deal.number) for game in games for deal in winnable_deals(game)]
    faults = [f"{variant_name(game)} {number}: {fault}" for game, number in deals if (fault := fault_in(game, number))]
    if faults or not deals:
        sys.exit("\n".join([*faults, f"{len(faults):,} of {len(deals):,} deals shipped as winnable are not proved."]))
    print(f"All {len(deals):,} shipped lines win.")


if __name__ == "__main__":
    replay_deals(variants())
    replay_daily_deals()
