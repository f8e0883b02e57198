"""Finished suits that are held back. They glow, and the player is asked before sending one up by hand."""

from game.analysis.whole_suits import waiting_suits
from game.messages import Message
from game.moves import Move
from game.play.step import Step
from game.rules.parts.foundations import WholeSuit
from game.rules.parts.piles import Role
from scenes.board.board import Spot
from scenes.board.highlights import TARGET, ring_run
from scenes.sound import Sound
from scenes.table.view import TableView
from scenes.ui.frame import Frame


class WaitingSuits:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self._step: Step | None = None  # that the rest is about
        self._risks: dict[str, Message] = {}
        self._lengths: dict[str, int] = {}
        self._asked_about: Move | None = None

    def _follow(self) -> None:
        game, step = self._view.game, self._view.session.step
        if step is not self._step:
            found = waiting_suits(game, step.position) if game.find(WholeSuit) else {}
            self._risks = {move.source: risk for move, risk in found.items()}
            self._lengths = {move.source: move.count for move in found}
            self._step, self._asked_about = step, None

    @property
    def risks(self) -> dict[str, Message]:
        """Why each is held back, by its row."""
        self._follow()
        return self._risks

    @property
    def question(self) -> Message | None:
        """The risk of the move that the player has yet to confirm."""
        self._follow()
        return self._risks[self._asked_about.source] if self._asked_about else None

    def asks_about(self, move: Move) -> bool:
        """Whether the move must wait for an answer. To try it a second time is an answer."""
        view = self._view
        if move.source not in self.risks or view.game.piles[move.target].role is not Role.FOUNDATION:
            return False
        if view.game.objection(view.session.position, move):
            return False
        if self._asked_about and self._asked_about.source == move.source:
            return False
        self._asked_about = move
        view.board.release()
        view.app.notices.dismiss()
        view.cues.sound(Sound.REFUSAL)
        return True

    def keep(self) -> None:
        self._asked_about = None

    def send_anyway(self) -> None:
        if self._asked_about:
            self._view.controller.move(self._asked_about)

    def draw(self, frame: Frame) -> None:
        self._follow()
        if self._view.board.at_rest:
            for row, length in self._lengths.items():
                ring_run(frame, self._view.board, Spot(row, length), TARGET)
