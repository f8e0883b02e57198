"""Shows the coach's hint: a ghost of the card makes the move."""

from pygame import Vector2

from game.moves import DEAL, Move
from game.play.coach import Hint, Verdict
from game.rules.parts.description import instruction
from scenes.board import fans
from scenes.board.board import Spot
from scenes.board.highlights import TARGET, ring_card
from scenes.table.play import Play
from scenes.ui.easing import clamp, ease_in_out
from scenes.ui.frame import Frame

PATIENCE = 0.15  # seconds that a hint waits for the solver before it is a guess
_FLIGHT_SECONDS, _FLIGHTS = 1.15, 3


class Hints:
    def __init__(self, play: Play) -> None:
        self._play, self._board = play, play.board
        self.shown: Hint | None = None
        self._waiting = False
        self._age = 0.0

    def ask(self) -> None:
        self.clear()
        self._waiting = not self._play.session.won
        self.update(0)

    def point_at(self, move: Move) -> None:
        """Show a move that is known to win, with no words."""
        self._display(Hint(move, sure=True))

    def clear(self) -> None:
        self._display(None)

    def _display(self, hint: Hint | None) -> None:
        self.shown, self._waiting, self._age = hint, False, 0
        self._play.suggested = hint.move if hint else self._play.suggested

    def update(self, seconds: float) -> bool:
        coach, busy = self._play.app.coach, self._waiting or self.shown is not None
        self._age += seconds
        if self._waiting or (self.shown and not self.shown.sure):
            coach.seek()
            if coach.verdict is Verdict.WON or (self._waiting and (self._age >= PATIENCE or not coach.busy)):
                self._show(coach.hint())
        elif self.shown is None:
            return False
        if self._age > _FLIGHT_SECONDS * _FLIGHTS:
            self.clear()
        return busy

    def _show(self, hint: Hint | None) -> None:
        play = self._play
        self._display(hint)
        if hint is None:
            play.app.notices.say("There is no hint to give: no move leads anywhere new.")
            return
        play.note_help()
        words = instruction(play.game, play.session.position, hint.move)
        if hint.sure:
            play.app.notices.say(f"{words} This leads to a win.")
        elif play.app.coach.verdict is Verdict.LOST:
            play.app.notices.say(f"A guess, since the game cannot be won from here. {words}")
        else:
            play.app.notices.say(f"A guess, since no winning line is known yet. {words}")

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
