"""A player's way through one lesson. The place, and whether it was finished, are kept in the settings."""

from collections.abc import Callable

from game.lessons.lesson import learnt_relatives, lesson_steps
from game.lessons.steps import Ending, LessonStep
from game.moves import Move
from game.play.automatic import finishing_moves
from game.play.session import Session
from game.play.settings import Settings
from game.rules import Game


class Course:
    def __init__(
        self, game: Game, settings: Settings, save: Callable[[], object], finished: Callable[[], object] | None = None
    ) -> None:
        self.game = game.with_options({})
        self._settings, self._save, self._finished = settings, save, finished
        self.steps = lesson_steps(game, self._taken_as_learnt)
        left_at = settings.lesson_places.get(game.id)
        self.place = next((place for place, step in enumerate(self.steps) if step.id == left_at), 0)

    @property
    def _taken_as_learnt(self) -> list[str]:
        return [] if self.game.id in self._settings.whole_lessons else self._settings.lessons_finished

    @property
    def is_shortened(self) -> bool:
        """It leaves out what the lesson of a relative has taught."""
        return bool(learnt_relatives(self.game, self._taken_as_learnt))

    @property
    def step(self) -> LessonStep:
        return self.steps[self.place]

    def session(self) -> Session:
        """For the present step. It has no slot, so it is neither saved nor counted."""
        session = Session(self.game, 1, start=self.step.position)
        session.slot = None
        return session

    def go_to(self, place: int) -> None:
        self.place = place
        self._settings.lesson_places[self.game.id] = self.step.id
        self._save()

    def take_whole(self) -> None:
        self._settings.whole_lessons = [*self._settings.whole_lessons, self.game.id]
        self.steps = lesson_steps(self.game)
        self.go_to(0)

    def finish(self) -> None:
        settings, game_id = self._settings, self.game.id
        settings.lessons_finished = list(dict.fromkeys([*settings.lessons_finished, game_id]))
        settings.whole_lessons = [other for other in settings.whole_lessons if other != game_id]
        settings.lesson_places.pop(game_id, None)
        self._save()
        if self._finished:
            self._finished()


def line_to_the_win(game: Game, ending: Ending) -> tuple[Move, ...]:
    """With the moves that make themselves at its end."""
    position = ending.position
    for move in ending.line:
        position = game.play(position, move)
    return (*ending.line, *(finishing_moves(game, position) or ()))
