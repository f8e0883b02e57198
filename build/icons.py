"""The icon, in the forms that Windows and macOS want."""

import io
import struct

import pygame

from game.paths import ASSETS

ICON = ASSETS / "icon.svg"

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_PANEL_SIZE = (328, 628)  # twice NSIS's own, for a dense screen
_PANEL_COLOUR = "#123f2e"


def _saved(picture: pygame.Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()


def _png(side: int) -> bytes:
    return _saved(pygame.image.load_sized_svg(ICON, (side, side)), "png")


def ico() -> bytes:
    pictures = list(map(_png, _ICO_SIDES))
    directory, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(side)) for kind, side in _ICNS_SIDES.items()))


def installer_panel() -> bytes:
    """The picture down the side of the Windows installer, as a BMP."""
    panel, icon = pygame.Surface(_PANEL_SIZE, depth=24), pygame.image.load_sized_svg(ICON, (240, 240))
    panel.fill(_PANEL_COLOUR)
    panel.blit(icon, icon.get_rect(center=(panel.width / 2, panel.height * 0.4)))
    return _saved(panel, "bmp")
