"""What a player comes back for: puzzles, daily games, and what is notable in a result."""
