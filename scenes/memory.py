"""Gives the memory of closed scenes back to the system, and gets that of a new window from it."""

import gc
import sys

import pygame

_OBJECTS_BETWEEN_COLLECTIONS = 25_000
_MOST_ARENAS = -8  # for glibc's mallopt
_POPULATE_WRITE = 23  # for madvise, from Linux 5.14


def share_one_heap() -> None:
    """For before any thread starts. glibc would give each a heap of its own, whose free end it never gives back."""
    if sys.platform == "linux":
        from ctypes import CDLL

        if set_option := getattr(CDLL(None), "mallopt", None):
            set_option(_MOST_ARENAS, 1)


def collect_seldom() -> None:
    """Making a scene would set off dozens of collections. `release_unused_memory` does one when there is time."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def release_unused_memory() -> None:
    gc.collect()  # a scene and its controls refer to each other, and hold megabytes of cards
    if sys.platform == "linux":
        from ctypes import CDLL

        # glibc keeps the holes that freed images leave in its heap, unless it is asked not to.
        if trim := getattr(CDLL(None), "malloc_trim", None):
            trim(0)


def fetch_pages(surface: pygame.Surface) -> None:
    """Linux gives a new surface its memory a page at a time as it is drawn on. All at once is a quarter quicker."""
    if sys.platform == "linux":
        from ctypes import CDLL, c_size_t, c_void_p

        start, length = c_void_p(surface._pixels_address), c_size_t(surface.get_pitch() * surface.height)
        CDLL(None).madvise(start, length, _POPULATE_WRITE)  # a refusal does no harm
