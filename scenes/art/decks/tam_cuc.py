"""The Tam Cúc deck: the two armies of chess, in the manner of Đông Hồ folk prints."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, PANEL_Y, DeckDesign, FaceStyle, SuitLook

_CHRYSANTHEMUM = '<circle r="13"/>' + "".join(
    f'<path transform="rotate({angle})" d="M-5-17-14-35A14.5 14.5 0 1 1 14-35L5-17Z"/>' for angle in range(0, 360, 45)
)
_PENNANT = '<path d="M-42-50H-29V-46L50-8-29 26V50H-42Z"/>'
_LOOKS = {"R": SuitLook(_CHRYSANTHEMUM, "var(--red)"), "B": SuitLook(_PENNANT, "var(--ink)")}


class TamCucDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        character, name = card.face.native.split()
        ink = _LOOKS[card.suit.letter].ink
        canvas.text(character, PANEL_X, PANEL_Y - 20, 130, ink)
        canvas.text(name, PANEL_X, PANEL_Y + 90, 40, ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<rect x="12" y="12" width="226" height="326" rx="8" fill="var(--wine)"/>')


DESIGN = TamCucDesign()
