"""Laying a scene out in widgets. A `Page` is one of these that the player can work."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import TypeVar

from pygame import FRect

from scenes.actions import Action
from scenes.scene import App, Scene
from scenes.ui.frame import Point, scale_for
from scenes.ui.icons import Icon
from scenes.ui.scroller import Scroller
from scenes.ui.shapes import Size
from scenes.ui.text import TIGHT_SPACING, Ruler
from scenes.ui.theme import ON_CLOTH, TextStyle
from scenes.ui.touches import FINGER
from scenes.ui.widgets import Button, Drawing, Emphasis, Label, Widget

AnyWidget = TypeVar("AnyWidget", bound=Widget)
Value = TypeVar("Value")


class LaidOut(Scene):
    theme = ON_CLOTH

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.ruler = Ruler(1)
        self.area = FRect()
        self.widgets: list[Widget] = []
        self.scroller = Scroller()
        self.focus: Widget | None = None
        self._scrolled: set[Widget] = set()

    @abstractmethod
    def build(self) -> None:
        """Add the widgets, and set `focus` to the one that should have it first."""

    def arrange(self, size: Size) -> None:
        super().arrange(size)
        self.ruler = Ruler(scale_for(size), self.app.settings.text_size.scale)
        self.area = FRect(0, 0, size[0] / self.ruler.scale, size[1] / self.ruler.scale)
        self.rebuild()

    def rebuild(self) -> None:
        self.widgets, self._scrolled, self.focus = [], set(), None
        self.build()
        self.scroller.fit(max((widget.rect.bottom + 20 for widget in self._scrolled), default=0))

    def shown_at(self, widget: Widget) -> FRect:
        return widget.rect.move(0, -self.scroller.offset) if widget in self._scrolled else widget.rect

    def roomy(self, length: float) -> float:
        """A control's size, or the distance from one to the next: enough for a finger, while one is in use."""
        return max(length, FINGER) if self.app.by_touch else length

    def add(self, widget: AnyWidget, scrolled: bool = False) -> AnyWidget:
        self.widgets.append(widget)
        if scrolled:
            self._scrolled.add(widget)
        return widget

    def write(
        self, text: str, style: TextStyle, corner: Point, width: float, align: float = 0, scrolled: bool = False
    ) -> float:
        """Add wrapped text, and return its bottom."""
        return self.add(Label.wrapped(self.ruler, text, style, corner, width, align), scrolled).rect.bottom

    def write_within(self, text: str, style: TextStyle, room: FRect, align: float = 0) -> None:
        """Add a short text, centred on the room's height and made to fit it."""
        lines, style = self.ruler.squeezed(text, style, room.w, room.h)
        rect = FRect(0, 0, room.w, len(lines) * self.ruler.drawn_size(style) * TIGHT_SPACING)
        self.add(Label(rect.move_to(center=room.center), lines, style, align, text))

    @contextmanager
    def grouped(self, caption: str, detail: str = "") -> Iterator[None]:
        """A listener hears the caption on coming to any of the widgets that are added meanwhile."""
        start = len(self.widgets)
        yield
        for widget in self.widgets[start:]:
            widget.group, widget.group_detail = caption, detail

    @contextmanager
    def read_as(self, text: str, announced: bool = True) -> Iterator[None]:
        """A listener hears this in place of the labels that are added meanwhile."""
        start = len(self.widgets)
        yield
        for place, label in enumerate(each for each in self.widgets[start:] if isinstance(each, Label)):
            label.text, label.announced = "" if place else text, announced

    def add_box(self, rect: FRect, fill: str, radius: float = 0, border: str = "", scrolled: bool = False) -> None:
        self.add(Drawing(rect, lambda frame, place: frame.box(place, fill, radius, border)), scrolled)

    def button(self, label: str, action: Callable[[], object], icon: Icon | None = None, height: float = 38) -> Button:
        """A button as wide as its label needs, for `line_up` to place."""
        width = Button.width_for(self.ruler, self.theme, label, icon) if label else height
        return Button(FRect(0, 0, width, height), label, action, icon)

    def button_for(self, action: Action, label: str = "") -> Button:
        """A button for one of the actions that this scene offers."""
        run, enabled = self.all_offers()[action]
        button = self.button(label or action.label, run, action.icon)
        button.enabled = enabled
        return button

    def line_up(self, buttons: list[Button], at: Point, align: float = 0, gap: float = 10, most: float = inf) -> FRect:
        """They are squeezed if they are wider than `most` together."""
        squeeze = min((most - gap * (len(buttons) - 1)) / sum(button.rect.w for button in buttons), 1)
        for button in buttons:
            button.rect.w *= squeeze
        width = sum(button.rect.w + gap for button in buttons) - gap
        x = left = at[0] - width * align
        for button in buttons:
            button.rect.topleft = (x, at[1])
            x = self.add(button).rect.right + gap
        return FRect(left, at[1], width, buttons[0].rect.h)

    def add_choice(
        self, rect: FRect, choices: Iterable[tuple[str, Value]], chosen: Value, choose: Callable[[Value], object]
    ) -> list[Button]:
        """Buttons that share a rectangle, of which one is chosen."""
        buttons = []
        for label, value in choices:
            buttons.append(button := self.button(label, partial(choose, value), height=rect.h))
            button.emphasis = Emphasis.STRONG if value == chosen else Emphasis.PLAIN
            button.chosen = value == chosen
        spare = max(rect.w + 6 - sum(button.rect.w + 6 for button in buttons), -12 * len(buttons)) / len(buttons)
        for button in buttons:
            button.rect.w += spare
        self.line_up(buttons, rect.topleft, gap=6, most=rect.w)
        return buttons
