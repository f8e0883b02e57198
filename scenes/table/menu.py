"""The table's menu."""

from pygame import FRect

from game.messages import Message
from scenes.actions import Action, Offer, Offers, Prompts
from scenes.dialog import Dialog
from scenes.scene import App
from scenes.ui.widgets import Button

_COLUMNS = {
    Message("This game"): (
        Action.OPTIONS,
        Action.CHOOSE_DEAL,
        Action.ENTER_LAYOUT,
        Action.LESSON,
        Action.MOVES,
        Action.WATCH,
        Action.REWIND,
        Action.REVIEW,
        Action.COPY_DEAL,
        Action.COPY_GAME,
        Action.COPY_FOR_OTHERS,
        Action.PASTE,
    ),
    Message("Elsewhere"): (
        Action.JOURNEY,
        Action.GALLERY,
        Action.CALENDAR,
        Action.DECK,
        Action.STATISTICS,
        Action.SETTINGS,
        Action.KEYS,
        Action.TITLE,
        Action.QUIT,
    ),
}


class MenuDialog(Dialog):
    def __init__(self, app: App, title: str, offers: Offers) -> None:
        super().__init__(app)
        self._title, self._table_offers = title, offers

    def offers(self) -> Offers:
        listed, table = [action for actions in _COLUMNS.values() for action in actions], self._table_offers
        offers = {each: Offer(self.then(table[each].run), table[each].enabled) for each in listed if each in table}
        return {Action.MENU: Offer(self.close), **offers}

    def prompts(self) -> Prompts:
        return {**super().prompts(), Action.MENU: None}

    def build(self) -> None:
        offers, buttons = self.offers(), []
        columns = {name: [action for action in actions if action in offers] for name, actions in _COLUMNS.items()}
        room = self.lay_sheet(self._title, 720, 149 + 49 * max(map(len, columns.values())))
        width = (room.w - 20) / 2
        for column, (heading, actions) in enumerate(columns.items()):
            x = room.x + column * (width + 20)
            self.write(str(heading), self.theme.heading, (x, room.y - 4), width)
            for row, action in enumerate(actions):
                run, enabled = offers[action]
                button = Button(FRect(x, room.y + 36 + row * 49, width, 42), action.label, run, action.icon)
                button.enabled, button.colour = enabled, self.theme.accent if enabled else ""
                button.aside = next(iter(() if self.app.pad or self.app.by_touch else action.key_names), "")
                button.group = str(heading)
                buttons.append(self.add(button))
        self.focus = buttons[0]
