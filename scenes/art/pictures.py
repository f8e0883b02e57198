"""Unpacks the pictures that a player brings, once their headers have been checked."""

import io

import pygame

from game.formats.image_headers import damaged, orientation

# By Exif's number: whether to mirror, and then how far to turn anticlockwise.
_UPRIGHTING = {2: (True, 0), 3: (False, 180), 4: (True, 180), 5: (True, 90), 6: (False, 270), 7: (True, 270)}
_UPRIGHTING |= {8: (False, 90)}


def unpacked(name: str, data: bytes, ground: str, longest_side: int | None = None) -> pygame.Surface:
    """Upright and opaque: the ground shows where the picture is clear."""
    try:
        picture = pygame.image.load(io.BytesIO(data))
    except pygame.error:
        raise damaged(name) from None
    if picture.get_bitsize() < 24 or picture.get_colorkey() or picture.get_masks()[3]:
        picture = _laid_on(ground, picture)
    if longest_side and (share := longest_side / max(picture.size)) < 1:
        picture = pygame.transform.smoothscale(picture, [max(round(side * share), 1) for side in picture.size])
    mirrored, turn = _UPRIGHTING.get(orientation(data), (False, 0))
    return pygame.transform.rotate(pygame.transform.flip(_laid_on(ground, picture), mirrored, False), turn)


def _laid_on(ground: str, picture: pygame.Surface) -> pygame.Surface:
    opaque = pygame.Surface(picture.size, depth=32)
    opaque.fill(ground)
    opaque.blit(picture, (0, 0))
    return opaque
