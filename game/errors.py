"""The errors that are the player's or caller's to mend. Each message is one line that names the cause."""


class BadInput(ValueError):
    """A game, option, deal number, move or record that cannot be used."""


class IllegalMove(BadInput):
    """A well-formed move that the rules refuse."""
