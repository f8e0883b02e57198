"""A list of past deals, each with buttons to review it, watch it or play it again."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.errors import BadInput, cause_in_full
from game.formats.records import Record
from game.messages import Message, series, tr
from game.play.recording import session_of
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.step import Mover
from game.storage.statistics import Result
from game.wording import short_date, short_day_and_time
from scenes.dialog import Dialog
from scenes.pages.statistics.tab import Mark, draw_cell, number_text, time_text
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.theme import ON_PAPER
from scenes.ui.widgets import Drawing, Emphasis

_PITCH = 36
_BUTTONS_WIDTH = 232


class Column(NamedTuple):
    heading: Message
    weight: float  # its share of the width
    text: Callable[[Result], str]
    align: float = 0


def _when(result: Result) -> str:
    if result.when.year == datetime.now().year:
        return short_day_and_time(result.when)
    return short_date(result.when)


WHEN = Column(Message("When"), 108, _when)
GAME = Column(Message("Game"), 216, lambda result: result.title)
DEAL = Column(Message("Deal", context="heading over numbers"), 104, lambda result: str(result.deal))
OUTCOME = Column(Message("Result"), 112, lambda result: str(Mark.of(result.outcome, result.helped).words))
TIME = Column(Message("Time"), 62, lambda result: time_text(result.seconds), 1)
MOVES = Column(Message("Moves"), 66, lambda result: number_text(result.moves), 1)
SCORE = Column(Message("Score"), 66, lambda result: number_text(result.score), 1)


def add_deals(page: Dialog, room: FRect, columns: Sequence[Column], results: Sequence[Result]) -> None:
    app, saved = page.app, page.app.store.saved_deals()
    pitch, size = page.roomy(_PITCH), page.roomy(_PITCH) - 6
    page.add(Drawing(FRect(room.topleft, (room.w, 16)), partial(_draw_headings, columns)))
    for place, result in enumerate(results):
        row = FRect(room.x, room.y + 21 + place * pitch, room.w, pitch - 2)
        cells = (Message("{name}: {figure}", name=column.heading, figure=column.text(result)) for column in columns)
        group = str(series(cells))
        page.add(Drawing(row, partial(_draw_row, columns, result), spoken=group, group=group))
        buttons = [
            page.button("", partial(_open, app, result, _continue), Icon.PLAY, size),
            page.button(tr("Review"), partial(_open, app, result, _review), Icon.SEARCH, size),
            page.button("", partial(_open, app, result, _watch), Icon.WATCH, size),
            page.button("", partial(_open, app, result, _play_again), Icon.RESTART, size),
        ]
        buttons[0].tip, buttons[2].tip, buttons[3].tip = (
            tr("Continue"),
            tr("Watch", context="a past game"),
            tr("Play again"),
        )
        if result.identity not in saved:
            del buttons[0]
        for button in buttons:
            button.emphasis, button.size, button.group = Emphasis.BARE, 13, group
        page.line_up(buttons, (row.right - 3, row.y + 2), 1, gap=6 if app.by_touch else 2)


def _cells(columns: Sequence[Column], row: FRect) -> list[FRect]:
    unit, x, cells = (row.w - _BUTTONS_WIDTH - 10) / sum(column.weight for column in columns), row.x + 10, []
    for column in columns:
        cells.append(FRect(x, row.y, column.weight * unit - 8, row.h))
        x += column.weight * unit
    return cells


def _draw_headings(columns: Sequence[Column], frame: Frame, rect: FRect) -> None:
    for column, cell in zip(columns, _cells(columns, rect), strict=True):
        draw_cell(frame, str(column.heading).upper(), cell, ON_PAPER.caption, column.align)


def _draw_row(columns: Sequence[Column], result: Result, frame: Frame, rect: FRect) -> None:
    frame.box(rect, ON_PAPER.control + "90", 6)
    for column, cell in zip(columns, _cells(columns, rect), strict=True):
        ink = Mark.of(result.outcome, result.helped).colour if column is OUTCOME else ON_PAPER.text
        draw_cell(frame, column.text(result), cell, ON_PAPER.body.sized(13).inked(ink), column.align)


def _open(app: App, result: Result, use: Callable[[App, Result, Record], None]) -> None:
    try:
        use(app, result, app.store.record(result))
    except BadInput as error:
        app.notices.say(cause_in_full(error))


def _scoring(result: Result) -> Scoring:
    return next((each for each in Scoring if each == result.scoring), Scoring.STANDARD)


def _watch(app: App, result: Result, record: Record) -> None:
    app.go.replay(record, _scoring(result))


def _review(app: App, result: Result, record: Record) -> None:
    session = session_of(record, _scoring(result), Mover.PLAYER)
    session.slot, session.seconds = None, result.seconds
    app.go.review(session)


def _play_again(app: App, result: Result, record: Record) -> None:
    app.go.offer(Session(record.game, record.deal, app.settings.scoring))


def _continue(app: App, result: Result, record: Record) -> None:
    app.store.prefer(result.identity)
    app.go.take_up(Session(record.game, record.deal))
