"""The `review` command."""

import json
import time

from game.advice.bounds import Bounds
from game.deals.winnable import shipped_proof
from game.formats.records import Record, positions_of, record_fields
from game.solver import Verdict, solve


def review_line(record: Record, seconds: float) -> str:
    deadline = time.process_time() + seconds
    positions, bounds = list(positions_of(record)), Bounds(record.moves, seconds)
    if proof := shipped_proof(record.game, positions[0]):
        bounds.record(0, Verdict.WON, proof)
    while probe := bounds.next_probe():
        solution = solve(record.game, positions[probe.place], probe.seconds, lambda: time.process_time() > deadline)
        bounds.record(probe.place, solution.verdict, solution.moves, solution.seconds)
    fields = record_fields(record) | {"last_winnable": bounds.last_winnable, "first_lost": bounds.first_lost}
    if bounds.losing_place is not None:
        fields["instead"] = str(bounds.line[0])
    return json.dumps(fields)
