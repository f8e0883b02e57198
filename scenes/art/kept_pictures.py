"""Pictures that an earlier run has drawn, in the cache folder."""

import struct
import zlib
from collections.abc import Callable
from functools import cached_property, partial

import pygame

from game.storage.cache import Cache
from game.storage.edition import edition_of
from scenes.ui.fonts import Typeface, font_path

_HEAD = struct.Struct("<II?")  # width, height, and whether it has transparency
_PIECE_BYTES = 1 << 20


class KeptPictures:
    """A key must name all that its picture depends on, but for the program's files. With no cache, none is kept."""

    def __init__(self, cache: Cache | None = None) -> None:
        self._cache = cache

    @cached_property
    def _tools(self) -> str | None:
        fonts = edition_of(map(font_path, Typeface))
        return fonts and f"{fonts} {pygame.version.ver} {pygame.get_sdl_version()}"

    def find(self, key: str) -> pygame.Surface | None:
        if not (self._cache and self._tools and (kept := self._cache.get(f"{self._tools} {key}"))):
            return None
        width, height, transparent = _HEAD.unpack_from(kept)
        image, pixels = _surface((width, height), transparent), kept[_HEAD.size :]
        with memoryview(image.get_buffer()) as target:  # type: ignore[arg-type]  # it is a buffer
            target[:] = zlib.decompress(pixels, bufsize=len(target)) if transparent else pixels
        return image

    def get(self, key: str, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The picture that was kept; or else a new one, which is kept."""
        if image := self.find(key):
            return image
        image = draw()
        if self._cache and self._tools:
            transparent = bool(image.get_masks()[3])
            head = _HEAD.pack(*image.size, transparent)
            self._cache.keep(f"{self._tools} {key}", partial(_content, head, _pixels(image, transparent), transparent))
        return image


def _surface(size: tuple[int, int], transparent: bool) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA if transparent else 0, 32)


def _pixels(image: pygame.Surface, transparent: bool) -> list[bytes]:
    """In the order of channels that `find` gives them back in. No frame can run while a piece is being copied."""
    if image.get_bitsize() != 32 or image.get_masks() != _surface((1, 1), transparent).get_masks():
        image, original = _surface(image.size, transparent), image
        image.blit(original, (0, 0))
    with memoryview(image.get_buffer()) as pixels:  # type: ignore[arg-type]  # it is a buffer
        return [pixels[start : start + _PIECE_BYTES].tobytes() for start in range(0, len(pixels), _PIECE_BYTES)]


def _content(head: bytes, pixels: list[bytes], transparent: bool) -> bytes:
    """A cloth's grain would hardly pack, and unpacking it would take longer than weaving it."""
    return head + zlib.compress(b"".join(pixels), level=1) if transparent else b"".join([head, *pixels])
