"""The settings, in pages, beside a preview. Each takes effect, and is kept, as it is chosen."""

from functools import partial

from pygame import FRect

from game.messages import tr
from scenes.actions import Offers, tab_offers
from scenes.device_words import for_device
from scenes.dialog import Dialog
from scenes.pages.setting_kinds import CONTROL_HEIGHT, Row
from scenes.pages.setting_looks import Faces
from scenes.pages.setting_preview import Preview
from scenes.pages.setting_rows import PAGES
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.widgets import Button, Drawing, Emphasis, Label, State, Widget

_PREVIEW_SIZE = (384, 300)
_LABEL_WIDTH, _TAB_HEIGHT, _ROW_GAP = 190, 40, 14


class SettingsDialog(Dialog):
    def __init__(self, app: App, page: str = "cards") -> None:
        super().__init__(app)
        self._page = page
        self._preview = Preview(app)
        self._rows: dict[Widget, Row] = {}  # by each of its controls
        self._bands: list[tuple[FRect, Row]] = []
        self._explained: Row | None = None

    def offers(self) -> Offers:
        return tab_offers(list(PAGES), self._page, self._turn_to)

    def _turn_to(self, page: str) -> None:
        self._page, self._explained, self.focus = page, None, None
        self.scroller.to_top()
        self.rebuild()

    def rebuild(self) -> None:
        """Keep the focus on its control, which a change in the size of text moves."""
        focus = self.focus
        row = self._rows.get(focus) if focus else None
        place = self._controls_of(row).index(focus) if focus and row else 0
        super().rebuild()
        if place < len(controls := self._controls_of(row)):
            self.focus = controls[place]

    def _controls_of(self, row: Row | None) -> list[Widget]:
        return [widget for widget, its_row in self._rows.items() if its_row is row]

    def build(self) -> None:
        room = self.lay_sheet(tr("Settings"), 1220, 620)
        self._lay_tabs(FRect(room.topleft, (room.w, _TAB_HEIGHT)))
        top = room.y + _TAB_HEIGHT + 24
        picture = FRect((room.right - _PREVIEW_SIZE[0], top), _PREVIEW_SIZE)
        self.add(Drawing(picture, self._preview.draw))
        self.add(Drawing(FRect(picture.x, picture.bottom + 10, picture.w, 130), self._draw_meaning))
        rows = FRect(room.x, top, picture.x - 36 - room.x, room.bottom - top - 26)
        self.scroller.window = FRect(rows.x - 8, rows.y - 8, rows.w + 34, rows.h + 8)
        self._lay_rows(rows)
        where = tr("Your games are kept in {folder}", folder=self.app.store.folder)
        style = self.ruler.fitted(where, self.theme.small, rows.w)
        with self.read_as(where, announced=False):
            self.write(self.ruler.shorten(where, style, rows.w), style, (room.x, room.bottom - 16), rows.w)

    def _lay_tabs(self, room: FRect) -> None:
        width = room.w / len(PAGES)
        for place, (page, (name, _)) in enumerate(PAGES.items()):
            rect = FRect(room.x + place * width, room.y, width, room.h)
            tab = self.add(Button(rect, str(name), partial(self._turn_to, page), emphasis=Emphasis.BARE, size=16))
            tab.icon = Icon.GLOBE if page == "language" else None  # for a player who cannot read the others
            tab.chosen = page == self._page
            if tab.chosen:
                tab.emphasis, self.focus = Emphasis.STRONG, tab
        self.add_box(FRect(room.x, room.bottom + 6, room.w, 1), self.theme.line)

    def _lay_rows(self, room: FRect) -> None:
        self._rows, self._bands, top = {}, [], room.y
        for row in PAGES[self._page][1]:
            if not row.shown(self.app):
                continue
            label = Label.wrapped(self.ruler, str(row.label), self.theme.body, (room.x, top), _LABEL_WIDTH - 8)
            label.rect.y += max(CONTROL_HEIGHT - label.rect.h, 0) / 2
            controls = row.controls(self, FRect(room.x + _LABEL_WIDTH, top, room.w - _LABEL_WIDTH, CONTROL_HEIGHT))
            with self.grouped(str(row.label), str(for_device(self.app, row.meaning))):
                for widget in (label, *controls):
                    self.add(widget, scrolled=True)
            self._rows |= dict.fromkeys(controls, row)
            band = label.rect.unionall([widget.rect for widget in controls])
            self._bands.append((band, row))
            top = band.bottom + _ROW_GAP

    def _row_looked_at(self) -> Row | None:
        if self.app.keyboard_in_use:
            return self._rows.get(self.focus) if self.focus else None
        if not self.scroller.window.collidepoint(self.pointer):
            return None
        point = (self.pointer[0], self.pointer[1] + self.scroller.offset)
        return next((row for band, row in self._bands if band.collidepoint(point)), None)

    def update(self, seconds: float) -> bool:
        before = self._explained
        self._explained = self._row_looked_at() or before
        if isinstance(self._explained, Faces):
            self._preview.deck = self._explained.deck
        return any([super().update(seconds), self._preview.update(seconds), self._explained is not before])

    def _draw_meaning(self, frame: Frame, rect: FRect) -> None:
        """Of the row last looked at. A choice that is a picture is named too, since a tooltip needs the pointer."""
        row = self._explained or self._bands[0][1]
        named = self.focus.tip if self.app.keyboard_in_use and self.focus and self.focus in self._rows else ""
        text = "\n".join(filter(None, (named, str(for_device(self.app, row.meaning)))))
        style = self.theme.body.sized(14).inked(self.theme.quiet)
        title = Label.wrapped(frame.ruler, str(row.label), self.theme.label, rect.topleft, rect.w)
        for label in title, Label.wrapped(frame.ruler, text, style, title.rect.bottomleft, rect.w):
            label.draw(frame, self.theme, State())
