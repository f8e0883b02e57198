"""What an image's file says of itself, read without unpacking it: a few bytes can claim gigabytes of pixels."""

import re
import struct
from collections.abc import Iterator

from game.errors import BadInput
from game.messages import tr

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".ppm")

_PPM = re.compile(rb"P[1-6](?:\s|#[^\r\n]*[\r\n])+(\d{1,9})(?:\s|#[^\r\n]*[\r\n])+(\d{1,9})\s")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN, _JPEG_EXIF, _EXIF_ORIENTATION = 0xDA, 0xE1, 0x0112


def check_image(name: str, data: bytes, longest_side: int, most_pixels: int) -> None:
    try:
        size = _size(data)
    except (struct.error, IndexError, ValueError):
        raise damaged(name) from None
    if size is None:
        raise BadInput(tr("{name} is not a PNG, JPEG, GIF, BMP or PPM picture", name=name))
    width, height = size
    if min(size) < 1:
        raise damaged(name)
    if max(size) > longest_side or width * height > most_pixels:
        raise BadInput(tr("{name} is too large, at {width} by {height} pixels", name=name, width=width, height=height))


def damaged(name: str) -> BadInput:
    return BadInput(tr("{name} is damaged or cut short", name=name))


def _size(data: bytes) -> tuple[int, int] | None:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith((b"GIF87a", b"GIF89a")):
        width, height = _gif_size(data)
    elif data.startswith(b"\xff\xd8"):
        width, height = _jpeg_size(data)
    elif data.startswith(b"BM"):
        width, height = struct.unpack_from("<HH" if data[14] == 12 else "<ii", data, 18)
    elif found := _PPM.match(data[:2000]):
        width, height = int(found[1]), int(found[2])
    else:
        return None
    return width, abs(height)  # a BMP that is stored from the top has a negative height


def _gif_size(data: bytes) -> tuple[int, int]:
    """Of the first frame, which is what gets unpacked, whatever the file's header says."""

    def after_palette(place: int, flags: int) -> int:
        return place + (6 << (flags & 7) if flags & 0x80 else 0)

    def after_blocks(place: int) -> int:
        while data[place]:
            place += data[place] + 1
        return place + 1

    place = after_palette(13, data[10])
    while data[place] == ord("!"):
        place = after_blocks(place + 2)
    if data[place] != ord(","):
        raise ValueError
    width, height, flags = struct.unpack_from("<HHB", data, place + 5)
    after_blocks(after_palette(place + 10, flags) + 1)  # the decoder would take half a picture without complaint
    return width, height


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, int]]:
    """Each marker up to the pixels, and where its contents start."""
    place, marker = 2, 0
    while marker != _JPEG_SCAN:
        place = data.index(b"\xff", place)
        marker, length = struct.unpack_from(">BH", data, place + 1)
        if marker in (0, 1, 0xFF) or 0xD0 <= marker <= 0xD9:  # padding, or a marker with no contents
            place += 1
        else:
            yield marker, place + 4
            place += 2 + length


def _jpeg_size(data: bytes) -> tuple[int, int]:
    segments = list(_jpeg_segments(data))
    frames = [start for marker, start in segments if marker in _JPEG_FRAMES]
    if len(frames) != 1 or data.find(b"\xff\xd9", segments[-1][1]) < 0:
        raise ValueError
    height, width = struct.unpack_from(">HH", data, frames[0] + 1)
    return width, height


def orientation(data: bytes) -> int:
    """How the camera was held, as Exif numbers it: 1 is upright."""
    try:
        for marker, start in _jpeg_segments(data) if data.startswith(b"\xff\xd8") else ():
            if marker == _JPEG_EXIF and data.startswith(b"Exif\0\0", start):
                exif = data[start + 6 : start + 0x10000]
                order = "<" if exif.startswith(b"II") else ">"
                (table,) = struct.unpack_from(f"{order}I", exif, 4)
                (count,) = struct.unpack_from(f"{order}H", exif, table)
                tags = dict(struct.unpack_from(f"{order}H6xH", exif, table + 2 + 12 * tag) for tag in range(count))
                return int(tags.get(_EXIF_ORIENTATION, 1))
    except (struct.error, ValueError):
        pass
    return 1
