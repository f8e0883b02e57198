"""The table's menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.formats.records import write_record
from game.play.recording import record_of
from game.play.session import Session
from game.storage import statistics_key
from scenes import clipboard
from scenes.page import Dialog
from scenes.pages.deal_number import DealNumberDialog
from scenes.pages.decks import DecksDialog
from scenes.pages.help import HelpDialog
from scenes.pages.options import OptionsDialog
from scenes.pages.settings import SettingsDialog
from scenes.pages.statistics import StatisticsDialog
from scenes.scene import App, Scene
from scenes.table.help.assistance import Assistance
from scenes.ui.icons import Icon
from scenes.ui.widgets import Button

_Entry = tuple[str, Icon, str, Callable[[], object]]


def copy_game(app: App, session: Session, with_moves: bool) -> None:
    if clipboard.put(write_record(record_of(session, with_moves))):
        app.notices.say(f"The {'whole game' if with_moves else 'deal'} is on the clipboard, ready to share.")
    else:
        app.notices.say("The clipboard cannot be reached.")


class MenuDialog(Dialog):
    def __init__(self, app: App, session: Session, assistance: Assistance) -> None:
        super().__init__(app)
        self._session, self._assistance = session, assistance

    def _opener(self, dialog: Callable[..., Scene], *arguments: object) -> Callable[[], None]:
        return lambda: self.app.push(dialog(self.app, *arguments))

    def _columns(self) -> dict[str, list[_Entry]]:
        app, session, game = self.app, self._session, self._session.game
        options = (
            [("Game options", Icon.SETTINGS, "", self._opener(OptionsDialog, game, session))] if game.offers else []
        )
        return {
            "This game": [
                *options,
                ("Choose a deal", Icon.NUMBER, "G", self._opener(DealNumberDialog, session)),
                ("Guided game", Icon.HINT, "T", partial(app.go.guide, game)),
                ("Watch the solution", Icon.WATCH, "W", self._assistance.start_watching),
                ("Rewind a lost game", Icon.REWIND, "R", self._assistance.rewind),
                ("Copy the deal", Icon.COPY, "Ctrl+C", partial(copy_game, app, session, False)),
                ("Copy the whole game", Icon.COPY, "Ctrl+Shift+C", partial(copy_game, app, session, True)),
                ("Paste a game", Icon.PASTE, "Ctrl+V", app.go.paste),
            ],
            "Elsewhere": [
                ("All games", Icon.GAMES, "", app.go.gallery),
                ("About this deck", Icon.CARDS, "", self._opener(DecksDialog, game.pack.deck)),
                ("Statistics", Icon.STATISTICS, "", self._opener(StatisticsDialog, statistics_key(game))),
                ("Settings", Icon.SETTINGS, "", self._opener(SettingsDialog)),
                ("Mouse and keys", Icon.KEYBOARD, "K", self._opener(HelpDialog)),
                ("Title screen", Icon.HOME, "", app.go.title),
                ("Quit", Icon.QUIT, "Ctrl+Q", app.quit),
            ],
        }

    def build(self) -> None:
        columns, buttons = self._columns(), []
        room = self.lay_sheet(self._session.game.name, 720, 149 + 49 * max(map(len, columns.values())))
        width = (room.w - 20) / 2
        for column, (heading, entries) in enumerate(columns.items()):
            x = room.x + column * (width + 20)
            self.write(heading, self.theme.heading, (x, room.y - 4), width)
            for row, (label, icon, key, action) in enumerate(entries):
                rect = FRect(x, room.y + 36 + row * 49, width, 42)
                buttons.append(
                    self.add(Button(rect, label, self.then(action), icon, aside=key or " ", colour=self.theme.accent))
                )
        self.focus = buttons[0]
