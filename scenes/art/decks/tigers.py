"""Six Tigers: a tiger of its own colour and country for each suit, in a pose for each rank."""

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
_EXTRAS = SuitLook(_PAW, _STOCK, _STOCK, "var(--plum)")


class _Haunt(NamedTuple):
    """A suit's mark, and the inks of its tiger and of the country that it lives in."""

    mark: str
    ink: str
    stock: str
    ground: str
    coat: str
    stripe: str
    light: str
    rock: str
    deep: str


_HAUNTS = {
    "C": _Haunt(COIN, "var(--ink)", "#f1efe8", "#dfddd6", "#383e52", "#e6bb58", "#c9cad0", "#9a9eab", "#59627a"),
    "S": _Haunt(STRING, "#0b6f5e", "#edf5dc", "#d6edba", "#22a076", "#0f3a30", "#aed692", "#7aba70", "#14604a"),
    "M": _Haunt(INGOT, "var(--red)", "#fdecdc", "#fde6cf", "#d63c2c", "#4e1220", "#f2b9a0", "#df8f78", "#9c1f28"),
    "T": _Haunt(_CROSS, "#1f4fa3", "#e4eff9", "#3666b8", "#fffdf7", "#1f4fa3", "#8fb4e2", "#264f9a", "#172f66"),
}
_TABLET = "M186 68H230V154L208 166L186 154Z"
_TABLET_X = 208


def _paint_tiger(canvas: Canvas, card: Card, haunt: _Haunt) -> None:
    # Outlines stay black, whatever the ink of the suit.
    inks = {**haunt._asdict(), "ink": "var(--ink)", "belly": "var(--white)"}
    scenery = f"tigers/scenery/{card.suit.name.lower()}"
    paint_panel(canvas, haunt.ground)
    for layer in (scenery, f"tigers/poses/{card.rank}", f"{scenery}-front"):
        canvas.artwork(layer, **inks)


def _paint_tablet(canvas: Canvas, card: Card, ink: str) -> None:
    canvas.add(f'<path d="{_TABLET}" fill="{ink}" stroke="{_STOCK}" stroke-width="2.5"/>')
    canvas.column(card.face.native, _TABLET_X, 77, 36, _STOCK)
    if card.is_high:
        canvas.artwork("money/stamp", f"translate({_TABLET_X} 194) rotate(8) scale(.8)")


def _paint_extra(canvas: Canvas, name: str) -> None:
    canvas.artwork("tigers/pelt")
    canvas.artwork("tigers/pelt", f"translate({2 * PANEL_X} 0) scale(-1 1)")
    canvas.artwork(f"tigers/{name.lower()}", coat="#f0a238", stripe="var(--ink)", belly="var(--white)")
    canvas.artwork("money/stamp", "translate(212 94) rotate(8) scale(.75)")
    canvas.add('<path d="M12 311H238V338H12Z" fill="var(--ink)"/>')
    canvas.text(name.upper(), PANEL_X, 324, 18, _STOCK, Typeface.BOLD)


class TigersDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        if suit.extra:
            return _EXTRAS
        haunt = _HAUNTS[suit.letter]
        return SuitLook(haunt.mark, haunt.ink, haunt.stock)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        if card.suit.extra:
            paint_panel(canvas, "var(--straw)")
            _paint_extra(canvas, card.face.rank_name)
        else:
            haunt = _HAUNTS[card.suit.letter]
            _paint_tiger(canvas, card, haunt)
            _paint_tablet(canvas, card, haunt.ink)
        trim_panel(canvas, stock=self.look(card.suit, style).stock)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("tigers/back")


DESIGN = TigersDesign()
