"""Charts, each with a scale up its side and another along its foot."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

import pygame
from pygame import FRect

from game.messages import Message, in_words, series, tr, tr_counted
from game.storage.statistics import Outcome, Result
from game.wording import clock_time, day_and_month, number, percentage, short_day
from scenes.pages.statistics.tab import Mark, draw_cell
from scenes.ui.frame import Frame
from scenes.ui.nodes import Kind, Node
from scenes.ui.shapes import Size, drawing, paint
from scenes.ui.text import Ruler
from scenes.ui.theme import GREEN, ON_PAPER
from scenes.ui.transcript import Transcript
from scenes.ui.widgets import Drawing

DEALS_TIMED, DAYS_SHOWN = 30, 30
RATES_SHOWN, RATE_WINDOW = 100, 20

_TIME_STEPS = (5, 10, 15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600)
_MOST_STEPS = 4
_TICK = ON_PAPER.caption


@dataclass(eq=False)
class Chart(Drawing):
    """A listener has its title, and its data in place of its scales."""

    data: Callable[[], list[Message]]

    def describe(self, ruler: Ruler) -> Node:
        self.paint(transcript := Transcript(ruler), self.rect)
        return Node(Kind.PICTURE, transcript.heard[0], in_words(self.data()))


def times_in_words(results: Sequence[Result]) -> list[Message]:
    marks = ((Mark.of(result.outcome, result.helped), result.seconds) for result in reversed(results))
    times = (Message("{name}: {figure}", name=mark.words, figure=clock_time(seconds)) for mark, seconds in marks)
    return [Message("The latest first: {times}.", times=series(times))]


def days_in_words(counts: Counter[tuple[date, Outcome, bool]]) -> list[Message]:
    played: Counter[date] = Counter()
    won: Counter[date] = Counter()
    for (day, outcome, _), count in counts.items():
        played[day] += count
        won[day] += count * (outcome is Outcome.WON)
    return [
        Message("On {day}, {won:,} won of {played:,}.", day=day_and_month(day), won=won[day], played=played[day])
        for day in sorted(played, reverse=True)
    ]


def rates_in_words(rates: Sequence[float]) -> list[Message]:
    if len(rates) < 2:
        return [Message("The line begins with the second finished deal.")]
    figures = {"now": rates[-1], "first": rates[0], "least": min(rates), "most": max(rates)}
    return [
        Message(
            "It is now {now:.0%}. It began at {first:.0%}, and has ranged from {least:.0%} to {most:.0%}.", **figures
        )
    ]


def scale(highest: float, steps: Sequence[int] = ()) -> range:
    """Round marks from nought to just past the highest value. Beyond the steps given, they go in 1s, 2s and 5s."""
    unit = steps[-1] if steps else 1
    beyond = (unit * digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in (*steps, *beyond) if step * _MOST_STEPS >= highest)
    return range(0, max(math.ceil(highest / step), 1) * step + 1, step)


def win_rates(results: Sequence[Result]) -> list[float]:
    """After each finished deal, the earliest first: the share of the last twenty that were won without help."""
    finished = [result for result in results if result.outcome is not Outcome.UNFINISHED]
    wins = [result.outcome is Outcome.WON and not result.helped for result in finished]
    windows = (wins[max(end - RATE_WINDOW, 0) : end] for end in range(1, len(wins) + 1))
    return [sum(window) / len(window) for window in windows][-RATES_SHOWN:]


def draw_legend(frame: Frame, rect: FRect) -> None:
    x = rect.x + 10
    for mark in Mark:
        _draw_bar(frame, FRect(x, rect.centery - 5.5, 11, 11), mark)
        frame.text(str(mark.words), (x + 16, rect.centery), ON_PAPER.small)
        x += frame.ruler.width(str(mark.words), ON_PAPER.small) + 32


def draw_times(results: Sequence[Result], frame: Frame, rect: FRect) -> None:
    marks = scale(max(result.seconds for result in results), _TIME_STEPS)
    plot = _draw_axes(frame, rect, tr("Time taken by each deal"), marks, clock_time)
    pitch = plot.w / DEALS_TIMED
    for place, result in enumerate(results, DEALS_TIMED - len(results)):
        height = max(plot.h * result.seconds / marks[-1], 3)
        bar = FRect(plot.x + place * pitch + 1.5, plot.bottom - height, pitch - 3, height)
        _draw_bar(frame, bar, Mark.of(result.outcome, result.helped))
    _draw_foot(frame, plot, [_deals_ago(DEALS_TIMED - 1), tr("Latest", context="deal")])


def draw_days(counts: Counter[tuple[date, Outcome, bool]], today: date, frame: Frame, rect: FRect) -> None:
    days = [today - timedelta(back) for back in reversed(range(DAYS_SHOWN))]
    by_mark: Counter[tuple[date, Mark]] = Counter()
    for (day, outcome, helped), count in counts.items():
        by_mark[day, Mark.of(outcome, helped)] += count
    marks = scale(max(sum(by_mark[day, mark] for mark in Mark) for day in days))
    plot = _draw_axes(frame, rect, tr("Deals played each day"), marks, number)
    pitch = plot.w / DAYS_SHOWN
    for place, day in enumerate(days):
        top = plot.bottom
        for mark in Mark:
            if height := plot.h * by_mark[day, mark] / marks[-1]:
                top -= height
                _draw_bar(frame, FRect(plot.x + place * pitch + 1.5, top, pitch - 3, height), mark)
    _draw_foot(frame, plot, [short_day(days[0]), tr("Today")])


def draw_win_rate(rates: Sequence[float], frame: Frame, rect: FRect) -> None:
    title = tr("Won without help, of the last {count} finished", count=RATE_WINDOW)
    plot = _draw_axes(frame, rect, title, range(0, 101, 25), lambda share: percentage(share / 100))
    if len(rates) < 2:
        _draw_foot(frame, plot, [tr("The line begins with the second finished deal.")])
        return
    frame.put(_line(tuple(rates), frame.pixels(plot).size, frame.scale), *frame.pixels(plot.inflate(8, 8)).topleft)
    _draw_foot(frame, plot, [_deals_ago(len(rates) - 1), tr("Latest", context="deal")])


def _deals_ago(count: int) -> str:
    return tr_counted("{count} deal ago", "{count} deals ago", count)


def _draw_axes(frame: Frame, rect: FRect, title: str, marks: range, words: Callable[[int], str]) -> FRect:
    """Returns the room for the data."""
    draw_cell(frame, title, FRect(rect.topleft, (rect.w, 16)), ON_PAPER.label.sized(13))
    margin = max(frame.ruler.width(words(mark), _TICK) for mark in marks) + 8
    plot = FRect(rect.x + margin, rect.y + 30, rect.w - margin, rect.h - 50)
    for mark in marks:
        y = plot.bottom - plot.h * mark / marks[-1]
        frame.box(FRect(plot.x, y, plot.w, 1), ON_PAPER.line + ("80" if mark else ""))
        frame.text(words(mark), (plot.x - 8, y), _TICK, 1)
    return plot


def _draw_foot(frame: Frame, plot: FRect, ends: list[str]) -> None:
    for align, text in enumerate(ends):
        frame.text(text, (plot.x + plot.w * align, plot.bottom + 13), _TICK, align)


def _draw_bar(frame: Frame, bar: FRect, mark: Mark) -> None:
    """Wins are solid and the rest hollow, so that colour is not the only sign."""
    if mark in (Mark.WON, Mark.HELPED):
        frame.box(bar, mark.colour, 2)
    else:
        frame.box(bar, mark.colour + "28", 2, mark.colour)


@lru_cache(maxsize=1)
def _line(rates: tuple[float, ...], size: Size, unit: float) -> pygame.Surface:
    (width, height), margin = size, round(4 * unit)
    corners = [(width * place / (len(rates) - 1), height * (1 - rate)) for place, rate in enumerate(rates)]
    points, (x, y) = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners), corners[-1]
    svg = (
        f'<g transform="translate({margin} {margin})">'
        f'<polygon points="0,{height} {points} {width},{height}" {paint("fill", GREEN + "22")}/>'
        f'<polyline points="{points}" fill="none" stroke="{GREEN}" stroke-width="{2 * unit}" stroke-linejoin="round"/>'
        f'<circle cx="{x}" cy="{y}" r="{3.5 * unit}" fill="{GREEN}"/></g>'
    )
    whole = (width + 2 * margin, height + 2 * margin)
    return drawing(svg, whole, whole)
