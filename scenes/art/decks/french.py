"""The French deck."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, PANEL_Y, DeckDesign, FaceStyle, SuitLook, paint_mark
from scenes.art.french_suits import suit_look


class FrenchDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return suit_look(suit, style)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        look = self.look(card.suit, style)
        paint_mark(canvas, look.mark, PANEL_X, PANEL_Y, 120, look.ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--blue)"/>')


DESIGN = FrenchDesign()
