"""The vocabulary that games are declared in."""
