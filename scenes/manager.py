"""The frame loop. It hosts a stack of scenes, and gives input to the top one."""

import pygame

from game.messages import tr
from scenes.actions import Action, action_for
from scenes.memory import collect_seldom, release_unused_memory
from scenes.pacer import Pacer
from scenes.presenter import Presenter
from scenes.prompts import draw_prompts, strip_height
from scenes.scene import App, Scene
from scenes.ui import shapes
from scenes.ui.frame import Frame, scale_for
from scenes.ui.input_events import InputEvents
from scenes.ui.pads import PAD_PRESS, PAD_UNPLUGGED, Pads
from scenes.ui.touches import TOUCH_CANCELLED, Touches, is_touch

READER_SECONDS = 0.05  # between looks for a screen reader's requests, which cannot end a rest
PADS_START_SECONDS = 2.0  # or sooner, if nothing is moving

_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PRESSES = (pygame.KEYDOWN, PAD_PRESS)
_DECISIVE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, *_PRESSES)


class SceneManager:
    def __init__(self, app: App) -> None:
        self.app = app
        self.presenter = Presenter(app.window, app.painter.in_background)
        self._input, self._pads, self._touches = InputEvents(), Pads(), Touches()
        self._had_input = self._pointer_is_down = False
        self._arranged_for = False, False  # a pad, a finger
        self._hosted: list[Scene] = []
        self._painted = 0
        self._stale = True
        self._holds_unused_memory = False
        collect_seldom()
        # The first frame goes before all that would compete with it: an update's sounds and searches, and unseen cards.
        self._starting = self.presenter.spreads_work
        app.painter.hold(self._starting)

    def run(self) -> None:
        pacer = Pacer(self.app.window)
        while self.app.running:
            seconds, events = pacer.begin_frame(), pygame.event.get()
            # What has only now begun to move must not leap ahead by the time that a new scene took, or a rest.
            if self.presenter.fade_is_new:
                seconds = min(seconds, pacer.period)
            elif events and not pacer.moving and seconds > 2 * pacer.period:
                self.step([], seconds - pacer.period)
                seconds = pacer.period
            if (moving := self.step(events, seconds)) and self.presenter.fade_is_new:
                pacer.go_straight_on()
            else:
                pacer.wait(moving, self._had_input, self._longest_rest)

    @property
    def _longest_rest(self) -> float:
        due = self.app.stack[-1].next_change
        return min(due, READER_SECONDS) if self.app.narrator.listening else due

    def step(self, events: list[pygame.Event], seconds: float) -> bool:
        """Run one frame, and say whether anything is in motion."""
        app = self.app
        app.now += seconds
        self.presenter.advance(seconds)
        if self.presenter.settled:
            self._take_new_size(gradually=True)
        self._follow_stack()
        events = self._touches.translated(self._pads.translated(events, app.now), app.now)
        events = self._input.normalised(events, app.now)
        self._had_input = bool(events)
        for event in events:
            self._dispatch(event)
            self._follow_stack()
        obeyed = app.narrator.obey(lambda: app.stack[-1])
        self._stale |= obeyed
        self._follow_stack()
        self._follow_device()
        moving = self._starting or self._update(seconds)
        self._follow_stack()
        app.window.take_text(app.stack[-1].text_area)
        if (moving or self._stale) and app.visible:
            self._stale = False
            self.presenter.show(self._frame)
        if self._starting:
            self._starting = False
            app.painter.hold(False)
        prompted = obeyed or any(event.type in _DECISIVE_EVENTS or event.type == pygame.TEXTINPUT for event in events)
        app.narrator.follow(app.stack[-1], app.now, prompted, moving or bool(events), app.focused)
        busy = moving or app.painter.busy
        if self._holds_unused_memory and not (busy or events):  # when no animation or answer can be late for it
            self._holds_unused_memory = False
            release_unused_memory()
        if not self._pads.started and (not busy or app.now > PADS_START_SECONDS):  # after the first frame, at least
            self._pads.start()
        return (busy or self._input.repeating or self._pads.repeating) and app.visible

    def close(self) -> None:
        self._pads.close()
        self.app.narrator.close()
        self.app.stack.clear()
        for scene in self._hosted:
            scene.leave()

    @property
    def _visible(self) -> list[Scene]:
        stack = self.app.stack
        return stack[max(place for place, scene in enumerate(stack) if not scene.overlay) :]

    @property
    def _stage(self) -> tuple[int, int]:
        return self.presenter.size[0], self.presenter.size[1] - self.app.prompts_height

    def _take_new_size(self, gradually: bool = False) -> None:
        self.presenter.take_new_size(gradually)
        self.app.window.remember_in(self.app.settings)
        self.app.store.save_settings()
        self._arrange()

    def _follow_device(self) -> None:
        """A pad needs room for its prompts, and a finger larger controls. But nothing may shift under a press."""
        device = self.app.pad is not None, self.app.by_touch
        if device != self._arranged_for and not self._pointer_is_down:
            self._arranged_for = device
            self._arrange()

    def _follow_stack(self) -> None:
        stack = self.app.stack
        while stack != self._hosted:  # a scene may give way to another as it is arranged
            self._host(stack)

    def _host(self, stack: list[Scene]) -> None:
        if self._hosted:
            self._hosted[-1].interrupt()
        for scene in self._hosted:
            if scene not in stack:
                scene.leave()
        if self.app.tempo:
            self.presenter.fade()
        self._hosted = list(stack)
        self._arrange()

    def _arrange(self) -> None:
        shapes.box.cache_clear()  # a sheet of paper is megabytes
        shapes.halo.cache_clear()
        self._touches.unit = scale_for(self.presenter.size) / self.app.window.to_pixels((1, 1))[0]
        self.app.prompts_height = strip_height(self.presenter.size) if self._arranged_for[0] else 0
        for scene in self._visible:
            scene.arrange(self._stage)
        self._stale = self._holds_unused_memory = True

    def _dispatch(self, event: pygame.Event) -> None:
        app, self._stale = self.app, True
        if event.type in _DECISIVE_EVENTS:
            app.keyboard_in_use, app.by_touch = event.type in _PRESSES, is_touch(event)
            app.pad = event.make if event.type == PAD_PRESS else None
            self._pointer_is_down = event.type == pygame.MOUSEBUTTONDOWN
            if self.presenter.resizing:
                self._take_new_size()
            if event.type in _PRESSES:
                self._follow_device()  # or the cards that this press takes would be put back
        if event.type in _POINTER_EVENTS:
            app.pointer = app.window.to_pixels(event.pos)
        if not (self._take_window_event(event) or (event.type in _PRESSES and self._take_key(event))):
            app.stack[-1].handle(event)

    def _take_window_event(self, event: pygame.Event) -> bool:
        app = self.app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWFOCUSLOST:
                app.focused = False
                app.stack[-1].interrupt()
            case pygame.WINDOWFOCUSGAINED:
                app.focused = True
            case pygame.WINDOWLEAVE:
                app.pointer = (-1, -1)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                app.visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                if event.type != pygame.WINDOWSHOWN:
                    app.window.said_to_be_maximised = event.type == pygame.WINDOWMAXIMIZED
                app.visible = True
                self.presenter.forget()
            case pygame.WINDOWEXPOSED:
                self.presenter.uncover()
            case pygame.WINDOWSIZECHANGED:
                self.presenter.forget()
            case kind if kind == TOUCH_CANCELLED:
                self._pointer_is_down = False
                app.stack[-1].interrupt()
            case kind if kind == PAD_UNPLUGGED:
                if app.pad:
                    app.pad = None
                    app.stack[-1].interrupt()
                    app.notices.say(tr("The controller has been disconnected."))
            case pygame.DROPFILE:
                app.go.drop(event.file)
                if event.count > 1:
                    app.notices.warn(tr("Only the first of those files was read. Drop them one at a time."))
            case pygame.DROPTEXT:
                app.go.paste(event.text)
            case _:
                return False
        return True

    def _take_key(self, event: pygame.Event) -> bool:
        action = action_for(event, self.app.stack[-1].all_offers())
        if action:
            self.app.perform(action)
        if action is Action.FULLSCREEN:
            self._arrange()
        return action is not None

    def _update(self, seconds: float) -> bool:
        app = self.app
        app.scheduler.paused = not (app.visible and app.focused)
        app.speaker.follow_settings(app.visible)
        for notice in app.store.take_notices():
            app.notices.warn(notice)
        changes = [scene.update(seconds) for scene in self._visible]
        changes += [app.notices.update(seconds), self.presenter.busy, self._painted != app.painter.finished]
        self._painted = app.painter.finished
        return any(changes)

    def _frame(self, kind: type[Frame]) -> Frame:
        frame = kind(self._stage, text_scale=self.app.settings.text_size.scale)
        for scene in self._visible:
            scene.draw(frame)
        if not any(scene.shows_notices for scene in self._visible[-1:]):
            self.app.notices.draw(frame)
        if self.app.prompts_height:
            draw_prompts(frame, self.app.stack[-1], self.app.pad, self.app.prompts_height)
        return frame
