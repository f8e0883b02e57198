"""Finds each game's feat, with a line that proves it, and estimates the game's length: assets/journey/feats.json.

    python build/find_feats.py [GAME ...]

With no game named, it does those that have no feat yet. Leave a released feat alone: players have saved tries at it.
"""

import json
import math
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.deals.winnable import winnable_deals, winning_line
from game.moves import DEAL, Move
from game.play.session import Session
from game.progress.feats import FEATS_FILE, Measure, measured
from game.rules import GAMES, Game, find_game
from game.solver import solve

# The solver is given the game with this many redeals or cells, and that is the limit.
STRICTER = {
    Measure.REDEALS: {
        "klondike": 2,
        "canfield": 4,
        "double-trumps": 5,
        "open-double-trumps": 4,
        "imperial-trumps": 3,
        "open-trumps": 2,
        "grasshopper": 0,
        "double-grasshopper": 0,
        "braid": 1,
        "ponytail": 1,
        "astral-kaido": 1,
        "unsun-kaido": 1,
        "chrysanthemum-path": 0,
        "rainbow-road": 0,
        "the-way-of-shrimps": 0,
        "tiger-tracks": 0,
    },
    Measure.CELLS: {
        "freecell": 3,
        "bakers-game": 3,
        "seahaven-towers": 3,
        "snake": 5,
        "pagat": 4,
        "skiz": 4,
        "tarocco": 5,
        "corkscrew": 7,
        "serpent": 8,
    },
}
# The limit is the best of the shipped lines, times the slack, but no more than their median.
# A game that is named nowhere has a par.
MEASURED = {
    Measure.REDEALS: ("pyramid", "cruel", "wicked", "nasty"),
    Measure.DRAWS: ("golf", "tripeaks"),
    Measure.TURNS: ("black-hole",),
    Measure.PARKED: ("myriad-kaido", "isshu-kaido"),
}
SLACK = {Measure.REDEALS: 1.3, Measure.DRAWS: 1.1, Measure.TURNS: 3, Measure.PARKED: 1.15, Measure.PAR: 1.2}
LINES_MEASURED, WINS_COMPARED, POSITIONS = 24, 3, 60_000
SECONDS_TO_DEAL, SECONDS_TO_GAIN, SECONDS_TO_ARRANGE = 1, 2, 6


class NoFeat(Exception):
    pass


def played(game: Game, number: int, line: Iterable[Move]) -> Session:
    session = Session(game, number)
    for move in line:
        session.play(move)
    return session


def stricter_wins(game: Game, measure: Measure, limit: int) -> Iterator[tuple[int, Session]]:
    """Each with the positions that the solver tried for it."""
    stricter = replace(game, **{measure.value: limit})  # type: ignore[arg-type]
    for deal in winnable_deals(game):
        solution = solve(stricter, stricter.deal(deal.number), positions=POSITIONS)
        if solution.moves:
            yield solution.nodes, played(game, deal.number, solution.moves)


def seconds_to_play(session: Session) -> int:
    progress, seconds = session.game.progress, 0
    for before, step in pairwise(session.steps):
        gains = progress(step.position) > progress(before.position)
        seconds += SECONDS_TO_DEAL if step.move == DEAL else SECONDS_TO_GAIN if gains else SECONDS_TO_ARRANGE
    return seconds


def feat(game: Game, wins: list[Session]) -> tuple[Measure, int, Session]:
    for measure, limits in STRICTER.items():
        if game.id in limits:
            found = list(islice(stricter_wins(game, measure, limits[game.id]), WINS_COMPARED))
            if not found:
                raise NoFeat(f"no deal was won with {limits[game.id]} {measure}")
            return measure, limits[game.id], min(found, key=lambda win: win[0])[1]
    measure = next((measure for measure, ids in MEASURED.items() if game.id in ids), Measure.PAR)
    best = min(wins, key=lambda win: measured(measure, win))
    usual = median(measured(measure, win) for win in wins)
    return measure, math.floor(min(measured(measure, best) * SLACK[measure], usual)), best


def entry(game: Game) -> dict[str, object]:
    numbers = [deal.number for deal in winnable_deals(game)[:LINES_MEASURED]]
    if not numbers:
        raise NoFeat("it has no winnable deals: run build/find_deals.py")
    wins = [played(game, number, winning_line(game, number) or ()) for number in numbers]
    measure, limit, proof = feat(game, wins)
    minutes = median(map(seconds_to_play, wins)) / 60
    return {
        "minutes": math.ceil(minutes) if minutes < 10 else 5 * round(minutes / 5),
        "measure": measure,
        "limit": limit,
        "deal": proof.number,
        "line": " ".join(map(str, proof.moves)),
    }


def main(game_ids: list[str]) -> int:
    feats = json.loads(FEATS_FILE.read_text(encoding="utf-8")) if FEATS_FILE.exists() else {}
    failures = 0
    for game in list(map(find_game, game_ids)) or [game for game in GAMES if game.id not in feats]:
        try:
            feats[game.id] = entry(game)
        except NoFeat as error:
            print(f"{game.id}: {error}", file=sys.stderr, flush=True)
            failures += 1
            continue
        print(game.id, {key: str(value) for key, value in feats[game.id].items() if key != "line"}, flush=True)
        lines = (f"{json.dumps(game_id)}: {json.dumps(feats[game_id])}" for game_id in sorted(feats))
        FEATS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
