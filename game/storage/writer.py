"""The thread that writes, so that the table never waits for the disk."""

import threading
from collections import deque
from collections.abc import Callable

_PATIENCE_SECONDS = 2.0
_IDLE_SECONDS = 60.0  # after which the thread ends, until there is work again


class Writer:
    """Runs jobs in the order that they came."""

    def __init__(self, on_error: Callable[[Exception], object], on_stall: Callable[[], object]) -> None:
        self._on_error, self._on_stall = on_error, on_stall
        self._stalled = False
        self._jobs: deque[Callable[[], object]] = deque()  # the first is the one being run
        self._changed = threading.Condition()
        self._running = False

    def submit(self, job: Callable[[], object]) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()
            if not self._running:
                self._running = True
                threading.Thread(target=self._work, name="saving", daemon=True).start()

    def keep_pace(self) -> None:
        """Let the last job finish, so that only one is ever in flight. A disk that has stalled is not waited for."""
        if not self._jobs:
            self._stalled = False
        elif not self._stalled and not self.wait(_PATIENCE_SECONDS):
            self._stalled = True
            self._on_stall()

    def wait(self, seconds: float | None = None) -> bool:
        """Says whether every job is done."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._jobs, seconds)

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._changed.wait_for(lambda: self._jobs, _IDLE_SECONDS):
                    self._running = False
                    return
            try:
                self._jobs[0]()
            except Exception as error:  # one bad job must not stop the rest
                self._on_error(error)
            with self._changed:
                self._jobs.popleft()
                self._changed.notify_all()
