"""Ornament repeated along a line, for borders and for the grounds of backs."""

from collections.abc import Iterable
from math import atan2, degrees, dist

Point = tuple[float, float]


def repeat_along(motif: str, lines: Iterable[tuple[Point, Point]], spacing: float) -> str:
    """SVG that repeats `motif` evenly along each line, about `spacing` apart, with its x axis turned along the line."""
    shapes = []
    for start, end in lines:
        length = dist(start, end)
        count = max(1, round(length / spacing))
        angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
        row = "".join(f'<g transform="translate({(n + 0.5) * length / count:.1f})">{motif}</g>' for n in range(count))
        shapes.append(f'<g transform="translate({start[0]} {start[1]}) rotate({angle:.1f})">{row}</g>')
    return "".join(shapes)


def sides(left: float, top: float, right: float, bottom: float, gap: float = 0) -> list[tuple[Point, Point]]:
    """A rectangle's sides, clockwise, each stopping `gap` short of the corners."""
    return [
        ((left + gap, top), (right - gap, top)),
        ((right, top + gap), (right, bottom - gap)),
        ((right - gap, bottom), (left + gap, bottom)),
        ((left, bottom - gap), (left, top + gap)),
    ]
