"""The daily deal's calendar."""

import calendar
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.deals.daily import daily_deal, daily_streak
from game.messages import tr, tr_counted
from game.play.session import Session
from scenes.page import Dialog
from scenes.scene import App
from scenes.ui.icons import Icon
from scenes.ui.theme import GREEN
from scenes.ui.widgets import Button, Emphasis

_DAY = (66, 50)


class DailyDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = self._day = date.today()
        self._wins = app.store.daily_wins()

    def build(self) -> None:
        room, theme, day = self.lay_sheet(tr("Daily deal"), 900, 540), self.theme, self._day
        self._build_month(FRect(room.topleft, (7 * (_DAY[0] + 6) - 6, room.h)))
        side = FRect(room.right - 290, room.y, 290, room.h)
        self.add_box(side, theme.control, 12, theme.line)
        side = side.inflate(-44, -40)
        game, _ = daily_deal(day)
        when = tr("Today") if day == self._today else tr("{date:%A} {date.day} {date:%B}", date=day)
        top = self.write(when.upper(), theme.caption, side.topleft, side.w)
        top = self.write(tr(game.name), theme.title.sized(28), (side.x, top), side.w)
        top = self.write(tr(game.summary), theme.body, (side.x, top + 2), side.w)
        won = day in self._wins
        note = tr("You have won this one.") if won else tr("It can be won, and it is the same for everyone.")
        self.write(note, theme.small, (side.x, top + 8), side.w)
        streak = tr_counted("{count} day", "{count:,} days", daily_streak(self._wins, self._today))
        self.write(tr("Your streak").upper(), theme.caption, (side.x, side.bottom - 130), side.w)
        self.write(streak, theme.label.sized(28), (side.x, side.bottom - 114), side.w)
        self.focus = self.add(
            Button(FRect(side.x, side.bottom - 46, side.w, 46), tr("Play"), self._play, Icon.PLAY, Emphasis.STRONG)
        )

    def update(self, seconds: float) -> bool:
        today = date.today()
        if is_new_day := today != self._today:
            self._day = today if self._day == self._today else min(self._day, today)
            self._today = today
            self.rebuild()
        return super().update(seconds) or is_new_day

    def _build_month(self, room: FRect) -> None:
        first = self._day.replace(day=1)
        earlier, later = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
        self.write(tr("{date:%B %Y}", date=first), self.theme.heading, (room.x, room.y + 2), room.w, 0.5)
        self.add(Button(FRect(room.topleft, (38, 38)), "", partial(self._choose, earlier), Icon.BACK))
        onward = partial(self._choose, later)
        self.add(Button(FRect(room.right - 38, room.y, 38, 38), "", onward, Icon.FORWARD, enabled=later <= self._today))
        for column, name in enumerate(calendar.day_abbr):
            self.write(name.upper(), self.theme.caption, (room.x + column * (_DAY[0] + 6), room.y + 58), _DAY[0], 0.5)
        for row, week in enumerate(calendar.Calendar().monthdatescalendar(first.year, first.month)):
            for column, day in enumerate(week):
                if day.month == first.month:
                    rect = FRect(room.x + column * (_DAY[0] + 6), room.y + 84 + row * (_DAY[1] + 6), *_DAY)
                    self._add_day(day, rect)

    def _add_day(self, day: date, rect: FRect) -> None:
        past, chosen = day <= self._today, day == self._day
        emphasis = Emphasis.STRONG if chosen else Emphasis.PLAIN if past else Emphasis.BARE
        tick = Icon.TICK if day in self._wins else None
        self.add(
            Button(rect, str(day.day), partial(self._choose, day), tick, emphasis, past, colour="" if chosen else GREEN)
        )

    def _choose(self, day: date) -> None:
        self._day = day
        self.rebuild()

    def _play(self) -> None:
        session = Session(*daily_deal(self._day), self.app.settings.scoring)
        session.daily = self._day
        self.app.go.offer(session)
