"""What shows of a covered card, where its plain image would not show its whole index."""

from functools import lru_cache

import pygame

from scenes.ui import shapes


@lru_cache(maxsize=160)
def squeezed(image: pygame.Surface, margin: int, across: float, down: float) -> pygame.Surface:
    """The head of the card, made smaller one way, over the card itself."""
    face = image.subsurface(image.get_rect().inflate(-2 * margin, -2 * margin))
    strip = image.copy()
    strip.blit(pygame.transform.smoothscale_by(face, (across, down)), (margin, margin))
    return strip


@lru_cache(maxsize=48)
def index_at_right(image: pygame.Surface, margin: int, radius: float, width: int) -> pygame.Surface:
    """The card with its left edge repeated at its right, which is the edge that shows in a fan to the left."""
    face = image.get_rect().inflate(-2 * margin, -2 * margin)
    keyline = max(round(face.w / 100), 1)
    patch = pygame.Surface(face.size, pygame.SRCALPHA)
    patch.blit(image, (face.w - width, 0), face)
    inside = pygame.Surface(face.size, pygame.SRCALPHA)
    inside.blit(shapes.box((face.w - 2 * keyline, face.h - 2 * keyline), radius, "#ffffff"), (keyline, keyline))
    patch.blit(inside, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    strip = image.copy()
    strip.blit(patch, face)
    return strip
