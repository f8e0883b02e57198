"""What SDL can do and pygame cannot ask of it. Where pygame's own SDL cannot be reached, each function says so."""

import math
import sys
from functools import cache
from threading import Thread
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from ctypes import CDLL

_DRIVERS_THAT_SLEEP = ("x11", "wayland", "windows", "cocoa")
_VIDEO = 0x20


@cache
def _library() -> "CDLL | None":
    from ctypes import CDLL, c_int, c_void_p

    try:
        # Elsewhere a library answers for those that it has loaded. Windows finds a loaded one by its bare name.
        library = CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        library.SDL_GetWindowFromID.restype = c_void_p
        library.SDL_GetWindowDisplayIndex.argtypes = (c_void_p,)
        library.SDL_UpdateWindowSurfaceRects.argtypes = (c_void_p, c_void_p, c_int)
        return library
    except (OSError, AttributeError):
        return None


def start_video_beside(thread: Thread) -> None:
    """pygame holds the interpreter while it does this. A failure is left for its own `display.init` to report."""
    if library := _library():
        thread.start()
        try:
            library.SDL_InitSubSystem(_VIDEO)
        finally:
            thread.join()


def present_parts(window: pygame.Window, rects: list[pygame.Rect]) -> bool:
    """pygame's `flip` shows only the whole window."""
    from ctypes import c_int

    if not (library := _library()):
        return False
    sides = (c_int * (4 * len(rects)))(*(side for rect in rects for side in rect))
    return not library.SDL_UpdateWindowSurfaceRects(library.SDL_GetWindowFromID(window.id), sides, len(rects))


def refresh_rate(window: pygame.Window) -> int:
    """Of the display that the window is on, or nought."""
    display = 0
    if library := _library():
        display = library.SDL_GetWindowDisplayIndex(library.SDL_GetWindowFromID(window.id))
    rates = pygame.display.get_desktop_refresh_rates()
    return rates[display] if 0 <= display < len(rates) else 0


def sleep_until_event(seconds: float) -> bool:
    """For so long at the most, and leaving the event in the queue. Says whether it could.

    pygame's `event.wait` looks every millisecond, which takes 3% of a core. So does SDL's own while a pad is plugged
    in; otherwise that leaves the waiting to the system.
    """
    library, has_pad = _library(), pygame.joystick.get_init() and pygame.joystick.get_count()
    if not library or has_pad or pygame.display.get_driver() not in _DRIVERS_THAT_SLEEP:
        return False
    library.SDL_WaitEventTimeout(None, max(math.ceil(1000 * seconds), 1))
    return True
