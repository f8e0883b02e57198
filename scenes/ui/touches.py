"""Tells a finger's tap from its drag and its long press.

SDL reports the first finger as a mouse too, with `touch` set, and that is what scenes get. Later fingers move nothing.
"""

from dataclasses import dataclass

import pygame
from pygame import Event, FRect, Vector2

LONG_PRESS = pygame.event.custom_type()  # the finger has rested: show what hovering would, and let the lift do nothing
TOUCH_CANCELLED = pygame.event.custom_type()  # it was a palm

LONG_PRESS_SECONDS = 0.5
FINGER = 44  # units: the least that a finger can aim at
_WOBBLE = 14  # units, or points in a small window
_TOGETHER_SECONDS = 0.08  # contacts that land so close in time are one hand
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP, pygame.MULTIGESTURE)


def is_touch(event: Event) -> bool:
    return event.type in _POINTER_EVENTS and bool(getattr(event, "touch", False))


def finger_sized(rect: FRect) -> FRect:
    return rect.inflate(max(FINGER - rect.w, 0), max(FINGER - rect.h, 0))


@dataclass(eq=False, repr=False)
class _Contact:
    """The first finger, from when it lands until it lifts."""

    start: tuple[float, float]
    time: float
    fingers: int = 0
    dragging: bool = False
    rested: bool = False


class Touches:
    """A finger stays where it landed until it has clearly moved, and the pointer leaves the window when it lifts."""

    def __init__(self) -> None:
        self.unit = 1.0  # in points
        self._contact: _Contact | None = None

    def translated(self, events: list[Event], now: float) -> list[Event]:
        """One frame's events."""
        result: list[Event] = []
        for event in events:
            if is_touch(event):
                result += self._take(event, now)
            elif event.type == pygame.FINGERDOWN:
                result += self._count_finger(now)
            elif event.type not in _FINGER_EVENTS:
                result.append(event)
        contact = self._contact
        if contact and not (contact.dragging or contact.rested) and now - contact.time >= LONG_PRESS_SECONDS:
            contact.rested = True
            result.append(Event(LONG_PRESS))
        return result

    def _take(self, event: Event, now: float) -> list[Event]:
        if event.type != pygame.MOUSEMOTION and event.button != pygame.BUTTON_LEFT:
            return []  # some systems make a right click of a long press
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._contact = _Contact(event.pos, now)
            return [event]
        if not (contact := self._contact):
            return []
        contact.dragging |= Vector2(event.pos).distance_to(contact.start) > _WOBBLE * max(self.unit, 1)
        if event.type == pygame.MOUSEMOTION:
            return [event] if contact.dragging else []
        self._contact = None
        lift = event if contact.dragging else Event(event.type, event.dict | {"pos": contact.start})
        return [lift, Event(pygame.WINDOWLEAVE)]

    def _count_finger(self, now: float) -> list[Event]:
        if not (contact := self._contact):
            return []
        contact.fingers += 1
        if contact.fingers == 1 or contact.dragging or now - contact.time > _TOGETHER_SECONDS:
            return []
        self._contact = None
        return [Event(TOUCH_CANCELLED), Event(pygame.WINDOWLEAVE)]
