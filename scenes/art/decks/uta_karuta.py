"""The Uta Karuta deck."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel

_FUJI = """<path d="M-52 38Q-24 10-14-36H14Q24 10 52 38Z"/>"""
_BLOSSOM = "".join(
    f"""<path transform="rotate({turn})" d="M0 4C-24-14-24-38-8-51L0-42L8-51C24-38 24-14 0 4Z"/>"""
    for turn in range(0, 360, 72)
)
_MOON = """<path d="M8-48A48 48 0 1 0 47 20A39 39 0 0 1 8-48Z"/>"""
_BAMBOO = "".join(
    f"""<path transform="translate(0 -46) rotate({turn})" d="M0 0Q-{girth} {length / 2} 0 {length}Q{girth} {length / 2} 0 0Z"/>"""
    for turn, length, girth in ((-38, 84, 22), (0, 98, 27), (38, 84, 22))
)
_FAN = """<path d="M-53-16A72 72 0 0 1 53-16L5 32L12 45H-12L-5 32Z"/>"""
_LOOKS = {
    "B": SuitLook(_FUJI, "var(--white)", strip="var(--blue)"),
    "P": SuitLook(_BLOSSOM, "#6b1232", strip="#f2b1c2"),
    "Y": SuitLook(_MOON, "var(--ink)", strip="#f0c93f"),
    "G": SuitLook(_BAMBOO, "var(--white)", strip="#1f5c40"),
    "O": SuitLook(_FAN, "var(--white)", strip="#c24e0c"),
}


class UtaKarutaDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        paint_panel(canvas)
        trim_panel(canvas)
        characters = card.face.native.partition(" ")[0]
        if characters:
            canvas.column(characters, PANEL_X, 84, min(100, 230 / len(characters)))
        else:
            canvas.text(card.face.rank_name, PANEL_X, 200, 44, max_width=200)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--plum)"/>')


DESIGN = UtaKarutaDesign()
