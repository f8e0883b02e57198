"""Plays moves out one by one for the player to watch: the solver's, or those of a past game."""

from game.messages import Message
from game.solver import Verdict
from scenes.table.view import TableView

_SECONDS_A_MOVE = 0.6


class Watch:
    def __init__(self, view: TableView, recorded: bool) -> None:
        self._view, self._controller = view, view.controller
        self.recorded = recorded  # the moves are the session's own, to be redone
        self.paused = False
        self.risks_a_loss = not recorded and view.app.store.is_undecided(view.session)
        self._wait = 1.6 if recorded else 0.3

    @property
    def ready(self) -> bool:
        return self._view.session.can_redo if self.recorded else bool(self._controller.analyst.line)

    @property
    def hopeless(self) -> Message | None:
        """While it is not ready: why it never will be, if that is so."""
        if self._controller.analyst.verdict is Verdict.LOST:
            return Message("There is no solution to watch: the game cannot be won from here.")
        return None if self._controller.searching else Message("The solver has found no way to win from here.")

    def toggle(self) -> None:
        self.paused = not self.paused

    def step_once(self) -> None:
        self.paused = True
        self._step()

    def _step(self) -> None:
        if self.recorded:
            self._controller.redo()
        else:
            self._controller.play_solvers_move()

    def update(self, seconds: float) -> bool:
        if self.paused or not self.ready:
            return False
        self._wait -= seconds
        if self._wait <= 0 and self._view.board.at_rest:
            self._wait = _SECONDS_A_MOVE * (self._view.app.tempo or 1)
            self._step()
        return True
