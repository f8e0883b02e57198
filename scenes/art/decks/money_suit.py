"""The Money Suit deck."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING

_LOOKS = {"C": SuitLook(COIN, "var(--ink)"), "S": SuitLook(STRING, "var(--green)"), "M": SuitLook(INGOT, "var(--red)")}


class MoneySuitDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        paint_panel(canvas)
        trim_panel(canvas)
        characters = card.face.native.partition(" ")[0]
        if characters:
            canvas.column(characters, PANEL_X, 84, min(100, 230 / len(characters)))
        else:
            canvas.text(card.face.rank_name, PANEL_X, 200, 44, max_width=200)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--green)"/>')


DESIGN = MoneySuitDesign()
