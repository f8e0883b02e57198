"""A key with its modifiers: whether a press is this one, and what to call it."""

from typing import NamedTuple

import pygame

from game.messages import Message, tr
from scenes.ui.keys import ON_MAC, with_alt, with_command, with_control_and_command, with_shift

_NAMES = {
    pygame.K_ESCAPE: Message("Esc"),
    pygame.K_RETURN: Message("Enter"),
    pygame.K_KP_ENTER: Message("Enter"),
    pygame.K_BACKSPACE: Message("Backspace"),
    pygame.K_SPACE: Message("Space"),
    pygame.K_TAB: Message("Tab"),
    pygame.K_PAGEUP: Message("Page Up"),
    pygame.K_PAGEDOWN: Message("Page Down"),
    pygame.K_LEFT: Message("Left"),
    pygame.K_RIGHT: Message("Right"),
    pygame.K_UP: Message("Up"),
    pygame.K_DOWN: Message("Down"),
}


class Key(NamedTuple):
    code: int
    command: bool = False  # Ctrl, or Cmd on a Mac
    shift: bool = False  # without it, Shift makes no difference
    alt: bool = False
    mac_control: bool = False  # Ctrl as well as Cmd

    def matches(self, event: pygame.Event) -> bool:
        pressed = event.key, with_command(event), with_alt(event), with_control_and_command(event)
        return pressed == (self.code, self.command, self.alt, self.mac_control) and with_shift(event) >= self.shift

    @property
    def is_usual_here(self) -> bool:
        return ON_MAC or not self.mac_control

    @property
    def name(self) -> str:
        modifiers = (
            (self.mac_control, tr("Ctrl")),
            (self.command, tr("Cmd") if ON_MAC else tr("Ctrl")),
            (self.alt, tr("Option") if ON_MAC else tr("Alt")),
            (self.shift, tr("Shift")),
        )
        own = _NAMES.get(self.code) or pygame.key.name(self.code).upper()
        return "+".join([*(name for held, name in modifiers if held), str(own)])
