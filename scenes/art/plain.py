"""The plain French face: white stock, centred pips, and an index in two corners, so that it reads either way up."""

from game.cards import Card, Colour
from scenes.art.canvas import HEIGHT, WIDTH, Canvas
from scenes.art.courts import figure_of, livery
from scenes.art.design import FaceStyle, SuitLook, paint_edge, paint_mark, paint_stock
from scenes.art.french_suits import suit_look
from scenes.art.pips import place_pips
from scenes.art.repeats import CARD_CENTRE, around, mirrored
from scenes.ui.fonts import Typeface

_STOCK = "#fffefb"
_ROBES = {
    Colour.RED: {"robe": "#c8232c", "deep": "#1f4a94", "second": "#f0c23c"},
    Colour.BLACK: {"robe": "#1f4a94", "deep": "#c8232c", "second": "#f0c23c"},
}
_FRAME = "M-73-111H100V68H73V111H-100V-68H-73Z"


def draw_plain_face(card: Card, style: FaceStyle) -> Canvas:
    canvas, look = Canvas(), suit_look(card.suit, style)
    paint_stock(canvas, _STOCK)
    if card.rank == 1:
        _paint_ace(canvas, card, look)
    elif card.rank <= 10:
        place_pips(canvas, card.rank, look, HEIGHT / 2, (43, 92))
    else:
        _paint_court(canvas, card, style)
    _paint_indices(canvas, card, look)
    paint_edge(canvas)
    return canvas


def _paint_ace(canvas: Canvas, card: Card, look: SuitLook) -> None:
    """By custom the Ace of Spades alone is large, and engraved."""
    spade = card.suit.letter == "S"
    paint_mark(canvas, look.mark, WIDTH / 2, HEIGHT / 2, 176 if spade else 104, look.ink)
    if spade:
        with canvas.group(f"{CARD_CENTRE} translate(0 8) scale(1.6)"):
            canvas.add(mirrored('<use href="french/ace_inlay.svg"/>'))


def _paint_court(canvas: Canvas, card: Card, style: FaceStyle) -> None:
    inks = livery(card, style) if style.four_colour else _ROBES[card.suit.colour or Colour.BLACK]
    with canvas.group(CARD_CENTRE):
        canvas.add(f'<path d="{_FRAME}" fill="#fdf6df" stroke="var(--blue)" stroke-width="2"/>')
        for turn in (0, 180):
            canvas.artwork(figure_of(card), f"rotate({turn}) scale(.86 .81)", **inks)
        belt = '<path d="M0-4H100V4H0Z" fill="#f0c23c" stroke="none"/><path d="M0-4H100M0 4H100"/>'
        canvas.add(f'<g stroke="var(--ink)" stroke-width="1.5">{around(belt, 2)}</g>')


def _paint_indices(canvas: Canvas, card: Card, look: SuitLook) -> None:
    """The other two corners have the mark alone, since a fan shows only the top of a card."""
    index = card.face.index
    x, y = (29, 33) if len(index) == 1 else (38, 33)
    canvas.text(index, x, y + 2 * (index == "Q"), 62, look.ink, Typeface.MEDIUM, 58)
    canvas.text(index, WIDTH - x, HEIGHT - y - 2 * (index == "Q"), 62, look.ink, Typeface.MEDIUM, 58, angle=180)
    for turn in (0, 180):
        with canvas.group(f"rotate({turn} {WIDTH / 2} {HEIGHT / 2})"):
            paint_mark(canvas, look.mark, 28, 82, 31, look.ink)
            paint_mark(canvas, look.mark, WIDTH - 31, 32, 40, look.ink)
