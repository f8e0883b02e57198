"""Puts frames in the window: only what has changed, fading from scene to scene, and stretched during a resize."""

import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from scenes.memory import fetch_pages
from scenes.ui.compositor import Compositor
from scenes.ui.fade import Fade
from scenes.ui.frame import Frame
from scenes.ui.shapes import Size
from scenes.window import Window

FADE_SECONDS = 0.16
SETTLING_SECONDS = 0.1  # a window that is being dragged to a new size is laid out when it has held still this long
WARM_UP_SECONDS = 0.01  # of each frame
LONGEST_WARM_UP = 0.3
SLOW_DRAWING = 0.006  # a scene's first frame that takes longer than this to draw leaves the showing to the next

Fill = Callable[[type[Frame]], Frame]


class _OutOfTime(Exception):
    pass


class _WarmUp(Frame):
    """A frame that is given up when its time is over. The lettering and shapes made for it are kept for the next."""

    _ends: float | None = None

    def put(self, image: pygame.Surface, x: float, y: float, alpha: int = 255, height: int | None = None) -> None:
        self._ends = self._ends or time.perf_counter() + WARM_UP_SECONDS
        if time.perf_counter() > self._ends:
            raise _OutOfTime


class Presenter:
    def __init__(self, window: Window, spreads_work: bool) -> None:
        """Unless it `spreads_work`, what each frame shows does not depend on the speed of the machine."""
        self.spreads_work = spreads_work
        self._window, self._compositor = window, Compositor()
        self.size = self._surface_size = window.surface.size  # that scenes are laid out for
        self._last_frame: Frame | None = None
        self._last_size = self.size
        self._uncovered = self._stretched = False
        self._fade_left = self._fade_shown = 0.0  # now, and as the window has it
        self._fade: Fade | None = None
        self._put_off = False  # the first frame of a fade is drawn, and not yet shown
        self._resized_ago: float | None = None
        self._still: pygame.Surface | None = None  # the last frame before a resize
        self._warm_up_left = 0.0
        self._spare: pygame.Surface | None = None

    @property
    def resizing(self) -> bool:
        return self._resized_ago is not None

    @property
    def settled(self) -> bool:
        return self._resized_ago is not None and self._resized_ago >= SETTLING_SECONDS

    @property
    def busy(self) -> bool:
        """There is more to show, even if no scene changes."""
        return bool(self._fade_shown or self.resizing or self._still)

    @property
    def fade_is_new(self) -> bool:
        """The window has nothing yet of the scene that it is fading to."""
        return self._fade_shown == FADE_SECONDS and self._fade_left > 0

    def advance(self, seconds: float) -> None:
        self._fade_left = max(self._fade_left - seconds, 0)
        self._warm_up_left -= seconds
        if (size := self._window.surface.size) != self._surface_size:
            self._surface_size, self._resized_ago = size, 0
            self.forget()
        elif self._resized_ago is not None:
            self._resized_ago += seconds

    def take_new_size(self, gradually: bool) -> None:
        self.size, self._resized_ago = self._surface_size, None
        self._warm_up_left = LONGEST_WARM_UP if gradually and self.spreads_work else 0

    def fade(self) -> None:
        if self._compositor.has_frame:
            self._fade_left = self._fade_shown = FADE_SECONDS
            self._fade = self._fade or Fade(self._window.surface, self._spare_of(self._window.surface.size))
            self._put_off = False

    def forget(self) -> None:
        """The window's surface may have been replaced."""
        self._compositor.forget()
        self._fade, self._fade_left, self._fade_shown = None, 0, 0
        self._stretched = False

    def uncover(self) -> None:
        """The desktop has lost some of what was shown, though the surface has not."""
        self._uncovered = True

    def show(self, fill: Fill) -> None:
        """A frame that has had to make or lay out a scene draws nothing: the window's last picture serves."""
        if self.resizing and self._last_frame and not self._still:
            # The window's own copy is lost by the time that we hear of a new size.
            self._still = self._spare_of(self._last_size)
            Compositor().draw(self._still, self._last_frame)
        elif self._still and (self.resizing or self._warm_up_left > 0):
            if self._uncovered or not self._stretched:
                self._stretch(self._still)
            elif not self.resizing and self._warm_up_left < LONGEST_WARM_UP:
                with suppress(_OutOfTime):
                    fill(_WarmUp)
                    self._warm_up_left = 0
        elif self._put_off and self.fade_is_new:
            self._present([])
        elif self._fade_left < FADE_SECONDS:
            began, changed = time.perf_counter(), self._draw(fill(Frame))
            self._put_off = self.spreads_work and self.fade_is_new and time.perf_counter() - began > SLOW_DRAWING
            if not self._put_off:
                self._present(changed)

    def _spare_of(self, size: Size) -> pygame.Surface:
        """For a fade or a resize. It is kept, since getting the memory takes several times as long as filling it."""
        if self._spare is None or self._spare.size != size:
            self._spare = pygame.Surface(size, depth=32)
        return self._spare

    def _stretch(self, still: pygame.Surface) -> None:
        if not self._stretched:
            fetch_pages(surface := self._window.surface)
            pygame.transform.scale(still, surface.size, surface)
        self._window.present()
        self._stretched, self._uncovered = True, False

    def _draw(self, frame: Frame) -> list[pygame.Rect]:
        self._last_frame, self._last_size, self._still = frame, self.size, None
        changed = self._compositor.draw(self._fade.goal if self._fade else self._window.surface, frame)
        if self._fade:
            self._fade.follow(changed)
        return changed

    def _present(self, changed: list[pygame.Rect]) -> None:
        if self._fade:
            changed = self._fade.mix(1 - self._fade_left / self._fade_shown)
        if changed or self._uncovered:
            self._window.present(None if self._uncovered else changed)
        self._fade, self._fade_shown = self._fade if self._fade_left else None, self._fade_left
        self._uncovered = self._put_off = False
