"""Uta Karuta: a print of what each poem is about, under a band of mist in its suit's colour."""

from game.cards import Card, Suit
from game.decks.poems import poem_number
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook

_FUJI = '<path d="M-52 38Q-24 10-14-36H14Q24 10 52 38Z"/>'
_BLOSSOM = "".join(
    f'<path transform="rotate({turn})" d="M0 6C-21-14-22-38-8-52L0-43L8-52C22-38 21-14 0 6Z"/>'
    for turn in range(0, 360, 72)
)
_MOON = '<path d="M8-48A48 48 0 1 0 47 20A39 39 0 0 1 8-48Z"/>'
_BAMBOO = '<path d="M0-48Q-27 2 0 52Q27 2 0-48ZM-2-46Q-46-26-52 22Q-14 0-2-46ZM2-46Q46-26 52 22Q14 0 2-46Z"/>'
_FAN = '<path d="M-53-16A72 72 0 0 1 53-16L5 32L12 45H-12L-5 32Z"/>'
_LOOKS = {
    "B": SuitLook(_FUJI, "#fbebc0", "#1d3a72", inset=3),
    "P": SuitLook(_BLOSSOM, "#fff6f0", "#b84a78", inset=3),
    "Y": SuitLook(_MOON, "#2a2014", "#eecb58", inset=3),
    "G": SuitLook(_BAMBOO, "#fff6f0", "#38803f", inset=3),
    "O": SuitLook(_FAN, "#fffaf0", "#e06018", inset=3),
}
# The large-index face prints its rank in the suit's colour, which must then be deep enough to show on ivory.
_LARGE_INKS = {"Y": "#876a00"}
_MOUNT_SHADES = {"B": "#13254e", "P": "#8c2c58", "Y": "#d4a232", "G": "#24561f", "O": "#a83a10"}
_GOLD_LEAF = {"Y": "#fff6d0"}  # where gold would not show


def paint_print(canvas: Canvas, poem: int) -> None:
    canvas.artwork(f"uta/poems/{poem:03}")


def _paint_mount(canvas: Canvas, letter: str) -> None:
    canvas.artwork(
        "uta/mount", lit=_LOOKS[letter].stock, deep=_MOUNT_SHADES[letter], leaf=_GOLD_LEAF.get(letter, "#f3d582")
    )


class UtaKarutaDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        if style.large_index:
            return look.unframed(_LARGE_INKS.get(suit.letter, ""))
        return look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        paint_print(canvas, poem_number(card))
        _paint_mount(canvas, card.suit.letter)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("uta/back")


DESIGN = UtaKarutaDesign()
