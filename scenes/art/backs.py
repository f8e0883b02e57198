"""Backs that any deck can wear. Each is a pattern in three inks, so a further one can be a line of `BACKS`.

A pattern is SVG about the card's centre, and may run off the card. It looks the same either way up.
"""

import math
import random
from collections.abc import Callable

import pygame

from game.frozen import frozen
from game.messages import Message
from scenes.art.canvas import WIDTH, Canvas
from scenes.art.design import CORNER_RADIUS, paint_edge
from scenes.art.repeats import CARD_CENTRE, around, diaper, mirrored
from scenes.ui import shapes

_MARGIN = (
    "M-130-180H130V180H-130Z"
    "M-105-163H105Q113-163 113-155V155Q113 163 105 163H-105Q-113 163-113 155V-155Q-113-163-105-163Z"
)
_SPARK = "m0-9q1.2 7.8 9 9-7.8 1.2-9 9-1.2-7.8-9-9 7.8-1.2 9-9z"


@frozen
class Back:
    name: Message
    pattern: Callable[[], str]
    ground: str
    tint: str  # of the pattern's body
    line: str  # of its fine work, and the keyline

    def draw(self, size: shapes.Size) -> pygame.Surface:
        canvas = Canvas()
        with canvas.group(CARD_CENTRE):
            canvas.add(f'<rect x="-120" y="-170" width="240" height="340" fill="{self.ground}"/>')
            pattern = self.pattern().replace("GROUND", self.ground).replace("TINT", self.tint)
            canvas.add(f'<g fill="none">{pattern.replace("LINE", self.line)}</g>')
            for ink, width, out in ((self.ground, 14, 3), (self.line, 2.2, 0)):
                canvas.add(
                    f'<rect x="{-105 - out}" y="{-155 - out}" width="{210 + 2 * out}" height="{310 + 2 * out}" rx="4" '
                    f'fill="none" stroke="{ink}" stroke-width="{width}"/>'
                )
            canvas.add(f'<path d="{_MARGIN}" fill="var(--ivory)" fill-rule="evenodd"/>')
        paint_edge(canvas)
        return shapes.rounded(canvas.render(size), size[0] * CORNER_RADIUS / WIDTH)


def _at(x: float, y: float, motif: str) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">{motif}</g>'


def _disc(radius: float, fill: str = "GROUND", width: float = 2) -> str:
    return f'<circle r="{radius}" fill="{fill}" stroke="LINE" stroke-width="{width}"/>'


def _rosettes() -> str:
    """Engine turning, as on a banknote."""

    def rosette(radius: float, petals: int) -> str:
        petal = f'<ellipse cy="{-0.6 * radius}" rx="{0.24 * radius}" ry="{0.34 * radius}"/>'
        turning = f'<g stroke="LINE" stroke-width="1">{around(petal, petals)}</g>'
        return _disc(radius) + turning + _disc(radius * 0.17, "LINE")

    lattice = f'<path d="{diaper("m0-9 7 9-7 9-7-9z", 12, 14, (9, 11.5))}" fill="TINT"/>'
    corners = around(mirrored(_at(100, -150, rosette(44, 18))), 2)
    return lattice + corners + around(_at(0, -98, rosette(34, 14)), 2) + _disc(76, width=1) + rosette(70, 30)


def _waves() -> str:
    """Seigaiha, running out from a moon."""
    rings = "".join(f'<circle r="{radius}" stroke="TINT" stroke-width="3"/>' for radius in (21, 14, 7))
    wave = _disc(28, width=1.6) + rings
    sea = "".join(
        _at(56 * column + 28 * (row % 2), -15 * row, wave) for row in range(11, -1, -1) for column in range(-2, 3)
    )
    halves = "".join(f'<g transform="rotate({turn}) translate(0 -14)">{sea}</g>' for turn in (0, 180))
    horizon = '<path d="M-113-15H113V15H-113Z" fill="GROUND" stroke="LINE" stroke-width="1.6"/>'
    beads = '<path d="M52 0H104" stroke="TINT" stroke-width="7" stroke-dasharray=".1 14" stroke-linecap="round"/>'
    petal = '<path d="M0-9C-7-20-7-33 0-35 7-33 7-20 0-9Z" fill="LINE"/>'
    return halves + horizon + around(beads, 2) + _disc(42) + around(petal, 12) + _disc(6, "TINT")


