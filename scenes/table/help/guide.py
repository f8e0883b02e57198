"""The guided first game: it points at each move of the solution, and explains a rule when it first comes up."""

from itertools import groupby

from game.advice.lessons import Lesson, lessons_in, syllabus
from game.moves import Move
from game.play.coach import Verdict
from game.play.session import Step
from game.rules.parts.description import aim, instruction, the_cards
from scenes.table.help.hints import Hints
from scenes.table.play import Play


class Guide:
    def __init__(self, play: Play, hints: Hints) -> None:
        self._play, self._hints = play, hints
        self._step: Step = play.session.steps[play.session.cursor]  # that the advice is about
        self._move: Move | None = None
        self._lessons: list[Lesson] = []  # new with that move
        self._taught: set[Lesson] = set()
        self._syllabus: set[Lesson] | None = None
        self.introducing = not play.session.cursor  # the aim and the deck come before the first move
        play.note_help()

    def begin(self) -> None:
        self.introducing = False

    @property
    def has_more_to_teach(self) -> bool:
        return self._syllabus is None or not self._syllabus <= self._taught

    @property
    def instruction(self) -> str:
        play, coach = self._play, self._play.app.coach
        if self.introducing:
            return aim(play.game)
        if self._move:
            return str(instruction(play.game, play.session.position, self._move))
        if coach.verdict is Verdict.LOST:
            return "The game cannot be won from here. Undo takes you back."
        return "Looking for a way on from here…" if coach.busy else "No way on from here is known. Undo takes you back."

    @property
    def explanation(self) -> str:
        by_piles = groupby(self._lessons, lambda lesson: lesson.title)
        rules = [f"{title}: {' '.join(lesson.text for lesson in lessons)}" for title, lessons in by_piles]
        if self.introducing:
            return f"{the_cards(self._play.game)} Drag a card or click it to move it; hover over it to see its name."
        if self.has_more_to_teach:
            return " ".join(rules) or "Drag the card, or click it. Hover over any pile to see what it takes."
        return "You have now met every rule that this deal uses. Follow on to the win, or play on by yourself."

    def update(self) -> None:
        session, coach = self._play.session, self._play.app.coach
        if (step := session.steps[session.cursor]) is not self._step:
            self._step, self._move = step, None
            self._lessons = []
        if self.introducing:
            return
        if self._move is None:
            coach.seek()
            if line := coach.line():
                self._move = line[0]
                self._syllabus = self._syllabus or syllabus(session.game, step.position, line)
                met = lessons_in(session.game, step.position, line[0])
                self._lessons = [lesson for lesson in met if lesson not in self._taught]
        if self._move and self._hints.shown is None and self._play.board.at_rest:
            self._hints.point_at(self._move)

    def note_change(self) -> None:
        """A lesson counts as taught once the player has moved on from it."""
        if self._step is not self._play.session.steps[self._play.session.cursor]:
            self._taught.update(self._lessons)
            self.introducing = False
        self.update()
