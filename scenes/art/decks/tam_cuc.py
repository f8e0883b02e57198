"""The Tam Cúc deck: lacquer panels in gold leaf and eggshell, on cinnabar for Red and on black for Black."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel

_CHRYSANTHEMUM = '<circle r="13"/>' + "".join(
    f'<path transform="rotate({angle})" d="M-5-17-14-35A14.5 14.5 0 1 1 14-35L5-17Z"/>' for angle in range(0, 360, 45)
)
_LOTUS = '<path d="M0-50C24-26 24 6 0 27-24 6-24-26 0-50ZM-20 48Q0 28 20 48Z"/>' + "".join(
    f'<path transform="scale({side} 1)" d="M44-34C50 0 36 24 8 29Q27 6 23-22 32-31 44-34Z'
    'M56 10C50 36 28 42 6 34Q34 33 46 11Z"/>'
    for side in (1, -1)
)
_LOOKS = {"R": SuitLook(_CHRYSANTHEMUM, "var(--red)"), "B": SuitLook(_LOTUS, "var(--ink)")}
_INLAYS = {"leaf": "#e6b957", "shell": "#f8efda"}
_LACQUERS = {
    "R": {"shade": "#8f1a15", "umber": "#c9833a", "accent": "#24130f", "lacquer": "#4a120d"},
    "B": {"shade": "#281d18", "umber": "#96692c", "accent": "#b52a1d", "lacquer": "#17110f"},
}
_GROUNDS = {"R": "#a92219", "B": "#17110f"}
_BACK_GROUND = "#5e1713"
_PANELS = {
    "R": "hat shield banner bow drum parade-horse flying-horse great-gun crossed-guns "
    "carriage war-chariot howdah white-elephant winged-hat fan helmet",
    "B": "lantern watchtower horn war-boat gong rearing-horse horse-at-the-ford rampart-gun mortar "
    "covered-cart wheel-and-pennants bathing-elephant war-elephant scroll tea-and-books seal",
}
_TITLE_X = 132  # between the index and the mark


class TamCucDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        army = card.suit.letter
        ink = _LOOKS[army].ink
        inks = _INLAYS | _LACQUERS[army]
        paint_panel(canvas, _GROUNDS[army])
        canvas.artwork(f"tam-cuc/{card.suit.name.lower()}/{_PANELS[army].split()[card.rank - 1]}", **inks)
        canvas.artwork("tam-cuc/border", **inks)
        trim_panel(canvas, ink)
        canvas.text(card.face.native.partition(" ")[0], _TITLE_X, 35, 40, ink)

    def paint_back(self, canvas: Canvas) -> None:
        canvas.artwork("tam-cuc/back", **_INLAYS | _LACQUERS["B"] | {"shade": _BACK_GROUND})


DESIGN = TamCucDesign()
