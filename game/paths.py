"""Where the program and the files that ship with it are: in a checkout, a wheel and the executable alike."""

import sys
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def own_command() -> list[str]:
    """The arguments that start this very program again: from a checkout, an installed wheel or the executable."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    package = __name__.rpartition("game.")[0].rstrip(".")
    # -P, or a file in the current folder could stand in for a module.
    return [sys.executable, "-P", "-m", package] if package else [sys.executable, str(ASSETS.parent / "main.py")]
