"""A fast player for the games whose rows build down, in a packed form of their rules."""

from game.native import use_compiled_modules

use_compiled_modules(__path__)
