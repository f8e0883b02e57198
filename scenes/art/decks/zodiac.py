"""The Zodiac deck: twelve paper-cut animals, each element with its own paper, border and scenery."""

from dataclasses import dataclass

from game.cards import Card, Suit
from scenes.art.borders import repeat_along, sides
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_OUTLINE, DeckDesign, FaceStyle, SuitLook, paint_panel

_TREE = '<path d="M0-52 27-20H14L37 6H22L47 33H9V50H-9V33H-47L-22 6H-37L-14-20H-27Z"/>'
_FLAME = (
    '<path d="M6-52C2-30 24-22 20 0Q32-6 32-22C54 8 46 50 0 50-44 50-52 14-34-14Q-32 0-22 4C-30-22-12-42 6-52Z'
    'M0 8C-20 24-16 41 0 41S20 24 0 8Z" fill-rule="evenodd"/>'
)
_MOUNTAINS = '<path d="M-52 40-16-42 8 4 24-20 52 40ZM-16-20-27 6-17 0-7 8-4 4Z" fill-rule="evenodd"/>'
_COIN = '<path d="M0-48A48 48 0 1 0 0 48 48 48 0 1 0 0-48ZM-17-17H17V17H-17Z" fill-rule="evenodd"/>'
_WAVES = "".join(f'<path d="M-50 {y}q25-26 50-4t50-4v21q-25 26-50 4t-50 4Z"/>' for y in (-38, -6, 26))


@dataclass(frozen=True)
class Element:
    mark: str
    paper: str
    ground: str  # what shows through the cuts
    border_cut: str  # a path, repeated along the border
    spacing: float


_ELEMENTS = {
    "W": Element(_TREE, "#0e7058", "#eef3d8", "M-7 0Q-2-6 6-3 1 1-7 0ZM-4 1.5Q2 0 7 3 1 6-4 1.5Z", 14),
    "F": Element(_FLAME, "#c9241c", "#fdebd3", "M-5-3.5H5Q4 1-1 4.5 0-1-5-3.5Z", 10),
    "E": Element(_MOUNTAINS, "#6b3c0e", "#f5d67e", "M-6 4V-4H6V4H-2V-.5H0V2H4V-2H-4V4Z", 15),
    "M": Element(
        _COIN, "#2a2f3c", "#e3e4e4", "M0-4.2A4.2 4.2 0 1 0 0 4.2 4.2 4.2 0 1 0 0-4.2ZM-1.6-1.6H1.6V1.6H-1.6Z", 12
    ),
    "A": Element(_WAVES, "#1b52b0", "#e2f0f5", "M-8 3.5C-4 3-4-4 2-4Q6-4 6-1C1-3 0 3 8 3.5Z", 15),
}
_BORDER = PANEL_OUTLINE + "M74 80H226V326H24V128H46Q74 128 74 100Z"
_BORDER_LINES = (
    ((68, 74), (226, 74)),
    ((232, 78), (232, 328)),
    ((228, 332), (22, 332)),
    ((18, 328), (18, 128)),
    ((18, 122), (48, 122)),
    ((51, 121), (67, 106)),
    ((68, 104), (68, 80)),
)


class ZodiacDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        element = _ELEMENTS[suit.letter]
        return SuitLook(element.mark, element.paper, strip=element.ground, large_ink=element.paper)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        element = _ELEMENTS[card.suit.letter]
        inks = {"paper": element.paper, "cut": element.ground}
        paint_panel(canvas, element.ground)
        canvas.artwork(f"zodiac/scenery/{card.suit.name.lower()}", **inks)
        # Mirrored, so that the head has the tall side of the panel.
        canvas.artwork(f"zodiac/{card.face.rank_name.lower()}", "translate(222 113) scale(-.97 1.05)", **inks)
        canvas.add(f'<path d="{_BORDER}" fill="{element.paper}" fill-rule="evenodd"/>')
        cut = f'<path d="{element.border_cut}" fill="{element.ground}" fill-rule="evenodd"/>'
        canvas.add(repeat_along(cut, _BORDER_LINES, element.spacing))
        canvas.text(card.face.native, 132, 36, 36, element.paper)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("zodiac/back", paper="var(--straw)", cut="#a51c22")
        teeth = '<path d="M-4-3H4L0 5Z" fill="var(--straw)"/>'
        canvas.add(repeat_along(teeth, sides(23, 23, 227, 327, gap=4), 8))


DESIGN = ZodiacDesign()
