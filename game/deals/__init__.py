"""The deals that ship with the game, their odds, and the daily deal."""
