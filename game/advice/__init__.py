"""Help that knows only what the player has seen."""

from game.native import use_compiled_modules

use_compiled_modules(__path__)
