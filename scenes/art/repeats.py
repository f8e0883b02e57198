"""Ornament made by repeating one motif: about a centre, across a mirror, or over a field."""

from scenes.art.canvas import HEIGHT, WIDTH

CARD_CENTRE = f"translate({WIDTH / 2} {HEIGHT / 2})"


def around(motif: str, count: int) -> str:
    """`count` copies of the motif, turned evenly about the origin."""
    return "".join(f'<g transform="rotate({360 * turn / count:g})">{motif}</g>' for turn in range(count))


def mirrored(motif: str) -> str:
    """The motif and its reflection in the upright through the origin."""
    return f'{motif}<g transform="scale(-1 1)">{motif}</g>'


def diaper(outline: str, columns: int, rows: int, step: tuple[float, float]) -> str:
    """Path data that repeats a relative outline on alternate points of a grid, so many steps each way of the origin."""
    return "".join(
        f"M{column * step[0]:g} {row * step[1]:g}{outline}"
        for row in range(-rows, rows + 1)
        for column in range(-columns, columns + 1)
        if (row + column) % 2 == 0
    )
