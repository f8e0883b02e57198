"""Our own cloths: a pool of soft light, and a grain."""

import math
import random
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.frozen import frozen
from game.messages import Message
from scenes.ui.shapes import Size

_LIGHT_SIZE = (48, 30)
_GRAIN_SIDE = 256


@frozen
class Cloth:
    name: Message
    lit: str
    shaded: str
    grain: int  # the most that a thread is brighter by
    marking: str = "#fbf6e978"  # of empty piles
    picture: Path | None = None  # which takes the place of the weave


CLOTHS = {
    "baize": Cloth(Message("Baize"), "#1f7351", "#0a3323", 11),
    "indigo": Cloth(Message("Indigo"), "#2a5183", "#0d1d38", 11),
    "claret": Cloth(Message("Claret"), "#772a38", "#2e0c15", 11),
    "midnight": Cloth(Message("Midnight"), "#262b33", "#090b0f", 8),
    "jade": Cloth(Message("Jade"), "#1c7474", "#082f33", 11),
    "amber": Cloth(Message("Amber"), "#85551c", "#35200a", 11),
    "lacquer": Cloth(Message("Lacquer"), "#8a2c18", "#1c0806", 6),
    "tea": Cloth(Message("Tea"), "#5a6a2a", "#222b0e", 11),
    "wisteria": Cloth(Message("Wisteria"), "#58468a", "#201838", 11),
    "contrast": Cloth(Message("High contrast"), "#060606", "#000000", 4, marking="#ffffffe8"),
}


def cloth_named(name: str) -> Cloth:
    return CLOTHS.get(name, CLOTHS["baize"])


def weave(cloth: Cloth, size: Size) -> pygame.Surface:
    image = pygame.transform.smoothscale(_light(cloth), size)
    cover(image, _grain(cloth.grain), pygame.BLEND_RGB_ADD)
    return image


def cover(image: pygame.Surface, tile: pygame.Surface, blend: int = 0) -> None:
    for x in range(0, image.width, tile.width):
        for y in range(0, image.height, tile.height):
            image.blit(tile, (x, y), special_flags=blend)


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


@lru_cache(maxsize=16)
def _light(cloth: Cloth) -> pygame.Surface:
    light, lit, shaded = pygame.Surface(_LIGHT_SIZE, depth=32), pygame.Color(cloth.lit), pygame.Color(cloth.shaded)
    for x in range(light.width):
        for y in range(light.height):
            distance = math.hypot((x + 0.5) / light.width - 0.5, ((y + 0.5) / light.height - 0.42) * 0.85)
            light.set_at((x, y), lit.lerp(shaded, min(distance / 0.7, 1) ** 1.7))
    return light
