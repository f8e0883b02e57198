"""Uta Karuta: each poet seated under their name, with something of the poem behind, in a brocade border."""

from dataclasses import replace
from itertools import pairwise
from math import dist

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_OUTLINE, PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.art.heian_poets import is_imperial, paint_poet
from scenes.ui.fonts import Typeface

_FUJI = '<path d="M-52 38Q-24 10-14-36H14Q24 10 52 38Z"/>'
_BLOSSOM = "".join(
    f'<path transform="rotate({turn})" d="M0 6C-21-14-22-38-8-52L0-43L8-52C22-38 21-14 0 6Z"/>'
    for turn in range(0, 360, 72)
)
_MOON = '<path d="M8-48A48 48 0 1 0 47 20A39 39 0 0 1 8-48Z"/>'
_BAMBOO = '<path d="M0-48Q-27 2 0 52Q27 2 0-48ZM-2-46Q-46-26-52 22Q-14 0-2-46ZM2-46Q46-26 52 22Q14 0 2-46Z"/>'
_FAN = '<path d="M-53-16A72 72 0 0 1 53-16L5 32L12 45H-12L-5 32Z"/>'
_LOOKS = {
    "B": SuitLook(_FUJI, "var(--white)", strip="var(--blue)"),
    "P": SuitLook(_BLOSSOM, "#6b1232", strip="#f2b1c2"),
    "Y": SuitLook(_MOON, "var(--ink)", strip="#f0c93f"),
    "G": SuitLook(_BAMBOO, "var(--white)", strip="#1a7d5c"),
    "O": SuitLook(_FAN, "var(--white)", strip="#c24e0c"),
}
# The large-index face prints its mark in the strip's colour, which must then be deep enough to show on ivory.
_DEEP_STRIPS = {"P": "#b8326e", "Y": "#876a00"}
# Each border's repeat, as a path relative to its centre, and its ink.
_BROCADES = {
    "B": ("m-5 3a5 6 0 0 1 10 0h-1.6a3.4 4.2 0 0 0-6.8 0zm3.2 0a1.8 2.4 0 0 1 3.6 0z", "var(--sky)"),
    "P": ("c-5-6 5-6 0 0c6-5 6 5 0 0c5 6-5 6 0 0c-6 5-6-5 0 0z", "#a3305a"),
    "Y": ("m-4-4h4v8h4v-4h-8z", "var(--bronze)"),
    "G": ("m0-4.5l-4.5 4.5l4.5 4.5l4.5-4.5zm0 2.5l2 2l-2 2l-2-2z", "var(--straw)"),
    "O": (
        "m0-4.5l-4 2.2v4.6l4 2.2l4-2.2v-4.6zm0 2l2.2 1.2v2.6l-2.2 1.2l-2.2-1.2v-2.6z",
        "#fbe0b0",
    ),
}
_BORDER_COURSE = ((68, 74), (232, 74), (232, 332), (18, 332), (18, 122), (52, 122), (68, 106), (68, 74))
_BORDER_REPEAT = 11.5
_INSIDE_BORDER = "M74 80H226V326H24V128H46Q74 128 74 100Z"
# What each poem speaks of. Those that name nothing to be seen have clouds.
_SCENES = {
    "moon": (7, 21, 23, 30, 36, 53, 57, 59, 67, 68, 79, 81, 86),
    "hills": (2, 8, 10, 25, 60, 70, 74, 83, 94, 95),
    "fuji": (4,),
    "waves": (13, 18, 20, 27, 42, 48, 55, 64, 65, 72, 77, 90, 92, 98),
    "boat": (11, 46, 76, 93),
    "blossom": (9, 33, 35, 61, 66, 73, 96),
    "maple": (5, 17, 24, 26, 32, 69),
    "pine": (16, 34, 87, 97),
    "grasses": (1, 14, 19, 22, 37, 39, 47, 51, 58, 71, 75, 88, 91, 100),
    "snow": (15, 28, 31),
    "birds": (3, 6, 62, 78),
    "chrysanthemum": (29,),
}
# The names that need two columns, and the length of the first, so that they break between words.
_FIRST_COLUMNS = {49: 3, 72: 6, 76: 5, 81: 4, 83: 6, 91: 5}


def _paint_border(canvas: Canvas, letter: str) -> None:
    motif, ink = _BROCADES[letter]
    repeats = []
    for start, end in pairwise(_BORDER_COURSE):
        count = round(dist(start, end) / _BORDER_REPEAT)
        for step in range(count):
            x, y = (near + (far - near) * step / count for near, far in zip(start, end, strict=True))
            repeats.append(f"M{x:.1f} {y:.1f}{motif}")
    canvas.add(
        f'<path d="{PANEL_OUTLINE}{_INSIDE_BORDER}" fill="{_LOOKS[letter].strip}" fill-rule="evenodd"/>'
        f'<path d="{"".join(repeats)}" fill="{ink}"/>'
        f'<path d="{_INSIDE_BORDER}" fill="none" stroke="var(--ink)" stroke-width="1.2"/>'
    )


def _paint_name(canvas: Canvas, name: str, poem: int) -> None:
    """Write the name on a slip of paper, in columns read from the right."""
    first = _FIRST_COLUMNS.get(poem, len(name))
    columns = [column for column in (name[:first], name[first:]) if column]
    length = max(map(len, columns))
    size = min(27 if len(columns) == 1 else 20, 128 / length)
    width = len(columns) * (size + 2) + 7
    canvas.add(
        f'<rect x="{222 - width}" y="84" width="{width}" height="{length * size * 1.04 + 10}" fill="var(--white)" '
        'stroke="var(--bronze)" stroke-width="1.2"/>'
    )
    for place, column in enumerate(columns):
        canvas.column(column, 218.5 - (place + 0.5) * (size + 2), 89, size)


def _paint_number(canvas: Canvas, poem: int) -> None:
    canvas.add('<rect x="93" y="323" width="64" height="19" rx="9.5" fill="var(--white)" stroke="var(--ink)"/>')
    canvas.text(f"No. {poem}", PANEL_X, 332.5, 14, typeface=Typeface.MEDIUM)


class UtaKarutaDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        if style.large_index and suit.letter in _DEEP_STRIPS:
            return replace(_LOOKS[suit.letter], ink="var(--white)", strip=_DEEP_STRIPS[suit.letter])
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        poem = list(_LOOKS).index(card.suit.letter) * card.suit.length + card.rank
        scene = next((scene for scene, poems in _SCENES.items() if poem in poems), "clouds")
        paint_panel(canvas, "#f8eed6")
        canvas.artwork("uta/mist")
        canvas.artwork("uta/blind" if is_imperial(poem) else f"uta/scene-{scene}")
        paint_poet(canvas, poem, PANEL_X, 309, room_on_right=len(card.face.native) < 4)
        _paint_border(canvas, card.suit.letter)
        trim_panel(canvas)
        _paint_name(canvas, card.face.native, poem)
        _paint_number(canvas, poem)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("uta/back")


DESIGN = UtaKarutaDesign()
