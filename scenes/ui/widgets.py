"""Controls and labels. A page makes them afresh whenever what it shows has changed."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import ClassVar

import pygame
from pygame import FRect

from game.frozen import frozen
from game.messages import in_words, series
from game.wording import percentage
from scenes.ui.easing import clamp
from scenes.ui.fonts import Typeface
from scenes.ui.frame import Frame, Point
from scenes.ui.icons import Icon
from scenes.ui.nodes import Kind, Node
from scenes.ui.text import Ruler
from scenes.ui.theme import ON_CLOTH, SLATE, TextStyle, Theme
from scenes.ui.transcript import Transcript

RADIUS = 8


@frozen
class State:
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass(eq=False)
class Widget:
    rect: FRect
    tip: str = field(default="", kw_only=True)
    by_arrows: bool = field(default=True, kw_only=True)  # if not, only Tab reaches it
    spoken: str = field(default="", kw_only=True)  # its name for a listener, where what it shows will not do
    announced: bool = field(default=True, kw_only=True)  # if it is text, it is spoken when it appears
    group: str = field(default="", kw_only=True)  # the caption that it shares with its neighbours
    group_detail: str = field(default="", kw_only=True)
    slides: ClassVar[bool] = False  # it is worked by dragging along it

    @property
    def active(self) -> bool:
        """Whether it takes clicks and the focus."""
        return False

    def draw(self, frame: Frame, theme: Theme, state: State) -> None: ...

    def describe(self, ruler: Ruler) -> Node | None:
        """For a listener. Unless it knows better, a widget is the text that it draws; but a bare number is nothing."""
        self.draw(transcript := Transcript(ruler), ON_CLOTH, State())
        if not (self.active or self.spoken) and all(line.isdigit() for line in transcript.heard):
            return None
        words = str(series(transcript.heard)) if transcript.heard else ""
        return Node(Kind.BUTTON if self.active else Kind.TEXT if words else Kind.PICTURE, words, self.tip)

    def hold(self, point: Point) -> None:
        """The pointer is down on it, or was and has moved here."""

    def activate(self) -> None: ...

    def take_key(self, key: int) -> bool:
        return False


def draw_focus(frame: Frame, rect: FRect, theme: Theme, radius: float = RADIUS) -> None:
    frame.box(rect.inflate(7, 7), "", radius + 3, theme.focus, 2)


@dataclass(eq=False)
class Drawing(Widget):
    paint: Callable[[Frame, FRect], None]

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        self.paint(frame, self.rect)


@dataclass(eq=False)
class Label(Widget):
    lines: list[str]
    style: TextStyle
    align: float = 0
    text: str = ""  # as it was before it was wrapped

    @classmethod
    def wrapped(
        cls, ruler: Ruler, text: str, style: TextStyle, corner: Point, width: float, align: float = 0
    ) -> "Label":
        lines = ruler.wrap(text, style, width)
        return cls(FRect(*corner, width, len(lines) * ruler.line_height(style)), lines, style, align, text)

    def describe(self, ruler: Ruler) -> Node | None:
        kind = Kind.HEADING if self.style.typeface is Typeface.SERIF else Kind.TEXT
        return Node(kind, self.text, is_news=True) if self.text else None

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        x, step = self.rect.x + self.rect.w * self.align, self.rect.h / len(self.lines)
        for place, line in enumerate(self.lines):
            frame.text(line, (x, self.rect.y + step * (place + 0.5)), self.style, self.align)


class Emphasis(Enum):
    BARE = auto()  # no box until the pointer comes
    PLAIN = auto()
    STRONG = auto()  # the main action, or the chosen one of a set


@dataclass(eq=False)
class Button(Widget):
    label: str
    action: Callable[[], object]
    icon: Icon | None = None
    emphasis: Emphasis = Emphasis.PLAIN
    enabled: bool = True
    size: float = 14
    aside: str | None = None  # quiet text at the right; with any, even an empty one, the label keeps to the left
    colour: str = ""  # of the icon
    chosen: bool | None = field(default=None, kw_only=True)  # if it is one of a set
    language: str = ""  # of the label, where it is not the window's
    tip_names_it: bool = field(default=False, kw_only=True)  # as "Undo (Ctrl+Z)" does, so a listener needs no label

    @staticmethod
    def width_for(ruler: Ruler, theme: Theme, label: str, icon: Icon | None = None, padding: float = 14) -> float:
        return ruler.width(label, theme.label) + (25 if icon else 0) + 2 * padding

    @property
    def active(self) -> bool:
        return self.enabled

    def activate(self) -> None:
        self.action()

    def describe(self, ruler: Ruler) -> Node:
        name, tip = (self.tip, "") if self.tip_names_it or not self.label else (self.label, self.tip)
        kind = Kind.BUTTON if self.chosen is None else Kind.CHOICE
        return Node(
            kind,
            name,
            in_words([self.aside, "" if self.group_detail else tip]),  # or the group's tip would be heard twice
            enabled=self.enabled,
            chosen=self.chosen,
        )

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        strong = self.emphasis is Emphasis.STRONG
        self._draw_box(frame, theme, state)
        ink = (theme.on_accent if strong else theme.text) + ("" if self.enabled else "60")
        style = replace(theme.label, size=self.size, colour=ink, language=self.language)
        icon_size = self.size * 1.35
        lead = (icon_size + (self.size * 0.45 if self.label else 0)) if self.icon else 0
        aside, to_left = self.aside or "", self.aside is not None
        margins = 36 + frame.ruler.width(aside, theme.small) if to_left else 10
        lines, style = frame.ruler.squeezed(self.label, style, self.rect.w - lead - margins, self.rect.h - 4)
        width = max(frame.ruler.width(line, style) for line in lines)
        left = self.rect.x + 14 if to_left else self.rect.centerx - (lead + width) / 2
        middle = self.rect.centery + (1 if state.pressed else 0)
        if self.icon:
            frame.icon(self.icon, (left + icon_size / 2, middle), icon_size, self.colour or ink)
        align = 0 if self.icon or to_left else 0.5
        frame.lines(lines, (left + lead + (4 if to_left and self.icon else 0) + width * align, middle), style, align)
        frame.text(aside, (self.rect.right - 14, middle), theme.small.inked(ink if strong else theme.quiet), 1)
        if state.focused:
            draw_focus(frame, self.rect, theme)

    def _draw_box(self, frame: Frame, theme: Theme, state: State) -> None:
        if self.emphasis is Emphasis.STRONG:
            frame.box(self.rect, theme.accent_hover if state.hovered and not state.pressed else theme.accent, RADIUS)
            return
        plain = self.emphasis is Emphasis.PLAIN
        fill = theme.pressed if state.pressed else theme.hover if state.hovered else theme.control if plain else ""
        if fill:
            frame.box(self.rect, fill, RADIUS, theme.line if plain else "")


@dataclass(eq=False)
class Slider(Widget):
    value: int  # per cent
    change: Callable[[int], None]
    slides = True

    @property
    def active(self) -> bool:
        return True

    @property
    def _track(self) -> FRect:
        return FRect(self.rect.x + 10, self.rect.centery - 3, self.rect.w - 20, 6)

    def hold(self, point: Point) -> None:
        self._set(round((point[0] - self._track.x) / self._track.w * 20) * 5)

    def take_key(self, key: int) -> bool:
        step = {pygame.K_LEFT: -10, pygame.K_RIGHT: 10}.get(key, 0)
        self._set(self.value + step)
        return bool(step)

    def describe(self, ruler: Ruler) -> Node:
        value = percentage(self.value / 100)
        return Node(
            Kind.SLIDER,
            self.group,
            value=value,
            level=(self.value, 100),
            step=lambda by: self._set(self.value + 10 * by),
        )

    def _set(self, value: int) -> None:
        if (value := int(clamp(value, 0, 100))) != self.value:
            self.change(value)

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        track, knob = self._track, 20 if state.hovered else 18
        reach = track.w * self.value / 100
        frame.box(track, theme.line, 3)
        frame.box(FRect(track.topleft, (reach, track.h)), theme.accent, 3)
        frame.box(FRect(track.x + reach - knob / 2, track.centery - knob / 2, knob, knob), theme.accent, knob / 2)
        if state.focused:
            draw_focus(frame, self.rect, theme)


@dataclass(eq=False)
class Field(Widget):
    """Shows what is being typed. Its page does the typing, since a page has only one."""

    text: str
    prompt: str
    icon: Icon

    def describe(self, ruler: Ruler) -> Node:
        return Node(Kind.FIELD, self.prompt, value=self.text, is_news=True)

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        frame.box(self.rect, theme.control, RADIUS, theme.accent if self.text else theme.line)
        left, middle = self.rect.x + 40, self.rect.centery
        frame.icon(self.icon, (self.rect.x + 20, middle), 18, theme.quiet)
        shown = frame.ruler.shorten(self.text, theme.body, self.rect.w - 54)
        frame.text(shown, (left, middle), theme.body)
        frame.box(FRect(left + frame.ruler.width(shown, theme.body) + 1, middle - 9, 1.5, 18), theme.accent)
        if not self.text:
            room = FRect(left + 7, self.rect.y, self.rect.right - left - 13, self.rect.h)
            frame.text_within(self.prompt, room, theme.body.inked(theme.quiet))


def draw_tip(frame: Frame, near: FRect, paragraphs: list[tuple[str, TextStyle]], beside: bool = False) -> None:
    """A tooltip beside a rectangle, or below it if there is room and else above, kept within the window."""
    window = FRect(0, 0, frame.size[0] / frame.scale, frame.size[1] / frame.scale).inflate(-12, -12)
    labels = [Label.wrapped(frame.ruler, text, style, (0, 0), 290) for text, style in paragraphs]
    width = max(frame.ruler.width(line, label.style) for label in labels for line in label.lines) + 24
    rect = FRect(0, 0, width, sum(label.rect.h + 3 for label in labels) + 13)
    if not beside:
        rect.midtop = (near.centerx, near.bottom + 8)
        if rect.bottom > window.bottom:
            rect.bottom = near.top - 8
    elif near.right + 10 + width <= window.right:
        rect.topleft = (near.right + 10, near.top)
    else:
        rect.topright = (near.left - 10, near.top)
    rect.clamp_ip(window)
    frame.box(rect, SLATE, RADIUS, "#ffffff30")
    top = rect.y + 8
    for label in labels:
        for place, line in enumerate(label.lines):
            frame.text(line, (rect.x + 12, top + frame.ruler.line_height(label.style) * (place + 0.5)), label.style)
        top += label.rect.h + 3
