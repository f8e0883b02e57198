"""The desktop window: its size, fullscreen, and the difference between its points and its pixels."""

import os
import sys

import pygame

from game.errors import BadInput
from game.paths import ASSETS
from game.version import TITLE
from scenes.ui.shapes import Size

SMALLEST = (800, 500)


def _start_video() -> None:
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    if os.environ.get("DISPLAY") and asked_for in (None, "x11"):
        # X11 shows a plain image directly; going by way of OpenGL costs a frame's time where there is no GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if sys.platform == "linux" and not asked_for and not os.environ.get("XDG_RUNTIME_DIR"):
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"  # Wayland cannot work, and its library would print a complaint
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"there is no display to open a window on ({error})") from None
    if not asked_for and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise BadInput("there is no display to open a window on (the picture command needs none)")


class Window:
    def __init__(self, size: Size, fullscreen: bool = False, within_desktop: bool = False) -> None:
        _start_video()
        if within_desktop:
            desktop = pygame.display.get_desktop_sizes()[0]
            size = (min(size[0], desktop[0]), min(size[1], desktop[1]))
        self.windowed_size = (max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1]))
        self._window = pygame.Window(TITLE, self.windowed_size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load_sized_svg(ASSETS / "icon.svg", (64, 64)))
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        pygame.key.set_repeat(350, 60)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        density = self.surface.width / self._window.size[0]
        return point[0] * density, point[1] * density

    def resize(self, size: Size) -> None:
        self._window.size = size

    def note_size(self) -> None:
        if not self.fullscreen:
            self.windowed_size = self._window.size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def present(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
