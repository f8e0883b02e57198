"""The table during a puzzle. A move that loses is played out until it fails, and can then be tried again."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.messages import Message, tr, tr_counted
from game.moves import Move
from game.play.settings import AutoPlay
from game.play.step import Mover
from game.progress.puzzles import Puzzle, covered_cards, row_moves_are_free, simple_play
from game.progress.solving import PuzzleProgress, puzzle_session, written_moves
from game.rules.parts.description import instruction
from game.solver import Verdict
from scenes.actions import Action, Offer, Offers
from scenes.board.arrows import draw_move
from scenes.board.geometry import Geometry, table_area
from scenes.board.highlights import TARGET
from scenes.dialog import Dialog
from scenes.pages.daily import DailyDialog
from scenes.pages.openers import settings_page
from scenes.pages.puzzles import GRADES, PuzzlesDialog
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.table import bar
from scenes.table.foot import Banner, Foot, foot_height
from scenes.table.puzzle.covered import STRIP_HEIGHT, covered_nodes, draw_covered
from scenes.table.puzzle.solved import PuzzleSummary, puzzle_name
from scenes.table.scene import Manner, TableScene
from scenes.ui.frame import Frame
from scenes.ui.nodes import Node
from scenes.ui.shapes import Size
from scenes.ui.theme import ON_CLOTH
from scenes.ui.widgets import Drawing, Emphasis

_BAR = (Action.LEAVE_PUZZLE, Action.RESTART, Action.UNDO, Action.HINT, Action.RULES)
_MOST_MOVES_SHOWN = 60
_FIRST_PAUSE, _PAUSE = 1.4, 0.25  # seconds, in showing a failure


@dataclass
class _Failure:
    back_to: int  # the last place in the history that is known to be winnable
    moves: list[Move]  # still to be shown
    wait: float = _FIRST_PAUSE


class PuzzleScene(TableScene):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        self.puzzle, self._has_strip = puzzle, bool(covered_cards(puzzle.game, puzzle.start))
        self._progress = app.store.puzzle_progress().get(puzzle.id, PuzzleProgress())
        super().__init__(app, puzzle_session(puzzle, self._progress), app.stage, Manner.PRACTICE)
        self.failure: _Failure | None = None
        self._wants_hint = False
        self._hinted: Move | None = None
        self.controller.analyst.verdicts.record(0, Verdict.WON, puzzle.lines[0])
        self.board.images.prepare(puzzle.game.pack.cards())
        self._judge()

    def arrange(self, size: Size) -> None:
        self.controller.holds_cards_back = self.app.settings.auto_play is AutoPlay.ALL  # one of them might lose it
        super().arrange(size)

    def _geometry(self, size: Size) -> Geometry:
        settings = self.app.settings
        foot = foot_height(False, settings.text_size.scale) + STRIP_HEIGHT * self._has_strip
        area = table_area(size, bar.BAR_HEIGHT, foot)
        return Geometry(self.puzzle.game, self.puzzle.start, area, settings.left_handed, settings.large_index)

    # Playing

    def offers(self) -> Offers:
        app, session = self.app, self.session
        offers = {Action.PUT_BACK: Offer(self.mouse.cancel)} if self.hand.spot else {}
        if self.failure:
            offers[Action.TRY_AGAIN] = Offer(self._try_again)
        return offers | {
            Action.LEAVE_PUZZLE: Offer(self._leave_puzzle),
            Action.RESTART: Offer(partial(self._go_back, 0), session.can_undo),
            Action.UNDO: Offer(
                self._try_again if self.failure else self.controller.undo, session.can_undo and not session.won
            ),
            Action.HINT: Offer(self._ask_for_hint, not (session.won or self.failure)),
            Action.RULES: Offer(lambda: app.push(RulesDialog(app, session.game))),
            Action.SETTINGS: Offer(lambda: app.push(settings_page(app))),
            **{action: Offer(partial(self._touch_cards, run)) for action, run in self.keyboard.handlers().items()},
        }

    def _may_touch_cards(self) -> bool:
        return self.failure is None and super()._may_touch_cards()

    def _after_change(self) -> None:
        self._wants_hint, self._hinted = False, None
        if not self.failure:
            self._judge()
            self._save()
        super()._after_change()

    def _judge(self) -> None:
        """The first move's verdict is shipped. The solver gives the others'."""
        session, verdicts = self.session, self.controller.analyst.verdicts
        if session.cursor and self.puzzle.loses_at_once(session.moves[0]):
            verdicts.record(1, Verdict.LOST)
        self.controller.ask_for_search()

    def _fail(self) -> None:
        session = self.session
        moves, _ = simple_play(session.game, session.position, _MOST_MOVES_SHOWN)
        back_to = self.controller.analyst.last_winnable or 0
        while back_to and session.steps[back_to + 1].automatic:
            back_to -= 1
        self.failure = _Failure(back_to, moves)
        self._progress = replace(self._progress, mistakes=self._progress.mistakes + 1)
        self.mouse.cancel()
        self._dealing.stop()
        self.app.notices.dismiss()
        self._save()
        self.rebuild()

    def _show_failing(self, failure: _Failure, seconds: float) -> None:
        failure.wait -= seconds
        if failure.moves and failure.wait <= 0 and self.board.at_rest:
            failure.wait = _PAUSE * (self.app.tempo or 1)
            self.session.play(failure.moves.pop(0), mover=Mover.SOLVER)
            self.controller.analyst.follow()
            self.view.show_moves(self.session.cursor - 1)

    def _try_again(self) -> None:
        self._go_back(self.failure.back_to if self.failure else 0)

    def _go_back(self, place: int) -> None:
        self.failure = None
        self.controller.go_to(place)

    def _ask_for_hint(self) -> None:
        self._wants_hint = True
        self.controller.ask_for_search()

    def _give_hint(self) -> None:
        if line := self.controller.analyst.line:
            self._hinted, self._progress = line[0], replace(self._progress, hinted=True)
            self.view.say(instruction(self.session.game, self.session.position, line[0]))
            self._save()
        elif self.controller.searching:
            return
        else:
            self.view.say(Message("No way to win is known from here. Undo, and ask again."))
        self._wants_hint = False

    def update(self, seconds: float) -> bool:
        analyst, was_waiting = self.controller.analyst, self._wants_hint
        changed = super().update(seconds)
        if self.failure and self.on_top:
            self._show_failing(self.failure, seconds)
        elif not self.failure and analyst.verdict is Verdict.LOST and not self.controller.searching:
            self._fail()
            return True
        elif self._wants_hint:
            self._give_hint()
        return changed or was_waiting

    # Keeping and leaving

    def _save(self) -> None:
        session = self.session
        kept = 0 if session.won else self.failure.back_to if self.failure else session.cursor
        progress = replace(self._progress, moves=written_moves(session, kept), seconds=session.seconds)
        self.app.store.save_puzzle(self.puzzle, replace(progress, solved=session.won), session.step.move_count)

    def interrupt(self) -> None:
        super().interrupt()
        self._save()

    def leave(self) -> None:
        super().leave()
        self._save()

    def _leave_puzzle(self) -> None:
        app, puzzle = self.app, self.puzzle
        app.notices.dismiss()
        app.go.title()
        app.push(DailyDialog(app, puzzle.day) if puzzle.day else PuzzlesDialog(app, puzzle))

    def _summary(self) -> Dialog:
        return PuzzleSummary(self.app, self.puzzle, self.session, self._progress, self._leave_puzzle)

    # What shows

    def build(self) -> None:
        offers = self.all_offers()
        left, right = [bar.control(self, offers, action) for action in _BAR], bar.corner_controls(self, offers)
        start, end = bar.lay_bar(self, left, right, bar.room_wanted(self, self.view))
        end = bar.add_figures(self, self.view, end, None, with_score=False)
        self.add(Drawing(FRect(start, 0, end - start, bar.BAR_HEIGHT), self._draw_title))
        self.foot = Foot(self, self._banner(), False)

    @property
    def caption(self) -> str:
        return tr("{puzzle}, in {game}", puzzle=puzzle_name(self.puzzle), game=tr(self.puzzle.game.name))

    def describe(self) -> Node:
        table = super().describe()
        return replace(table, children=(*table.children, *covered_nodes(self.board)))

    @property
    def _pointed_move(self) -> Move | None:
        return self._hinted

    def _banner(self) -> Banner:
        if self.session.won:
            return Banner(tr("This puzzle is solved."), [self.button_for(Action.LEAVE_PUZZLE)], halts_play=True)
        if self.failure:
            again = self.button_for(Action.TRY_AGAIN)
            again.emphasis = Emphasis.STRONG
            return Banner(self._failure_in_words(self.failure), [again], halts_play=True)
        if self.session.cursor:
            return Banner(
                tr_counted("Play on. Par is {count} move.", "Play on. Par is {count} moves.", self.puzzle.par)
            )
        count = len(self.puzzle.lines)
        if row_moves_are_free(self.puzzle.game):
            task = tr_counted(
                "Find the win. Apart from moves that can be put back, only one first move leads to it.",
                "Find the win. Apart from moves that can be put back, only {count} first moves lead to it.",
                count,
            )
        else:
            task = tr_counted(
                "Find the win. Only one first move leads to it.",
                "Find the win. Only {count} first moves lead to it.",
                count,
            )
        return Banner(task)

    def _failure_in_words(self, failure: _Failure) -> str:
        if failure.moves:
            return tr("That loses. See how it goes on…")
        done, total = self.session.game.progress(self.session.position)
        return tr_counted(
            "That leaves {count} card to go, and no other way of going on wins either.",
            "That leaves {count} cards to go, and no other way of going on wins either.",
            total - done,
        )

    def _draw_title(self, frame: Frame, rect: FRect) -> None:
        name = tr(self.puzzle.game.name)
        frame.text(name, (rect.centerx, 13), frame.ruler.fitted(name, ON_CLOTH.heading.sized(18), rect.w), 0.5)
        which = tr("{puzzle} · {grade}", puzzle=puzzle_name(self.puzzle), grade=GRADES[self.puzzle.grade])
        frame.text_within(which, FRect(rect.x, 28, rect.w, 14), ON_CLOTH.small.sized(11.5), 0.5)

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        if self._has_strip:
            draw_covered(frame, self.board, FRect(0, self.foot.rect.top - STRIP_HEIGHT, self.area.w, STRIP_HEIGHT))

    def draw_overlay(self, frame: Frame) -> None:
        if self._hinted and self.on_top and not self.board.held:
            draw_move(frame, self.board, self._hinted, TARGET)
        super().draw_overlay(frame)
