"""The table scene. It knows no game by name: it joins the board, the player's hands, the bar and the solver's help."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

import pygame

from game.languages import current_language
from game.messages import tr
from game.moves import Move
from game.play.session import Session
from scenes.actions import Action, Offer, Offers, Prompts
from scenes.board.board import Board, Spot
from scenes.board.geometry import Geometry, table_area
from scenes.dialog import Dialog
from scenes.page import Page
from scenes.scene import App
from scenes.table import bar
from scenes.table.banner import due_banner
from scenes.table.commentary import Commentary
from scenes.table.foot import Foot, foot_height
from scenes.table.help.assistance import Assistance
from scenes.table.help.explainer import Explainer
from scenes.table.help.watch import Watch
from scenes.table.input.controls import Controls
from scenes.table.input.dealing_on import DealingOn
from scenes.table.input.hand import Hand
from scenes.table.input.keyboard import Keyboard
from scenes.table.input.mouse import Mouse
from scenes.table.input.prompts import table_prompts
from scenes.table.offers import game_offers, watching_offers
from scenes.table.summary import DeadEnd, Summary
from scenes.table.view import TableView
from scenes.ui.frame import Frame
from scenes.ui.nodes import Node
from scenes.ui.shapes import Size
from scenes.ui.touches import LONG_PRESS, is_touch


class Manner(Enum):
    PLAYED = auto()
    REPLAYED = auto()  # the session's moves are played back
    PRACTICE = auto()  # nothing is stored, not even help


_BAR = (Action.MENU, Action.NEW, Action.RESTART, Action.UNDO, Action.REDO, Action.HINT, Action.RULES)


class TableScene(Page):
    shows_notices = True
    teaches = False  # the foot is tall enough for a lesson

    def __init__(self, app: App, session: Session, size: Size, manner: Manner = Manner.PLAYED) -> None:
        super().__init__(app)
        self.session = session
        self._fitted_to = self._appearance(size)
        geometry = self._geometry(size)
        images = app.card_images(session.game.pack.deck, geometry.card)
        self.board = Board(session.position, geometry, images, app.cloth)
        self.board.tempo = app.tempo
        keeper = None if manner is Manner.PRACTICE else app.store
        self.view = TableView(app, session, self.board, self._after_change, keeper)
        self.controller = self.view.controller
        self.hand, self._dealing = Hand(self.view), DealingOn(self.view)
        self.mouse = Mouse(self.view, self.hand, self._dealing)
        self.keyboard = Keyboard(self.view, self.hand, self._dealing)
        self.controls = Controls(self)
        self.commentary = Commentary(self, self.view, self.hand, self.keyboard)
        self.assistance, self.explainer = Assistance(self.view), Explainer(self.board)
        if manner is Manner.REPLAYED:
            self.assistance.watch = Watch(self.view, recorded=True)
        self._win_to_celebrate = False
        self._dead_end = DeadEnd(self.controller) if manner is Manner.PLAYED else None
        self.foot: Foot
        self._pointer_is_stale = True  # it has not moved since the last move, so it is not asking about anything
        self._shown: object = None
        self._clock_runs = False
        self._earlier_vegas: int | None = None

    def _appearance(self, size: Size) -> object:
        settings = self.app.settings
        return size, self.app.face_style, self.app.cloth, settings.left_handed, settings.text_size, current_language()

    def _geometry(self, size: Size) -> Geometry:
        settings = self.app.settings
        area = table_area(size, bar.BAR_HEIGHT, foot_height(self.teaches, settings.text_size.scale))
        return Geometry(
            self.session.game, self.session.steps[0].position, area, settings.left_handed, settings.large_index
        )

    @property
    def _state(self) -> object:
        """What the bar and the foot show, besides the session."""
        return self.assistance.state, self.hand.suits.question, self.app.window.fullscreen

    def arrange(self, size: Size) -> None:
        app, self._shown = self.app, self._state
        if self._fitted_to != self._appearance(size):
            self._fitted_to, geometry = self._appearance(size), self._geometry(size)
            self.mouse.cancel()
            self.board.arrange(geometry, app.card_images(self.session.game.pack.deck, geometry.card), app.cloth)
        self.board.tempo, self.board.dims = app.tempo, app.settings.dim_unmovable
        self.controller.take_up()
        running = self.controller.has_running_total and not self.session.from_record
        self._earlier_vegas = app.store.vegas_total(apart_from=self.session) if running else None
        super().arrange(size)

    def interrupt(self) -> None:
        super().interrupt()
        self.mouse.cancel()
        self._dealing.stop()
        self.controller.save()

    def leave(self) -> None:
        self.controller.leave()

    def build(self) -> None:
        app, session, offers = self.app, self.session, self.all_offers()
        left = [bar.control(self, offers, action) for action in _BAR]
        left.insert(_BAR.index(Action.NEW) + 1, bar.more_control(self, offers, Action.CHOOSE_GRADE))
        right = bar.corner_controls(self, offers)
        if app.settings.show_verdict:
            right.insert(0, bar.verdict_control(self, offers, self.controller.standing, session))
        start, end = bar.lay_bar(self, left, right, bar.room_wanted(self, self.view))
        end = bar.add_figures(self, self.view, end, self._earlier_vegas)
        bar.add_deal(self, offers, session, start + 4, end)
        banner = due_banner(self, self.view, self.assistance, self.hand.suits, self._win_to_celebrate)
        self.foot = Foot(self, banner, self.teaches)

    def _after_change(self) -> None:
        self.mouse.cancel()
        self.assistance.note_change()
        self.explainer.update(None, 0)
        self._pointer_is_stale = True
        self._win_to_celebrate = self.session.won and not self.assistance.replaying
        self.rebuild()

    def offers(self) -> Offers:
        cards = self.keyboard.handlers().items()
        return {  # where two share a key, the earlier has it
            **watching_offers(self.assistance, self.close),
            **({Action.PUT_BACK: Offer(self.mouse.cancel)} if self.hand.spot else {}),
            Action.MENU: Offer(self._open_menu),
            **game_offers(self.view, self.assistance),
            **{action: Offer(partial(self._touch_cards, run)) for action, run in cards},
        }

    def all_offers(self) -> Offers:
        on_controls = self.controls.offers()  # they have the first claim on a key, and the last word on an action
        return {**on_controls, **super().all_offers(), **self.commentary.offers(), **on_controls}

    def focus_offers(self) -> Offers:
        return {}  # the focus is worked by `keyboard` and `controls`

    def prompts(self) -> Prompts:
        return table_prompts(self.view, self.hand, None if self.focus else self.keyboard.spot, self.offers())

    @property
    def caption(self) -> str:
        return bar.deal_in_full(self.session)

    def describe(self) -> Node:
        return self.commentary.describe(super().describe(), self._hover_words())

    @property
    def _pointed_move(self) -> Move | None:
        hint = self.assistance.hints.shown
        return hint.move if hint else None

    def _open_menu(self) -> None:
        from scenes.table.menu import MenuDialog

        self.app.push(MenuDialog(self.app, tr(self.session.game.name), self.all_offers()))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:  # one that means no action
            return
        # SDL reports a motion of nothing when a window opens under the pointer.
        if is_touch(event) or (event.type == pygame.MOUSEMOTION and event.dict.get("rel") != (0, 0)):
            self._pointer_is_stale = is_touch(event)
        elif event.type == LONG_PRESS:
            self._pointer_is_stale = False
            self.explainer.show_at_once(self._spot_in_question())
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.controls.leave()
            self.keyboard.in_use = False
            if self._pointer_on_controls or not self._may_touch_cards():
                return
        self.mouse.handle(event)

    @property
    def _pointer_on_controls(self) -> bool:
        return self.pointer[1] < bar.BAR_HEIGHT or self.foot.rect.collidepoint(self.pointer)

    def _may_touch_cards(self) -> bool:
        """Touching the cards takes over from the solver, and hurries a win along."""
        if self.assistance.replaying:
            return False
        self.assistance.take_over()
        if self._win_to_celebrate:
            self.board.land_all()
            self.view.cues.clear()
        return not self.session.won

    def _touch_cards(self, run: Callable[[], object]) -> None:
        if self._may_touch_cards():
            run()

    def update(self, seconds: float) -> bool:
        app, clock = self.app, self.session.seconds
        changes = [super().update(seconds), self.board.update(seconds), self.view.cues.update()]
        self.controller.think()
        if app.pad and not self.keyboard.in_use:
            self.keyboard.in_use = changes[0] = True
        if self.on_top:
            changes += [self.assistance.update(seconds), self._dealing.update(seconds)]
            if app.focused and not self.assistance.replaying:
                self.controller.tick(seconds)
            if self._win_to_celebrate and self.board.at_rest and not self.view.cues.pending:
                self._celebrate()
            elif self._dead_end and self.board.at_rest and not self.assistance.watch and self._dead_end.is_due(seconds):
                app.push(self._summary())
        if self.on_top and app.narrator.listening:
            self.commentary.update(self._pointed_move)
        changes.append(self.explainer.update(self._spot_in_question(), seconds))
        self._clock_runs = self.session.seconds != clock
        if self._state != self._shown:
            self.arrange(self.size)
            return True
        return any(changes) or int(clock) != int(self.session.seconds)

    @property
    def next_change(self) -> float:
        return 1 - self.session.seconds % 1 if self._clock_runs else super().next_change

    def _celebrate(self) -> None:
        from scenes.table.victory import celebrate

        self._win_to_celebrate = False
        celebrate(self, self.view, self._summary(), self.foot)

    def _summary(self) -> Dialog:
        return Summary(self.app, self.session, self.offers())

    def _spot_in_question(self) -> Spot | None:
        if not (self.on_top and self.board.at_rest) or self.assistance.hints.shown:
            return None
        if self.keyboard.in_use:
            return None if self.focus else self.keyboard.spot
        return None if self._pointer_is_stale or self._pointer_on_controls else self.board.spot_at(self.app.pointer)

    def _hover_words(self) -> str:
        return self.explainer.words if self.app.settings.tooltips or self.app.by_touch else ""

    def draw(self, frame: Frame) -> None:
        notices = self.app.notices
        remark = notices.text or self._hover_words()
        fits = self.foot.show(remark if self.on_top else "")
        super().draw(frame)
        self.foot.draw_remark(frame, notices.important)
        if not fits:
            notices.draw(frame)

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        self.board.draw_lying(frame, hurried=self.app.painter.in_background)
        self.hand.draw(frame)
        if self.on_top and not self.focus:
            self.keyboard.draw(frame)

    def draw_overlay(self, frame: Frame) -> None:
        self.board.draw_flying(frame)
        self.view.cues.draw(frame)
        if self.on_top:
            self.assistance.draw(frame)
        self.explainer.draw(frame)
