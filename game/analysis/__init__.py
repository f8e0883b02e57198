"""What follows from a game's rules: safe moves, dead ends, and what a click means."""
