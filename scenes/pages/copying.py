"""Puts a game on the clipboard: as a record, or as other FreeCell programs read it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.errors import BadInput, cause_in_full
from game.formats.boards import write_board
from game.messages import Message, in_words, tr
from game.play.session import Session
from scenes import clipboard
from scenes.dialog import Dialog
from scenes.scene import App
from scenes.ui.icons import Icon
from scenes.ui.widgets import Button

_ROW_HEIGHT = 76


def copy(app: App, write: Callable[[], str], done: Message) -> None:
    try:
        text = write()
    except BadInput as error:
        app.notices.say(in_words([tr("That cannot be copied."), cause_in_full(error)]))
    else:
        app.notices.say(str(done) if clipboard.put(text) else tr("The clipboard cannot be reached."))


class OtherFormatsDialog(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def build(self) -> None:
        from game.formats.freecell_games import write_solution

        session = self._session
        forms = (
            (
                tr("As a board"),
                tr("The cards as they lie now, for Freecell Solver or PySolFC."),
                partial(write_board, session.game, session.position),
                Message("The board is on the clipboard."),
            ),
            (
                tr("As standard notation"),
                tr("The deal and every move so far, written as 3a 32 7h."),
                partial(write_solution, session.steps[0].position, session.moves),
                Message("The game is on the clipboard, in standard notation."),
            ),
        )
        room = self.lay_sheet(tr("Copy for other programs"), 600, 104 + _ROW_HEIGHT * len(forms))
        buttons = []
        for place, (label, meaning, write, done) in enumerate(forms):
            rect = FRect(room.x, room.y + 8 + place * _ROW_HEIGHT, room.w * 0.42, 46)
            buttons.append(self.add(Button(rect, label, self.then(partial(copy, self.app, write, done)), Icon.COPY)))
            self.write(meaning, self.theme.body.sized(14), (rect.right + 20, rect.y + 2), room.right - rect.right - 20)
        self.focus = buttons[0]
