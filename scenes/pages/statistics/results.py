"""One game's results, or all games' together: figures, charts, the history and the ten best."""

from datetime import date, datetime, timedelta
from functools import partial

from pygame import FRect

from game.errors import BadInput, cause_in_full
from game.messages import Message, tr
from game.rules import GAMES
from game.storage.rankings import Ranking
from game.storage.statistics import StatisticsKey
from game.wording import money
from scenes.dialog import Dialog
from scenes.pages.question import QuestionDialog
from scenes.pages.statistics import charts
from scenes.pages.statistics.deals import DEAL, GAME, MOVES, OUTCOME, SCORE, TIME, WHEN, Column, add_deals
from scenes.pages.statistics.tab import Tab, number_text, time_text
from scenes.ui.icons import Icon
from scenes.ui.widgets import Button, Drawing, Emphasis

_LIST_WIDTH, _ROWS = 250, 6
_VIEWS = {
    None: Message("Latest", context="results"),
    Ranking.TIME: Message("Ten quickest"),
    Ranking.MOVES: Message("Ten shortest"),
    Ranking.SCORE: Message("Ten best scores"),
}


class ResultsTab(Tab):
    title = Message("Results")

    def __init__(self, page: Dialog, key: StatisticsKey | None) -> None:
        super().__init__(page)
        self.select(key)
        self._keys: list[StatisticsKey | None] = []
        self._chosen_button: Button | None = None

    def select(self, key: StatisticsKey | None) -> None:
        self._key, self._first = key, 0
        self._ranking: Ranking | None = None

    def reveal_choice(self) -> None:
        if self._chosen_button:
            self.page.focus = self._chosen_button
            self.page.scroller.reveal(self._chosen_button.rect)

    def refresh(self) -> None:
        keys = self.app.store.tables()
        self._keys = [None, *([self._key] if self._key and self._key not in keys else []), *keys]
        self._read_figures()

    def _read_figures(self) -> None:
        self._figures = self.app.store.statistics(self._key)
        self._games_won = 0 if self._key else len(self.app.store.tally().games_won)

    def _show_game(self, key: StatisticsKey | None) -> None:
        self.select(key)
        self._read_figures()
        self.page.rebuild()

    def _show(self, ranking: Ranking | None, first: int = 0) -> None:
        self._ranking, self._first = ranking, first
        self.page.rebuild()

    def build(self, room: FRect) -> None:
        self._build_list(room)
        main = FRect(room.x + _LIST_WIDTH + 34, room.y, room.w - _LIST_WIDTH - 34, room.h)
        self._build_figures(main)
        if not self._figures.played:
            self._remark(tr("Nothing has been played yet. A deal counts from its first move."), main)
            return
        if self._key:
            views = [(str(words), view) for view, words in _VIEWS.items() if view is not Ranking.SCORE or self._scored]
            strip = FRect(main.x, main.y + 76, 122 * len(views), 30)
            for button in self.page.add_choice(strip, views, self._ranking, self._show):
                button.size = 13
        if self._key and self._ranking:
            top, below = (106, 26) if self.app.by_touch else (124, 0)  # ten rows for a finger reach into the margin
            self._build_best(FRect(main.x, main.y + top, main.w, main.h - top + below), self._key, self._ranking)
        else:
            self._build_charts(main)
            self._build_history(FRect(main.x, main.y + 288, main.w, main.h - 288))

    @property
    def _scored(self) -> bool:
        return self._figures.best_score is not None

    def _remark(self, text: str, room: FRect) -> None:
        self.page.write(text, self.theme.body.inked(self.theme.quiet), (room.x, room.centery - 20), room.w, 0.5)

    def _build_list(self, room: FRect) -> None:
        page = self.page
        page.scroller.window = FRect(room.x - 6, room.y - 6, _LIST_WIDTH + 26, room.h - 44)
        for place, key in enumerate(self._keys):
            title = key.title if key else tr("All games")
            rect = FRect(room.x, room.y + place * page.roomy(40), _LIST_WIDTH, 35)
            button = page.add(Button(rect, title, partial(self._show_game, key), size=13, tip=title), scrolled=True)
            button.tip_names_it = True
            button.chosen = key == self._key
            if button.chosen:
                button.emphasis, self._chosen_button = Emphasis.STRONG, button
        actions = [
            page.button(tr("Export CSV"), self._export, Icon.EXPORT),
            page.button(tr("Reset"), self._ask_to_reset, Icon.CLOSE),
        ]
        page.line_up(actions, (room.x, room.bottom - 38), most=_LIST_WIDTH + 20)

    def _tiles(self) -> list[tuple[str, str]]:
        figures = self._figures
        won = (
            tr("Won · {share:.0%}", share=figures.won / figures.finished)
            if figures.finished
            else tr("Won", context="count of deals")
        )
        tiles = [
            (tr("Played", context="count of deals"), number_text(figures.played)),
            (won, number_text(figures.won)),
            (tr("Won with help", context="count of deals"), number_text(figures.helped_wins)),
            (tr("Streak"), number_text(figures.current_streak)),
            (tr("Best streak"), number_text(figures.best_streak)),
        ]
        if self._key is None:  # one game's times, moves and scores say nothing beside another's
            tiles.append((tr("Games won"), tr("{won} of {games}", won=self._games_won, games=len(GAMES))))
        else:
            tiles.append((tr("Best time"), time_text(figures.best_time)))
            tiles.append((tr("Fewest moves"), number_text(figures.fewest_moves)))
            if self._scored:
                tiles.append((tr("Best score"), number_text(figures.best_score)))
        if figures.vegas_total:
            tiles.append((tr("Vegas total"), money(figures.vegas_total)))
        return tiles

    def _build_figures(self, room: FRect) -> None:
        page, tiles = self.page, self._tiles()
        pitch = (room.w + 6) / len(tiles)
        for place, (name, figure) in enumerate(tiles):
            tile = FRect(room.x + place * pitch, room.y, pitch - 6, 66)
            page.add_box(tile, self.theme.control, 8, self.theme.line)
            large = self.theme.label.sized(21 if page.ruler.width(figure, self.theme.label.sized(21)) < tile.w else 14)
            small = page.ruler.fitted(name, self.theme.caption, tile.w - 6)
            with page.read_as(tr("{name}: {figure}", name=name, figure=figure)):
                page.write(figure, large, (tile.x, tile.y + 8), tile.w, 0.5)
                page.write(name, small, (tile.x, tile.y + 42), tile.w, 0.5)

    def _build_charts(self, room: FRect) -> None:
        store, top = self.app.store, room.y + (120 if self._key else 84)
        left = FRect(room.x, top, room.w / 2 - 18, room.y + 272 - top)
        latest = store.history(self._key, 2 * charts.RATES_SHOWN)[::-1]
        if self._key:
            timed = latest[-charts.DEALS_TIMED :]
            self.page.add(charts.Chart(left, partial(charts.draw_times, timed), partial(charts.times_in_words, timed)))
        else:
            counts = store.daily_counts(date.today() - timedelta(charts.DAYS_SHOWN - 1))
            self.page.add(
                charts.Chart(
                    left, partial(charts.draw_days, counts, date.today()), partial(charts.days_in_words, counts)
                )
            )
        right, rates = left.move(left.w + 36, 0), charts.win_rates(latest)
        self.page.add(charts.Chart(right, partial(charts.draw_win_rate, rates), partial(charts.rates_in_words, rates)))

    def _build_history(self, room: FRect) -> None:
        page, first, played = self.page, self._first, self._figures.played
        rows = _ROWS - 1 if self.app.by_touch else _ROWS
        results = self.app.store.history(self._key, rows, first)
        columns = [WHEN, *([] if self._key else [GAME]), DEAL, OUTCOME, TIME, MOVES]
        add_deals(page, room, [*columns, SCORE] if self._key and self._scored else columns, results)
        newer = page.button("", partial(self._show, None, max(first - rows, 0)), Icon.BACK)
        older = page.button("", partial(self._show, None, first + rows), Icon.FORWARD)
        newer.enabled, older.enabled = first > 0, first + rows < played
        newer.tip, older.tip = tr("Later deals"), tr("Earlier deals")
        paging = page.line_up([newer, older], (room.right, room.bottom - 38), 1, gap=6)
        shown = tr("{first:,}–{last:,} of {total:,}", first=first + 1, last=first + len(results), total=played)
        page.write(shown, self.theme.small, (paging.x - 254, paging.y + 10), 240, 1)
        page.add(Drawing(FRect(room.x, paging.y, room.w / 2, paging.h), charts.draw_legend))

    def _build_best(self, room: FRect, key: StatisticsKey, ranking: Ranking) -> None:
        results = self.app.store.best_results(key, ranking)
        if not results:
            self._remark(tr("Your first win without help will stand here."), room)
            return
        place = Column(Message("Place", context="in a ranking"), 54, lambda result: str(results.index(result) + 1))
        add_deals(self.page, room, [place, WHEN, DEAL, OUTCOME, TIME, MOVES, *[SCORE] * self._scored], results)
        if ranking is not Ranking.SCORE:
            note = tr("Only wins without help are ranked.")
        elif key.low_is_good:
            note = tr("Finished deals without help are ranked. In this game the lowest score is the best.")
        else:
            note = tr("Finished deals without help are ranked.")
        self.page.write(note, self.theme.small, (room.x + 10, room.bottom - 28), room.w)

    def _export(self) -> None:
        path = self.app.store.folder / f"results-{datetime.now():%Y-%m-%d-%H%M%S}.csv"
        try:
            self.app.store.export_csv(path)
        except BadInput as error:
            self.app.push(QuestionDialog(self.app, tr("Not exported"), cause_in_full(error)))
        else:
            self.app.push(QuestionDialog(self.app, tr("Exported"), tr("Every result is now in {path}", path=path)))

    def _ask_to_reset(self) -> None:
        text = tr("This forgets every result of all the games, with their achievements, and cannot be undone.")
        if self._key:
            warning = Message("This forgets every result of {game}, with their achievements, and cannot be undone.")
            text = str(warning.using(game=self._key.title))
        self.app.push(QuestionDialog(self.app, tr("Reset the statistics?"), text, tr("Reset"), self._reset))

    def _reset(self) -> None:
        self.app.store.reset_statistics(self._key)
        self.select(self._key)
