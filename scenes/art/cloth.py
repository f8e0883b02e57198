"""The table's cloth: one of ours, or a picture of the player's own."""

from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game.errors import BadInput
from game.messages import Message
from game.storage.edition import edition_of
from game.storage.own_art import read_cloth
from scenes.art.kept_pictures import KeptPictures
from scenes.art.painter import Commission, Painter
from scenes.art.pictures import unpacked
from scenes.art.weaving import Cloth, cover, weave
from scenes.ui.frame import Frame
from scenes.ui.shapes import Size

_PICTURE_SIDE, _SMALL_PICTURE_SIDE = 3840, 1280  # the most that is used, for a window and for a thumbnail
_LARGEST_TILE = 400
_BRIGHTEST = 120  # of 255, for any broad patch of a picture, so that ivory text and outlines show on it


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
    cover(image, picture)
    return image


def cloth_image(cloth: Cloth, size: Size) -> pygame.Surface:
    if cloth.picture:
        with suppress(BadInput):  # it has gone since it was chosen
            return _spread(cloth.picture, size)
    return weave(cloth, size)


def _kept_cloth(kept: KeptPictures, cloth: Cloth, size: Size) -> pygame.Surface:
    if not cloth.picture:
        return kept.get(f"cloth {cloth.lit} {cloth.shaded} {cloth.grain} {size}", partial(weave, cloth, size))
    with suppress(BadInput):
        if edition := edition_of([cloth.picture]):
            return kept.get(f"picture {cloth.picture} {edition} {size}", partial(_spread, cloth.picture, size))
    return cloth_image(cloth, size)


class Backdrop:
    """The cloth at the window's size. Until that is woven, its plain colour stands in."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._wanted: tuple[Cloth, Size] | None = None
        self._commission: Commission[pygame.Surface] | None = None

    def begin_with(self, cloth: Cloth, image: pygame.Surface) -> None:
        """The one that the window opened with."""
        self._wanted, self._commission = (cloth, image.size), Commission(lambda: image)
        self._commission.carry_out()

    def draw(self, frame: Frame, cloth: Cloth) -> None:
        if self._commission is None or self._wanted != (cloth, frame.size):
            first = self._commission is None
            if self._commission:
                self._commission.cancel()
            self._wanted = cloth, frame.size
            self._commission = Commission(partial(_kept_cloth, self._painter.kept, *self._wanted))
            if first and not cloth.picture:  # a photograph is too slow to wait for
                self._commission.carry_out()
        if image := self._painter.need(self._commission):
            frame.put(image, 0, 0)
        else:
            frame.fill(pygame.Color(cloth.lit).lerp(cloth.shaded, 0.3).hex[:7])
