"""Draws a frame by redrawing only where it differs from the one before."""

import math
from difflib import SequenceMatcher

import pygame
from pygame import Rect

from scenes.ui.frame import Blit, Frame

_BANDS = 9  # across the window. Changes are joined only within one, or a stream of cards would spoil all round it.


def draw_blits(surface: pygame.Surface, blits: list[Blit]) -> None:
    for image, (x, y, width, height), start, alpha in blits:
        if alpha == 255:
            surface.blit(image, (x, y), (*start, width, height))
        else:
            usual = image.get_alpha() if image.get_masks()[3] else None
            image.set_alpha(alpha)
            surface.blit(image, (x, y), (*start, width, height))
            image.set_alpha(usual)


def _merged(rects: list[Rect]) -> list[Rect]:
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart


def in_bands(rects: list[Rect], whole: Rect) -> list[Rect]:
    """The same ground and a little more, in parts that do not overlap."""
    height = math.ceil(whole.h / _BANDS)
    bands = (whole.clip(0, top, whole.w, height) for top in range(0, whole.h, height))
    parts: list[Rect] = []
    for band in bands:
        parts += _merged([band.clip(rects[index]) for index in band.collidelistall(rects)])
    return parts


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Blit] = []

    @property
    def has_frame(self) -> bool:
        return bool(self._shown)

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = []

    def draw(self, surface: pygame.Surface, frame: Frame) -> list[Rect]:
        """Bring the surface up to date, and say where it changed."""
        whole = surface.get_rect()
        damage = in_bands(self._damage(frame), whole) if self._shown else [whole]
        self._shown = frame.blits
        bounds = [Rect(blit.bounds) for blit in frame.blits] if damage else []
        for rect in damage:
            surface.set_clip(rect)
            draw_blits(surface, [frame.blits[index] for index in rect.collidelistall(bounds)])
        surface.set_clip(None)
        return damage

    def _damage(self, frame: Frame) -> list[Rect]:
        changed = set(self._shown) ^ set(frame.blits)
        old_order = [blit for blit in self._shown if blit not in changed]
        new_order = [blit for blit in frame.blits if blit not in changed]
        if old_order != new_order:  # as when a card lands, and goes beneath those that are still flying
            for kind, *ends in SequenceMatcher(None, old_order, new_order, autojunk=False).get_opcodes():
                if kind != "equal":
                    changed.update(old_order[ends[0] : ends[1]], new_order[ends[2] : ends[3]])
        return [*(Rect(blit.bounds) for blit in changed), *frame.repainted]
