"""The Tigers deck."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING

_CROSS = """<path d="M-17-48H17L13-13L48-17V17L13 13L17 48H-17L-13 13L-48 17V-17L-13-13Z"/>"""
_PAW = (
    """<path d="M0-2C16-2 20 12 30 22C42 38 26 50 12 45Q0 41-12 45C-26 50-42 38-30 22C-20 12-16-2 0-2Z"/>"""
    """<ellipse cx="-15" cy="-29" rx="12" ry="19"/><ellipse cx="15" cy="-29" rx="12" ry="19"/>"""
    """<ellipse cx="-39" cy="-4" rx="11" ry="16"/><ellipse cx="39" cy="-4" rx="11" ry="16"/>"""
)
_STOCK = "#f9ebc4"
_LOOKS = {
    "C": SuitLook(COIN, "var(--ink)", _STOCK),
    "S": SuitLook(STRING, "#1f6644", _STOCK),
    "M": SuitLook(INGOT, "var(--red)", _STOCK),
    "T": SuitLook(_CROSS, "#1f4fa3", _STOCK),
    "X": SuitLook(_PAW, _STOCK, _STOCK, "var(--plum)"),
}


class TigersDesign(DeckDesign):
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
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--ink)"/>')


DESIGN = TigersDesign()
