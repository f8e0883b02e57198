"""Makes the input of every desktop and keyboard alike, before any scene sees it."""

import math

import pygame
from pygame import Event

from scenes.ui import keys

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.06

_LETTER_AT = {pygame.KSCAN_A + place: pygame.K_a + place for place in range(26)}
# Given a key, this looks up its place on the present layout. SDL has 512 places, of which the first is nowhere.
_IS_ON_LAYOUT = pygame.key.ScancodeWrapper([False] + [True] * 511)
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_DROPS = (pygame.DROPFILE, pygame.DROPTEXT)


def _repeats(event: Event) -> bool:
    if keys.with_command(event):
        return event.key in (pygame.K_z, pygame.K_y)
    return event.key in (*keys.ARROWS, pygame.K_TAB, pygame.K_BACKSPACE)


def _with(event: Event, **changes: object) -> Event:
    return Event(event.type, event.dict | changes)


def _by_place(event: Event) -> Event:
    """A letter that the layout lacks, as Russian lacks them all, is where an American keyboard has it."""
    letter = _LETTER_AT.get(getattr(event, "scancode", 0))
    return _with(event, key=letter) if letter and not _IS_ON_LAYOUT[letter] else event


def _as_one(drops: list[Event]) -> Event:
    """Files come one to an event, and so on X11 do the lines of a text."""
    if files := [drop for drop in drops if drop.type == pygame.DROPFILE]:
        return _with(files[0], count=len(files))
    return _with(drops[0], text="\n".join(drop.text for drop in drops))


class InputEvents:
    """What comes out:

    - A held key repeats only if it moves the focus, deletes, undoes or redoes, and at most once a frame.
    - The wheel is never a button, and its `y` is the precise amount.
    - On a Mac, a click with Ctrl is one of the right button.
    - All that was dropped at once is one event. If files, it has the first, and their `count`.
    """

    def __init__(self) -> None:
        self._held: Event | None = None
        self._repeat_at = 0.0
        self._left_button_as = pygame.BUTTON_LEFT
        self._wheel_ahead = 0.0  # how much more has been scrolled than the whole steps that SDL has reported

    @property
    def repeating(self) -> bool:
        return self._held is not None

    def normalised(self, events: list[Event], now: float) -> list[Event]:
        """One frame's events."""
        result = [normal for event in events if (normal := self._normalised(event, now))]
        if drops := [event for event in events if event.type in _DROPS]:
            result.append(_as_one(drops))
        # Only after the frame's events, so that a key which was let go during a slow frame does not repeat.
        if self._held and now >= self._repeat_at:
            self._repeat_at = now + REPEAT_INTERVAL
            result.append(self._held)
        return result

    def _normalised(self, event: Event, now: float) -> Event | None:
        match event.type:
            case pygame.KEYDOWN:
                event = _by_place(event)
                # A press that no keyboard made has no place on one, and no release.
                self._held = event if _repeats(event) and hasattr(event, "scancode") else None
                self._repeat_at = now + REPEAT_DELAY
            case pygame.KEYUP:
                event = _by_place(event)
                if self._held and (event.key == self._held.key or event.mod != self._held.mod):
                    self._held = None
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._button(event)
            case pygame.MOUSEWHEEL:
                return _with(event, y=self._wheel_amount(event.y, getattr(event, "precise_y", event.y)))
            case pygame.DROPFILE | pygame.DROPTEXT:
                return None
        return event

    def _button(self, event: Event) -> Event | None:
        if event.button != pygame.BUTTON_LEFT:
            return None if event.button in _WHEEL_BUTTONS else event
        if event.type == pygame.MOUSEBUTTONDOWN:
            with_control = keys.ON_MAC and pygame.key.get_mods() & pygame.KMOD_CTRL
            self._left_button_as = pygame.BUTTON_RIGHT if with_control else pygame.BUTTON_LEFT
        return _with(event, button=self._left_button_as)

    def _wheel_amount(self, steps: int, precise: float) -> float:
        """pygame drops a touchpad's events until they add up to a step, so the one that comes makes up for them."""
        if self._wheel_ahead * precise < 0:
            self._wheel_ahead = 0  # SDL too starts afresh when the direction changes
        ahead = self._wheel_ahead + precise - steps
        dropped = -ahead if ahead * steps < 0 else 0
        self._wheel_ahead = math.fmod(ahead + dropped, 1)
        return precise + dropped
