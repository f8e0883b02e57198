"""Every game's figures in one table, sorted by any column."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.messages import Message, series, tr
from game.rules import GAMES
from game.storage.statistics import Statistics, StatisticsKey, statistics_key
from game.wording import folded, percentage
from scenes.dialog import Dialog
from scenes.pages.statistics.tab import NO_FIGURE, Tab, draw_cell, number_text, time_text
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.nodes import Kind, Node
from scenes.ui.text import Ruler
from scenes.ui.theme import Theme
from scenes.ui.widgets import Button, Emphasis, State, draw_focus

_NAME_WIDTH, _PITCH = 280, 32


class _Column(NamedTuple):
    heading: Message
    value: Callable[[Statistics], float | None]
    text: Callable[[float | None], str] = number_text
    least_first: bool = False


def _share_text(share: float | None) -> str:
    return NO_FIGURE if share is None else percentage(share)


_COLUMNS = (
    _Column(Message("Played", context="count of deals"), lambda figures: figures.played),
    _Column(Message("Won", context="count of deals"), lambda figures: figures.won),
    _Column(Message("With help"), lambda figures: figures.helped_wins),
    _Column(Message("Win rate"), lambda each: each.won / each.finished if each.finished else None, _share_text),
    _Column(Message("Best streak"), lambda figures: figures.best_streak),
    _Column(Message("Best time"), lambda figures: figures.best_time, time_text, least_first=True),
    _Column(Message("Fewest moves"), lambda figures: figures.fewest_moves, least_first=True),
    _Column(Message("Best score"), lambda figures: figures.best_score),
)


def _cells(row: FRect) -> list[FRect]:
    """The name's, and then one for each column."""
    width = (row.w - _NAME_WIDTH) / len(_COLUMNS)
    figures = [FRect(row.x + _NAME_WIDTH + place * width, row.y, width, row.h) for place in range(len(_COLUMNS))]
    return [FRect(row.topleft, (_NAME_WIDTH, row.h)), *figures]


@dataclass(eq=False)
class GameRow(Button):
    figures: Statistics | None = None

    def describe(self, ruler: Ruler) -> Node:
        values = [(column, column.value(self.figures)) for column in _COLUMNS] if self.figures else []
        cells = [
            Message("{name}: {figure}", name=column.heading, figure=column.text(value))
            for column, value in values
            if value is not None
        ]
        return Node(Kind.BUTTON, self.label, str(series(cells)) if cells else tr("Not played"))

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        frame.box(self.rect, theme.hover if state.hovered else theme.control + "90", 6)
        style = theme.body.sized(13).inked(theme.text if self.figures else theme.quiet)
        name, *cells = _cells(self.rect)
        draw_cell(frame, self.label, name.inflate(-24, 0), style)
        for column, cell in zip(_COLUMNS, cells, strict=True):
            text = column.text(column.value(self.figures)) if self.figures else NO_FIGURE
            draw_cell(frame, text, cell.inflate(-20, 0), style, 1)
        if state.focused:
            draw_focus(frame, self.rect.inflate(-4, -4), theme, 4)


@dataclass(eq=False)
class _Heading(Button):
    align: float = 1

    def describe(self, ruler: Ruler) -> Node:
        order = {Icon.UP: tr("sorted upward"), Icon.DOWN: tr("sorted downward")}
        return replace(super().describe(ruler), value=order[self.icon] if self.icon else "")

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        self._draw_box(frame, theme, state)
        style = theme.label.sized(12.5).inked(theme.accent if self.icon else theme.quiet)
        cell = self.rect.inflate(-20 if self.align else -24, 0)
        draw_cell(frame, self.label, cell.inflate(8, 0).move(4 - 8 * self.align, 0), style, self.align)
        if self.icon:
            reach = min(frame.ruler.width(self.label, style), cell.w + 8) + 9
            x = cell.right - reach if self.align else cell.x + reach
            frame.icon(self.icon, (x, cell.centery), 13, theme.accent)
        if state.focused:
            draw_focus(frame, self.rect, theme)


class GamesTab(Tab):
    title = Message("Table of games")

    def __init__(self, page: Dialog, show_game: Callable[[StatisticsKey], None]) -> None:
        super().__init__(page)
        self._show_game = show_game
        self._tables: dict[StatisticsKey, Statistics] = {}
        self._sorted_by: _Column | None = _COLUMNS[0]  # None for the name
        self._falling = True

    def refresh(self) -> None:
        self._tables = self.app.store.every_table()

    def build(self, room: FRect) -> None:
        page, width, pitch = self.page, room.w - 16, self.page.roomy(_PITCH)
        top = room.y + pitch - 2
        for column, cell in zip((None, *_COLUMNS), _cells(FRect(room.x, room.y - 4, width, pitch - 2)), strict=True):
            arrow = (Icon.DOWN if self._falling else Icon.UP) if column is self._sorted_by else None
            label = str(column.heading) if column else tr("Game")
            page.add(_Heading(cell, label, partial(self._sort, column), arrow, Emphasis.BARE, align=bool(column)))
        page.scroller.window = FRect(room.x - 6, top, room.w + 12, room.bottom - top + 4)
        for place, key in enumerate(self._keys_in_order()):
            rect = FRect(room.x, top + 4 + place * pitch, width, pitch - 2)
            row = GameRow(rect, key.title, partial(self._show_game, key), figures=self._tables.get(key))
            page.add(row, scrolled=True)

    def _keys_in_order(self) -> list[StatisticsKey]:
        """Games with no such figure come last, whichever way the others run."""
        played = {key.game_id for key in self._tables}
        keys = [*self._tables, *(statistics_key(game) for game in GAMES if game.id not in played)]
        column = self._sorted_by
        keys.sort(key=lambda key: folded(key.title), reverse=column is None and self._falling)
        if column is None:
            return keys
        values = {key: value for key, figures in self._tables.items() if (value := column.value(figures)) is not None}
        ranked = sorted((key for key in keys if key in values), key=values.__getitem__, reverse=self._falling)
        return ranked + sorted((key for key in keys if key not in values), key=lambda key: key not in self._tables)

    def _sort(self, column: _Column | None) -> None:
        best_is_highest = column is not None and not column.least_first
        self._falling = not self._falling if column is self._sorted_by else best_is_highest
        self._sorted_by = column
        self.page.scroller.to_top()
        self.page.rebuild()
