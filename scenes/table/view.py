"""Shows what the controller does: the cards glide after each move, with its sounds and remarks."""

from collections.abc import Callable

from game.events import Redealt
from game.messages import Message
from game.moves import DEAL
from game.play.controller import Controller, Keeper
from game.play.session import Session
from game.play.step import Step
from game.speech.moves import change_in_words
from scenes.board.board import GLIDE_SECONDS, Board, Spot
from scenes.board.cues import Cues
from scenes.scene import App
from scenes.sound import Sound

_BETWEEN_MOVES = 0.17  # seconds, where several follow from one
_LONGEST_CHAIN = 3.0
_MOST_MOVES_SHOWN = 400


class TableView:
    """`changed` is called after every change of the session."""

    def __init__(
        self, app: App, session: Session, board: Board, changed: Callable[[], None], keeper: Keeper | None
    ) -> None:
        self.app, self.session, self.board, self.game = app, session, board, session.game
        self.cues = Cues(app.speaker, board)
        self.cues.streak = session.step.streak
        self.controller = Controller(session, self, app.settings, app.scheduler, app.deal_picker, keeper)
        self._changed = changed
        self._on_the_way: list[tuple[float, Step]] = []  # those of a chain of moves, each with when it is left

    @property
    def step_shown(self) -> Step:
        """While several moves are shown in turn, the cards are behind the session."""
        behind = (step for until, step in self._on_the_way if self.board.now < until)
        shown = next(behind, None)
        return self.session.step if shown is None or self.board.at_rest else shown

    def start(self) -> None:
        if not self.session.cursor:
            self._deal_out()
        self.board.images.prepare(self.game.pack.cards())

    def click(self, spot: Spot) -> bool:
        """Deal, or send cards to their best place, and say whether they went."""
        if self.board.deals(spot):
            return self.controller.move(DEAL)
        return bool(spot.depth) and self.controller.click(*spot)

    def review(self) -> None:
        self.app.go.review(self.session, self.controller.analyst.verdicts)

    def say(self, remark: Message) -> None:
        self.app.notices.say(str(remark))

    def refuse(self, reason: Message) -> None:
        self.board.release()
        self.say(reason)
        self.cues.sound(Sound.REFUSAL)

    def show_moves(self, start: int) -> None:
        if self.app.narrator.listening:
            self.app.narrator.say(*change_in_words(self.game, self.session.steps, start, self.session.cursor))
        self._show_from(start)
        self._after_change()

    def show_restart(self) -> None:
        self.app.narrator.say(Message("Back to the deal."))
        self.cues.clear()
        self._on_the_way = []
        self._deal_out(gather=True)
        self._after_change()

    def _after_change(self) -> None:
        self.app.notices.dismiss()
        self._changed()

    def _deal_out(self, gather: bool = False) -> None:
        position, order = self.session.position, self.session.dealing_order
        self.board.images.prepare([order[0].turned(False), *order])
        self.cues.dealing(self.board.deal(position, order, gather))

    def _show_from(self, start: int) -> None:
        steps, end, board = self.session.steps, self.session.cursor, self.board
        self._on_the_way = []
        if end < start or end - start > _MOST_MOVES_SHOWN:
            self.cues.clear(steps[end].streak)
            board.follow(self.session.position)
            self.cues.sound(Sound.PICK_UP)
            return
        pause = min(_BETWEEN_MOVES, _LONGEST_CHAIN / (end - start)) * board.tempo
        for count, (before, step) in enumerate(zip(steps[start:end], steps[start + 1 : end + 1], strict=True)):
            redealt = [name for event in step.events if isinstance(event, Redealt) for name in event.piles]
            if len(redealt) > 1 and end - start == 1:  # the rows are gathered up and laid out again
                gathered = [card for name in redealt for card in step.position.piles[name]]
                self.cues.dealing(board.deal(step.position, gathered, gather=True))
            else:
                board.follow(step.position, count * pause, step.events)
                self.cues.move(before, step, count * pause)
                if end - start > 1:
                    landing = board.now + count * pause + GLIDE_SECONDS * board.tempo / 2
                    self._on_the_way.append((landing, before))
