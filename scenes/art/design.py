"""What a deck's artwork must supply, and the frame that every card shares."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.cards import Card, Suit
from scenes.art.canvas import HEIGHT, WIDTH, Canvas
from scenes.ui.fonts import Typeface

CORNER_RADIUS = 16
STRIP_HEIGHT = 66  # the index strip, which a tight fan still shows
LARGE_STRIP_HEIGHT = 92

# The picture's room: under the strip, and clear of the small suit mark on the left edge.
PANEL_LEFT, PANEL_TOP, PANEL_RIGHT, PANEL_BOTTOM = 12, 68, 238, 338
PANEL_X, PANEL_Y = (PANEL_LEFT + PANEL_RIGHT) / 2, (PANEL_TOP + PANEL_BOTTOM) / 2
PANEL_OUTLINE = "M62 68H230Q238 68 238 76V330Q238 338 230 338H20Q12 338 12 330V116H44Q62 116 62 98Z"
_OUTSIDE_PANEL = f"M3 64H247V334Q247 347 234 347H16Q3 347 3 334Z{PANEL_OUTLINE}"


@dataclass(frozen=True)
class FaceStyle:
    four_colour: bool = False
    large_index: bool = False


@dataclass(frozen=True)
class SuitLook:
    mark: str  # SVG shapes that fill a box from -50 to 50 each way, with no fill of their own
    ink: str  # of the index and the mark
    stock: str = "var(--ivory)"
    strip: str = ""  # a band behind the index and down to the side mark, if the suit has one
    large_ink: str = ""  # of the mark that fills a large-index face, where the band is too pale for it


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
    """Cover what has strayed a little outside the panel (there is no clipping), and draw its keyline."""
    canvas.add(f'<path d="{_OUTSIDE_PANEL}" fill="{stock}" fill-rule="evenodd"/>')
    canvas.add(f'<path d="{PANEL_OUTLINE}" fill="none" stroke="{keyline}" stroke-width="2"/>')


def _paint_stock(canvas: Canvas, stock: str) -> None:
    canvas.add(f'<rect width="{WIDTH}" height="{HEIGHT}" rx="{CORNER_RADIUS}" fill="{stock}"/>')


def _paint_edge(canvas: Canvas) -> None:
    canvas.add(
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="{CORNER_RADIUS - 1}" fill="none" '
        'stroke="var(--ink)" stroke-opacity=".45" stroke-width="2"/>'
    )


def _paint_index(canvas: Canvas, card: Card, look: SuitLook, style: FaceStyle, numbered: bool) -> None:
    height = LARGE_STRIP_HEIGHT if style.large_index else STRIP_HEIGHT
    grown = height / STRIP_HEIGHT
    with canvas.group(f"scale({grown})"):
        right = WIDTH / grown
        if look.strip:
            canvas.add(
                f'<path d="M0 16Q0 0 16 0H{right - 16}Q{right} 0 {right} 16V63H58V97Q58 112 43 112H0Z" '
                f'fill="{look.strip}"/>'
            )
        paint_mark(canvas, look.mark, right - 37, 34, 50, look.ink)
        paint_mark(canvas, look.mark, 32, 88, 38, look.ink)
    index = card.face.index
    x, align = (32 * grown, 0.5) if len(index) == 1 else (11 * grown, 0)
    drop = 2 if index == "Q" else 0  # its tail would lift it above its neighbours
    canvas.text(index, x, (34 + drop) * grown, 64 * grown, look.ink, Typeface.BOLD, 66 * grown, align)
    if numbered and not index.isdigit():
        canvas.text(str(card.rank), 66 * grown, 39 * grown, 40 * grown, look.ink, Typeface.MEDIUM, 38 * grown, 0)


def draw_face(design: DeckDesign, card: Card, style: FaceStyle, numbered: bool) -> Canvas:
    """Compose a face. `numbered` adds the number beside A, J, C, Q and K."""
    canvas, look = Canvas(), design.look(card.suit, style)
    _paint_stock(canvas, look.stock)
    if style.large_index:
        paint_mark(canvas, look.mark, 148, 240, 150, look.large_ink or look.strip or look.ink)
    else:
        design.paint_picture(canvas, card, style)
    _paint_index(canvas, card, look, style, numbered)
    _paint_edge(canvas)
    return canvas


def draw_back(design: DeckDesign) -> Canvas:
    canvas = Canvas()
    _paint_stock(canvas, "var(--ivory)")
    design.paint_back(canvas)
    _paint_edge(canvas)
    return canvas
