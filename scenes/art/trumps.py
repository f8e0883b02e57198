"""The pictures of the 22 trumps."""

from game.cards import Card
from scenes.art.canvas import Canvas
from scenes.art.design import paint_panel, trim_panel


def paint_trump(canvas: Canvas, card: Card) -> None:
    paint_panel(canvas)
    trim_panel(canvas)
