"""The French deck."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.courts import livery, paint_court
from scenes.art.design import DeckDesign, FaceStyle, SuitLook
from scenes.art.french_suits import suit_look
from scenes.art.pips import paint_ace, paint_pips
from scenes.art.repeats import CARD_CENTRE, around, diaper, mirrored

_LOZENGE = "m0-13 10 13-10 13-10-13z"
_SEED = "m0-5 3.4 5-3.4 5-3.4-5z"
_PETAL = '<ellipse cy="-29" rx="9" ry="19" fill="none" stroke="var(--straw)" stroke-width="1.1"/>'


class FrenchDesign(DeckDesign):
    setting = "french"  # the folder of the backdrop and band that its courts are given

    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return suit_look(suit, style)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        look = self.look(card.suit, style)
        if card.rank == 1:
            paint_ace(canvas, card.suit, look, livery(card, style))
        elif card.rank <= 10:
            paint_pips(canvas, card.rank, look)
        else:
            paint_court(canvas, card, look, style, self.setting)

    def paint_back(self, canvas: Canvas) -> None:
        with canvas.group(CARD_CENTRE):
            canvas.add('<rect x="-113" y="-163" width="226" height="326" rx="8" fill="#1d3c70"/>')
            canvas.add(f'<path d="{diaper(_LOZENGE, 8, 9, (11.5, 15))}" fill="#2f5c9e"/>')
            canvas.add(f'<path d="{diaper(_SEED, 8, 9, (11.5, 15))}" fill="var(--sky)"/>')
            canvas.add(around(mirrored('<use href="french/back_quarter.svg"/>'), 2))
            canvas.artwork("french/back_medallion")
            canvas.add(around(_PETAL, 20))


DESIGN = FrenchDesign()
