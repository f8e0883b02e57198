"""Six Tigers: the tiger through the seasons, one to a suit."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING
from scenes.ui.fonts import Typeface

_CROSS = '<rect x="-14" y="-49" width="28" height="98" rx="9"/><rect x="-49" y="-14" width="98" height="28" rx="9"/>'
_PAW = (
    '<path d="M0-2C16-2 20 12 30 22C42 38 26 50 12 45Q0 41-12 45C-26 50-42 38-30 22C-20 12-16-2 0-2Z"/>'
    '<ellipse cx="-15" cy="-29" rx="12" ry="19"/><ellipse cx="15" cy="-29" rx="12" ry="19"/>'
    '<ellipse cx="-39" cy="-4" rx="11" ry="16"/><ellipse cx="39" cy="-4" rx="11" ry="16"/>'
)
_LOOKS = {
    "C": SuitLook(COIN, "#17110f", strip="#e6bb5c", large_ink="#17110f"),
    "S": SuitLook(STRING, "#0b3d30", strip="#b9dcb4", large_ink="#0b3d30"),
    "M": SuitLook(INGOT, "var(--white)", strip="#b9221a"),
    "T": SuitLook(_CROSS, "var(--white)", strip="#1f4296"),
    "X": SuitLook(_PAW, "var(--white)", strip="#43205e"),
}
_TITLE_X, _TITLE_Y = 122, 35


class TigersDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        look = _LOOKS[card.suit.letter]
        if card.suit.extra:
            canvas.artwork(f"tigers/{card.face.rank_name.lower()}")
            canvas.text(card.face.rank_name, _TITLE_X, _TITLE_Y, 29, look.ink, Typeface.BOLD)
        else:
            canvas.artwork(f"tigers/{card.suit.name.lower()}/{card.rank}")
            canvas.text(card.face.native, _TITLE_X, _TITLE_Y, 38, look.ink)
        if card.is_high or card.suit.extra:
            canvas.add('<rect x="199" y="75" width="32" height="32" rx="4" fill="var(--ivory)"/>')
            canvas.artwork("money/stamp", "translate(215 91) scale(.58)")
        trim_panel(canvas)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("tigers/back")


DESIGN = TigersDesign()
