"""The Tarock deck: the French suits with their Cavaliers, and the trumps."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.courts import paint_cavalier
from scenes.art.decks.french import FrenchDesign
from scenes.art.design import FaceStyle, SuitLook
from scenes.art.french_suits import TRUMP_LOOK
from scenes.art.repeats import CARD_CENTRE, around, diaper, mirrored
from scenes.art.trumps import paint_trump

_CAVALIER = 12
_STAR = "m0-9q1.5 7.5 8 9-6.5 1.5-8 9-1.5-7.5-8-9 6.5-1.5 8-9z"


class TarockDesign(FrenchDesign):
    setting = "tarock"

    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return TRUMP_LOOK if suit.extra else super().look(suit, style)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        if card.suit.extra:
            paint_trump(canvas, card)
        elif card.rank == _CAVALIER:
            paint_cavalier(canvas, card, style)
        else:
            super().paint_picture(canvas, card, style)

    def paint_back(self, canvas: Canvas) -> None:
        with canvas.group(CARD_CENTRE):
            canvas.add('<rect x="-113" y="-163" width="226" height="326" rx="8" fill="var(--wine)"/>')
            canvas.add(f'<path d="{diaper(_STAR, 8, 11, (11, 12.5))}" fill="#b5563a"/>')
            canvas.add(around(mirrored('<use href="tarock/back_quarter.svg"/>'), 2))
            canvas.add(around('<use href="tarock/back_moon.svg"/>', 2))
            canvas.add('<circle r="30" fill="var(--red)"/><circle r="6" fill="var(--straw)"/>')
            canvas.add(around('<use href="tarock/back_rays.svg"/>', 12))
            canvas.add('<circle r="31" fill="none" stroke="var(--gold)" stroke-width="3"/>')


DESIGN = TarockDesign()
