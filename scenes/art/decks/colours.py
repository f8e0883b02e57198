"""The Colours deck: every card is its suit's colour, and each suit has its own window and army."""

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
_INDEX_SIZE = 74  # every rank is one figure, so there is room
_LOOKS = {
    "R": SuitLook(_LANTERN, "var(--white)", "#b8232a", index_size=_INDEX_SIZE),
    "Y": SuitLook(_LOZENGE, "var(--ink)", "#f4c63d", index_size=_INDEX_SIZE),
    "G": SuitLook(_GOURD, "var(--ink)", "#62c096", index_size=_INDEX_SIZE),
    "W": SuitLook(_MOON, "var(--ink)", "var(--white)", index_size=_INDEX_SIZE),
    "N": SuitLook(_CROWN, "#fbe6a6", "#47246a", index_size=_INDEX_SIZE),
}
# Softer than the rank's ink, so that the rank is read first.
_CHARACTER_INKS = {"R": "#f3c652", "Y": "#8f3d14", "G": "#0f4a37", "W": "#3566ad", "N": "#d3ab5c"}
_NOBLE_INKS = {"trim": "#edd28a", "band": "#94691f", "halo": "#f1dc9f"}
_NOBLE_ROBES = ("#5b9bb5", "#2c6e4c", "#27508c", "#b8202b", "#54286e")
_LINE = '<g stroke="var(--ink)" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round">'


def _paint_noble(canvas: Canvas, title: str, robe: str) -> None:
    canvas.artwork("colours/ground")
    canvas.add(_LINE)
    for layer in ("parts/glaze", title, "parts/rim"):
        canvas.artwork(f"colours/{layer}", f"translate({PANEL_X} 208) scale(1.12)", robe=robe, **_NOBLE_INKS)
    canvas.add("</g>")


class ColoursDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        piece = card.face.rank_name.lower()
        if card.suit.extra:
            _paint_noble(canvas, piece, _NOBLE_ROBES[card.rank - 1])
        else:
            for layer in ("ground", piece, "frame"):
                canvas.artwork(f"colours/{card.suit.name.lower()}/{layer}")
        canvas.text(card.face.native, PANEL_X, 35, 44, _CHARACTER_INKS[card.suit.letter])

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("colours/back")
        beads = "".join(
            f'<path transform="translate({12 * place - 18})" d="M-5.5 0 0-4 5.5 0 0 4Z" fill="{_LOOKS[letter].stock}"/>'
            for place, letter in enumerate("RYGW")
        )
        canvas.add(repeat_along(beads, sides(23, 23, 227, 327, gap=5), 48))


DESIGN = ColoursDesign()