def _sunburst() -> str:
    ray = '<path d="M0 0-10-200H10Z" fill="TINT"/><path d="M0 0V-200" stroke="LINE" transform="rotate(5.625)"/>'
    lozenges = "".join(
        f'<path d="M0 {-1.55 * half} {half} 0 0 {1.55 * half} {-half} 0Z" fill="{fill}" stroke="LINE" '
        f'stroke-width="{width}"/>'
        for half, fill, width in ((76, "GROUND", 3), (64, "GROUND", 1), (40, "TINT", 2), (17, "LINE", 1))
    )
    rib = "".join(f'<path d="M0 0V40" stroke="LINE" transform="rotate({turn})"/>' for turn in range(15, 90, 15))
    fan = _at(105, -155, _disc(48, width=3) + _disc(40, width=1) + rib + _disc(14, "LINE"))
    return around(ray, 32) + lozenges + around(mirrored(fan), 2)


def _tartan() -> str:
    def threads(offset: float, ink: str, width: float, opacity: float) -> str:
        places = [offset + 84 * repeat for repeat in range(-2, 3)]
        lines = "".join(f"M{place} -170V170M-120 {place}H120" for place in places).split("M")[1:]
        style = f'stroke="{ink}" stroke-width="{width}" stroke-opacity="{opacity}"'
        return "".join(f'<path d="M{line}" {style}/>' for line in lines)

    bands = threads(0, "TINT", 40, 0.62) + threads(-24, "#000", 7, 0.4) + threads(24, "#000", 7, 0.4)
    twill = "".join(f"M{start} -170l-340 340" for start in range(-120, 460, 6))
    checks = threads(42, "LINE", 2.6, 0.85) + threads(0, "var(--red)", 5, 0.85)
    return f'{bands}{checks}<path d="{twill}" stroke="#000" stroke-opacity=".16" stroke-width="1.6"/>'


def _stars() -> str:
    """A compass rose on a chart of the sky."""
    chance = random.Random(4)
    sky = "".join(
        f'<circle cx="{x + chance.uniform(-9, 9):.0f}" cy="{y + chance.uniform(-9, 9):.0f}" '
        f'r="{chance.uniform(0.7, 1.9):.1f}" fill="LINE"/>'
        for x in range(-92, 100, 23)
        for y in range(-142, 0, 22)
    )
    plough = ((-80, -104), (-58, -126), (-34, -124), (-8, -118), (4, -100), (44, -108), (46, -134))
    sky += f'<path d="M{" ".join(f"{x} {y}" for x, y in plough)} -8-118" stroke="LINE" stroke-opacity=".6"/>'
    sky += f'<path d="{"".join(f"M{x} {y}{_SPARK}" for x, y in plough)}" fill="LINE"/>'
    orbits = "".join(f'<circle r="{radius}" stroke="TINT" stroke-width="1.6"/>' for radius in (96, 122, 150))
    point = '<path d="M0 0V-62L10-10Z" fill="LINE"/><path d="M0 0V-62L-10-10Z" fill="TINT" stroke="LINE"/>'
    rose = f'<g transform="rotate(45) scale(.68)">{around(point, 4)}</g>{around(point, 4)}'
    dial = _disc(76) + _disc(66, width=1) + around('<path d="M0-66V-76" stroke="LINE"/>', 48)
    return orbits + around(sky, 2) + dial + rose


