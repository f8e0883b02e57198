"""Six Tigers: a bold numeral above the suit's character, on a tablet that a tiger holds."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING
from scenes.ui.fonts import Typeface

_CROSS = '<rect x="-14" y="-49" width="28" height="98" rx="9"/><rect x="-49" y="-14" width="98" height="28" rx="9"/>'
_PAW = (
    '<path d="M0-2C16-2 20 12 30 22C42 38 26 50 12 45Q0 41-12 45C-26 50-42 38-30 22C-20 12-16-2 0-2Z"/>'
    '<ellipse cx="-15" cy="-29" rx="12" ry="19"/><ellipse cx="15" cy="-29" rx="12" ry="19"/>'
    '<ellipse cx="-39" cy="-4" rx="11" ry="16"/><ellipse cx="39" cy="-4" rx="11" ry="16"/>'
)
_STOCK = "#f9ebc4"
_LOOKS = {
    "C": SuitLook(COIN, "var(--ink)", _STOCK),
    "S": SuitLook(STRING, "#12786a", _STOCK),
    "M": SuitLook(INGOT, "var(--red)", _STOCK),
    "T": SuitLook(_CROSS, "#1f4fa3", _STOCK),
    "X": SuitLook(_PAW, _STOCK, _STOCK, "var(--plum)"),
}
_PELT = "#e08a26"


def _paint_tablet(canvas: Canvas, card: Card) -> None:
    ink = _LOOKS[card.suit.letter].ink
    numeral, character = card.face.native[0], card.face.native[1]
    canvas.artwork("tigers/tablet", edge=ink)
    canvas.artwork(f"tigers/{card.suit.name.lower()}", f"translate({PANEL_X} 276)", edge=ink)
    if card.is_high:
        canvas.artwork("money/stamp", "translate(174 170) rotate(8) scale(.9)")
    canvas.text(numeral, PANEL_X - 8 * card.is_high, 187, 82)
    canvas.text(character, PANEL_X, 276, 56, "var(--ivory)")


def _paint_extra(canvas: Canvas, name: str) -> None:
    canvas.artwork("tigers/pelt")
    canvas.artwork("tigers/pelt", f"translate({2 * PANEL_X} 0) scale(-1 1)")
    canvas.artwork(f"tigers/{name.lower()}")
    canvas.artwork("money/stamp", "translate(212 94) rotate(8) scale(.75)")
    canvas.add('<path d="M12 311H238V338H12Z" fill="var(--ink)"/>')
    canvas.text(name.upper(), PANEL_X, 324, 18, _STOCK, Typeface.BOLD)


class TigersDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        if card.suit.extra:
            paint_panel(canvas, "var(--straw)")
            _paint_extra(canvas, card.face.rank_name)
        else:
            paint_panel(canvas, _PELT)
            _paint_tablet(canvas, card)
        trim_panel(canvas, stock=_STOCK)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("tigers/back")


DESIGN = TigersDesign()
