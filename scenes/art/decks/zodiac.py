"""The Zodiac deck: twelve paper-cut animals, each element with its own paper, border and scenery."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, PANEL_Y, DeckDesign, FaceStyle, SuitLook

_TREE = '<path d="M0-52 27-20H14L37 6H22L47 33H9V50H-9V33H-47L-22 6H-37L-14-20H-27Z"/>'
_FLAME = (
    '<path d="M6-52C2-30 24-22 20 0Q32-6 32-22C54 8 46 50 0 50-44 50-52 14-34-14Q-32 0-22 4C-30-22-12-42 6-52Z'
    'M0 8C-20 24-16 41 0 41S20 24 0 8Z" fill-rule="evenodd"/>'
)
_FIELD = '<path d="M-43-43H-4V-4H-43ZM4-43H43V-4H4ZM-43 4H-4V43H-43ZM4 4H43V43H4Z"/>'
_COIN = '<path d="M0-48A48 48 0 1 0 0 48 48 48 0 1 0 0-48ZM-17-17H17V17H-17Z" fill-rule="evenodd"/>'
_WAVES = "".join(f'<path d="M-50 {y}q25-26 50-4t50-4v21q-25 26-50 4t-50 4Z"/>' for y in (-38, -6, 26))
_LOOKS = {
    "W": SuitLook(_TREE, "#0e7058"),
    "F": SuitLook(_FLAME, "#c9241c"),
    "E": SuitLook(_FIELD, "#6b3c0e"),
    "M": SuitLook(_COIN, "#2a2f3c"),
    "A": SuitLook(_WAVES, "#1b52b0"),
}


class ZodiacDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        canvas.text(card.face.native, PANEL_X, PANEL_Y, 100, _LOOKS[card.suit.letter].ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--red)"/>')


DESIGN = ZodiacDesign()
