"""The one way through: a move changes the session, the session is saved, and the cards glide after it."""

from collections.abc import Callable

from game.analysis.choices import best_move, send_up, why_no_move
from game.moves import DEAL, Move
from game.play.session import Session
from game.play.settings import AutoPlay
from game.rules.parts.piles import Role
from scenes.board.board import Board, Spot
from scenes.board.cues import Cues
from scenes.scene import App
from scenes.sound import Sound

_BETWEEN_MOVES = 0.17  # seconds, where several follow from one
_LONGEST_CHAIN = 3.0
_MOST_MOVES_SHOWN = 400
_CLOCK_SAVED_EVERY = 10


class Play:
    """`changed` is called after every change. With `kept` off, nothing is saved."""

    def __init__(self, app: App, session: Session, board: Board, changed: Callable[[], None], kept: bool) -> None:
        self.app, self.session, self.board, self.game = app, session, board, session.game
        self.cues = Cues(app.speaker, board)
        self._changed, self._kept = changed, kept
        self._saved_seconds = session.seconds
        self.holds_cards_back = False  # none goes up by itself
        self.suggested: Move | None = None  # by a hint in this position; a click on its card follows it

    def start(self) -> None:
        if not self.session.cursor:
            self._deal_out()
        self.board.images.prepare(self.game.pack.cards())

    def save(self) -> None:
        self._saved_seconds = self.session.seconds
        if self._kept:
            self.app.store.save(self.session)

    def note_help(self) -> None:
        self.session.helped = True
        self.save()

    def tick(self, seconds: float) -> None:
        self.session.tick(seconds)
        if self.session.seconds - self._saved_seconds > _CLOCK_SAVED_EVERY:
            self.save()

    def refuse(self, reason: str) -> None:
        self.board.release()
        self.app.notices.say(reason)
        self.cues.sound(Sound.REFUSAL)

    def move(self, move: Move, by_solver: bool = False) -> bool:
        if reason := self.game.refusal(self.session.position, move):
            self.refuse(reason)
            return False
        before = self.session.position.piles
        self._make([move], by_solver)
        if self.session.position.piles == before:
            self.app.notices.say("That redeal changed nothing. Move a card first.")
        return True

    def deal(self) -> bool:
        return self.move(DEAL)

    def click(self, spot: Spot) -> bool:
        """Send cards to their best place, and say whether they went."""
        position = self.session.position
        if spot.pile == self.board.geometry.deal_spot:
            return self.deal()
        if not spot.depth:
            return False
        if self.suggested and (self.suggested.source, self.suggested.count) == spot:
            return self.move(self.suggested)
        if move := best_move(self.game, position, *spot):
            return self.move(move)
        self.refuse(str(why_no_move(self.game, position, *spot)))
        return False

    def send_up(self) -> None:
        if moves := send_up(self.game, self.session.position):
            self._make(moves)
        else:
            self.refuse("No card is ready to go up by itself just now.")

    def undo(self) -> None:
        self._travel(self.session.undo)

    def redo(self) -> None:
        self._travel(self.session.redo)

    def go_to(self, cursor: int) -> None:
        self._travel(lambda: self.session.go_to(cursor))

    def restart(self) -> None:
        self.session.restart()
        self.cues.clear()
        self._deal_out(gather=True)
        self._after_change()

    def _deal_out(self, gather: bool = False) -> None:
        position, order = self.session.position, self.game.dealing_order(self.session.number)
        self.board.images.prepare([order[0].turned(False), *order])
        self.cues.dealing(self.board.deal(position, order, gather))

    def _make(self, moves: list[Move], by_solver: bool = False) -> None:
        start = self.session.cursor
        mode = AutoPlay.OFF if self.holds_cards_back else self.app.settings.auto_play
        self.app.coach.play_together(self.session, moves, mode)
        self.session.watched |= by_solver and self.session.won
        self._show_from(start)
        self._after_change()

    def _travel(self, change: Callable[[], None]) -> None:
        start = self.session.cursor
        change()
        if self.session.cursor != start:
            self._show_from(start)
            self._after_change()

    def _after_change(self) -> None:
        self.suggested = None
        self.save()
        self.app.coach.follow(self.session)
        self.app.notices.dismiss()
        self._changed()

    def _show_from(self, start: int) -> None:
        steps, end, board = self.session.steps, self.session.cursor, self.board
        if end < start or end - start > _MOST_MOVES_SHOWN:
            self.cues.clear()
            board.follow(self.session.position)
            self.cues.sound(Sound.PICK_UP)
            return
        pause = min(_BETWEEN_MOVES, _LONGEST_CHAIN / (end - start)) * board.tempo
        for count, (before, step) in enumerate(zip(steps[start:end], steps[start + 1 : end + 1], strict=True)):
            if step.move == DEAL and "stock" not in self.game.piles and end - start == 1:
                gathered = [card for name in self.game.names(Role.ROW) for card in step.position.piles[name]]
                self.cues.dealing(board.deal(step.position, gathered, gather=True))
            elif step.move:
                board.follow(step.position, count * pause)
                self.cues.move(before.position, step.move, step.position, count * pause)
