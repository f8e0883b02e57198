"""The `solve` command."""

import json
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace

from game.records import Record, last_position, read_record, record_fields, write_record
from game.solver import solve

# For each job. Quick deals must keep the cores busy behind a slow one, but a range may be all but endless.
_QUEUE = 500


def solve_lines(records: Iterable[Record], seconds: float, jobs: int) -> Generator[str, None, None]:
    """A line for each record, in their order, as soon as it is ready."""
    if jobs == 1:
        yield from (_solve_line(record, seconds) for record in records)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    queue: deque[Future[str]] = deque()
    try:
        for record in records:
            queue.append(pool.submit(_solve_written, write_record(record), seconds))
            if len(queue) >= _QUEUE * jobs:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    except BrokenProcessPool:
        raise OSError("a solving process was stopped, perhaps for lack of memory: try fewer --jobs") from None
    finally:
        for child in multiprocessing.active_children():
            child.terminate()
        pool.shutdown()


def _solve_line(record: Record, seconds: float) -> str:
    solution = solve(record.game, last_position(record), seconds)
    fields = record_fields(replace(record, moves=(*record.moves, *solution.moves)))
    return json.dumps(
        fields | {"verdict": solution.verdict, "seconds": round(solution.seconds, 3), "nodes": solution.nodes}
    )


def _solve_written(record: str, seconds: float) -> str:
    return _solve_line(read_record(record), seconds)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however that happens."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
