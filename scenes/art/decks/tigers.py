"""Six Tigers: the tiger's country through the seasons, one to a suit."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook
from scenes.art.money_marks import COIN, INGOT, STRING
from scenes.ui.fonts import Typeface

_CROSS = '<rect x="-14" y="-49" width="28" height="98" rx="9"/><rect x="-49" y="-14" width="98" height="28" rx="9"/>'
_PAW = (
    '<path d="M0-2C16-2 20 12 30 22C42 38 26 50 12 45Q0 41-12 45C-26 50-42 38-30 22C-20 12-16-2 0-2Z"/>'
    '<ellipse cx="-15" cy="-29" rx="12" ry="19"/><ellipse cx="15" cy="-29" rx="12" ry="19"/>'
    '<ellipse cx="-39" cy="-4" rx="11" ry="16"/><ellipse cx="39" cy="-4" rx="11" ry="16"/>'
)
_LOOKS = {
    "C": SuitLook(COIN, "#17110f", "#f0c04e", large_ink="#17110f"),
    "S": SuitLook(STRING, "#0b3d30", "#b9e2b4", large_ink="#0b3d30"),
    "M": SuitLook(INGOT, "var(--white)", "#b9221a"),
    "T": SuitLook(_CROSS, "var(--white)", "#1f4296"),
    "X": SuitLook(_PAW, "var(--white)", "#43205e"),
}
_FRAME_INKS = {  # the top of the header, its foot, and the keyline
    "C": ("#fadc7c", "#e8ac34", "#7a4210"),
    "S": ("#d8f2cc", "#9cd4a0", "#14604a"),
    "M": ("#cc2c1e", "#981414", "#680c10"),
    "T": ("#2852b0", "#183278", "#0e1c50"),
    "X": ("#5c2c80", "#3a1a54", "#28103c"),
}
_TITLE_X, _TITLE_Y = 122, 35


class TigersDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        return look.unframed(look.large_ink) if style.large_index else look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        look = _LOOKS[card.suit.letter]
        if card.suit.extra:
            canvas.artwork(f"tigers/{card.face.rank_name.lower()}")
            canvas.text(card.face.rank_name, _TITLE_X, _TITLE_Y, 29, look.ink, Typeface.BOLD)
        else:
            canvas.artwork(f"tigers/{card.suit.name.lower()}/{card.rank}")
            canvas.text(card.face.native, _TITLE_X, _TITLE_Y, 34, look.ink)
        lit, deep, keyline = _FRAME_INKS[card.suit.letter]
        canvas.artwork("tigers/frame", lit=lit, deep=deep, keyline=keyline)
        if card.is_high or card.suit.extra:
            canvas.add('<rect x="205" y="76" width="32" height="32" rx="4" fill="var(--ivory)"/>')
            canvas.artwork("money/stamp", "translate(221 92) scale(.58)")

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("tigers/back")


DESIGN = TigersDesign()
