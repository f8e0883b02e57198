"""The courts of the French suits. A double-headed one's artwork is its upper half, standing on its origin."""

from game.cards import Card, Colour
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, PANEL_Y, FaceStyle, SuitLook, paint_mark, paint_panel, trim_panel
from scenes.art.french_suits import SUIT_FILES

_RED = {"robe": "var(--red)", "deep": "var(--wine)", "second": "#e0703f", "ground": "#f4d5c6"}
_BLACK = {"robe": "#2b4373", "deep": "#18233f", "second": "#7fa6c4", "ground": "#d2dfe6"}
_FOUR_COLOUR = {
    "C": {"robe": "#23794e", "deep": "#14472f", "second": "var(--sage)", "ground": "#d9e5c6"},
    "S": {"robe": "#3a3f4d", "deep": "#1b1f2a", "second": "#9fa3ab", "ground": "#dfddd6"},
    "H": _RED,
    "D": {"robe": "#236ac7", "deep": "#173f7e", "second": "#93c0e8", "ground": "#d0e2f3"},
}


def livery(card: Card, style: FaceStyle) -> dict[str, str]:
    """The inks that dress a suit's figures, and the tint behind them."""
    if style.four_colour:
        return _FOUR_COLOUR[card.suit.letter]
    return _RED if card.suit.colour is Colour.RED else _BLACK


def figure_of(card: Card) -> str:
    ranks = ("jack", "cavalier", "queen", "king") if card.suit.length == 14 else ("jack", "queen", "king")
    return f"courts/{ranks[card.rank - 11]}_{SUIT_FILES[card.suit.letter]}"


def paint_cavalier(canvas: Canvas, card: Card, style: FaceStyle) -> None:
    """One way up and at full length, since two half horses cannot be made out at the size of the table."""
    inks, centre = livery(card, style), f"translate({PANEL_X} {PANEL_Y})"
    paint_panel(canvas, inks["ground"])
    canvas.add(f'<circle transform="{centre}" cx="-4" cy="-58" r="66" fill="var(--ivory)"/>')
    canvas.artwork(f"courts/country/{SUIT_FILES[card.suit.letter]}", centre, **inks)
    canvas.artwork(figure_of(card), f"{centre} translate(2 19) scale(.98)", **inks)
    trim_panel(canvas)


def paint_court(canvas: Canvas, card: Card, look: SuitLook, style: FaceStyle, setting: str) -> None:
    """Draw the figure both ways up, before the deck's own backdrop and belted with its own band."""
    inks = livery(card, style)
    centre = f"translate({PANEL_X} {PANEL_Y})"
    paint_panel(canvas, inks["ground"])
    for artwork in (f"{setting}/backdrop", figure_of(card)):
        for turn in (0, 180):
            canvas.artwork(artwork, f"{centre} rotate({turn})", **inks)
    canvas.artwork(f"{setting}/band", centre, **inks)
    paint_mark(canvas, look.mark, PANEL_X, PANEL_Y, 19, look.ink)
    trim_panel(canvas)
