"""Replays every winning line in assets/deals by the rules, and fails if any does not win. A release runs this."""

import sys
from collections.abc import Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import BadInput, Game, Record, last_position
from game.deals.winnable import variant_name, variants, winnable_deals, winning_line


def fault_in(game: Game, number: int) -> str | None:
    try:
        record = Record(game, number, winning_line(game, number) or ())
        return None if game.is_won(last_position(record)) else "its line stops short of a win"
    except KeyError:
        return "it is listed, and has no line"
    except BadInput as error:
        return str(error)


def replay_deals(games: Iterable[Game]) -> None:
    deals = [(game, deal.number) for game in games for deal in winnable_deals(game)]
    faults = [f"{variant_name(game)} {number}: {fault}" for game, number in deals if (fault := fault_in(game, number))]
    if faults or not deals:
        sys.exit("\n".join([*faults, f"{len(faults):,} of {len(deals):,} deals shipped as winnable are not proved."]))
    print(f"All {len(deals):,} shipped lines win.")


if __name__ == "__main__":
    replay_deals(variants())
