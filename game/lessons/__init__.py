"""A short lesson for every game: its topics come from the rule pieces, its positions from assets/lessons."""
