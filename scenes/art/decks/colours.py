"""The Colours deck: a painting on every card, on a ground of lacquer, silk, jade, porcelain or purple."""

from game.cards import Card, Suit
from scenes.art.borders import repeat_along, sides
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook

_BLOSSOM = '<circle cy="2" r="8"/>' + "".join(
    f'<path transform="translate(0 2) rotate({turn})" d="M-6-11-16-24A17.5 17.5 0 1 1 16-24L6-11Q0-15-6-11Z"/>'
    for turn in range(0, 360, 72)
)
_FAN = '<path d="M-54-12A68 68 0 0 1 54-12L27 9A34 34 0 0 0-27 9Z"/>' + "".join(
    f'<path transform="translate(0 30) rotate({turn})" d="M-2.5-38H2.5V15H-2.5Z"/>' for turn in (-48, -17, 17, 48)
)
_LEAF = (
    '<path d="M48-50C54 10 22 50-24 35Q-8 2 22-24Q-14-4-31 30C-52-14-6-46 48-50Z"/>'
    '<path d="M-34 26-24 34Q-32 42-37 53L-47 48Q-42 36-34 26Z"/>'
)
_MOON = '<path d="M18-48A49 49 0 1 0 46 28 42 42 0 0 1 18-48Z"/>'
_CROWN = (
    '<path d="M-35 26-45-22Q-26 6-17-2-6-12 0-38 6-12 17-2 26 6 45-22L35 26ZM-35 33H35V45H-35Z"/>'
    '<circle cx="-44" cy="-25" r="8"/><circle cy="-40" r="9"/><circle cx="44" cy="-25" r="8"/>'
)
_INSET = 3
_LOOKS = {
    "R": SuitLook(_BLOSSOM, "var(--white)", "#b8232a", inset=_INSET),
    "Y": SuitLook(_FAN, "var(--ink)", "#f4c63d", inset=_INSET),
    "G": SuitLook(_LEAF, "var(--white)", "#1a9068", inset=_INSET),
    "W": SuitLook(_MOON, "#1f4585", "var(--white)", inset=_INSET),
    "N": SuitLook(_CROWN, "var(--white)", "#54287c", inset=_INSET),
}
_GOLD = "#f3d078"
# The character's ink is softer than the rank's, so that the rank is read first.
_CHARACTER_INKS = {"R": _GOLD, "Y": "#8a4a1c", "G": _GOLD, "W": "#4c78b8", "N": _GOLD}
_DEEP_INKS = {"R": "var(--wine)", "Y": "#8a4a1c", "G": "#0f4a37", "W": "var(--blue)", "N": "#35184f"}


class ColoursDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        return look.unframed(_DEEP_INKS[suit.letter]) if style.large_index else look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        letter = card.suit.letter
        canvas.artwork(f"colours/{card.suit.name.lower()}/{card.face.rank_name.lower()}")
        canvas.artwork("colours/frame", keyline=_DEEP_INKS[letter])
        canvas.text(card.face.native, PANEL_X, 38, 36, _CHARACTER_INKS[letter])

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("colours/back")
        beads = "".join(
            f'<path transform="translate({12 * place - 18})" d="M-5.5 0 0-4 5.5 0 0 4Z" fill="{_LOOKS[letter].stock}"/>'
            for place, letter in enumerate("RYGW")
        )
        canvas.add(repeat_along(beads, sides(23, 23, 227, 327, gap=5), 48))


DESIGN = ColoursDesign()
