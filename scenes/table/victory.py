"""What follows a win: a celebration that a click skips, then the summary."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.deals.daily import daily_streak
from game.play.session import Session
from game.storage import statistics_key
from game.wording import clock_time, counted
from scenes.board.celebrations import CELEBRATIONS, Celebration
from scenes.page import Dialog
from scenes.scene import App, Scene
from scenes.sound import Sound
from scenes.table.bar import score_in_words
from scenes.table.play import Play
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.shapes import Size
from scenes.ui.widgets import Emphasis


def celebrate(table: Scene, play: Play, deal_again: Callable[[], None]) -> None:
    app = table.app
    summary = Summary(app, play.session, deal_again)
    app.speaker.play(Sound.WIN)
    if app.tempo and not play.session.watched:
        table.draw(ground := Frame(table.size, text_scale=app.settings.text_size.scale))
        celebration = CELEBRATIONS[app.wins_celebrated % len(CELEBRATIONS)](play.board, ground)
        app.wins_celebrated += 1
        app.push(CelebrationScene(app, celebration, summary))
    else:
        app.push(summary)


class CelebrationScene(Scene):
    def __init__(self, app: App, celebration: Celebration, summary: "Summary") -> None:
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

    def __init__(self, app: App, session: Session, deal_again: Callable[[], None]) -> None:
        super().__init__(app)
        self._session, self._deal_again = session, deal_again
        self._statistics = app.store.statistics(statistics_key(session.game))
        self._streak = daily_streak(app.store.daily_wins(), session.daily) if session.daily else 0

    def build(self) -> None:
        session, best = self._session, self._statistics
        room = self.lay_sheet("Solved" if session.watched else "You won", 560, 366)
        self.write(f"{session.game.name}, deal {session.number}", self.theme.body, (room.x, room.y - 12), room.w)
        caption, score = score_in_words(session)
        figures = (
            ("Time", clock_time(session.seconds), best.best_time and f"best {clock_time(best.best_time)}"),
            ("Moves", f"{session.cursor:,}", best.fewest_moves and f"fewest {best.fewest_moves:,}"),
            (caption, score, caption == "Score" and best.best_score and f"best {best.best_score:,}"),
        )
        drop = 0 if any(record for _, _, record in figures) else 10
        for place, (name, figure, record) in enumerate(figures):
            tile = FRect(room.x + place * (room.w + 12) / 3, room.y + 24, (room.w - 24) / 3, 108)
            self.add_box(tile, self.theme.control, 10, self.theme.line)
            self.write(name.upper(), self.theme.caption, (tile.x, tile.y + 12 + drop), tile.w, 0.5)
            self.write(figure, self.theme.label.sized(28), (tile.x, tile.y + 32 + drop), tile.w, 0.5)
            self.write(record or "", self.theme.small, (tile.x, tile.y + 78), tile.w, 0.5)
        self.write(self._remark(), self.theme.body.inked(self.theme.quiet), (room.x, room.y + 148), room.w, 0.5)
        self.focus = again = self.button("Deal again", self.then(self._deal_again), Icon.NEW, 42)
        again.emphasis = Emphasis.STRONG
        games = self.button("All games", self.then(self.app.go.gallery), Icon.GAMES, 42)
        self.line_up([games, again], (room.centerx, room.bottom - 42), 0.5)

    def _remark(self) -> str:
        session, figures = self._session, self._statistics
        if session.watched:
            return "Not all the moves were yours, so this is not counted as a win."
        if session.daily:
            return f"The daily deal is done: {counted(self._streak, 'day')} in a row."
        if session.helped:
            return "Counted apart, since this deal has had a hint, a rewind, the guide or some watched moves."
        return f"You have won {figures.won:,} of {figures.played:,}, and {figures.current_streak:,} in a row."
