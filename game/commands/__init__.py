"""The command line."""

import sys

from game.paths import ASSETS


def own_command() -> list[str]:
    """The arguments that start this very program again: from a checkout, an installed wheel or the executable."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    package = __name__.rpartition("game.")[0].rstrip(".")
    # -P, or a file in the current folder could stand in for a module.
    return [sys.executable, "-P", "-m", package] if package else [sys.executable, str(ASSETS.parent / "main.py")]
