"""The solver's help at the table: hints and watching; and the offer of a lesson."""

from game.play.session import Session
from scenes.table.help.hints import Hints
from scenes.table.help.watch import Watch
from scenes.table.view import TableView
from scenes.ui.frame import Frame


class Assistance:
    def __init__(self, view: TableView) -> None:
        self._view, self._app, self._controller = view, view.app, view.controller
        self.hints = Hints(view)
        self.watch: Watch | None = None
        self.offers_lesson = False
        self.left_deal: Session | None = None  # the unfinished deal that this one is about to replace

    @property
    def replaying(self) -> bool:
        return self.watch is not None and self.watch.recorded

    @property
    def can_go_back(self) -> bool:
        """To the deal that this one replaced, which is kept until the player moves in this one."""
        return self.left_deal is not None and not (self._view.session.can_undo or self._controller.has_played)

    @property
    def state(self) -> object:
        """Changes whenever the bar or the banner would."""
        controller, watch = self._controller, self.watch
        return (
            (controller.standing, controller.analyst.stuck, self.offers_lesson),
            bool(controller.session.help),
            watch and (watch.reason, watch.paused, watch.warns, self._app.settings.watch_speed),
        )

    def start_watching(self) -> None:
        self.withdraw_lesson()
        self.hints.clear()
        self._app.notices.dismiss()
        self.watch = self.watch or Watch(self._view, recorded=False)

    def take_over(self) -> None:
        self.watch = None

    def withdraw_lesson(self) -> None:
        self.offers_lesson = False

    def undo(self) -> None:
        if self.left_deal and self.can_go_back:
            self._app.go.take_up(self.left_deal)
            return
        if self.watch:
            self.watch.paused = True
        self._controller.undo()

    def note_change(self) -> None:
        self.hints.follow()
        if self.watch:
            self.watch.forget_move()
        self.offers_lesson = False
        if self._view.session.won and not self.replaying:
            self.watch = None

    def update(self, seconds: float) -> bool:
        changed = self.hints.update(seconds) | (self.watch is not None and self.watch.update(seconds))
        if self.watch and (reason := self.watch.hopeless):
            self.watch = None
            self._view.say(reason)
        return changed

    def draw(self, frame: Frame) -> None:
        (self.watch or self.hints).draw(frame)
