"""The player's results: figures, a chart of the latest, and a history to review, watch or play again."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum
from functools import partial

from pygame import FRect

from game.errors import BadInput
from game.formats.records import Record
from game.messages import Message, tr
from game.play.recording import session_of
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.step import Mover
from game.storage import Outcome, Result, StatisticsKey
from game.wording import clock_time, money
from scenes.page import Dialog
from scenes.pages.question import QuestionDialog
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.shapes import Size
from scenes.ui.theme import GREEN, RED
from scenes.ui.widgets import Button, Drawing, Emphasis

_LIST_WIDTH, _CHARTED, _ROWS = 250, 40, 7
_COLUMNS = {
    Message("When"): 0,
    Message("Game"): 112,
    Message("Deal"): 316,
    Message("Result"): 424,
    Message("Time"): 534,
    Message("Moves"): 592,
}
_RESULT_COLUMN = 3


class _Mark(Enum):
    WON = Message("Won"), GREEN
    HELPED = Message("Won with help"), "#b98a22"
    LOST = Message("Lost"), RED
    UNFINISHED = Message("Unfinished"), "#8b877e"

    def __init__(self, words: Message, colour: str) -> None:
        self.words, self.colour = words, colour


def _mark(result: Result) -> _Mark:
    if result.outcome is Outcome.WON:
        return _Mark.HELPED if result.helped else _Mark.WON
    return _Mark.LOST if result.outcome is Outcome.LOST else _Mark.UNFINISHED


def _scoring(result: Result) -> Scoring:
    return next((each for each in Scoring if each == result.scoring), Scoring.STANDARD)


class StatisticsDialog(Dialog):
    def __init__(self, app: App, key: StatisticsKey | None = None) -> None:
        super().__init__(app)
        self._key, self._page = key, 0
        self._keys: list[StatisticsKey | None] = []

    def arrange(self, size: Size) -> None:
        keys = self.app.store.tables()
        self._keys = [None, *([self._key] if self._key and self._key not in keys else []), *keys]
        super().arrange(size)

    def _show(self, key: StatisticsKey | None, page: int = 0) -> None:
        self._key, self._page = key, page
        self.rebuild()

    def build(self) -> None:
        room = self.lay_sheet(tr("Statistics"), 1220, 684)
        self.scroller.window = FRect(room.x - 6, room.y - 6, _LIST_WIDTH + 26, room.h - 44)
        for place, key in enumerate(self._keys):
            rect = FRect(room.x, room.y + place * 40, _LIST_WIDTH, 35)
            emphasis = Emphasis.STRONG if key == self._key else Emphasis.PLAIN
            title = key.title if key else tr("All games")
            self.add(
                Button(rect, title, partial(self._show, key), emphasis=emphasis, size=13, tip=title), scrolled=True
            )
        actions = [
            self.button(tr("Export CSV"), self._export, Icon.EXPORT),
            self.button(tr("Reset"), self._ask_to_reset, Icon.CLOSE),
        ]
        self.line_up(actions, (room.x, room.bottom - 38))
        main = FRect(room.x + _LIST_WIDTH + 34, room.y, room.w - _LIST_WIDTH - 34, room.h)
        played = self._build_figures(main)
        latest = self.app.store.history(self._key, _CHARTED)
        if not latest:
            text = tr("Nothing has been played yet. A deal counts from its first move.")
            self.write(text, self.theme.body.inked(self.theme.quiet), (main.x, main.centery), main.w, 0.5)
            return
        self.add(Drawing(FRect(main.x, main.y + 90, main.w, 130), partial(self._draw_chart, latest[::-1])))
        self._build_history(FRect(main.x, main.y + 240, main.w, main.h - 240), played)

    def _build_figures(self, room: FRect) -> int:
        figures = self.app.store.statistics(self._key)
        won = tr("Won · {share:.0%}", share=figures.won / figures.finished) if figures.finished else tr("Won")
        tiles = {
            tr("Played"): f"{figures.played:,}",
            won: f"{figures.won:,}",
            tr("With help"): f"{figures.helped_wins:,}",
            tr("Streak"): f"{figures.current_streak:,}",
            tr("Best streak"): f"{figures.best_streak:,}",
            tr("Best time"): "–" if figures.best_time is None else clock_time(figures.best_time),
            tr("Fewest moves"): f"{figures.fewest_moves or '–'}",
        }
        if self._key is None or figures.best_score is not None or figures.vegas_total:  # most games have no score
            tiles[tr("Best score")] = "–" if figures.best_score is None else f"{figures.best_score:,}"
            tiles[tr("Vegas total")] = money(figures.vegas_total)
        pitch = (room.w + 6) / len(tiles)
        for place, (name, figure) in enumerate(tiles.items()):
            tile = FRect(room.x + place * pitch, room.y, pitch - 6, 72)
            self.add_box(tile, self.theme.control, 8, self.theme.line)
            self.write(
                figure, self.theme.label.sized(21 if len(figure) < 7 else 14), (tile.x, tile.y + 11), tile.w, 0.5
            )
            self.write(
                name, self.ruler.fitted(name, self.theme.caption, tile.w - 6), (tile.x, tile.y + 46), tile.w, 0.5
            )
        return figures.played

    def _draw_chart(self, results: list[Result], frame: Frame, rect: FRect) -> None:
        """Wins stand above the line and the rest hang below it, so that colour is not the only sign."""
        small, x = self.theme.small, rect.right
        frame.text(tr("Recent deals by time taken, with wins above the line"), (rect.x, rect.y + 8), self.theme.label)
        for mark in reversed(_Mark):
            name, colour = str(mark.words), mark.colour
            frame.text(name, (x, rect.y + 8), small, 1)
            x -= frame.ruler.width(name, small) + 32
            frame.box(FRect(x + 16, rect.y + 3, 11, 11), colour, 3)
        base, pitch = rect.y + 84, rect.w / _CHARTED
        longest = max(max(result.seconds for result in results), 1)
        for place, result in enumerate(results):
            won = result.outcome is Outcome.WON
            length = 6 + (50 if won else 36) * result.seconds / longest
            bar = FRect(rect.x + place * pitch + 2, base - length - 2 if won else base + 3, pitch - 4, length)
            frame.box(bar, _mark(result).colour, 3)
        frame.box(FRect(rect.x, base, rect.w, 1), self.theme.line)

    def _build_history(self, room: FRect, played: int) -> None:
        for name, x in _COLUMNS.items():
            self.write(str(name).upper(), self.theme.caption, (room.x + 10 + x, room.y), 100)
        first = self._page * _ROWS
        results = self.app.store.history(self._key, _ROWS, first)
        for place, result in enumerate(results):
            row = FRect(room.x, room.y + 22 + place * 38, room.w, 36)
            self.add(Drawing(row, partial(self._draw_row, result)))
            buttons = [
                self.button(tr("Review"), partial(self._open, result, partial(self._review, result)), Icon.SEARCH, 30),
                self.button("", partial(self._open, result, partial(self._watch, result)), Icon.WATCH, 30),
                self.button("", partial(self._open, result, self._play_again), Icon.RESTART, 30),
            ]
            buttons[1].tip, buttons[2].tip = tr("Watch"), tr("Play again")
            for button in buttons:
                button.emphasis, button.size = Emphasis.BARE, 13
            self.line_up(buttons, (row.right - 3, row.y + 3), 1, gap=6)
        newer = self.button("", partial(self._show, self._key, self._page - 1), Icon.BACK)
        older = self.button("", partial(self._show, self._key, self._page + 1), Icon.FORWARD)
        newer.enabled, older.enabled = self._page > 0, first + _ROWS < played
        paging = self.line_up([newer, older], (room.right, room.bottom - 38), 1, gap=6)
        shown = tr("{first:,}–{last:,} of {total:,}", first=first + 1, last=first + len(results), total=played)
        self.write(shown, self.theme.small, (paging.x - 214, paging.y + 10), 200, 1)

    def _draw_row(self, result: Result, frame: Frame, rect: FRect) -> None:
        frame.box(rect, self.theme.control + "90", 6)
        when = (
            tr("{when.day} {when:%b %H:%M}", when=result.when)
            if result.when.year == datetime.now().year
            else f"{result.when:%F}"
        )
        cells = (
            when,
            result.title,
            str(result.deal),
            str(_mark(result).words),
            clock_time(result.seconds),
            f"{result.moves:,}",
        )
        starts = list(_COLUMNS.values())
        for column, (text, start, end) in enumerate(zip(cells, starts, [*starts[1:], starts[-1] + 70], strict=True)):
            ink = _mark(result).colour if column == _RESULT_COLUMN else self.theme.text
            style = frame.ruler.fitted(text, self.theme.body.sized(13).inked(ink), end - start - 8)
            frame.text(frame.ruler.shorten(text, style, end - start - 8), (rect.x + 10 + start, rect.centery), style)

    def _open(self, result: Result, use: Callable[[Record], None]) -> None:
        try:
            use(self.app.store.record(result))
        except BadInput as error:
            self.app.notices.say(tr("{cause}.", cause=error))

    def _watch(self, result: Result, record: Record) -> None:
        self.app.go.replay(record, _scoring(result))

    def _review(self, result: Result, record: Record) -> None:
        session = session_of(record, _scoring(result), Mover.PLAYER)
        session.slot, session.seconds = None, result.seconds
        self.app.go.review(session)

    def _play_again(self, record: Record) -> None:
        self.app.go.offer(Session(record.game, record.deal, self.app.settings.scoring))

    def _export(self) -> None:
        path = self.app.store.folder / f"results-{datetime.now():%Y-%m-%d-%H%M%S}.csv"
        try:
            self.app.store.export_csv(path)
        except BadInput as error:
            self.app.push(QuestionDialog(self.app, tr("Not exported"), tr("{cause}.", cause=error)))
        else:
            self.app.push(QuestionDialog(self.app, tr("Exported"), tr("Every result is now in {path}", path=path)))

    def _ask_to_reset(self) -> None:
        if self._key:
            text = tr("This forgets every result of {game}, and cannot be undone.", game=self._key.title)
        else:
            text = tr("This forgets every result of all the games, and cannot be undone.")
        self.app.push(QuestionDialog(self.app, tr("Reset the statistics?"), text, tr("Reset"), self._reset))

    def _reset(self) -> None:
        self.app.store.reset_statistics(self._key)
        self._page = 0
