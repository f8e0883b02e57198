"""Draws pictures on a thread of its own, so that no frame waits for a deck."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread
from typing import Generic, TypeVar

from game.storage.cache import Cache
from scenes.art.kept_pictures import KeptPictures

Result = TypeVar("Result", covariant=True)
Picture = TypeVar("Picture")


class Commission(Generic[Result]):
    """A picture that has been asked for."""

    def __init__(self, draw: Callable[[], Result]) -> None:
        self._draw: Callable[[], Result] | None = draw
        self._result: Result | None = None
        self._error: Exception | None = None
        self.hurried = self.cancelled = False

    @property
    def result(self) -> Result | None:
        """None until it is drawn. An error in drawing comes out here, on the thread that can report it."""
        if self._error:
            raise self._error
        return self._result

    def cancel(self) -> None:
        self._draw, self.cancelled = None, True

    def settle(self: "Commission[Picture]", result: Picture) -> None:
        """It has been come by in another way."""
        self._draw, self._result = None, result

    def carry_out(self) -> bool:
        draw, self._draw = self._draw, None
        if draw:
            try:
                self._result = draw()
            except Exception as error:
                self._error = error
        return draw is not None


class Painter:
    """With `background` off, a picture is drawn at the moment that it is needed."""

    def __init__(self, background: bool = False, cache: Cache | None = None) -> None:
        self.kept = KeptPictures(cache)
        self.in_background = background
        self.finished = 0  # rises with each picture that somebody is waiting for
        self._urgent: deque[Commission[object]] = deque()
        self._later: deque[Commission[object]] = deque()
        self._changed = Condition()
        self._closed = self._working = self._holding = False
        self._thread = Thread(target=self._work, name="painter", daemon=True) if background else None
        if self._thread:
            self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._urgent or self._later or self._working)

    def prepare(self, commission: Commission[Result]) -> None:
        """Draw it when nothing is more pressing."""
        if self._thread:
            self._queue(self._later, commission)

    def hold(self, holding: bool) -> None:
        """While it is held, it draws only what is needed, and leaves the interpreter to the frame loop."""
        with self._changed:
            self._holding = holding
            self._changed.notify()

    def need(self, commission: Commission[Result]) -> Result | None:
        if commission.result is None and not commission.hurried:
            commission.hurried = True
            if self._thread:
                self._queue(self._urgent, commission)
            else:
                commission.carry_out()
        return commission.result

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._thread:
            self._thread.join()

    def _queue(self, queue: deque[Commission[object]], commission: Commission[Result]) -> None:
        with self._changed:
            queue.append(commission)
            self._changed.notify()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._working = False
                self._changed.wait_for(lambda: self._closed or self._urgent or (self._later and not self._holding))
                if self._closed:
                    return
                self._working = True
                commission = (self._urgent or self._later).popleft()
            if commission.carry_out() and commission.hurried:
                self.finished += 1
