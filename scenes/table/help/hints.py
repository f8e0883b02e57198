"""Shows a hint: a ghost of the card makes the move."""

from pygame import Vector2

from game.messages import Message
from game.moves import DEAL
from game.play.controller import Hint
from game.rules.parts.description import instruction
from game.solver import Verdict
from scenes.board import fans
from scenes.board.board import Spot
from scenes.board.highlights import TARGET, ring_card
from scenes.table.view import TableView
from scenes.ui.easing import clamp, ease_in_out
from scenes.ui.frame import Frame

PATIENCE = 0.15  # seconds that a hint waits for the solver before it is a guess
_FLIGHT_SECONDS, _FLIGHTS = 1.15, 3


class Hints:
    def __init__(self, view: TableView) -> None:
        self._view, self._board = view, view.board
        self.shown: Hint | None = None
        self._waiting = False
        self._age = 0.0

    def ask(self) -> None:
        self.clear()
        self._waiting = True
        self.update(0)

    def clear(self) -> None:
        self.display(None)

    def display(self, hint: Hint | None) -> None:
        """With no words."""
        self.shown, self._waiting, self._age = hint, False, 0

    def update(self, seconds: float) -> bool:
        controller, busy = self._view.controller, self._waiting or self.shown is not None
        self._age += seconds
        if self._waiting or (self.shown and not self.shown.sure):
            controller.ask_for_search()
            waited_enough = self._waiting and (self._age >= PATIENCE or not controller.searching)
            if controller.analyst.verdict is Verdict.WON or waited_enough:
                self._show(controller.hint())
        elif self.shown is None:
            return False
        if self._age > _FLIGHT_SECONDS * _FLIGHTS:
            self.clear()
        return busy

    def _show(self, hint: Hint | None) -> None:
        view = self._view
        self.display(hint)
        if hint is None:
            view.say(Message("There is no hint to give: no move leads anywhere new."))
            return
        move = instruction(view.game, view.session.position, hint.move)
        if hint.sure:
            view.say(Message("{move} This leads to a win.", move=move))
        elif view.controller.analyst.verdict is Verdict.LOST:
            view.say(Message("A guess, since the game cannot be won from here. {move}", move=move))
        else:
            view.say(Message("A guess, since no winning line is known yet. {move}", move=move))

    def draw(self, frame: Frame) -> None:
        board = self._board
        if self.shown is None or board.held:
            return
        source, target, count = self.shown.move
        if self.shown.move == DEAL:
            ring_card(frame, board, Spot(board.geometry.deal_spot or "", 1), TARGET)
            return
        ring_card(frame, board, Spot(source, count), TARGET)
        cards, flown = board.position.piles[source][-count:], self._age % _FLIGHT_SECONDS / _FLIGHT_SECONDS
        ends = fans.places(board.geometry, target, board.position.piles[target] + cards)[-count:]
        share = ease_in_out(clamp(flown / 0.65)) if board.tempo else 1
        alpha = round(190 * clamp((1 - flown) / 0.15)) if board.tempo else 150
        for card, start, end in zip(cards, board.places[source][-count:], ends, strict=True):
            corner = Vector2(start[:2]).lerp(end[:2], share) - Vector2(board.images.margin)
            frame.put(board.images.image(card), corner.x, corner.y, alpha)
        ring_card(frame, board, Spot(target, min(len(board.places[target]), 1)), TARGET)
