"""The desktop window: its size, fullscreen, and the difference between its points and its pixels."""

import os
import sys

import pygame

from game.errors import BadInput
from game.messages import tr
from game.paths import ASSETS
from game.play.settings import Settings
from game.version import TITLE
from scenes import sdl
from scenes.reading.bridge import Bridge
from scenes.ui.shapes import Size
from scenes.video import ACCELERATION, start_video

SMALLEST = (800, 500)
_FIRST_SIZE = (Settings.window_width, Settings.window_height)
# pygame cannot say how much of the desktop is free. A window opens centred, so this leaves 72 on every side, for a
# title bar under a menu bar, or for a taskbar or a dock.
_FIRST_MARGINS = (144, 144)
_LEAST_MARGINS = (0, 60)  # for a size that the player chose
_OPENS_HIDDEN = sys.platform in ("win32", "darwin")  # the bridge to a screen reader must be built before it shows


def fitted(size: Size, desktop: Size) -> Size:
    """A remembered size, made smaller in proportion if it would leave no room for the desktop's own bars."""
    margins = _FIRST_MARGINS if size == _FIRST_SIZE else _LEAST_MARGINS
    scale = min(1, (desktop[0] - margins[0]) / size[0], (desktop[1] - margins[1]) / size[1])
    return round(size[0] * scale), round(size[1] * scale)


class Window:
    def __init__(
        self, size: Size, fullscreen: bool = False, maximised: bool = False, within_desktop: bool = False
    ) -> None:
        start_video()
        if within_desktop:
            size = fitted(size, pygame.display.get_desktop_sizes()[0])
        self.windowed_size = (max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1]))  # when it is not maximised
        self._maximised = maximised
        self.said_to_be_maximised = maximised  # by SDL, which on X11 errs after fullscreen and after minimising
        try:
            self._window = self._open()
        except pygame.error as error:
            raise BadInput(tr("a window cannot be opened on this display ({cause})", cause=error)) from None
        self.bridge = Bridge(self._window)
        if _OPENS_HIDDEN:
            self._window.show()
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (64, 64)))
        self._canvas: pygame.Surface | None = None
        self._text_area: pygame.Rect | None = None
        pygame.key.stop_text_input()
        self.fullscreen = False
        self.set_fullscreen(fullscreen)

    def _open(self) -> pygame.Window:
        window = pygame.Window(
            TITLE,
            self.windowed_size,
            resizable=True,
            allow_high_dpi=True,
            maximized=self._maximised,
            hidden=_OPENS_HIDDEN,
        )
        try:
            window.get_surface()
        except pygame.error:
            window.destroy()
            if os.environ.get(ACCELERATION) != "0":
                raise
            # SDL has no plain image for a 30-bit display. It chooses how to draw only once, so it must start again.
            os.environ[ACCELERATION] = "1"
            pygame.display.quit()
            start_video()
            return self._open()
        return window

    @property
    def surface(self) -> pygame.Surface:
        """Always of 32 bits, whatever the display has."""
        shown = self._window.get_surface()
        if shown.get_bitsize() == 32:
            return shown
        if self._canvas is None or self._canvas.size != shown.size:
            self._canvas = pygame.Surface(shown.size, depth=32)
        return self._canvas

    @property
    def _density(self) -> float:
        return self.surface.width / self._window.size[0]

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        return point[0] * self._density, point[1] * self._density

    def take_text(self, area: pygame.FRect | None) -> None:
        """Let text be typed into an area, in pixels. With none, an input method leaves the keys to the game."""
        in_points = None if area is None else pygame.Rect([side / self._density for side in area])
        if in_points == self._text_area:
            return
        self._text_area = in_points
        if in_points is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(in_points)
            pygame.key.start_text_input()

    def name_again(self) -> None:
        self._window.title = tr("Tarock Solitaire", context="window's title")

    def resize(self, size: Size) -> None:
        self._window.size = size

    def remember_in(self, settings: Settings) -> None:
        """For when the size has changed."""
        size = self._window.size
        if self.fullscreen or size in pygame.display.get_desktop_sizes():  # a Mac's green button does not tell us
            return
        # On a busy desktop the new size can come well before the news that it is a maximised one.
        fills_desktop = any(size[0] == w and 0.9 * h < size[1] < h for w, h in pygame.display.get_desktop_sizes())
        is_maximised = (self.said_to_be_maximised or fills_desktop) and size != self.windowed_size
        self._maximised = self.said_to_be_maximised = is_maximised
        if not self._maximised:
            self.windowed_size = size
        settings.window_width, settings.window_height = self.windowed_size
        settings.maximised = self._maximised

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                self.said_to_be_maximised = self._maximised
                if self._maximised:  # X11 has forgotten
                    self._window.maximize()

    @property
    def refresh_rate(self) -> int:
        return sdl.refresh_rate(self._window)

    def present(self, parts: list[pygame.Rect] | None = None) -> None:
        """Show these parts of the surface, or all of it."""
        if self._canvas:
            shown = self._window.get_surface()
            shown.blits([(self._canvas, part, part) for part in parts or [shown.get_rect()]])
        if not parts or parts == [self.surface.get_rect()] or not sdl.present_parts(self._window, parts):
            self._window.flip()

    def close(self) -> None:
        self.bridge.close()
        self._window.destroy()
