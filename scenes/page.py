"""Working a scene's widgets, by any device: what is pointed at, pressed and focused, and how that shows."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.version import TITLE
from scenes.actions import ARROW_KEYS, Action, Offer, Offers, Prompts
from scenes.laid_out import LaidOut
from scenes.scene import App
from scenes.ui.frame import Frame, Point
from scenes.ui.keys import ARROWS, neighbour
from scenes.ui.nodes import Kind, Node
from scenes.ui.theme import IVORY, ON_CLOTH
from scenes.ui.touches import LONG_PRESS, finger_sized, is_touch
from scenes.ui.widget_nodes import widget_nodes
from scenes.ui.widgets import Field, State, Widget, draw_tip

TIP_DELAY = 0.55
_SCROLL_STEP = 90
_PAGING = {Action.PAGE_UP: -0.9, Action.PAGE_DOWN: 0.9, Action.TO_START: -999, Action.TO_END: 999}  # in windows


class Page(LaidOut):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pressed: Widget | None = None
        self._touched_at: Point | None = None  # until the finger moves
        self._stepped_to: FRect | None = None  # where the player last moved the focus
        self._pointer_moved_at = 0.0
        self._tip_due = False

    def rebuild(self) -> None:
        """The focus and a press pass to the widgets that take their places."""
        focus, pressed = self.focus, self._pressed
        super().rebuild()
        self.focus = self._successor(focus) or self.focus
        self._pressed = self._successor(pressed)

    def _successor(self, old: Widget | None) -> Widget | None:
        alike = (new for new in self.widgets if old and type(new) is type(old) and new.rect.topleft == old.rect.topleft)
        return next((widget for widget in alike if widget.active), None)

    @property
    def pointer(self) -> Point:
        return self.app.pointer[0] / self.ruler.scale, self.app.pointer[1] / self.ruler.scale

    @property
    def text_area(self) -> FRect | None:
        fields = (self.shown_at(widget) for widget in self.widgets if isinstance(widget, Field))
        return next((FRect([side * self.ruler.scale for side in field]) for field in fields), None)

    def pointed_at(self) -> Widget | None:
        point = self.pointer
        in_window = self.scroller.window.collidepoint(point)
        reachable = [
            widget
            for widget in reversed(self.widgets)
            if (widget.active or widget.tip) and (in_window or widget not in self._scrolled)
        ]
        hit = next((widget for widget in reachable if self.shown_at(widget).collidepoint(point)), None)
        return self._within_finger(point, reachable, hit) if self.app.by_touch else hit

    def _within_finger(self, point: Point, widgets: list[Widget], hit: Widget | None) -> Widget | None:
        """A finger that just misses a small control has it all the same, unless it is on another beside it."""
        near = [
            widget
            for widget in widgets
            if finger_sized(self.shown_at(widget)).collidepoint(point)
            and (hit is None or (widget is not hit and hit.rect.contains(widget.rect)))
        ]
        return min(
            near, key=lambda widget: pygame.Vector2(point).distance_to(self.shown_at(widget).center), default=hit
        )

    def interrupt(self) -> None:
        self._pressed = self._touched_at = None
        self.scroller.release()

    def handle(self, event: pygame.Event) -> None:
        if is_touch(event):
            self._follow_finger(event)
        elif event.type == LONG_PRESS:
            self._pressed, self._pointer_moved_at = self._pressed if self._slides else None, -TIP_DELAY
        elif event.type == pygame.MOUSEMOTION:
            self._pointer_moved_at = self.app.now
            self.scroller.drag(self.pointer)
            if self._pressed:
                self._pressed.hold(self.pointer)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            widget = None if self.scroller.press(self.pointer) else self.pointed_at()
            self._pointer_moved_at = float("inf")
            if widget and widget.active:
                self._pressed = self.focus = widget
                widget.hold(self.pointer)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed = self._pressed
            Page.interrupt(self)
            if pressed and pressed is self.pointed_at():
                pressed.activate()
        elif event.type == pygame.MOUSEWHEEL:
            self.scroller.scroll(-event.y * _SCROLL_STEP)

    @property
    def _slides(self) -> bool:
        return self._pressed is not None and self._pressed.slides

    def _follow_finger(self, event: pygame.Event) -> None:
        """Nothing is worked until it is plain that the finger has not come to scroll."""
        point, start, pressed = self.pointer, self._touched_at, self._pressed
        self._pointer_moved_at = float("inf")
        if event.type == pygame.MOUSEBUTTONDOWN:
            widget = None if self.scroller.catch() else self.pointed_at()
            self._touched_at, self._pressed = point, widget if widget and widget.active else None
            return
        if start and start != point:
            self._touched_at = None
            sideways = abs(point[0] - start[0]) > abs(point[1] - start[1])
            if not (self._slides and sideways) and self.scroller.grab(start, self.app.now):
                self._pressed = pressed = None
        self.scroller.pull(point, self.app.now)
        if pressed and pressed.slides:
            pressed.hold(point)
        if event.type == pygame.MOUSEBUTTONUP:
            self.scroller.fling(self.app.now)
            Page.interrupt(self)
            if pressed and pressed is self.pointed_at():
                self.focus = pressed
                pressed.activate()

    def focus_offers(self) -> Offers:
        """Moving the focus and scrolling. The scene's own offers have the first claim on a key or a button."""
        runs: dict[Action, Callable[[], object]] = {
            **{action: partial(self.follow_arrow, key) for action, key in ARROW_KEYS.items()},
            **dict.fromkeys((Action.CHOOSE, Action.PRESS), self._activate_focus),
            Action.CLOSE: self.close,
            Action.NEXT_CONTROL: partial(self.step_focus, 1),
            Action.PREVIOUS_CONTROL: partial(self.step_focus, -1),
            Action.SCROLL_UP: partial(self._scroll_with_focus, -_SCROLL_STEP),
            Action.SCROLL_DOWN: partial(self._scroll_with_focus, _SCROLL_STEP),
            **{action: partial(self._scroll_with_focus, by * self.scroller.window.h) for action, by in _PAGING.items()},
        }
        return {action: Offer(run) for action, run in runs.items()}

    def all_offers(self) -> Offers:
        own = super().all_offers()
        return {**own, **self.focus_offers(), **own}

    def prompts(self) -> Prompts:
        idle = [Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, *(() if self.scroller.can_scroll else _PAGING)]
        return dict.fromkeys([*idle, *([Action.CHOOSE] if self.focus and self.focus.slides else [])])

    def _activate_focus(self) -> None:
        if self.focus:
            self.focus.activate()

    def _scroll_with_focus(self, distance: float) -> None:
        """A focus that would be left out of sight comes along."""
        self.scroller.scroll(distance)
        focus = self.focus
        if focus and focus in self._scrolled and not self.scroller.will_show(focus.rect):
            stops = (each for each in self.widgets if each in self._scrolled and each.active and each.by_arrows)
            shown = (each for each in stops if self.scroller.will_show(each.rect))
            was = pygame.Vector2(focus.rect.center)
            self.focus = min(shown, key=lambda each: was.distance_to(each.rect.center), default=focus)

    def step_focus(self, step: int) -> None:
        if active := [widget for widget in self.widgets if widget.active]:
            place = active.index(self.focus) + step if self.focus in active else 0
            self.move_focus(active[place % len(active)])

    def follow_arrow(self, key: int) -> None:
        active = [widget for widget in self.widgets if widget.active]
        if self.focus and self.focus.take_key(key):
            return
        if ARROWS[key][1] and self.scroller.can_scroll and not self._scrolled.intersection(active):
            self.scroller.scroll(ARROWS[key][1] * _SCROLL_STEP)
        elif active:
            self.move_focus(
                self._neighbour(key, [each for each in active if each.by_arrows]) if self.focus else active[0]
            )

    def _neighbour(self, key: int, active: list[Widget]) -> Widget | None:
        assert self.focus
        # Finish going through what scrolls before leaving it for the controls round it.
        scrolled = [widget for widget in active if widget in self._scrolled] if self.focus in self._scrolled else []
        start = self.focus.rect
        return neighbour(start, key, ((widget, widget.rect) for widget in scrolled)) or neighbour(
            start, key, ((widget, widget.rect) for widget in active)
        )

    def move_focus(self, widget: Widget | None) -> None:
        if widget:
            self.focus, self._stepped_to = widget, widget.rect
            if self.app.pad:
                self._pointer_moved_at = self.app.now
            if widget in self._scrolled:
                self.scroller.reveal(widget.rect)

    @property
    def caption(self) -> str:
        """What a listener hears it called. Without one, its first heading serves."""
        return ""

    def describe(self) -> Node:
        nodes = widget_nodes(self.widgets, self.ruler, self.shown_at, self.focus, self._give_focus)
        heading = None if self.caption else next((node for node in nodes if node.kind is Kind.HEADING), None)
        name = heading.name if heading else self.caption or TITLE
        kind = Kind.DIALOG if self.overlay else Kind.PAGE
        children = tuple(node for node in nodes if node is not heading)
        return Node(kind, name, bounds=(0, 0, *self.size), key=(type(self), name), children=children)

    def _give_focus(self, widget: Widget) -> None:
        self.app.keyboard_in_use = True
        self.move_focus(widget)

    def update(self, seconds: float) -> bool:
        was_due, self._tip_due = self._tip_due, self.app.now - self._pointer_moved_at > TIP_DELAY
        return self.scroller.update(seconds, smoothly=bool(self.app.tempo)) or was_due != self._tip_due

    def draw_ground(self, frame: Frame) -> None:
        self.app.backdrop.draw(frame, self.app.cloth)

    def draw_overlay(self, frame: Frame) -> None:
        """What passes over the widgets."""

    def draw(self, frame: Frame) -> None:
        self.draw_ground(frame)
        hovered = self.pointed_at() if self.on_top and not (self.app.pad or self.scroller.is_pulled) else None
        focused = self.focus if self.on_top and self.app.keyboard_in_use else None

        def draw(widget: Widget) -> None:
            over = widget is hovered and widget.active
            widget.draw(frame, self.theme, State(over, over and widget is self._pressed, widget is focused))

        for widget in self.widgets:
            if widget not in self._scrolled:
                draw(widget)
        with frame.scrolled(self.scroller.window, self.scroller.offset):
            for widget in self.widgets:
                if widget in self._scrolled and self.scroller.shows(widget.rect):
                    draw(widget)
        self.scroller.draw(frame, self.theme)
        self.draw_overlay(frame)
        if self.app.pad and focused and focused.rect is self._stepped_to:  # to rest there is to hover
            hovered = focused
        if hovered and hovered.tip and self._tip_due:
            draw_tip(frame, self.shown_at(hovered), [(hovered.tip, ON_CLOTH.small.inked(IVORY))])
