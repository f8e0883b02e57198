"""Six Tigers: a tiger of its own colour and country for each suit, and a scene of its own on every card."""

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
    "C": _Haunt(COIN, "var(--ink)", "#f1efe8", "#d5cbe0", "#383e52", "#e6bb58", "#beb2cd", "#968aa8", "#59627a"),
    "S": _Haunt(STRING, "#0b6f5e", "#edf5dc", "#d6edba", "#22a076", "#0f3a30", "#aed692", "#7aba70", "#14604a"),
    "M": _Haunt(INGOT, "var(--red)", "#fdecdc", "#fde6cf", "#d63c2c", "#4e1220", "#f2b9a0", "#df8f78", "#9c1f28"),
    "T": _Haunt(_CROSS, "#1f4fa3", "#e4eff9", "#3369c6", "#fffdf7", "#1f4fa3", "#8fb4e2", "#2453ac", "#15368a"),
}
_TABLET = "M200 68H234V130L217 139L200 130Z"
_TABLET_X = 217


def _paint_tiger(canvas: Canvas, card: Card, haunt: _Haunt) -> None:
    paint_panel(canvas, haunt.ground)
    # Outlines stay black, whatever the ink of the suit.
    inks = {**haunt._asdict(), "ink": "var(--ink)"}
    canvas.artwork(f"tigers/{card.suit.name.lower()}/{card.rank}", **inks)


def _paint_tablet(canvas: Canvas, card: Card, ink: str) -> None:
    canvas.add(f'<path d="{_TABLET}" fill="{ink}" stroke="{_STOCK}" stroke-width="2.5"/>')
    canvas.column(card.face.native, _TABLET_X, 72, 27, _STOCK)
    if card.is_high:
        canvas.add(f'<rect x="202" y="302" width="30" height="30" rx="3" fill="{_STOCK}"/>')
        canvas.artwork("money/stamp", f"translate({_TABLET_X} 317) scale(.66)")


def _paint_extra(canvas: Canvas, name: str) -> None:
    canvas.artwork("tigers/pelt")
    canvas.artwork("tigers/pelt", f"translate({2 * PANEL_X} 0) scale(-1 1)")
    canvas.artwork(f"tigers/{name.lower()}", coat="#f0a238", stripe="var(--ink)", belly="var(--white)")
    canvas.artwork("money/stamp", "translate(212 94) rotate(8) scale(.75)")
    canvas.text(name, PANEL_X - 4, 34, 28, "var(--straw)", Typeface.BOLD)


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
