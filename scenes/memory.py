"""Gives the memory of closed scenes back to the system."""

import gc
import sys


def release_unused_memory() -> None:
    gc.collect()  # a scene and its controls refer to each other, and hold megabytes of cards
    if sys.platform == "linux":
        from ctypes import CDLL

        # glibc keeps the holes that freed images leave in its heap, unless it is asked not to.
        if trim := getattr(CDLL(None), "malloc_trim", None):
            trim(0)
