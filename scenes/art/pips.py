"""The number cards of the French suits: pips in their customary places, and an ornamented Ace."""

from game.cards import Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, PANEL_Y, SuitLook, paint_mark
from scenes.art.french_suits import SUIT_FILES

# The pips and the gold border all lie below the part of a card that a fanned column shows.
_HALF_BORDER = "M0 135H-69A44 44 0 0 0-113 91V-58"
_FINIAL = "M-113-78-109-66-113-56-117-66Z"
_SPREAD = (42, 85)
_PIPS_Y = PANEL_Y + 13


def _pairs(*heights: float) -> list[tuple[float, float]]:
    return [(side, height) for height in heights for side in (-1, 1)]


_PLACES: dict[int, list[tuple[float, float]]] = {
    2: [(0, -0.75), (0, 0.75)],
    3: [(0, -0.9), (0, 0), (0, 0.9)],
    4: _pairs(-0.8, 0.8),
    5: [*_pairs(-0.85, 0.85), (0, 0)],
    6: _pairs(-0.9, 0, 0.9),
    7: [*_pairs(-1, 0, 1), (0, -0.5)],
    8: [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    9: [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    10: [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}
_SIZES = {2: 80, 3: 60, 4: 58, 5: 58, 6: 54, 7: 45, 8: 44, 9: 41, 10: 39}
_CROWDED, _WIDENING = 7, 1.12  # from this rank the columns stand further apart, to clear the pips between them

_ACE_SIZE, _WREATH_RADIUS, _ACE_SCALE = 124, 88, 0.87
_WREATH_TURNS = range(-20, -150, -16)
_INLAY_DROP = {"C": -4, "S": 2, "H": -2, "D": 2}  # to the middle of each shape's weight


def _paint_border(canvas: Canvas) -> None:
    for side in (1, -1):
        with canvas.group(f"translate({PANEL_X} {PANEL_Y}) scale({side} 1)"):
            canvas.add(f'<path d="{_HALF_BORDER}" fill="none" stroke="var(--gold)" stroke-width="2"/>')
            canvas.add(f'<path d="{_FINIAL}" fill="var(--gold)"/>')
            canvas.artwork("french/corner", "translate(-113 135) scale(.86 -.86)")


def place_pips(canvas: Canvas, rank: int, look: SuitLook, middle: float, spread: tuple[float, float]) -> None:
    width = spread[0] * (_WIDENING if rank >= _CROWDED else 1)
    for across, down in _PLACES[rank]:
        x, y = PANEL_X + across * width, middle + down * spread[1]
        paint_mark(canvas, look.mark, x, y, _SIZES[rank], look.ink, 180 if down > 0 else 0)


def paint_pips(canvas: Canvas, rank: int, look: SuitLook) -> None:
    _paint_border(canvas)
    place_pips(canvas, rank, look, _PIPS_Y, _SPREAD)


def paint_ace(canvas: Canvas, suit: Suit, look: SuitLook, inks: dict[str, str]) -> None:
    """One engraved pip, crowned, in a wreath of the suit's own plant."""
    _paint_border(canvas)
    middle = PANEL_Y + 22
    paint_mark(canvas, look.mark, PANEL_X, middle, _ACE_SIZE * _ACE_SCALE, look.ink)
    canvas.add(f'<circle cx="{PANEL_X}" cy="{middle}" r="24" fill="{look.ink}"/>')  # a club has no middle to engrave
    for side in (1, -1):
        with canvas.group(f"translate({PANEL_X} {middle}) scale({side * _ACE_SCALE} {_ACE_SCALE})"):
            for turn in reversed(_WREATH_TURNS):
                place = f"rotate({turn}) translate(0 {_WREATH_RADIUS}) scale(-1 1)"
                canvas.artwork(f"french/garland_{SUIT_FILES[suit.letter]}", place, **inks)
            canvas.artwork("french/ace_half", **inks)
            canvas.artwork("french/ace_inlay", f"translate(0 {_INLAY_DROP[suit.letter]}) scale(1.15)")
