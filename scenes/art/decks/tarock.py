"""The Tarock deck: the French suits with their Cavaliers, and the trumps."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.decks.french import FrenchDesign
from scenes.art.design import FaceStyle, SuitLook
from scenes.art.french_suits import TRUMP_LOOK
from scenes.art.trumps import paint_trump


class TarockDesign(FrenchDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return TRUMP_LOOK if suit.extra else super().look(suit, style)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        if card.suit.extra:
            paint_trump(canvas, card)
        else:
            super().paint_picture(canvas, card, style)


DESIGN = TarockDesign()
