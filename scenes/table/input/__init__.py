"""The devices that play the cards."""
