"""The Wheel of Fortune and the Black Hole, as they are printed on the cloth."""

import math

import pygame
from pygame import FRect

from scenes.ui import shapes
from scenes.ui.theme import GOLD

Piece = tuple[pygame.Surface, float, float]  # and where it goes

_SPOKES = 16
_ORBITS = 6


def _from_quarter(svg: str, rect: FRect, overhang: float) -> list[Piece]:
    """A drawing about the origin, as four mirrored quarters, which is a quarter of the work."""
    size = (math.ceil(rect.w / 2 + overhang), math.ceil(rect.h / 2 + overhang))
    quarter, x, y = shapes.drawing(svg, size, size), round(rect.centerx), round(rect.centery)
    return [
        (pygame.transform.flip(quarter, left, up), x - size[0] * left, y - size[1] * up)
        for left in (False, True)
        for up in (False, True)
    ]


def _ellipse(across: float, down: float, width: float, opacity: float) -> str:
    return f'<ellipse rx="{across}" ry="{down}" stroke-width="{width}" stroke-opacity="{opacity}"/>'


def wheel(rect: FRect, unit: float) -> list[Piece]:
    across, down, rim = rect.w / 2, rect.h / 2, 24 * unit
    turns = (math.tau * spoke / _SPOKES for spoke in range(_SPOKES // 4 + 1))
    spokes = "".join(f"M0 0L{(across - rim) * math.cos(turn)} {(down - rim) * math.sin(turn)}" for turn in turns)
    svg = (
        f'<g fill="none" stroke="{GOLD}"><path d="{spokes}" stroke-width="{7 * unit}" stroke-opacity=".2"/>'
        f"{_ellipse(across, down, 2 * rim, 0.16)}"
        f"{_ellipse(across + rim, down + rim, 2.5 * unit, 0.6)}{_ellipse(across - rim, down - rim, 2.5 * unit, 0.6)}"
        f'<circle r="{104 * unit}" stroke-width="{12 * unit}" stroke-opacity=".3"/>'
        f'<path d="M0 0H{across}" stroke-width="{40 * unit}" stroke-opacity=".3"/></g>'
    )
    return _from_quarter(svg, rect, 30 * unit)


def hole(rect: FRect, unit: float) -> list[Piece]:
    across, down, horizon = rect.w / 2, rect.h / 2, 96 * unit
    dark = (
        f'<radialGradient id="dark" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{down}" '
        f'gradientTransform="scale({across / down} 1)">'
        '<stop offset="0" stop-color="#02030a" stop-opacity=".9"/>'
        '<stop offset=".45" stop-color="#02030a" stop-opacity=".5"/>'
        '<stop offset="1" stop-color="#02030a" stop-opacity="0"/></radialGradient>'
    )
    shares = [(orbit / _ORBITS) ** 1.6 for orbit in range(1, _ORBITS + 1)]
    orbits = "".join(
        _ellipse(horizon + (across - horizon) * share, horizon + (down - horizon) * share, 1.5 * unit, 0.5 - share / 3)
        for share in shares
    )
    svg = (
        f'<defs>{dark}</defs><ellipse rx="{across}" ry="{down}" fill="url(#dark)"/>'
        f'<g fill="none" stroke="{GOLD}">{orbits}</g>'
        f'<circle r="{horizon}" fill="#02030a" stroke="{GOLD}" stroke-width="{3 * unit}"/>'
    )
    return _from_quarter(svg, rect, 2 * unit)
