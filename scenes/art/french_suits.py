"""The suit marks and inks that the French and Tarock decks share."""

from game.cards import Colour, Suit
from scenes.art.design import FaceStyle, SuitLook

_MARKS = {
    "C": '<circle cy="-29" r="22"/><circle cx="-29" cy="13" r="22"/><circle cx="29" cy="13" r="22"/>'
    '<path d="M-7-12H7Q4 0 14 4L12 14 4 12Q4 38 17 50H-17Q-4 38-4 12L-12 14-14 4Q-4 0-7-12Z"/>',
    "S": '<path d="M0-50C14-26 45-12 45 13 45 37 15 41 4 23Q6 41 18 50H-18'
    'Q-6 41-4 23C-15 41-45 37-45 13-45-12-14-26 0-50Z"/>',
    "H": '<path d="M0 48C-12 26-48 6-48-21-48-52-8-54 0-24 8-54 48-52 48-21 48 6 12 26 0 48Z"/>',
    "D": '<path d="M0-52Q18-22 41 0 18 22 0 52-18 22-41 0-18-22 0-52Z"/>',
}
_FOUR_INKS = {"C": "#17784a", "S": "var(--ink)", "H": "var(--red)", "D": "#1763c6"}
_STAR = '<path d="M0-52 10-24 37-37 24-10 52 0 24 10 37 37 10 24 0 52-10 24-37 37-24 10-52 0-24-10-37-37-10-24Z"/>'
TRUMP_LOOK = SuitLook(_STAR, ink="#fbe6a6", strip="var(--plum)")


def suit_look(suit: Suit, style: FaceStyle) -> SuitLook:
    if style.four_colour:
        return SuitLook(_MARKS[suit.letter], _FOUR_INKS[suit.letter])
    return SuitLook(_MARKS[suit.letter], "var(--red)" if suit.colour is Colour.RED else "var(--ink)")
