from datetime import date, timedelta
from itertools import pairwise

import pytest

from game.deals import daily
from game.deals.daily import daily_deal, daily_streak
from game.deals.winnable import Grade, WinnableDeal, winnable_deals

TODAY = date(2027, 3, 1)


def days(count, step=1):
    return [TODAY + timedelta(days=step * number) for number in range(count)]


def ship(monkeypatch, count, but_for=None):
    deals = tuple(WinnableDeal(number, Grade.EASY) for number in range(1, count + 1))
    monkeypatch.setattr(daily, "winnable_deals", lambda game: () if game.id == but_for else deals)


def test_every_daily_deal_is_a_proved_one():
    for game, number in map(daily_deal, [date.min, *days(80), date.max]):
        assert number in [deal.number for deal in winnable_deals(game)]


def test_the_games_take_turns_and_no_family_has_two_days_running(monkeypatch):
    ship(monkeypatch, 50)
    games = [daily_deal(day)[0] for day in days(39)]
    assert len({game.id for game in games[:38]}) == 38
    assert all(first.family != second.family for first, second in pairwise(games))
    assert len({daily_deal(day)[1] for day in days(50, step=38)}) == 50


def test_a_day_keeps_its_deal_when_the_lists_grow(monkeypatch):
    ship(monkeypatch, 50)
    before = list(map(daily_deal, days(100, step=7)))
    assert (before[0][0].id, before[0][1]) == ("snake", 25)
    ship(monkeypatch, 77)
    assert list(map(daily_deal, days(100, step=7))) == before


def test_a_game_with_no_proved_deal_is_skipped_and_other_days_stay(monkeypatch):
    ship(monkeypatch, 50)
    before = list(map(daily_deal, days(38)))
    ship(monkeypatch, 50, but_for="rambling")
    after = list(map(daily_deal, days(38)))
    assert [old[0].id for old, new in zip(before, after, strict=True) if old != new] == ["rambling"]
    assert len({(game.id, number) for game, number in after}) == 38


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert daily_streak({TODAY - timedelta(days=ago) for ago in days_ago}, TODAY) == streak
