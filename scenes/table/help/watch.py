"""Plays moves out one by one for the player to watch: the solver's, or those of a past game."""

from game.play.coach import Verdict
from scenes.table.play import Play

_SECONDS_A_MOVE = 0.6


class Watch:
    def __init__(self, play: Play, recorded: bool) -> None:
        self._play = play
        self.recorded = recorded  # the moves are the session's own, to be redone
        self.paused = False
        self._wait = 1.6 if recorded else 0.3

    @property
    def ready(self) -> bool:
        return self._play.session.can_redo if self.recorded else bool(self._play.app.coach.line())

    @property
    def hopeless(self) -> str:
        """Why there will be nothing to watch, if that is so."""
        coach = self._play.app.coach
        if self.recorded or self.ready:
            return ""
        coach.seek()
        if coach.verdict is Verdict.LOST:
            return "There is no solution to watch: the game cannot be won from here."
        return "" if coach.busy else "The solver has found no way to win from here."

    def toggle(self) -> None:
        self.paused = not self.paused

    def step_once(self) -> None:
        self.paused = True
        self._step()

    def _step(self) -> None:
        play = self._play
        if self.recorded:
            play.redo()
        elif line := play.app.coach.line():
            play.note_help()
            play.move(line[0], by_solver=True)

    def update(self, seconds: float) -> bool:
        if self.paused or not self.ready:
            return False
        self._wait -= seconds
        if self._wait <= 0 and self._play.board.at_rest:
            self._wait = _SECONDS_A_MOVE * (self._play.app.tempo or 1)
            self._step()
        return True
