"""The table scene. It knows no game by name: it joins the board, the player's hands, the bar and the solver's help."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from game.play.scoring import Scoring
from game.play.session import Session
from scenes.board.board import Board, Spot
from scenes.board.geometry import Geometry, table_area
from scenes.page import Page
from scenes.pages.deal_number import DealNumberDialog
from scenes.pages.help import HelpDialog
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.table import bar
from scenes.table.banner import GUIDE_HEIGHT, lay_foot
from scenes.table.help.assistance import Assistance
from scenes.table.help.explainer import Explainer
from scenes.table.help.watch import Watch
from scenes.table.input.hand import Hand
from scenes.table.input.keyboard import Keyboard
from scenes.table.input.mouse import Mouse
from scenes.table.menu import MenuDialog, copy_game
from scenes.table.play import Play
from scenes.table.victory import celebrate
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.keys import with_alt, with_command, with_shift
from scenes.ui.shapes import Size


class Manner(Enum):
    PLAYED = auto()
    GUIDED = auto()
    REPLAYED = auto()  # the session's moves are played back, and nothing is saved


class TableScene(Page):
    def __init__(self, app: App, session: Session, size: Size, manner: Manner = Manner.PLAYED) -> None:
        super().__init__(app)
        self.session = session
        self._fitted_to = self._appearance(size, guided=manner is Manner.GUIDED)
        geometry = self._geometry(size, guided=manner is Manner.GUIDED)
        images = app.card_images(session.game.pack.deck, geometry.card)
        self.board = Board(session.position, geometry, images, app.cloth)
        self.board.tempo = app.tempo
        self.play = Play(app, session, self.board, self._after_change, kept=manner is not Manner.REPLAYED)
        self.hand = Hand(self.play)
        self.mouse, self.keyboard = Mouse(self.play, self.hand), Keyboard(self.play, self.hand)
        self.assistance, self.explainer = Assistance(self.play), Explainer(self.board)
        if manner is Manner.REPLAYED:
            self.assistance.watch = Watch(self.play, recorded=True)
        elif manner is Manner.GUIDED:
            self.assistance.start_guide()
        self._win_to_celebrate = False
        self._foot = FRect()
        self._pointer_is_stale = True  # it has not moved since the last move, so it is not asking about anything
        self._shown: object = None
        self._earlier_vegas = 0

    def _appearance(self, size: Size, guided: bool) -> object:
        return size, guided, self.app.face_style, self.app.cloth, self.app.settings.left_handed

    def _geometry(self, size: Size, guided: bool) -> Geometry:
        area, settings = table_area(size, bar.BAR_HEIGHT, GUIDE_HEIGHT * guided), self.app.settings
        return Geometry(
            self.session.game, self.session.steps[0].position, area, settings.left_handed, settings.large_index
        )

    def arrange(self, size: Size) -> None:
        app, guided = self.app, self.assistance.guide is not None
        if self._fitted_to != self._appearance(size, guided):
            self._fitted_to, geometry = self._appearance(size, guided), self._geometry(size, guided)
            self.mouse.cancel()
            self.board.arrange(geometry, app.card_images(self.session.game.pack.deck, geometry.card), app.cloth)
        self.board.tempo = app.tempo
        app.coach.wants_verdicts = app.settings.show_verdict
        app.coach.follow(self.session)
        running = app.settings.vegas_total and self.session.scoring is Scoring.VEGAS
        self._earlier_vegas = app.store.vegas_total(apart_from=self.session) if running else 0
        super().arrange(size)

    def interrupt(self) -> None:
        super().interrupt()
        self.mouse.cancel()
        self.play.save()

    def leave(self) -> None:
        self.play.save()
        self.app.coach.rest()
        self.app.notices.clearance = 0

    def build(self) -> None:
        app, session, play, control = self.app, self.session, self.play, partial(bar.control, self)
        can_undo = session.can_undo or self.assistance.can_go_back
        left = [
            control("Menu", Icon.MENU, self.open_menu, "Menu (Esc)"),
            control("New", Icon.NEW, self.new_deal, "New deal (Ctrl+N)"),
            control("Restart", Icon.RESTART, play.restart, "Start this deal again (Ctrl+R)", session.can_undo),
            control("Undo", Icon.UNDO, self.assistance.undo, "Undo (Ctrl+Z)", can_undo),
            control("Redo", Icon.REDO, play.redo, "Redo (Ctrl+Y)", session.can_redo),
            control("Hint", Icon.HINT, self.assistance.hints.ask, "Show a good move (H)", not session.won),
            control("Rules", Icon.RULES, self.open_rules, "How this game is played (F1)"),
        ]
        icon = Icon.WINDOWED if app.window.fullscreen else Icon.FULLSCREEN
        right = [control("", icon, app.toggle_fullscreen, "Fullscreen (F11)")]
        if app.settings.show_verdict and not session.won:
            right.insert(0, bar.verdict_control(app.coach.verdict, app.coach.busy, self.assistance.rewind))
        start, end = bar.lay_bar(self, left, right)
        end = bar.add_figures(self, session, end, self._earlier_vegas)
        bar.add_deal(self, session, start + 4, end, self.choose_deal)
        self._foot = lay_foot(self, play, self.assistance, self._win_to_celebrate)
        app.notices.clearance = self._foot.h + 4 if self._foot else 0

    def _after_change(self) -> None:
        self.mouse.cancel()
        self.assistance.note_change()
        self.explainer.update(None, 0)
        self._pointer_is_stale = True
        self._win_to_celebrate = self.session.won and not self.assistance.replaying
        self.rebuild()

    def new_deal(self) -> None:
        self.app.go.deal(self.session.game)

    def choose_deal(self) -> None:
        self.app.push(DealNumberDialog(self.app, self.session))

    def open_menu(self) -> None:
        self.app.push(MenuDialog(self.app, self.session, self.assistance))

    def open_rules(self) -> None:
        self.app.push(RulesDialog(self.app, self.session.game))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.take_key(event)
            return
        if event.type == pygame.MOUSEMOTION:
            self._pointer_is_stale = False
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.keyboard.in_use = False
            if self._pointer_on_controls or not self._may_touch_cards():
                return
        self.mouse.handle(event)

    @property
    def _pointer_on_controls(self) -> bool:
        return self.pointer[1] < bar.BAR_HEIGHT or self._foot.collidepoint(self.pointer)

    def _may_touch_cards(self) -> bool:
        """Touching the cards takes over from the solver, and hurries a win along."""
        if self.assistance.replaying:
            return False
        self.assistance.take_over()
        if self._win_to_celebrate:
            self.board.settle()
            self.play.cues.clear()
        return not self.session.won

    def take_key(self, event: pygame.Event) -> None:
        self.app.keyboard_in_use = False  # the focus is on the cards, never on the bar
        if action := self._shortcuts(event).get(event.key):
            action()
        elif event.key in Keyboard.KEYS and not with_command(event) and not with_alt(event) and self._may_touch_cards():
            self.keyboard.take_key(event)

    def _shortcuts(self, event: pygame.Event) -> dict[int, Callable[[], object]]:
        play, assistance = self.play, self.assistance
        if with_command(event):
            return {
                pygame.K_z: play.redo if with_shift(event) else assistance.undo,
                pygame.K_y: play.redo,
                pygame.K_n: self.new_deal,
                pygame.K_r: play.restart,
                pygame.K_c: partial(copy_game, self.app, self.session, with_moves=with_shift(event)),
            }
        keys: dict[int, Callable[[], object]] = {
            pygame.K_ESCAPE: self.mouse.cancel if self.hand.spot else self.open_menu,
            pygame.K_F1: self.open_rules,
            pygame.K_F2: self.new_deal,
            pygame.K_k: lambda: self.app.push(HelpDialog(self.app)),
            pygame.K_BACKSPACE: assistance.undo,
            pygame.K_g: self.choose_deal,
            pygame.K_h: assistance.hints.ask,
            pygame.K_r: assistance.rewind,
            pygame.K_t: assistance.leave_guide if assistance.guide else partial(self.app.go.guide, play.game),
            pygame.K_w: assistance.start_watching,
        }
        if watch := assistance.watch:
            leave = self.close if watch.recorded else assistance.take_over
            keys |= {pygame.K_SPACE: watch.toggle, pygame.K_RIGHT: watch.step_once, pygame.K_ESCAPE: leave}
        return keys

    def update(self, seconds: float) -> bool:
        app, clock = self.app, int(self.session.seconds)
        changes = [super().update(seconds), self.board.update(seconds), self.play.cues.update(), app.coach.poll()]
        if self.on_top:
            changes.append(self.assistance.update(seconds))
            if app.focused and not self.assistance.watch:
                self.play.tick(seconds)
            if self._win_to_celebrate and self.board.at_rest and not self.play.cues.pending:
                self._win_to_celebrate = False
                celebrate(self, self.play, self.new_deal)
        changes.append(self.explainer.update(self._spot_in_question(), seconds))
        if (shown := (self.assistance.state, app.window.fullscreen)) != self._shown:
            self._shown = shown
            self.arrange(self.size)
            return True
        return any(changes) or clock != int(self.session.seconds)

    def _spot_in_question(self) -> Spot | None:
        if not (self.on_top and self.board.at_rest) or (self.assistance.hints.shown and not self.assistance.guide):
            return None
        if self.keyboard.in_use:
            return self.keyboard.spot
        return None if self._pointer_is_stale or self._pointer_on_controls else self.board.spot_at(self.app.pointer)

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        self.board.draw_lying(frame, hurried=self.app.painter.in_background)
        self.hand.draw(frame)
        if self.on_top:
            self.keyboard.draw(frame)

    def draw_overlay(self, frame: Frame) -> None:
        self.board.draw_flying(frame)
        self.play.cues.draw(frame)
        if self.on_top:
            self.assistance.hints.draw(frame)
        self.explainer.draw(frame, with_words=self.app.settings.tooltips)
