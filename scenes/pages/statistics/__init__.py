"""The player's results, achievements, and the way to take them to another computer."""
