"""Starts SDL's video, set up for this desktop."""

import os
import sys
from collections.abc import Callable
from threading import Thread

import pygame

from game.errors import BadInput
from game.messages import tr
from scenes import sdl

ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"


def start_video(meanwhile: Callable[[], object] | None = None) -> None:
    """On Linux that is a long talk with the desktop, during which another thread can get on with `meanwhile`."""
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    if sys.platform == "linux" and not asked_for and not os.environ.get("XDG_RUNTIME_DIR"):
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"  # Wayland cannot work, and its library would print a complaint
    if meanwhile and sys.platform == "linux" and not pygame.display.get_init():
        sdl.start_video_beside(Thread(target=meanwhile, name="importer"))
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(tr("there is no display to open a window on ({cause})", cause=error)) from None
    if not asked_for and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise BadInput(tr("there is no display to open a window on (the picture command needs none)"))
    if pygame.display.get_driver() == "x11":
        # X11 shows a plain image directly; going by way of OpenGL costs a frame's time where there is no GPU.
        os.environ.setdefault(ACCELERATION, "0")
