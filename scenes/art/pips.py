"""The number cards of the French suits: pips in their customary places, and an ornamented Ace."""

from game.cards import Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_OUTLINE, PANEL_X, PANEL_Y, SuitLook, paint_mark

# The field lies right of the index's side mark, so that the mark is never counted as a pip.
_FIELD_X, _HALF_WIDTH, _HALF_HEIGHT = 150, 48, 98


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(side, height) for height in heights for side in (-1, 1)]


_PLACES: dict[int, list[tuple[float, float]]] = {
    2: [(0, -0.75), (0, 0.75)],
    3: [(0, -0.92), (0, 0), (0, 0.92)],
    4: _pairs(-0.9, 0.9),
    5: [*_pairs(-0.9, 0.9), (0, 0)],
    6: _pairs(-0.96, 0, 0.96),
    7: [*_pairs(-1, 0, 1), (0, -0.5)],
    8: [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    9: [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    10: [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}
_SIZES = {2: 84, 3: 74, 4: 62, 5: 62, 6: 60, 7: 55, 8: 55, 9: 51, 10: 51}

_ACE_Y, _ACE_SIZE, _WREATH_RADIUS = 217, 124, 88
_WREATH_TURNS = range(-20, -150, -16)
_INLAY_DROP = {"C": -4, "S": 2, "H": -2, "D": 2}  # to the middle of each shape's weight


def _paint_keyline(canvas: Canvas) -> None:
    canvas.add(f'<path d="{PANEL_OUTLINE}" fill="none" stroke="var(--gold)" stroke-width="1.6"/>')


def paint_pips(canvas: Canvas, rank: int, look: SuitLook) -> None:
    _paint_keyline(canvas)
    canvas.artwork("french/vine")
    for across, down in _PLACES[rank]:
        x, y = _FIELD_X + across * _HALF_WIDTH, PANEL_Y + down * _HALF_HEIGHT
        paint_mark(canvas, look.mark, x, y, _SIZES[rank], look.ink, 180 if down > 0 else 0)


def paint_ace(canvas: Canvas, suit: Suit, look: SuitLook, inks: dict[str, str]) -> None:
    """One engraved pip, crowned, in a wreath of the suit's own plant."""
    _paint_keyline(canvas)
    paint_mark(canvas, look.mark, PANEL_X, _ACE_Y, _ACE_SIZE, look.ink)
    for side in (1, -1):
        with canvas.group(f"translate({PANEL_X} {_ACE_Y}) scale({side} 1)"):
            for turn in reversed(_WREATH_TURNS):
                place = f"rotate({turn}) translate(0 {_WREATH_RADIUS}) scale(-1 1)"
                canvas.artwork(f"french/garland_{suit.name.lower()}", place, **inks)
            canvas.artwork("french/ace_half", **inks)
            canvas.artwork("french/ace_inlay", f"translate(0 {_INLAY_DROP[suit.letter]}) scale(1.15)")
