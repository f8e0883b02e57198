"""What a deck's artwork must supply, and the frame that every card shares."""

from abc import ABC, abstractmethod

from game.cards import Card, Deck, Suit
from game.formats.card_sets import CardSet
from game.frozen import frozen
from scenes.art.canvas import HEIGHT, WIDTH, Canvas
from scenes.ui.fonts import Typeface

CORNER_RADIUS = 16
STRIP_HEIGHT = 66  # the index strip, which a tight fan still shows
LARGE_STRIP_HEIGHT = 92
LARGE_LABEL_ROOM = (88, 97, 154, 56)  # all that a large index leaves blank, for a pile's count or tag

# The picture's room: under the strip, and clear of the small suit mark on the left edge.
PANEL_LEFT, PANEL_TOP, PANEL_RIGHT, PANEL_BOTTOM = 12, 68, 238, 338
PANEL_X, PANEL_Y = (PANEL_LEFT + PANEL_RIGHT) / 2, (PANEL_TOP + PANEL_BOTTOM) / 2
PANEL_OUTLINE = "M62 68H230Q238 68 238 76V330Q238 338 230 338H20Q12 338 12 330V116H44Q62 116 62 98Z"
_TOP_EDGE = "M0 16Q0 0 16 0H234Q250 0 250 16"
_OUTSIDE_PANEL = f"M0 0H{WIDTH}V{HEIGHT}H0Z{PANEL_OUTLINE}"


@frozen
class FaceStyle:
    four_colour: bool = False
    large_index: bool = False
    plain: bool = False  # of the French deck
    back: str = ""  # in place of the deck's own
    card_sets: tuple[CardSet, ...] = ()
    index_over_sets: bool = False

    def set_for(self, deck: Deck) -> CardSet | None:
        return next((card_set for card_set in self.card_sets if card_set.deck is deck), None)


@frozen
class SuitLook:
    mark: str  # SVG shapes that fill a box from -50 to 50 each way, with no fill of their own
    ink: str  # of the index and the mark
    stock: str = "var(--ivory)"
    strip: str = ""  # a band behind the index and down to the side mark, if the suit has one
    large_ink: str = ""  # of the rank that fills a large-index face, where the band is too pale for it
    inset: float = 0  # how far the index and marks draw in, to clear a margin round the stock
    side_size: float = 36  # of the mark under the rank, which hangs just below the strip

    def unframed(self, large_ink: str = "") -> "SuitLook":
        """For a face with no frame, where the stock's colour keeps to the strip."""
        return SuitLook(self.mark, self.ink, strip=self.stock, large_ink=large_ink)


class DeckDesign(ABC):
    @abstractmethod
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook: ...

    @abstractmethod
    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        """Draw what lies in the panel. The stock is already there, and the index comes after."""

    @abstractmethod
    def paint_back(self, canvas: Canvas) -> None:
        """Draw the back's pattern over ivory stock, leaving a margin of about 12."""


def paint_mark(canvas: Canvas, mark: str, x: float, y: float, size: float, ink: str, angle: float = 0) -> None:
    canvas.add(f'<g fill="{ink}" transform="translate({x} {y}) rotate({angle}) scale({size / 100})">{mark}</g>')


def paint_panel(canvas: Canvas, ground: str = "var(--cream)") -> None:
    canvas.add(f'<path d="{PANEL_OUTLINE}" fill="{ground}"/>')


def trim_panel(canvas: Canvas, keyline: str = "var(--ink)", stock: str = "var(--ivory)") -> None:
    """Cover what has strayed outside the panel (there is no clipping), and draw its keyline."""
    canvas.add(f'<path d="{_OUTSIDE_PANEL}" fill="{stock}" fill-rule="evenodd"/>')
    canvas.add(f'<path d="{PANEL_OUTLINE}" fill="none" stroke="{keyline}" stroke-width="2"/>')


def paint_stock(canvas: Canvas, stock: str) -> None:
    canvas.clip = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="{CORNER_RADIUS}"/>'
    canvas.add(f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{stock}"/>')


def paint_edge(canvas: Canvas) -> None:
    canvas.add(
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="{CORNER_RADIUS - 1}" fill="none" '
        'stroke="var(--ink)" stroke-opacity=".45" stroke-width="2"/>'
    )


def paint_index(canvas: Canvas, card: Card, look: SuitLook, numbered: bool) -> None:
    """`numbered` adds the number, small and in a quieter ink, beside A, J, C, Q and K."""
    inset = look.inset
    paint_mark(canvas, look.mark, WIDTH - 38 - inset / 2, 35 + inset, 50 - 2 * inset, look.ink)
    paint_mark(canvas, look.mark, 33 + inset / 2, 70 + (look.side_size + inset) / 2, look.side_size - inset, look.ink)
    index, ink = card.face.index, look.ink
    x, align = (34, 0.5) if len(index) == 1 else (15, 0)
    drop = 2 if index == "Q" else 0  # its tail would lift it above its neighbours
    canvas.text(index, x + inset, 36 + inset / 2 + drop, 62 - inset, ink, Typeface.BOLD, 63, align)
    if numbered and not index.isdigit():
        canvas.text(str(card.rank), 66, 47, 31, "var(--bronze)", Typeface.MEDIUM, 38, 0)


def _paint_large_index(canvas: Canvas, card: Card, look: SuitLook, numbered: bool) -> None:
    """The rank and mark fill the strip, for a fan, and come again as large as will fit, for a card that lies open."""
    index, ink = card.face.index, look.large_ink or look.strip or look.ink
    if look.strip:
        canvas.add(f'<path d="{_TOP_EDGE}V{LARGE_STRIP_HEIGHT + 2}H0Z" fill="{look.strip}"/>')
    shrunk = 0.88 if index == "Q" else 1  # to make room for its tail
    lettered = numbered and not index.isdigit()
    widest = 76 if lettered else 124 if numbered else 100
    canvas.text(index, 10, 46, 102 * shrunk, look.ink, Typeface.BOLD, widest, 0)
    if lettered:
        canvas.text(str(card.rank), 91, 58, 70, look.ink, Typeface.BOLD, 57, 0)
    paint_mark(canvas, look.mark, WIDTH - 48, 46, 76, look.ink)
    paint_mark(canvas, look.mark, 47, 146, 68, ink)
    x, y, size = (158, 240, 220) if len(index) == 1 else (WIDTH / 2, 260, 190)
    canvas.text(index, x, y, size * shrunk, ink, Typeface.BOLD, 156 if len(index) == 1 else 220)


def draw_face(design: DeckDesign, card: Card, style: FaceStyle, numbered: bool) -> Canvas:
    canvas, look = Canvas(), design.look(card.suit, style)
    paint_stock(canvas, look.stock)
    if style.large_index:
        _paint_large_index(canvas, card, look, numbered)
    else:
        design.paint_picture(canvas, card, style)
        if look.strip:
            canvas.add(f'<path d="{_TOP_EDGE}V63H58V97Q58 112 43 112H0Z" fill="{look.strip}"/>')
        paint_index(canvas, card, look, numbered)
    paint_edge(canvas)
    return canvas


def draw_back(design: DeckDesign) -> Canvas:
    canvas = Canvas()
    paint_stock(canvas, "var(--ivory)")
    design.paint_back(canvas)
    paint_edge(canvas)
    return canvas
