"""Six Tigers: folk ornament in a craft for each suit: cast bronze, carved jade, cut paper and indigo cloth."""

from typing import NamedTuple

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
_STOCK = "#fbf1d6"
_RED_PAPER = "#c4231c"
_EXTRAS = SuitLook(_PAW, _STOCK, _STOCK, "var(--plum)")


class _Craft(NamedTuple):
    """A suit's mark, the band that it stands on, and the ground of its ornament."""

    mark: str
    ink: str
    band: str
    ground: str
    large_ink: str


_CRAFTS = {
    "C": _Craft(COIN, "#211a14", "#d9a036", "#211a14", "#211a14"),
    "S": _Craft(STRING, "#08332a", "#86d0a6", "#0f5442", "#0b6f5e"),
    "M": _Craft(INGOT, "var(--white)", _RED_PAPER, _STOCK, _RED_PAPER),
    "T": _Craft(_CROSS, "var(--white)", "#2556b4", "#1a3a86", "#1f4fa3"),
}
_ORNAMENT_CENTRE = f"translate({PANEL_X} 212)"
# The tablet answers the tab of the side mark, so that the panel is symmetrical.
_TABLET = "M192 60H250V115H207Q192 115 192 100Z"
_TABLET_MARGIN = "M188 64H247V119H206Q188 119 188 101Z"
_TABLET_X = 217


def _paint_ornament(canvas: Canvas, card: Card, craft: _Craft) -> None:
    paint_panel(canvas, craft.ground)
    canvas.artwork(f"tigers/{card.suit.name.lower()}/{card.rank}", _ORNAMENT_CENTRE, paper=_RED_PAPER, cut=_STOCK)
    trim_panel(canvas, craft.ground)
    canvas.add(f'<path d="{_TABLET_MARGIN}" fill="var(--ivory)"/><path d="{_TABLET}" fill="{craft.band}"/>')
    canvas.column(card.face.native, _TABLET_X, 62, 24, craft.ink)
    if card.is_high:
        canvas.add(f'<rect x="108" y="76" width="34" height="34" rx="5" fill="{_STOCK}"/>')
        canvas.artwork("money/stamp", f"translate({PANEL_X} 93) scale(.62)")


def _paint_extra(canvas: Canvas, name: str) -> None:
    canvas.artwork("tigers/pelt")
    canvas.artwork("tigers/pelt", f"translate({2 * PANEL_X} 0) scale(-1 1)")
    canvas.artwork(f"tigers/{name.lower()}", paper="var(--straw)", cut="var(--plum)")
    canvas.artwork("money/stamp", "translate(212 94) rotate(8) scale(.75)")
    canvas.text(name, PANEL_X - 4, 34, 28, "var(--straw)", Typeface.BOLD)


class TigersDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        if suit.extra:
            return _EXTRAS
        craft = _CRAFTS[suit.letter]
        return SuitLook(craft.mark, craft.ink, strip=craft.band, large_ink=craft.large_ink)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        if card.suit.extra:
            paint_panel(canvas, "var(--straw)")
            _paint_extra(canvas, card.face.rank_name)
            trim_panel(canvas, stock=_STOCK)
        else:
            _paint_ornament(canvas, card, _CRAFTS[card.suit.letter])

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("tigers/back", paper="#f2ae45", cut="var(--ink)")


DESIGN = TigersDesign()
