"""What the mouse and the keys do, and on further pages a controller and a finger, and the keys that read aloud."""

from enum import Enum
from functools import partial

from pygame import FRect

from game.messages import Message, series, tr
from scenes.actions import Action, Offer, Offers, Topic, tab_offers
from scenes.dialog import Dialog
from scenes.pages.device_help import Row, Section, device_columns
from scenes.pages.glossary import GlossaryDialog
from scenes.scene import App
from scenes.ui.pad_glyphs import button_name, draw_glyphs, glyphs_width
from scenes.ui.pads import Make, PadButton
from scenes.ui.widgets import Drawing


class _Tab(Enum):
    KEYS = Message("Mouse and keys")
    DEVICES = Message("Controller and touch")
    READING = Topic.READING.value


_MOUSE = (
    (Message("Drag", context="with the mouse"), Message("Move a card or a run")),
    (Message("Click", context="with the mouse"), Message("Send a card to its best place")),
    (Message("Hold the stock"), Action.DEAL_ON.meaning),
    (Message("Right click"), Action.SEND_UP.meaning),
    (Message("Hover", context="with the mouse"), Message("Name a card, or explain a pile")),
)
_ARROWS = [Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN]


def _row(action: Action, most_keys: int = 2) -> Row:
    return str(series(action.key_names[:most_keys])), action.meaning


def _section(topic: Topic) -> Section:
    rows: list[Row] = [(tr("Arrows", context="keys"), Action.LEFT.meaning)] if topic is Action.LEFT.value.topic else []
    listed = [action for action in Action if action.value.topic is topic and action not in _ARROWS]
    return topic.value, rows + [_row(action) for action in listed]


def _key_columns() -> list[list[Section]]:
    mouse: Section = Message("Mouse"), [(str(gesture), meaning) for gesture, meaning in _MOUSE]
    return [
        [mouse, _section(Topic.CARDS)],
        [_section(Topic.DEAL), _section(Topic.SHARING), _section(Topic.GAMES)],
        [_section(Topic.HELP), _section(Topic.WINDOW)],
    ]


def _reading_columns() -> list[list[Section]]:
    rows = {action: _row(action) for action in Action if action.value.topic is Topic.READING}
    anywhere = (Action.SPEECH, Action.READ_ALL, Action.READ_ON, Action.READ_BACK, Action.REPEAT)
    menus = (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, Action.CHOOSE, Action.CLOSE, Action.NEXT_TAB)
    lesson = (Action.NEXT_STEP, Action.STEP_BACK, Action.SHOW_ME, Action.LEAVE_LESSON)
    helps = (Action.HINT, Action.MOVES, Action.RULES, Action.LESSON, Action.REWIND)
    return [
        [
            (Message("On every screen"), [rows[action] for action in anywhere]),
            (Message("In menus"), [_row(action, most_keys=1) for action in menus]),
        ],
        [_section(Topic.CARDS), (Message("In a lesson"), [_row(action, most_keys=1) for action in lesson])],
        [
            (Message("At the table"), [row for action, row in rows.items() if action not in anywhere]),
            (Topic.HELP.value, [_row(action) for action in helps]),
        ],
    ]


_COLUMNS = {_Tab.KEYS: _key_columns, _Tab.DEVICES: device_columns, _Tab.READING: _reading_columns}


class HelpDialog(Dialog):
    _key_style = Dialog.theme.label.sized(13)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = _Tab.DEVICES if app.pad or app.by_touch else _Tab.READING if app.narrator.listening else _Tab.KEYS

    def offers(self) -> Offers:
        glossary = Offer(lambda: self.app.push(GlossaryDialog(self.app)))
        return {Action.GLOSSARY: glossary, **tab_offers(list(_Tab), self._tab, self._turn)}

    def _turn(self, tab: _Tab) -> None:
        self._tab = tab
        self.scroller.to_top()
        self.rebuild()

    def build(self) -> None:
        room = self.lay_sheet(str(self._tab.value), 1220, 684)
        self.scroller.window = room.inflate(24, 16)
        others = [self.button(str(tab.value), partial(self._turn, tab)) for tab in _Tab if tab is not self._tab]
        self.line_up([*others, self.button_for(Action.GLOSSARY)], (self.sheet.right - 76, self.sheet.y + 26), 1)
        columns = _COLUMNS[self._tab]()
        width = room.w / len(columns)
        for column, sections in enumerate(columns):
            x, y = room.x + column * width, room.y - 4
            keys = [keys for _, rows in sections for keys, _ in rows]
            key_width = max(map(self._width, keys))
            for heading, rows in sections:
                y = self.write(str(heading), self.theme.heading, (x, y), width, scrolled=True) + 3
                for row in rows:
                    y = self._add_row(row, FRect(x, y, width - 12, 25), key_width)
                y += 10

    def _width(self, keys: str | list[PadButton]) -> float:
        return self.ruler.width(keys, self._key_style) + 22 if isinstance(keys, str) else glyphs_width(keys)

    def _add_keys(self, keys: str | list[PadButton], rect: FRect) -> None:
        if isinstance(keys, str):
            self.add_box(rect, self.theme.control, 6, self.theme.line, scrolled=True)
            top = rect.centery - self.ruler.line_height(self._key_style) / 2
            self.write(keys, self._key_style, (rect.x, top), rect.w, 0.5, scrolled=True)
        else:
            at = rect.right - glyphs_width(keys), rect.centery
            self.add(
                Drawing(rect, lambda frame, _: draw_glyphs(frame, keys, self.app.pad or Make.XBOX, at)), scrolled=True
            )

    def _add_row(self, row: Row, rect: FRect, key_width: float) -> float:
        keys, meaning = row
        corner = rect.x + key_width + 12, rect.centery - self.ruler.line_height(self.theme.body) / 2
        named = keys if isinstance(keys, str) else series(button_name(key, self.app.pad or Make.XBOX) for key in keys)
        with self.read_as(tr("{keys}: {meaning}", keys=named, meaning=meaning)):
            self._add_keys(keys, FRect(rect.topleft, (key_width, rect.h)))
            bottom = self.write(str(meaning), self.theme.body, corner, rect.right - corner[0], scrolled=True)
        return max(bottom, rect.bottom) + 5
