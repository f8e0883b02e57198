"""The table's cloth: a pool of soft light and a grain, or a picture of the player's own."""

import math
import random
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame

from game.errors import BadInput
from game.frozen import frozen
from game.messages import Message
from game.storage.edition import edition_of
from game.storage.own_art import read_cloth
from scenes.art.kept_pictures import KeptPictures
from scenes.art.painter import Commission, Painter
from scenes.art.pictures import unpacked
from scenes.ui.frame import Frame
from scenes.ui.shapes import Size

_LIGHT_SIZE = (48, 30)
_GRAIN_SIDE = 256
_PICTURE_SIDE, _SMALL_PICTURE_SIDE = 3840, 1280  # the most that is used, for a window and for a thumbnail
_LARGEST_TILE = 400
_BRIGHTEST = 120  # of 255, for any broad patch of a picture, so that ivory text and outlines show on it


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


def cloth_of_picture(path: Path) -> Cloth:
    name = Message("{name}", name=path.stem)
    return Cloth(name, "#2b3036", "#101316", 8, marking="#fbf6e9b8", picture=path)


def cloth_picture(path: Path, longest_side: int = _PICTURE_SIDE) -> pygame.Surface:
    picture = unpacked(path.name, read_cloth(path), "#2b3036", longest_side)
    patches = pygame.transform.smoothscale(picture, (24, 16))
    brightest = max(patches.get_at((x, y)).grayscale().r for x in range(24) for y in range(16))
    level = round(255 * min(_BRIGHTEST / max(brightest, 1), 1))
    picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=2)
def _small_picture(path: Path, edition: str | None) -> pygame.Surface:
    return cloth_picture(path, _SMALL_PICTURE_SIDE)


def _spread(path: Path, size: Size) -> pygame.Surface:
    """A small picture is a tile. Any other is cropped to fill."""
    is_small = max(size) <= _SMALL_PICTURE_SIDE
    picture = _small_picture(path, edition_of([path])) if is_small else cloth_picture(path)
    if max(picture.size) > _LARGEST_TILE:
        shown = pygame.Rect((0, 0), size).fit(picture.get_rect())
        return pygame.transform.smoothscale(picture.subsurface(shown) if shown else picture, size)
    if min(picture.size) < 32:  # or it would take a million blits
        picture = pygame.transform.scale(picture, [max(side, 32) for side in picture.size])
    image = pygame.Surface(size, depth=32)
    _tile(image, picture)
    return image


def _tile(image: pygame.Surface, tile: pygame.Surface, blend: int = 0) -> None:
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


def weave(cloth: Cloth, size: Size) -> pygame.Surface:
    if cloth.picture:
        with suppress(BadInput):  # it has gone since it was chosen
            return _spread(cloth.picture, size)
    image = pygame.transform.smoothscale(_light(cloth), size)
    _tile(image, _grain(cloth.grain), pygame.BLEND_RGB_ADD)
    return image


def _kept_weave(kept: KeptPictures, cloth: Cloth, size: Size) -> pygame.Surface:
    if not cloth.picture:
        return kept.get(f"cloth {cloth.lit} {cloth.shaded} {cloth.grain} {size}", partial(weave, cloth, size))
    with suppress(BadInput):
        if edition := edition_of([cloth.picture]):
            return kept.get(f"picture {cloth.picture} {edition} {size}", partial(_spread, cloth.picture, size))
    return weave(cloth, size)


class Backdrop:
    """The cloth at the window's size. Until that is woven, its plain colour stands in."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._wanted: tuple[Cloth, Size] | None = None
        self._commission: Commission[pygame.Surface] | None = None

    def lay(self, name: str, surface: pygame.Surface) -> bool:
        """Cover a new window with the cloth, and say so, if it is one of ours. A photograph is too slow to wait for."""
        if cloth := CLOTHS.get(name):
            image = _kept_weave(self._painter.kept, cloth, surface.size)
            surface.blit(image, (0, 0))
            self._wanted, self._commission = (cloth, surface.size), Commission(lambda: image)
            self._commission.carry_out()
        return cloth is not None

    def draw(self, frame: Frame, cloth: Cloth) -> None:
        if self._commission is None or self._wanted != (cloth, frame.size):
            first = self._commission is None
            if self._commission:
                self._commission.cancel()
            self._wanted = cloth, frame.size
            self._commission = Commission(partial(_kept_weave, self._painter.kept, *self._wanted))
            if first and not cloth.picture:  # a photograph is too slow to wait for
                self._commission.carry_out()
        if image := self._painter.need(self._commission):
            frame.put(image, 0, 0)
        else:
            frame.fill(pygame.Color(cloth.lit).lerp(cloth.shaded, 0.3).hex[:7])