def _tiles() -> str:
    """Eight-pointed stars that meet at their points, and leave crosses between."""

    def star(radius: float, paint: str) -> str:
        reaches = (radius * (0.765 if corner % 2 else 1) for corner in range(16))
        corners = (
            f"{reach * math.cos(corner * math.pi / 8):.1f} {reach * math.sin(corner * math.pi / 8):.1f}"
            for corner, reach in enumerate(reaches)
        )
        return f'<path d="M{" ".join(corners)}Z" {paint}/>'

    flower = around('<path d="M0-3Q-5-10 0-17 5-10 0-3Z" fill="LINE"/>', 8)
    tile = star(34, 'fill="TINT" stroke="LINE" stroke-width="2.2"') + star(25, 'fill="GROUND"') + flower
    tile += f'<path d="M34 34{_SPARK}" fill="var(--gold)"/>'
    return "".join(_at(68 * column, 68 * row, tile) for column in range(-2, 3) for row in range(-3, 3))


def _trellis() -> str:
    """Overlapping rings, with a flower in each."""
    petals = around('<path d="M0-30A30 30 0 0 1 30 0 30 30 0 0 1 0-30Z" fill="TINT" stroke="LINE"/>', 4)
    flower = around('<path d="M0-2Q-6-8 0-14 6-8 0-2Z" fill="LINE"/>', 4)
    places = [(60 * column, 60 * row) for column in range(-2, 3) for row in range(-3, 4)]
    return "".join(_at(x, y, f'{petals}{flower}<circle cx="30" cy="30" r="4" fill="LINE"/>') for x, y in places)


def _emblem(artwork: str, field: str = "var(--cream)", width: float = 104) -> Callable[[], str]:
    """One of the map's drawings in a roundel, once each way up."""

    def pattern() -> str:
        picture = f'<use href="map/{artwork}.svg" transform="translate(0 {0.36 * width:g}) scale({width / 100})"/>'
        roundel = _at(0, -75, _disc(71) + _disc(66, field) + picture)
        lattice = f'<path d="{diaper("m0-9 7 9-7 9-7-9z", 12, 14, (9, 11.5))}" fill="TINT"/>'
        sparks = f'<path d="M38 0{_SPARK}" fill="LINE" transform="scale(2)"/>'
        return lattice + around(roundel + sparks, 2)

    return pattern


BACKS = {
    "rosette": Back(Message("Rosette"), _rosettes, "#9c1b26", "#c13a3c", "#fbe9d0"),
    "waves": Back(Message("Waves"), _waves, "#17376b", "#5b8fc4", "#eef3f4"),
    "sunburst": Back(Message("Sunburst"), _sunburst, "#15171d", "#3a3424", "#dfb85c"),
    "tartan": Back(Message("Tartan"), _tartan, "#1d6044", "#14264f", "#ecd27c"),
    "stars": Back(Message("Stars"), _stars, "#161c44", "#3c4a8c", "#f0d88e"),
    "tiles": Back(Message("Tiles"), _tiles, "#0d4f5c", "#23969c", "#f3f0dc"),
    "trellis": Back(Message("Trellis"), _trellis, "#47205e", "#7a4a98", "#efd592"),
    "vienna": Back(Message("Vienna"), _emblem("vienna", width=96), "#1f4d38", "#2c6e4c", "#edd28a"),
    "caravan": Back(Message("Caravan"), _emblem("samarkand", "var(--straw)", 90), "#17376b", "#27508c", "#edd28a"),
    "dragon": Back(Message("Dragon"), _emblem("dragon", width=96), "#7c1a28", "#a3222c", "#edd28a"),
    "junk": Back(Message("Red Sails"), _emblem("junk", "var(--sky)", 88), "#12303f", "#1d4c60", "#f3f0dc"),
    "kyoto": Back(Message("Kyoto"), _emblem("kyoto", "var(--skin)", 92), "#15171d", "#3a2a2c", "#dfb85c"),
}
