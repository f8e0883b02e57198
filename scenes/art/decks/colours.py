"""The Colours deck: every card is enamelled in its suit's colour, around a medallion painted as on porcelain."""

from game.cards import Card, Suit
from scenes.art.borders import repeat_along, sides
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook

_LANTERN = (
    '<path d="M-17-50H17V-38C58-29 58 29 17 38V50H-17V38C-58 29-58-29-17-38Z'
    'M-13-30Q-38 0-13 30-24 0-13-30ZM13-30Q38 0 13 30 24 0 13-30Z" fill-rule="evenodd"/>'
)
_LOZENGE = '<path d="M0-52 46 0 0 52-46 0Z"/>'
_GOURD = '<path d="M-6-52H6V-42C25-37 24-16 13-9 50 4 42 50 0 50S-50 4-13-9C-24-16-25-37-6-42Z"/>'
_MOON = '<path d="M18-48A49 49 0 1 0 46 28 42 42 0 0 1 18-48Z"/>'
_CROWN = '<path d="M-38 40-50-30-22-4 0-46 22-4 50-30 38 40Z"/>'
_LOOKS = {
    "R": SuitLook(_LANTERN, "var(--white)", "#b8232a"),
    "Y": SuitLook(_LOZENGE, "var(--ink)", "#f4c63d"),
    "G": SuitLook(_GOURD, "var(--ink)", "#52b08c"),
    "W": SuitLook(_MOON, "var(--ink)", "var(--white)"),
    "N": SuitLook(_CROWN, "#fbe6a6", "#47246a"),
}
_ENAMELS = {
    "R": {"robe": "#c0282c", "trim": "#27508c", "band": "#94691f", "halo": "#f7dcc4", "tracery": "#de6a4e"},
    "Y": {"robe": "#e9a91f", "trim": "#7c1a28", "band": "#a8481c", "halo": "#fbeab0", "tracery": "#c98d1a"},
    "G": {"robe": "#23805c", "trim": "#edd28a", "band": "#175540", "halo": "#d8ead0", "tracery": "#27805f"},
    "W": {"robe": "#3566ad", "trim": "#fffdf7", "band": "#27508c", "halo": "#d5e4ee", "tracery": "#7fa3cf"},
    "N": {"trim": "#edd28a", "band": "#94691f", "halo": "#f1dc9f", "tracery": "#b08a48"},
}
_NOBLE_ROBES = ("#5b9bb5", "#2c6e4c", "#27508c", "#b8202b", "#54286e")
_LINE = '<g stroke="var(--ink)" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round">'


class ColoursDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        piece = card.face.rank_name
        inks = _ENAMELS[card.suit.letter]
        if card.suit.extra:
            inks = inks | {"robe": _NOBLE_ROBES[card.rank - 1]}
        canvas.artwork("colours/ground", **inks)
        canvas.add(_LINE)
        for layer in ("parts/glaze", piece.lower(), "parts/rim"):
            canvas.artwork(f"colours/{layer}", f"translate({PANEL_X} 229) scale(1.05)", **inks)
        canvas.add("</g>")
        canvas.text(card.face.native, PANEL_X, 74, 78, _LOOKS[card.suit.letter].ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("colours/back")
        beads = "".join(
            f'<path transform="translate({12 * place - 18})" d="M-5.5 0 0-4 5.5 0 0 4Z" fill="{_LOOKS[letter].stock}"/>'
            for place, letter in enumerate("RYGW")
        )
        canvas.add(repeat_along(beads, sides(23, 23, 227, 327, gap=5), 48))


DESIGN = ColoursDesign()
