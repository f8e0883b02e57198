"""The guided first game: it points at each move of the solution, and explains a rule when it first comes up."""

from itertools import groupby

from game.advice.lessons import Lesson, lessons_in, syllabus
from game.messages import tr
from game.play.controller import Hint
from game.play.step import Step
from game.rules.parts.description import aim, instruction, the_cards
from game.solver import Verdict
from scenes.table.help.hints import Hints
from scenes.table.view import TableView


class Guide:
    def __init__(self, view: TableView, hints: Hints) -> None:
        self._view, self._hints = view, hints
        self._step: Step = view.session.step  # that the advice is about
        self._hint: Hint | None = None
        self._lessons: list[Lesson] = []  # new with that move
        self._taught: set[Lesson] = set()
        self._syllabus: set[Lesson] | None = None
        self.introducing = not view.session.cursor  # the aim and the deck come before the first move

    def begin(self) -> None:
        self.introducing = False

    @property
    def has_more_to_teach(self) -> bool:
        return self._syllabus is None or not self._syllabus <= self._taught

    @property
    def instruction(self) -> str:
        view = self._view
        if self.introducing:
            return str(aim(view.game))
        if self._hint:
            return str(instruction(view.game, view.session.position, self._hint.move))
        if view.controller.analyst.verdict is Verdict.LOST:
            return tr("The game cannot be won from here. Undo takes you back.")
        if view.controller.searching:
            return tr("Looking for a way on from here…")
        return tr("No way on from here is known. Undo takes you back.")

    @property
    def explanation(self) -> str:
        if self.introducing:
            return tr(
                "{cards} Drag a card or click it to move it; hover over it to see its name.",
                cards=the_cards(self._view.game),
            )
        if not self.has_more_to_teach:
            return tr("You have now met every rule that this deal uses. Follow on to the win, or play on by yourself.")
        rules = [
            tr("{piles}: {rules}", piles=title, rules=" ".join(str(lesson.text) for lesson in lessons))
            for title, lessons in groupby(self._lessons, lambda lesson: lesson.title)
        ]
        return " ".join(rules) or tr("Drag the card, or click it. Hover over any pile to see what it takes.")

    def update(self) -> None:
        session, controller = self._view.session, self._view.controller
        if session.step is not self._step:
            self._step, self._hint = session.step, None
            self._lessons = []
        if self.introducing:
            return
        if self._hint is None and (hint := controller.guide_onward()):
            self._hint = hint
            self._syllabus = self._syllabus or syllabus(session.game, session.position, controller.analyst.line or ())
            met = lessons_in(session.game, session.position, hint.move)
            self._lessons = [lesson for lesson in met if lesson not in self._taught]
        if self._hint and self._hints.shown is None and self._view.board.at_rest:
            self._hints.display(self._hint)

    def note_change(self) -> None:
        """A lesson counts as taught once the player has moved on from it."""
        if self._step is not self._view.session.step:
            self._taught.update(self._lessons)
            self.introducing = False
        self.update()
