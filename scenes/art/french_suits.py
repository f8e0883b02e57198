"""The suit marks and inks that the French and Tarock decks share."""

from game.cards import Colour, Suit
from scenes.art.design import FaceStyle, SuitLook

SUIT_FILES = {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}

# Clubs and spades share an ink, so one is wide and open, and the other narrow, solid and sharp.
_MARKS = {
    "C": '<circle cy="-29" r="21.5"/><circle cx="-31.5" cy="14" r="21.5"/><circle cx="31.5" cy="14" r="21.5"/>'
    '<path d="M-5-12H5Q2 6 14 7V17L3.5 13Q3 40 14 50H-14Q-3 40-3.5 13L-14 17V7Q-2 6-5-12Z"/>',
    "S": '<path d="M0-53C10-26 40-8 40 16 40 38 14 41 4 27Q7 43 21 50H-21'
    'Q-7 43-4 27C-14 41-40 38-40 16-40-8-10-26 0-53Z"/>',
    "H": '<path d="M0 48C-12 26-48 6-48-21-48-52-8-54 0-24 8-54 48-52 48-21 48 6 12 26 0 48Z"/>',
    "D": '<path d="M0-52Q18-22 41 0 18 22 0 52-18 22-41 0-18-22 0-52Z"/>',
}
_FOUR_INKS = {"C": "#17784a", "S": "var(--ink)", "H": "var(--red)", "D": "#1763c6"}
_STAR = '<path d="M0-52 10-24 37-37 24-10 52 0 24 10 37 37 10 24 0 52-10 24-37 37-24 10-52 0-24-10-37-37-10-24Z"/>'
_SIDE_SIZE = 27  # small enough to show whole in an open fan
TRUMP_LOOK = SuitLook(_STAR, ink="#fbe6a6", strip="var(--plum)", side_size=_SIDE_SIZE)


def suit_look(suit: Suit, style: FaceStyle) -> SuitLook:
    two_colour = "var(--red)" if suit.colour is Colour.RED else "var(--ink)"
    ink = _FOUR_INKS[suit.letter] if style.four_colour else two_colour
    return SuitLook(_MARKS[suit.letter], ink, side_size=_SIDE_SIZE)
