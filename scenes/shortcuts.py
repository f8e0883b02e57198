"""A key with its modifiers: whether a press is this one, and what to call it."""

from typing import NamedTuple

import pygame

from game.messages import Message, tr
from scenes.ui.keys import ON_MAC, with_alt, with_command, with_control_and_command, with_shift

_NAMES = {
    pygame.K_ESCAPE: Message("Esc", context="key"),
    pygame.K_RETURN: Message("Enter", context="key"),
    pygame.K_KP_ENTER: Message("Enter", context="key"),
    pygame.K_BACKSPACE: Message("Backspace", context="key"),
    pygame.K_SPACE: Message("Space", context="key"),
    pygame.K_TAB: Message("Tab", context="key"),
    pygame.K_PAGEUP: Message("Page Up", context="key"),
    pygame.K_PAGEDOWN: Message("Page Down", context="key"),
    pygame.K_LEFT: Message("Left", context="key"),
    pygame.K_RIGHT: Message("Right", context="key"),
    pygame.K_UP: Message("Up", context="key"),
    pygame.K_DOWN: Message("Down", context="key"),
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
        is_cmd = ON_MAC and self.code != pygame.K_TAB  # the system takes Cmd+Tab, and Ctrl serves as well
        modifiers = (
            (self.mac_control, tr("Ctrl", context="key")),
            (self.command, tr("Cmd", context="key") if is_cmd else tr("Ctrl", context="key")),
            (self.alt, tr("Option", context="key") if ON_MAC else tr("Alt", context="key")),
            (self.shift, tr("Shift", context="key")),
        )
        own = _NAMES.get(self.code) or pygame.key.name(self.code).upper()
        return "+".join([*(name for held, name in modifiers if held), str(own)])
