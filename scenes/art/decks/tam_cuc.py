"""The Tam Cúc deck: the two armies of chess, in the manner of Đông Hồ folk prints."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.ui.fonts import Typeface

_CHRYSANTHEMUM = '<circle r="13"/>' + "".join(
    f'<path transform="rotate({angle})" d="M-5-17-14-35A14.5 14.5 0 1 1 14-35L5-17Z"/>' for angle in range(0, 360, 45)
)
_BANNER = (
    '<circle cx="-40" cy="-44" r="9"/><rect x="-45" y="-44" width="10" height="96" rx="4"/>'
    '<path d="M-30-34C-6-52 16-22 52-40L32-10 52 14C16 32-6 2-30 20Z"/>'
)
_LOOKS = {"R": SuitLook(_CHRYSANTHEMUM, "var(--red)"), "B": SuitLook(_BANNER, "var(--ink)")}
_PAPERS = {"R": "#f6c9a2", "B": "#dfe2bd"}
_YELLOW = "#f2bb38"
_INKS = {
    "R": {"robe": "#c62f28", "trim": "#2f7d58", "yellow": _YELLOW},
    "B": {"robe": "#33466e", "trim": "#4b9470", "yellow": _YELLOW},
}
_PICTURES = (
    *("spearman", "swordsman", "standard-bearer", "archer", "drummer"),
    *("parade-horse", "galloping-horse", "firing-cannon", "cannon-and-gunner", "carriage", "war-chariot"),
    *("elephant-and-howdah", "war-elephant", "advisor-with-tablet", "advisor-with-fan", "general"),
)


def _print(canvas: Canvas, picture: str, inks: dict[str, str]) -> None:
    """Add a picture under the key block, which outlines every shape in black."""
    canvas.add('<g stroke="var(--ink)" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">')
    canvas.artwork(f"tam-cuc/{picture}", **inks)
    canvas.add("</g>")


class TamCucDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        army = card.suit.letter
        ink = _LOOKS[army].ink
        paint_panel(canvas, _PAPERS[army])
        canvas.artwork("tam-cuc/paper")
        _print(canvas, _PICTURES[card.rank - 1], _INKS[army])
        canvas.add(f'<path d="M12 306H238V338H12Z" fill="{ink}"/>')
        for x in (32, 50, 200, 218):
            canvas.artwork("tam-cuc/parts/flower", f"translate({x} 322)", yellow=_YELLOW)
        trim_panel(canvas, ink)
        character, name = card.face.native.split()
        canvas.text(character, 132, 35, 48, ink)
        canvas.text(name, PANEL_X, 322, 23, "var(--ivory)", Typeface.MEDIUM)

    def paint_back(self, canvas: Canvas) -> None:
        _print(canvas, "back", _INKS["R"] | {"trim": "#173f3c"})


DESIGN = TamCucDesign()
