"""The table scene. It knows no game by name: it joins the board, the player's hands and the bar."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.assist.coach import Verdict
from game.scoring import Scoring
from game.session import Session
from scenes.page import Page
from scenes.pages.deal_number import DealNumberDialog
from scenes.pages.help import HelpDialog
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.sound import Sound
from scenes.table import bar
from scenes.table.board import Board, Spot
from scenes.table.celebrations import CELEBRATIONS
from scenes.table.explainer import Explainer
from scenes.table.geometry import Geometry
from scenes.table.hand import Hand
from scenes.table.hints import Hints
from scenes.table.keyboard import Keyboard
from scenes.table.menu import MenuDialog, copy_game
from scenes.table.mouse import Mouse
from scenes.table.play import Play
from scenes.table.victory import CelebrationScene, Summary
from scenes.table.watch import Watch
from scenes.ui.frame import Frame, scale_for
from scenes.ui.icons import Icon
from scenes.ui.keys import with_alt, with_command, with_shift
from scenes.ui.shapes import Size
from scenes.ui.widgets import Button, Emphasis

_MARGIN = 12


class TableScene(Page):
    def __init__(self, app: App, session: Session, size: Size, recorded: bool = False) -> None:
        """With `recorded`, the session's moves are played back, and nothing is saved."""
        super().__init__(app)
        self.session = session
        self._fitted_to = self._appearance(size)
        geometry = self._geometry(size)
        self.board = Board(
            session.position, geometry, app.card_images(session.game.pack.deck, geometry.card), app.cloth
        )
        self.board.tempo = app.tempo
        self.play = Play(app, session, self.board, self._after_change, kept=not recorded)
        self.hand = Hand(self.play)
        self.mouse, self.keyboard = Mouse(self.play, self.hand), Keyboard(self.play, self.hand)
        self.hints, self.explainer = Hints(self.play), Explainer(self.board)
        self.watch = Watch(self.play, recorded=True) if recorded else None
        self._win_to_celebrate = False
        self._banner = FRect()
        self._pointer_is_stale = True  # it has not moved since the last move, so it is not asking about anything
        self._shown: object = None
        vegas = session.scoring is Scoring.VEGAS
        self._earlier_vegas = app.store.vegas_total() - ((session.score or 0) if session.started else 0) if vegas else 0

    def _appearance(self, size: Size) -> object:
        return size, self.app.face_style, self.app.cloth, self.app.settings.left_handed

    def _geometry(self, size: Size) -> Geometry:
        scale, settings = scale_for(size), self.app.settings
        area = FRect(0, bar.BAR_HEIGHT * scale, size[0], size[1] - bar.BAR_HEIGHT * scale)
        area.inflate_ip(-2 * _MARGIN * scale, -2 * _MARGIN * scale)
        return Geometry(
            self.session.game, self.session.steps[0].position, area, settings.left_handed, settings.large_index
        )

    def arrange(self, size: Size) -> None:
        app = self.app
        if self._fitted_to != self._appearance(size):
            self._fitted_to, geometry = self._appearance(size), self._geometry(size)
            self.mouse.cancel()
            self.board.arrange(geometry, app.card_images(self.session.game.pack.deck, geometry.card), app.cloth)
        self.board.tempo = app.tempo
        app.coach.wants_verdicts = app.settings.show_verdict
        app.coach.follow(self.session)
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
        left = [
            control("Menu", Icon.MENU, self.open_menu, "Menu (Esc)"),
            control("New", Icon.NEW, self.new_deal, "New deal (Ctrl+N)"),
            control("Restart", Icon.RESTART, play.restart, "Start this deal again (Ctrl+R)", session.can_undo),
            control("Undo", Icon.UNDO, self.undo, "Undo (Ctrl+Z)", session.can_undo),
            control("Redo", Icon.REDO, play.redo, "Redo (Ctrl+Y)", session.can_redo),
            control("Hint", Icon.HINT, self.hints.ask, "Show a good move (H)", not session.won),
            control("Rules", Icon.RULES, self.open_rules, "How this game is played (F1)"),
        ]
        icon = Icon.WINDOWED if app.window.fullscreen else Icon.FULLSCREEN
        right = [control("", icon, app.toggle_fullscreen, "Fullscreen (F11)")]
        if app.settings.show_verdict and not session.won:
            right.insert(0, bar.verdict_control(self, app.coach.verdict, app.coach.busy, self.rewind))
        start, end = bar.lay_bar(self, left, right)
        end = bar.add_figures(self, session, end, self._earlier_vegas if app.settings.vegas_total else 0)
        bar.add_deal(self, session, start + 4, end, self.choose_deal)
        text, buttons = self._banner_contents()
        self._banner = bar.lay_banner(self, text, buttons) if text else FRect()
        app.notices.clearance = self._banner.h + 4 if text else 0

    def _banner_contents(self) -> tuple[str, list[Button]]:
        if watch := self.watch:
            text = "Watching a past game" if watch.recorded else "Watching the solution" if watch.ready else "Solving…"
            label, icon = ("Play", Icon.PLAY) if watch.paused else ("Pause", Icon.PAUSE)
            leave = self.button("Close", self.close) if watch.recorded else self.button("Take over", self._take_over)
            return text, [self.button(label, self._pause, icon), self.button("Step", self._step, Icon.STEP), leave]
        new = self.button("New deal", self.new_deal, Icon.NEW)
        new.emphasis = Emphasis.STRONG
        if self.session.won:
            return "" if self._win_to_celebrate else "Every card is home.", [new]
        back = [self.button("Undo", self.undo, Icon.UNDO), self.button("Restart", self.play.restart, Icon.RESTART)]
        return "No move leads anywhere new." if self.app.coach.stuck else "", [*back, new]

    def _after_change(self) -> None:
        self.mouse.cancel()
        self.hints.clear()
        self.explainer.update(None, 0)
        self._pointer_is_stale = True
        recorded = self.watch is not None and self.watch.recorded
        self._win_to_celebrate = self.session.won and not recorded
        if self._win_to_celebrate:
            self.watch = None
        self.rebuild()

    def new_deal(self) -> None:
        self.app.go.deal(self.session.game)

    def choose_deal(self) -> None:
        self.app.push(DealNumberDialog(self.app, self.session))

    def open_menu(self) -> None:
        self.app.push(MenuDialog(self.app, self.session, self.start_watching, self.rewind))

    def open_rules(self) -> None:
        self.app.push(RulesDialog(self.app, self.session.game))

    def undo(self) -> None:
        if self.watch:
            self.watch.paused = True
        self.play.undo()

    def rewind(self) -> None:
        coach = self.app.coach
        coach.seek()
        if coach.verdict is not Verdict.LOST:
            known = coach.verdict is Verdict.WON
            self.app.notices.say(
                "This game can still be won." if known else "It is not known yet if this game is lost."
            )
        elif (cursor := coach.last_winnable()) is None:
            self.app.notices.say("No earlier position of this deal is known to be winnable.")
        else:
            self.session.helped = True
            self.play.go_to(cursor)
            self.app.notices.say("Back at the last position that is known to be winnable.")

    def start_watching(self) -> None:
        if not self.session.won:
            self.watch = self.watch or Watch(self.play, recorded=False)

    def _pause(self) -> None:
        if self.watch:
            self.watch.paused = not self.watch.paused

    def _step(self) -> None:
        if self.watch:
            self.watch.paused = True
            self.watch.step()

    def _take_over(self) -> None:
        if self.watch and self.watch.recorded:
            self.close()
        else:
            self.watch = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.take_key(event)
            return
        if event.type == pygame.MOUSEMOTION:
            self._pointer_is_stale = False
        pressing = event.type == pygame.MOUSEBUTTONDOWN
        super().handle(event)
        if pressing:
            self.keyboard.in_use = False
            if self._pointer_on_controls or not self._may_touch_cards():
                return
        self.mouse.handle(event)

    @property
    def _pointer_on_controls(self) -> bool:
        return self.pointer[1] < bar.BAR_HEIGHT or self._banner.collidepoint(self.pointer)

    def _may_touch_cards(self) -> bool:
        """Touching the cards takes over from the solver, and hurries a win along."""
        if self.watch and self.watch.recorded:
            return False
        self.watch = None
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
        play = self.play
        if with_command(event):
            return {
                pygame.K_z: play.redo if with_shift(event) else self.undo,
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
            pygame.K_BACKSPACE: self.undo,
            pygame.K_g: self.choose_deal,
            pygame.K_h: self.hints.ask,
            pygame.K_r: self.rewind,
            pygame.K_w: self.start_watching,
        }
        if self.watch:
            keys |= {pygame.K_SPACE: self._pause, pygame.K_RIGHT: self._step, pygame.K_ESCAPE: self._take_over}
        return keys

    def update(self, seconds: float) -> bool:
        app, clock = self.app, int(self.session.seconds)
        changes = [super().update(seconds), self.board.update(seconds), self.play.cues.update(), app.coach.poll()]
        if self.on_top:
            changes += [self.hints.update(seconds), self._update_watch(seconds)]
            if app.focused and not self.watch:
                self.play.tick(seconds)
            if self._win_to_celebrate and self.board.at_rest and not self.play.cues.pending:
                self._celebrate()
        changes.append(self.explainer.update(self._spot_in_question(), seconds))
        watching = self.watch and (self.watch.ready, self.watch.paused)
        shown = (app.coach.verdict, app.coach.busy, app.coach.stuck, watching, app.window.fullscreen)
        if shown != self._shown:
            self._shown = shown
            self.rebuild()
            return True
        return any(changes) or clock != int(self.session.seconds)

    def _update_watch(self, seconds: float) -> bool:
        if self.watch and (reason := self.watch.hopeless):
            self.watch = None
            self.app.notices.say(reason)
        return self.watch is not None and self.watch.update(seconds)

    def _spot_in_question(self) -> Spot | None:
        if not (self.on_top and self.board.at_rest) or self.hints.shown:
            return None
        if self.keyboard.in_use:
            return self.keyboard.spot
        return None if self._pointer_is_stale or self._pointer_on_controls else self.board.spot_at(self.app.pointer)

    def _celebrate(self) -> None:
        app, self._win_to_celebrate = self.app, False
        summary = Summary(app, self.session, self.new_deal)
        app.speaker.play(Sound.WIN)
        if app.tempo and not self.session.watched:
            self.draw(table := Frame(self.size))
            celebration = CELEBRATIONS[app.wins_celebrated % len(CELEBRATIONS)](self.board, table)
            app.wins_celebrated += 1
            app.push(CelebrationScene(app, celebration, summary))
        else:
            app.push(summary)

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        self.board.draw_lying(frame, hurried=self.app.painter.in_background)
        self.hand.draw(frame)
        if self.on_top:
            self.keyboard.draw(frame)

    def draw_overlay(self, frame: Frame) -> None:
        self.board.draw_flying(frame)
        self.play.cues.draw(frame)
        self.hints.draw(frame)
        self.explainer.draw(frame, with_words=self.app.settings.tooltips)
