"""The Tam Cúc deck: the Red army by day and the Black by night, in the manner of Đông Hồ folk prints."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.ui.fonts import Typeface

_CHRYSANTHEMUM = '<circle r="13"/>' + "".join(
    f'<path transform="rotate({angle})" d="M-5-17-14-35A14.5 14.5 0 1 1 14-35L5-17Z"/>' for angle in range(0, 360, 45)
)
_BANNER = (
    '<circle cx="-40" cy="-44" r="9"/><rect x="-45" y="-44" width="10" height="96" rx="4"/>'
    '<path d="M-30-34C-6-52 16-22 52-40L32-10 52 14C16 32-6 2-30 20Z"/>'
)
_LOOKS = {"R": SuitLook(_CHRYSANTHEMUM, "var(--red)"), "B": SuitLook(_BANNER, "var(--ink)")}
_PAPERS = {"R": "#f7c595", "B": "#b4ccd4"}
_PRINTS = {
    "R": "spearman sword-dancer standard-bearer archer drummer parade-horse courier great-gun gunner "
    "carriage war-chariot howdah lady-trung mandarin chess-player general",
    "B": "night-watch crossbowman horn-blower boatman torch-bearer rearing-horse pack-horse cliff-gun mortar "
    "buffalo-cart siege-tower bathing-elephant war-elephant stargazer map-reader general",
}
_TITLE_X = 132  # between the index and the mark


class TamCucDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        army = card.suit.letter
        ink = _LOOKS[army].ink
        paint_panel(canvas, _PAPERS[army])
        canvas.artwork(f"tam-cuc/{card.suit.name.lower()}/{_PRINTS[army].split()[card.rank - 1]}")
        trim_panel(canvas, ink)
        character, name = card.face.native.split()
        canvas.text(character, _TITLE_X, 23, 31, ink)
        canvas.text(name, _TITLE_X, 52, 20, ink, Typeface.MEDIUM)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.add('<g stroke="var(--ink)" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">')
        canvas.artwork("tam-cuc/back", robe="#c62f28", trim="#173f3c", yellow="#f2bb38")
        canvas.add("</g>")


DESIGN = TamCucDesign()
