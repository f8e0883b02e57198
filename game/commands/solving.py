"""The `solve` command."""

import json
import time
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing

from game.formats.records import Record, extended, last_position, record_fields
from game.messages import Message
from game.solver import Solution, solve
from game.solver.worker import Answer, Worker

_MOST_WAITING = 500  # lines for each job, behind a slow deal: a range may be all but endless
_POLLING_SECONDS = 0.002
_STOPPED = Message("a solving process was stopped, perhaps for lack of memory: try fewer --jobs")


def solve_lines(records: Iterable[Record], seconds: float, jobs: int) -> Generator[str, None, None]:
    """A line for each record, in their order, as soon as it is ready."""
    if jobs == 1:
        yield from (_line(record, solve(record.game, last_position(record), seconds)) for record in records)
        return
    # The table's workers, and not multiprocessing, whose pools pickle their work and hang under Wine.
    with ExitStack() as cleanup:
        idle = [cleanup.enter_context(closing(Worker())) for _ in range(jobs)]
        yield from _shared_out(records, seconds, idle)


def _shared_out(records: Iterable[Record], seconds: float, idle: list[Worker]) -> Generator[str, None, None]:
    unasked, most_waiting, printed = enumerate(records), _MOST_WAITING * len(idle), 0
    busy: dict[Worker, tuple[int, Record]] = {}
    ready: dict[int, str] = {}
    while True:
        while idle and len(ready) < most_waiting and (task := next(unasked, None)):
            busy[worker := idle.pop()] = task
            worker.ask(task[1].game, last_position(task[1]), seconds)
        if not busy:
            return
        time.sleep(_POLLING_SECONDS)
        for worker, (place, record) in list(busy.items()):
            if answer := worker.poll():
                if worker.gave_up:
                    raise OSError(_STOPPED)
                ready[place] = _line(record, answer)
                del busy[worker]
                idle.append(worker)
        while printed in ready:
            yield ready.pop(printed)
            printed += 1


def _line(record: Record, solution: Solution | Answer) -> str:
    fields = record_fields(extended(record, solution.moves))
    return json.dumps(
        fields | {"verdict": solution.verdict, "seconds": round(solution.seconds, 3), "nodes": solution.nodes}
    )
