"""The Zodiac deck: twelve paper-cut animals, cut afresh for each element."""

from dataclasses import dataclass

from pygame import Color

from game.cards import Card, Suit
from scenes.art.borders import repeat_along, sides
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel

_TREE = '<path d="M0-52 27-20H14L37 6H22L47 33H9V50H-9V33H-47L-22 6H-37L-14-20H-27Z"/>'
_FLAME = (
    '<path d="M6-52C2-30 24-22 20 0Q32-6 32-22C54 8 46 50 0 50-44 50-52 14-34-14Q-32 0-22 4C-30-22-12-42 6-52Z'
    'M0 8C-20 24-16 41 0 41S20 24 0 8Z" fill-rule="evenodd"/>'
)
_MOUNTAINS = '<path d="M-52 40-16-42 8 4 24-20 52 40ZM-16-20-27 6-17 0-7 8-4 4Z" fill-rule="evenodd"/>'
_COIN = '<path d="M0-48A48 48 0 1 0 0 48 48 48 0 1 0 0-48ZM-17-17H17V17H-17Z" fill-rule="evenodd"/>'
_WAVES = "".join(f'<path d="M-50 {y}q25-26 50-4t50-4v21q-25 26-50 4t-50 4Z"/>' for y in (-38, -6, 26))

# Some of Metal's animals are also on the map, so their colours and the coin on the flank are left open.
_GILDING = {
    "paper": "#f0c661",
    "cut": "#15110f",
    "accent": "#fff3d0",
    "badge": "M0-11A11 11 0 1 0 0 11 11 11 0 1 0 0-11ZM-4-4H4V4H-4Z",
}


@dataclass(frozen=True)
class Element:
    mark: str
    ink: str  # of the index
    strip: str


_ELEMENTS = {
    "W": Element(_TREE, "#0b5a44", "#f1f7dc"),
    "F": Element(_FLAME, "#fff0d0", "#c9241c"),
    "E": Element(_MOUNTAINS, "#4a1450", "#ffd84e"),
    "M": Element(_COIN, "#e6e7ea", _GILDING["cut"]),  # silver, since Earth is gold
    "A": Element(_WAVES, "#fffaf0", "#1f55b8"),
}


class ZodiacDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        element = _ELEMENTS[suit.letter]
        darker = min(element.ink, element.strip, key=lambda colour: Color(colour).grayscale().r)
        return SuitLook(element.mark, element.ink, strip=element.strip, large_ink=darker)

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        picture = f"zodiac/{card.suit.name}/{card.face.rank_name}".lower()
        if card.suit.letter == "M":
            paint_panel(canvas, _GILDING["cut"])
            canvas.artwork(picture, **_GILDING)
            canvas.artwork("zodiac/metal/frame")
        else:
            canvas.artwork(picture)
        trim_panel(canvas)
        animal = card.face.native[-1]  # the mark beside it stands for the element
        canvas.text(animal, 130, 34, 40, _ELEMENTS[card.suit.letter].ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("zodiac/back", paper="var(--straw)", cut="#a51c22")
        teeth = '<path d="M-4-3H4L0 5Z" fill="var(--straw)"/>'
        canvas.add(repeat_along(teeth, sides(23, 23, 227, 327, gap=4), 8))


DESIGN = ZodiacDesign()
