"""The Colours deck: every card is the colour of its suit."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, PANEL_Y, DeckDesign, FaceStyle, SuitLook

_LANTERN = '<path d="M-17-48H17V-37C58-28 58 28 17 37V48H-17V37C-58 28-58-28-17-37Z"/>'
_FAN = '<path d="M0 44-52-14Q0-68 52-14Z"/>'
_GOURD = '<path d="M-6-52H6V-42C25-37 24-16 13-9 50 4 42 50 0 50S-50 4-13-9C-24-16-25-37-6-42Z"/>'
_MOON = '<path d="M18-48A49 49 0 1 0 46 28 42 42 0 0 1 18-48Z"/>'
_CROWN = '<path d="M-38 40-50-30-22-4 0-46 22-4 50-30 38 40Z"/>'
_LOOKS = {
    "R": SuitLook(_LANTERN, "var(--white)", "#b8232a"),
    "Y": SuitLook(_FAN, "var(--ink)", "#f4c63d"),
    "G": SuitLook(_GOURD, "var(--ink)", "#52b08c"),
    "W": SuitLook(_MOON, "var(--ink)", "var(--white)"),
    "N": SuitLook(_CROWN, "#fbe6a6", "#47246a"),
}


class ColoursDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        canvas.text(card.face.native, PANEL_X, PANEL_Y, 130, _LOOKS[card.suit.letter].ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--ink)"/>')


DESIGN = ColoursDesign()
