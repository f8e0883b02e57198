"""What follows a win: a celebration that a click skips, then the summary."""

from collections.abc import Callable
from datetime import date

import pygame
from pygame import FRect

from game.deals.daily import daily_streak
from game.messages import Message, all_of, tr, tr_counted
from game.play.scoring import Scoring
from game.play.session import Help, Session
from game.storage import statistics_key
from game.wording import clock_time
from scenes.board.celebrations import CELEBRATIONS, Celebration
from scenes.page import Dialog
from scenes.scene import App, Scene
from scenes.sound import Sound
from scenes.table.bar import score_in_words
from scenes.table.view import TableView
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.shapes import Size
from scenes.ui.widgets import Emphasis

_HELP = {
    Help.HINT: Message("a hint"),
    Help.REWIND: Message("a rewind"),
    Help.WATCH: Message("some watched moves"),
    Help.REVIEW: Message("a review"),
    Help.RECORD: Message("moves from a record"),
    Help.UNNAMED: Message("help in an earlier version"),
}


def celebrate(table: Scene, view: TableView, summary: Dialog) -> None:
    app = table.app
    app.speaker.play(Sound.WIN)
    if app.tempo and not view.session.watched:
        table.draw(ground := Frame(table.size, text_scale=app.settings.text_size.scale))
        celebration = CELEBRATIONS[app.wins_celebrated % len(CELEBRATIONS)](view.board, ground)
        app.wins_celebrated += 1
        app.push(CelebrationScene(app, celebration, summary))
    else:
        app.push(summary)


class CelebrationScene(Scene):
    def __init__(self, app: App, celebration: Celebration, summary: Dialog) -> None:
        super().__init__(app)
        self.celebration, self._summary = celebration, summary

    def arrange(self, size: Size) -> None:
        if size != self.celebration.ground.size:
            self._finish()

    def _finish(self) -> None:
        if self in self.app.stack:
            self.app.stack[self.app.stack.index(self)] = self._summary

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._finish()

    def update(self, seconds: float) -> bool:
        self.celebration.age += seconds
        self.celebration.update(seconds)
        if self.celebration.age >= self.celebration.seconds:
            self._finish()
        return True

    def draw(self, frame: Frame) -> None:
        self.celebration.draw(frame)


class Summary(Dialog):
    closes_on_outside_click = False  # the last clicks of a game would dismiss it unseen

    def __init__(self, app: App, session: Session, deal_again: Callable[[], object]) -> None:
        super().__init__(app)
        self._session, self._deal_again = session, deal_again
        self._statistics = app.store.statistics(statistics_key(session.game))
        self._streak = daily_streak(app.store.daily_wins(), date.today())
        app.store.recall(session)  # another window may have helped

    def build(self) -> None:
        session, best = self._session, self._statistics
        room = self.lay_sheet(tr("Solved") if session.watched else tr("You won"), 560, 366)
        deal = tr("{game}, deal {number}", game=tr(session.game.name), number=session.number)
        if session.layout:
            deal = tr("{game}, from a layout of your own", game=tr(session.game.name))
        self.write(deal, self.theme.body, (room.x, room.y - 12), room.w)
        caption, score = score_in_words(session)
        best_score = best.best_score if session.scoring in (Scoring.STANDARD, Scoring.TIMED) else None
        fewest = best.fewest_moves and tr("fewest {moves:,}", moves=best.fewest_moves)
        best_time = best.best_time and tr("best {time}", time=clock_time(best.best_time))
        figures = (
            (tr("Time"), clock_time(session.seconds), best_time),
            (tr("Moves"), f"{session.step.move_count:,}", fewest),
            (caption, score, best_score is not None and tr("best {score:,}", score=best_score)),
        )
        drop = 0 if any(record for _, _, record in figures) else 10
        for place, (name, figure, record) in enumerate(figures):
            tile = FRect(room.x + place * (room.w + 12) / 3, room.y + 24, (room.w - 24) / 3, 108)
            self.add_box(tile, self.theme.control, 10, self.theme.line)
            self.write(name.upper(), self.theme.caption, (tile.x, tile.y + 12 + drop), tile.w, 0.5)
            self.write(figure, self.theme.label.sized(28), (tile.x, tile.y + 32 + drop), tile.w, 0.5)
            self.write(record or "", self.theme.small, (tile.x, tile.y + 78), tile.w, 0.5)
        self.write(self._remark(), self.theme.body.inked(self.theme.quiet), (room.x, room.y + 148), room.w, 0.5)
        self.focus = again = self.button(tr("Deal again"), self.then(self._deal_again), Icon.NEW, 42)
        again.emphasis = Emphasis.STRONG
        games = self.button(tr("All games"), self.then(self.app.go.gallery), Icon.GAMES, 42)
        review = self.button(tr("Review"), self.then(lambda: self.app.go.review(session)), Icon.SEARCH, 42)
        self.line_up([games, review, again], (room.centerx, room.bottom - 42), 0.5)

    def _remark(self) -> str:
        session, figures = self._session, self._statistics
        if session.watched:
            return tr("Not all the moves were yours, so this is not counted as a win.")
        if session.layout:
            return tr("A layout of your own is not counted in the statistics.")
        if session.daily and self._streak:
            return tr_counted(
                "The daily deal is done: {count} day in a row.",
                "The daily deal is done: {count:,} days in a row.",
                self._streak,
            )
        if session.daily:
            return tr("That day's deal is done.")
        if session.help:
            kinds = all_of(words for kind, words in _HELP.items() if kind in session.help)
            return tr("Counted apart, since this deal has had {help}.", help=kinds)
        return tr(
            "You have won {won:,} of {finished:,}, and {streak:,} in a row.",
            won=figures.won,
            finished=figures.finished,
            streak=figures.current_streak,
        )
