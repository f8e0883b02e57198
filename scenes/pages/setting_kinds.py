"""The kinds of row that a page of settings can have. Each lays its own controls, in the room right of its label."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pygame import FRect

from game.errors import BadInput
from game.messages import Message
from scenes.device_words import for_device
from scenes.page import Page
from scenes.pages.dropping import refuse
from scenes.scene import App
from scenes.ui.touches import FINGER
from scenes.ui.widgets import Button, Emphasis, Slider, Widget

CONTROL_HEIGHT, GAP = 36, 6
_OFF, _ON = Message("Off"), Message("On")


@dataclass(frozen=True)
class Row(ABC):
    name: str  # of a field of Settings
    label: Message
    meaning: Message  # shown beneath the preview
    shown: Callable[[App], object] = field(default=lambda app: True, kw_only=True)
    then: Callable[[App], object] = field(default=lambda app: None, kw_only=True)  # after a change

    def value(self, app: App) -> Any:
        return getattr(app.settings, self.name)

    def keep(self, app: App, value: Any) -> None:
        setattr(app.settings, self.name, value)

    def choose(self, page: Page, value: object) -> None:
        app = page.app
        try:
            self.keep(app, value)
        except BadInput as error:
            refuse(app, error)
        else:
            self.then(app)
            app.settings_changed()

    @abstractmethod
    def controls(self, page: Page, room: FRect) -> list[Widget]:
        """They may run on below the room."""


def flow(widgets: list[Widget], room: FRect, gap: float = GAP) -> list[list[Widget]]:
    """Place widgets from left to right, on as many lines as they need."""
    lines: list[list[Widget]] = [[]]
    x, y = room.topleft
    for widget in widgets:
        if lines[-1] and x + widget.rect.w > room.right:
            x, y = room.x, y + max(lines[-1][0].rect.h + gap, FINGER)
            lines.append([])
        widget.rect.topleft = (x, y)
        x = widget.rect.right + gap
        lines[-1].append(widget)
    return lines


def choice_buttons(row: Row, page: Page, room: FRect, choices: Mapping[Any, object]) -> list[Widget]:
    buttons: list[Widget] = []
    for value, label in choices.items():
        button = page.button(str(label), partial(row.choose, page, value), height=CONTROL_HEIGHT)
        button.emphasis = Emphasis.STRONG if value == row.value(page.app) else Emphasis.PLAIN
        button.chosen = value == row.value(page.app)
        button.rect.w = min(button.rect.w, room.w)
        buttons.append(button)
    for line in flow(buttons, room):
        _justify(line, room)
    return buttons


def _justify(line: list[Widget], room: FRect) -> None:
    """Fill the room: with equal widths if every label allows, so that the rows' buttons line up."""
    equal = (room.w + GAP) / len(line) - GAP
    spare = (room.right - line[-1].rect.right) / len(line)
    all_fit, x = all(widget.rect.w <= equal for widget in line), room.x
    for widget in line:
        widget.rect.x, widget.rect.w = x, equal if all_fit else widget.rect.w + spare
        x = widget.rect.right + GAP


@dataclass(frozen=True)
class Choice(Row):
    choices: Mapping[Any, Message]

    def controls(self, page: Page, room: FRect) -> list[Widget]:
        labels = {value: for_device(page.app, label) for value, label in self.choices.items()}
        return choice_buttons(self, page, room, labels)


@dataclass(frozen=True)
class Switch(Row):
    def controls(self, page: Page, room: FRect) -> list[Widget]:
        return choice_buttons(self, page, room, {False: _OFF, True: _ON})


@dataclass(frozen=True)
class Level(Row):
    """From 0 to 100."""

    def controls(self, page: Page, room: FRect) -> list[Widget]:
        return [Slider(room, self.value(page.app), partial(self.choose, page))]


@dataclass(frozen=True)
class Action(Row):
    """A button that does something, such as opening a page. Its name need be no field."""

    caption: Message
    act: Callable[[App], object]

    def controls(self, page: Page, room: FRect) -> list[Widget]:
        return [Button(room, str(self.caption), partial(self.act, page.app))]


class Fullscreen(Switch):
    """The window knows best: a flag or the desktop may have changed it."""

    def value(self, app: App) -> bool:
        return app.window.fullscreen

    def keep(self, app: App, value: bool) -> None:
        if value != app.window.fullscreen:
            app.toggle_fullscreen()
