"""Where the files that ship with the game are: in a checkout, a wheel and the executable alike."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
