"""Mixes a new scene into the window, a share at a time, and only where the two differ."""

import pygame
from pygame import Rect

from scenes.ui.compositor import in_bands


class Fade:
    """Frames are drawn on `goal`, which begins as a copy of the window. So what lies still is drawn only once."""

    def __init__(self, surface: pygame.Surface, goal: pygame.Surface) -> None:
        self._surface, self.goal = surface, goal
        goal.blit(surface)
        self._differing: list[Rect] = []

    def follow(self, changed: list[Rect]) -> None:
        """These parts of the goal have been drawn on."""
        self._differing = in_bands([*self._differing, *changed], self.goal.get_rect())

    def mix(self, share: float) -> list[Rect]:
        """Bring the window that share of the way that is left, and say where it changed."""
        self.goal.set_alpha(round(255 * share) if share < 1 else None)
        self._surface.blits([(self.goal, part, part) for part in self._differing], False)
        self.goal.set_alpha(None)
        return self._differing
