"""The table's cloth: a pool of soft light, and a grain."""

import math
import random
from dataclasses import dataclass
from functools import cache, partial

import pygame

from scenes.art.painter import Commission, Painter
from scenes.ui.frame import Frame
from scenes.ui.shapes import Size

_LIGHT_SIZE = (48, 30)
_GRAIN_SIDE = 256


@dataclass(frozen=True)
class Cloth:
    name: str
    lit: str
    shaded: str
    grain: int  # the most that a thread is brighter by
    marking: str = "#fbf6e978"  # of empty piles


CLOTHS = {
    "baize": Cloth("Baize", "#1f7351", "#0a3323", 11),
    "indigo": Cloth("Indigo", "#2a5183", "#0d1d38", 11),
    "claret": Cloth("Claret", "#772a38", "#2e0c15", 11),
    "midnight": Cloth("Midnight", "#262b33", "#090b0f", 8),
    "contrast": Cloth("High contrast", "#060606", "#000000", 4, marking="#ffffffe8"),
}


def cloth_named(name: str) -> Cloth:
    return CLOTHS.get(name, CLOTHS["baize"])


@cache
def _grain(depth: int) -> pygame.Surface:
    generator = random.Random(depth)
    levels = bytes(value * (depth // 2 + 1) // 256 for value in range(256))
    tile = pygame.Surface((_GRAIN_SIDE, _GRAIN_SIDE), depth=32)
    # Short threads one way and then the other read as a weave; plain noise reads as static.
    for size in ((_GRAIN_SIDE, _GRAIN_SIDE // 2), (_GRAIN_SIDE // 2, _GRAIN_SIDE)):
        threads = pygame.image.frombytes(generator.randbytes(size[0] * size[1]).translate(levels), size, "P")
        threads.set_palette([(level,) * 3 for level in range(256)])
        layer = pygame.Surface(tile.size, depth=32)
        layer.blit(pygame.transform.scale(threads, tile.size), (0, 0))
        tile.blit(layer, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return tile


@cache
def _light(cloth: Cloth) -> pygame.Surface:
    light, lit, shaded = pygame.Surface(_LIGHT_SIZE, depth=32), pygame.Color(cloth.lit), pygame.Color(cloth.shaded)
    for x in range(light.width):
        for y in range(light.height):
            distance = math.hypot((x + 0.5) / light.width - 0.5, ((y + 0.5) / light.height - 0.42) * 0.85)
            light.set_at((x, y), lit.lerp(shaded, min(distance / 0.7, 1) ** 1.7))
    return light


def weave(cloth: Cloth, size: Size) -> pygame.Surface:
    image, grain = pygame.transform.smoothscale(_light(cloth), size), _grain(cloth.grain)
    for x in range(0, size[0], _GRAIN_SIDE):
        for y in range(0, size[1], _GRAIN_SIDE):
            image.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return image


class Backdrop:
    """The cloth at the window's size. Until that is woven, its plain colour stands in."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._wanted: tuple[Cloth, Size] | None = None
        self._commission: Commission[pygame.Surface] | None = None

    def draw(self, frame: Frame, cloth: Cloth) -> None:
        if self._commission is None or self._wanted != (cloth, frame.size):
            first = self._commission is None
            if self._commission:
                self._commission.cancel()
            self._wanted, self._commission = (cloth, frame.size), Commission(partial(weave, cloth, frame.size))
            if first:
                self._commission.carry_out()
        if image := self._painter.need(self._commission):
            frame.put(image, 0, 0)
        else:
            frame.fill(pygame.Color(cloth.lit).lerp(cloth.shaded, 0.3).hex[:7])
