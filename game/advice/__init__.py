"""Help that knows only what the player has seen."""
