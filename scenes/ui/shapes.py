"""Smooth rounded boxes, shadows and glows of any size, stretched from their corners so that large ones are cheap."""

import math
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

import pygame

from scenes.ui.vectors import quick_to_blit, rasterise

Size = tuple[int, int]
_Arguments = ParamSpec("_Arguments")


def shared(make: Callable[_Arguments, pygame.Surface]) -> Callable[_Arguments, pygame.Surface]:
    """An image is not made again while anything holds it, as the frame in the window does."""
    in_use: WeakValueDictionary[object, pygame.Surface] = WeakValueDictionary()

    @wraps(make)
    def find(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> pygame.Surface:
        key = arguments, *named.items()
        if (image := in_use.get(key)) is None:
            image = in_use[key] = make(*arguments, **named)
        return image

    return find


def paint(attribute: str, colour: str) -> str:
    """An SVG fill or stroke, for a colour that may end in an alpha."""
    if not colour:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{int(colour[7:] or "ff", 16) / 255}"'


def drawing(svg: str, view: tuple[float, float], size: Size) -> pygame.Surface:
    return rasterise(svg, view, (max(size[0], 1), max(size[1], 1)))


def _stretched(small: pygame.Surface, size: Size) -> pygame.Surface:
    """Widen an image by repeating its middle column and row."""
    if small.size == size:
        return small
    image = pygame.Surface(size, pygame.SRCALPHA)

    def slices(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half = have // 2
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, want - half - rest), (half + 1, rest, want - rest, rest)]

    for x, width, new_x, new_width in slices(small.width, size[0]):
        for y, height, new_y, new_height in slices(small.height, size[1]):
            if width and height:
                place = image.subsurface(new_x, new_y, new_width, new_height)
                pygame.transform.scale(small.subsurface(x, y, width, height), place.size, place)
    return image


@lru_cache(maxsize=128)
@shared
def box(size: Size, radius: float, fill: str, border: str = "", border_width: float = 1) -> pygame.Surface:
    size = (max(size[0], 1), max(size[1], 1))
    radius = min(radius, min(size) / 2)
    side = 2 * math.ceil(max(radius, border_width)) + 3
    width, height = min(side, size[0]), min(side, size[1])
    svg = f'<rect width="{width}" height="{height}" rx="{radius}" {paint("fill", fill)}/>'
    if border:
        inset = border_width / 2
        svg += (
            f'<rect x="{inset}" y="{inset}" width="{width - border_width}" height="{height - border_width}" '
            f'rx="{max(radius - inset, 0)}" fill="none" {paint("stroke", border)} stroke-width="{border_width}"/>'
        )
    return _stretched(drawing(svg, (width, height), (width, height)), size)


def rounded(image: pygame.Surface, radius: float) -> pygame.Surface:
    """A copy with its corners cut."""
    copy = quick_to_blit(image)
    copy.blit(box(image.size, radius, "#ffffff"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@lru_cache(maxsize=24)
@shared
def halo(size: Size, radius: float, spread: int, colour: str) -> pygame.Surface:
    """A blurred box, `spread` larger on every side: a shadow if dark, a glow if bright."""
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    side = 2 * (2 * spread + math.ceil(radius)) + 3
    width, height = min(side, whole[0]), min(side, whole[1])
    # A blur hides detail, so a wide one is made small and enlarged.
    shrink = max(spread / 5, 1)
    small_size = (max(round(width / shrink), 1), max(round(height / shrink), 1))
    svg = (
        f'<rect x="{spread}" y="{spread}" width="{width - 2 * spread}" height="{height - 2 * spread}" '
        f'rx="{radius}" {paint("fill", colour)}/>'
    )
    blurred = pygame.transform.gaussian_blur(
        drawing(svg, (width, height), small_size), max(round(spread / shrink / 2), 1)
    )
    blurred.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    blurred.fill(colour[:7], special_flags=pygame.BLEND_RGB_ADD)
    return _stretched(pygame.transform.smoothscale(blurred, (width, height)), whole)


@lru_cache(maxsize=6)
def swatch(colour: str) -> pygame.Surface:
    """A tile of flat colour."""
    tile = pygame.Surface((384, 384), pygame.SRCALPHA if len(colour) > 7 else 0, 32)
    tile.fill(colour)
    return tile
