"""Uta Karuta: a print of what each poem is about, in its suit's inks, between bands of mist in its suit's colour."""

from game.cards import Card, Suit
from game.decks import UTA_KARUTA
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
    "P": SuitLook(_BLOSSOM, "#fff6f0", "#b04a70", inset=3),
    "Y": SuitLook(_MOON, "#1c1d28", "#fad232", inset=3),
    "G": SuitLook(_BAMBOO, "#fff6f0", "#3c7a35", inset=3),
    "O": SuitLook(_FAN, "#fffaf0", "#e85a0e", inset=3),
}
# The large-index face prints its rank in the suit's colour, which must then be deep enough to show on ivory.
_LARGE_INKS = {"Y": "#876a00"}
# Each ink as the five suits print it, in their order: all lean to the suit's hue but vermilion, the one accent.
# Yellow and orange go muddy when darkened, so their shadows are charcoal and wine.
_INKS = {
    "sumi": ("#0e1530", "#2a1020", "#16161e", "#0c1f16", "#220c22"),
    "night": ("#14224e", "#481636", "#20222e", "#0f3024", "#34123a"),
    "indigo": ("#21458a", "#7c2a58", "#3c4050", "#1a5640", "#8e1f34"),
    "blue": ("#3f7fc0", "#c25c8a", "#f9c316", "#3f9168", "#fa6e1e"),
    "pale": ("#a6cdea", "#f4bccf", "#ffe97a", "#b4dcb0", "#ffc890"),
    "haze": ("#dcebf5", "#fce6ec", "#fffad8", "#e2f1d6", "#ffeedc"),
    "paper": ("#eef2f0", "#fdeeea", "#fffbe2", "#f1f4d8", "#fff2de"),
    "straw": ("#e6e8d4", "#fbdcc8", "#fff2a0", "#e6eeaa", "#ffdc9c"),
    "gold": ("#9fc3e2", "#f2a8b4", "#ffdb38", "#bcd16a", "#ffa838"),
    "ochre": ("#5a84b8", "#c86c80", "#e9a412", "#789a3c", "#f58220"),
    "orange": ("#f0cfae", "#f58f9c", "#ffc21e", "#d9dc7c", "#ff8c1e"),
    "vermilion": ("#d9503c", "#de3c62", "#e8482a", "#d85a38", "#ee3f14"),
    "crimson": ("#2c3c8c", "#9c1c48", "#2c2e3c", "#24603a", "#c42a1c"),
    "pink": ("#b8c0ea", "#f49ab8", "#ffdf6a", "#f0c4b4", "#ffa878"),
    "petal": ("#eae8f8", "#fddde8", "#fff6c8", "#f8ece0", "#ffe2cc"),
    "purple": ("#32408e", "#772a6a", "#383a4c", "#245a4c", "#6e1c3e"),
    "lilac": ("#8fa4da", "#cf8cbc", "#f5d668", "#8cbc9c", "#ff9a68"),
    "pine": ("#173f68", "#5a2846", "#262a34", "#17502e", "#42163a"),
    "green": ("#3f82a8", "#a8587a", "#5c6470", "#42944a", "#d8482a"),
    "leaf": ("#a2d0dc", "#eeb4b8", "#ffe24a", "#a8d070", "#ffbe58"),
    "grey": ("#647ca4", "#96708a", "#747886", "#62846e", "#c85a48"),
    "silver": ("#bccbe0", "#dfc2d0", "#e4e2d6", "#bcd2ba", "#ffd6b8"),
    "brown": ("#3a4674", "#74344a", "#4a4650", "#48542a", "#7c2030"),
}
_FACE = "#fdeedb"
# A print is 200 by 270. It fills the card's width, so the window shows only 234 of its height.
_PRINT_SCALE, _WINDOW_TOP = 1.19, 65
_USUAL_CROP = 18
# How much is lost from the top, for the prints whose subject lies high or low.
_CROPS = dict.fromkeys((9, 21, 23, 38, 41, 44, 53, 61, 67, 99), 32) | {5: 26, 40: 8, 62: 10}
# The window's head and foot are cut into the round-ended bands of mist (suyari-gasumi) of a picture scroll.
_WINDOW = (
    "M7 113H47A12 12 0 0 0 59 101V96A7 7 0 0 1 66 89H84A6 6 0 0 0 84 77H128A6 6 0 0 0 128 65H243"
    "V308H196A6 6 0 0 0 196 320H206A4 4 0 0 1 206 328H150A5 5 0 0 0 145 333H84A5 5 0 0 0 79 328H44"
    "A3 3 0 0 1 44 322H52A6 6 0 0 0 52 310H7Z"
)
_GILT = "#f3d582"
_LINES = {"Y": "#33343f"}  # where gilt would not show
# Linked rings (shippo) woven into the header, between the rank and the mark.
_BROCADE = "".join(
    f"M{x - 15} 35a15 15 0 0 0 30 0a15 15 0 0 0-30 0q15 0 15-15q0 15 15 15q-15 0-15 15q0-15-15-15"
    for x in (107, 137, 167)
)


def paint_print(canvas: Canvas, poem: int) -> None:
    suit = (poem - 1) // UTA_KARUTA.suits[0].length
    inks = {name: shades[suit] for name, shades in _INKS.items()}
    top = _WINDOW_TOP - _CROPS.get(poem, _USUAL_CROP) * _PRINT_SCALE
    canvas.artwork(f"uta/poems/{poem:03}", f"translate(6 {top:.1f}) scale({_PRINT_SCALE})", face=_FACE, **inks)


def _paint_mount(canvas: Canvas, letter: str) -> None:
    """The mount goes over the print and hides what strays from the window."""
    colour, line = _LOOKS[letter].stock, f'stroke="{_LINES.get(letter, _GILT)}" stroke-width="2.4"'
    canvas.add(
        f'<path d="M0 0H250V350H0Z{_WINDOW}" fill="{colour}" fill-rule="evenodd"/>'
        f'<path d="{_WINDOW}" fill="none" {line} stroke-linejoin="round"/>'
        f'<path d="{_BROCADE}" fill="none" {line} opacity=".4"/>'
        f'<rect x="3" y="3" width="244" height="344" rx="13" fill="none" {line}/>'
    )


class UtaKarutaDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        if style.large_index or style.set_for(UTA_KARUTA):
            return look.unframed(_LARGE_INKS.get(suit.letter, ""))
        return look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        paint_print(canvas, poem_number(card))
        _paint_mount(canvas, card.suit.letter)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("uta/back")


DESIGN = UtaKarutaDesign()
