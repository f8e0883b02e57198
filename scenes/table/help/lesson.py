"""The table during a lesson. Each step is a scene of its own, which gives way to the next."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.lessons.steps import Ending, Exercise, Look
from game.lessons.topics import tops
from game.messages import in_words, tr
from game.moves import DEAL, Move
from game.play.course import Course, line_to_the_win
from game.solver import Verdict
from scenes.actions import Action, Offer, Offers
from scenes.board.arrows import draw_move
from scenes.board.board import Spot
from scenes.board.highlights import TAKES, TARGET, ring_card
from scenes.device_words import for_device
from scenes.dialog import Dialog
from scenes.pages.glossary import GlossaryDialog
from scenes.pages.lesson_end import LessonEndDialog
from scenes.pages.openers import settings_page
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.table import bar
from scenes.table.commentary import marked_in_words
from scenes.table.foot import Banner, Foot
from scenes.table.scene import Manner, TableScene
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.nodes import Node
from scenes.ui.text import reading_length
from scenes.ui.theme import GOLD, ON_CLOTH
from scenes.ui.widgets import Button, Drawing, Emphasis

PAUSE_SECONDS = 1.5  # to see what a right move did, besides the time to read of it
_LETTERS_A_SECOND = 22
_TITLE_WIDTH = 400
_SHADE = "#05090866"
_BAR = (Action.LEAVE_LESSON, Action.RULES, Action.GLOSSARY)
LATE_CLICK_SECONDS = 0.8  # after a step gives way by itself, Next was meant for that step


class LessonScene(TableScene):
    teaches = True

    def __init__(self, app: App, course: Course) -> None:
        super().__init__(app, course.session(), app.stage, Manner.PRACTICE)
        self.course, self.step = course, course.step
        self._place, self._count = course.place, len(course.steps)
        self._is_revealed = False  # the player has asked to be shown the move
        self._is_off_course = False  # the ending has been spoilt
        self._pause_left: float | None = None  # once the exercise is done
        self._ignores_next_until = 0.0
        self.controller.holds_cards_back = True
        if isinstance(self.step, Look | Exercise):
            self.controller.exercise = self.step
        elif isinstance(self.step, Ending):
            self.controller.analyst.verdicts.record(0, Verdict.WON, line_to_the_win(course.game, self.step))
        cards = [card for pile in self.session.position.piles.values() for card in pile]
        self.board.images.prepare([*cards, *course.game.pack.cards()])

    # Getting about

    def _go_to(self, place: int) -> None:
        self.course.go_to(place)
        self._give_way()

    def _next(self) -> None:
        if self.app.now >= self._ignores_next_until:
            self._go_to(self._place + 1)

    def _move_on_by_itself(self) -> None:
        self.course.go_to(self._place + 1)
        self._give_way()._ignores_next_until = self.app.now + LATE_CLICK_SECONDS

    def _take_whole(self) -> None:
        self.course.take_whole()
        self._give_way()

    def _give_way(self) -> "LessonScene":
        self.app.notices.dismiss()
        scene, stack = LessonScene(self.app, self.course), self.app.stack
        scene.keyboard.in_use = self.keyboard.in_use
        stack[stack.index(self)] = scene
        return scene

    def _leave_lesson(self) -> None:
        self.app.notices.dismiss()
        self.close()

    def _play_for_real(self) -> None:
        self.close()
        beneath = self.app.stack[-1]
        if not (isinstance(beneath, TableScene) and beneath.session.game.id == self.course.game.id):
            self.app.go.play(self.course.game)

    def _reveal(self) -> None:
        self._is_revealed = True
        self.app.notices.dismiss()
        self.rebuild()

    def offers(self) -> Offers:
        app, step, session = self.app, self.step, self.session
        offers = {Action.PUT_BACK: Offer(self.mouse.cancel)} if self.hand.spot else {}
        if self._may_go_on:
            offers[Action.NEXT_STEP] = Offer(self._next)
        elif isinstance(step, Ending):
            offers[Action.SHOW_ME] = Offer(self.assistance.hints.ask, not (session.won or self._is_off_course))
            offers[Action.UNDO] = Offer(self.controller.undo, session.can_undo and not session.won)
            offers[Action.RESTART] = Offer(partial(self._go_to, self._place), session.can_undo and not session.won)
        elif not self._points_out:
            offers[Action.SHOW_ME] = Offer(self._reveal)
        if self.course.is_shortened:
            offers[Action.WHOLE_LESSON] = Offer(self._take_whole, not session.won)
        return offers | {
            Action.STEP_BACK: Offer(partial(self._go_to, self._place - 1), self._place > 0 and not self._is_won),
            Action.LEAVE_LESSON: Offer(self._leave_lesson),
            Action.RULES: Offer(lambda: app.push(RulesDialog(app, session.game))),
            Action.GLOSSARY: Offer(lambda: app.push(GlossaryDialog(app))),
            Action.SETTINGS: Offer(lambda: app.push(settings_page(app))),
            **{action: Offer(partial(self._touch_cards, run)) for action, run in self.keyboard.handlers().items()},
        }

    # How the step stands

    @property
    def _is_done(self) -> bool:
        return self._pause_left is not None

    @property
    def _is_won(self) -> bool:
        return isinstance(self.step, Ending) and self.session.won

    @property
    def _may_go_on(self) -> bool:
        return isinstance(self.step, Look) or self._is_done

    @property
    def _points_out(self) -> bool:
        step = self.step
        return isinstance(step, Exercise) and (step.is_pointed_out or self._is_revealed) and not self._is_done

    def _may_touch_cards(self) -> bool:
        return not self._is_done and super()._may_touch_cards()

    def _after_change(self) -> None:
        if isinstance(self.step, Exercise):
            self._pause_left = PAUSE_SECONDS + reading_length(self._effect()) / _LETTERS_A_SECOND
        elif self._is_won:
            self.course.finish()
        else:
            self.controller.ask_for_search()
        super()._after_change()

    def _effect(self) -> str:
        """Of the right move, unless it was told beforehand."""
        step, move = self.step, self.session.step.move
        if not (isinstance(step, Exercise) and move) or step.is_pointed_out:
            return ""
        return in_words([step.effect(move)])

    def update(self, seconds: float) -> bool:
        if self._is_done:
            self._dealing.stop()  # the stock may still be held down
        changed = super().update(seconds)
        if self._pause_left is not None and self.on_top and self.board.at_rest:
            self._pause_left -= seconds
            if self._pause_left <= 0:
                self._move_on_by_itself()
        analyst = self.controller.analyst
        is_off_course = isinstance(self.step, Ending) and (analyst.stuck or analyst.verdict is Verdict.LOST)
        if is_off_course != self._is_off_course:
            self._is_off_course, changed = is_off_course, True
            self.rebuild()
        return changed

    def _summary(self) -> Dialog:
        return LessonEndDialog(self.app, self.course.game, self._play_for_real, self._leave_lesson)

    # What shows

    def build(self) -> None:
        offers = self.all_offers()
        right = [bar.control(self, offers, action) for action in (Action.WHOLE_LESSON, Action.UNDO) if action in offers]
        right += bar.corner_controls(self, offers)
        start, end = bar.lay_bar(self, [bar.control(self, offers, action) for action in _BAR], right)
        room = FRect(0, 0, min(_TITLE_WIDTH, end - start), bar.BAR_HEIGHT).move_to(centerx=self.area.centerx)
        self.add(Drawing(room.clamp(start, 0, end - start, room.h), self._draw_title))
        heading, text = self._words()
        prompt = ""
        if isinstance(self.step, Exercise) and self._points_out:
            prompt = str(for_device(self.app, self.step.instruction))
        halts_play = self._may_go_on or self._is_won or self._is_off_course
        banner = Banner(text, self._buttons(), heading, (self._place + 1, self._count), prompt, halts_play)
        self.foot = Foot(self, banner, self.teaches)

    @property
    def caption(self) -> str:
        return tr("Learning {game}", game=tr(self.course.game.name))

    def describe(self) -> Node:
        table, step = super().describe(), self.step
        if not (isinstance(step, Look) and step.marks):
            return table
        marks = marked_in_words(self.view, [Spot(*at) for at in step.marks])
        return replace(table, children=(*table.children[:-1], marks, table.children[-1]))

    @property
    def _pointed_move(self) -> Move | None:
        return self.step.answer if isinstance(self.step, Exercise) and self._points_out else super()._pointed_move

    def _words(self) -> tuple[str, str]:
        step = self.step
        if self._is_won:
            return tr("You won"), tr("That was the last step of the lesson.")
        if self._is_done and isinstance(step, Exercise):
            is_found = not (step.is_pointed_out or self._is_revealed)
            return tr("Well found!") if is_found else tr("That's it."), self._effect() or str(step.topic.title)
        if self._is_off_course:
            way_on = tr("No harm done. Undo until this message goes, or restart the ending, and try another way.")
            return tr("This game cannot be won from here"), way_on
        if self._is_revealed and isinstance(step, Exercise):
            return str(step.topic.title), in_words([*step.topic.text, step.effect(step.answer)])
        return str(step.heading), in_words(for_device(self.app, sentence) for sentence in step.text)

    def _buttons(self) -> list[Button]:
        """Back and Next keep their places, so that a late click on Next can do nothing else."""
        offers = self.offers()
        back = self.button("", offers[Action.STEP_BACK].run, Icon.BACK)
        back.enabled, back.tip = offers[Action.STEP_BACK].enabled, Action.STEP_BACK.tip
        onward = self.button(Action.NEXT_STEP.label, self._next, Icon.FORWARD)
        onward.enabled, onward.emphasis = self._may_go_on, Emphasis.STRONG if self._may_go_on else Emphasis.PLAIN
        if self._is_off_course:
            undo = self.button_for(Action.UNDO)
            undo.emphasis = Emphasis.STRONG
            return [self.button_for(Action.RESTART), undo]
        return [*([self.button_for(Action.SHOW_ME)] if Action.SHOW_ME in offers else []), back, onward]

    def _draw_title(self, frame: Frame, rect: FRect) -> None:
        title = self.caption
        frame.text(title, (rect.centerx, 16), frame.ruler.fitted(title, ON_CLOTH.heading.sized(18), rect.w), 0.5)
        track = FRect(rect.centerx - 90, 35, 180, 4)
        frame.box(track, "#ffffff30", 2)
        if done := self._place + (self._is_done or self._is_won):
            frame.box(FRect(track.topleft, (track.w * done / self._count, track.h)), GOLD, 2)

    def _hover_words(self) -> str:
        """Nothing that would take the lesson's room, unless a preview has taken the table's."""
        if self.explainer.previews:
            return self.explainer.words
        name = self.explainer.card_name
        return name if name and self.foot.has_room_beside(name) else ""

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        if isinstance(self.step, Look):  # a ring alone is lost among so many cards
            frame.fill(_SHADE)
            board, ringed = self.board, [mark.pile for mark in self.step.marks]
            board.draw_piles(frame, ringed)
            filled = {name: board.places[name] for name in ringed if board.places[name]}
            board.markings.draw_above(frame, board.position, filled)

    def draw_overlay(self, frame: Frame) -> None:
        step, board = self.step, self.board
        if isinstance(step, Look):
            for mark in step.marks:
                ring_card(frame, board, Spot(*mark), TARGET)
        elif isinstance(step, Exercise) and self._points_out and not board.held:
            for mark in step.goals:
                ring_card(frame, board, Spot(*mark), TAKES)
            if step.answer != DEAL:
                ring_card(frame, board, Spot(*tops(step.position, [step.answer.target])[0]), TARGET)
            draw_move(frame, board, step.answer, TARGET)
        super().draw_overlay(frame)
