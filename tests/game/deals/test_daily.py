from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from game import Record, last_position
from game.deals.daily import POOLS_BEGIN, classic_deal, daily_deal, daily_line, daily_streak, deals_of, still_to_come
from game.deals.winnable import winnable_deals
from game.play.deal_picker import HIGHEST_NUMBER, DealPicker

TODAY = date(2027, 3, 1)
THREE_YEARS = 1096


def days(count, first=POOLS_BEGIN, step=1):
    return [first + timedelta(days=step * number) for number in range(count)]


def checksum(deals):
    return sha256(" ".join(f"{game.id}/{number}" for game, number in deals).encode()).hexdigest()


def test_the_rota_is_the_first_releases_until_the_pools_begin():
    # The checksum was made by that release. Its rota goes round in 1,900 days, so these stand for all earlier ones.
    past = days(1900, date(2027, 1, 31), step=-1)
    assert checksum(map(daily_deal, past)) == "463b76f27924180dab42d6dd5e79851534a3d2c75530fe88e3f30630bd8c940f"
    assert all(daily_deal(day - timedelta(1900 * 100)) == daily_deal(day) for day in past[::40])


def test_the_pools_deals_keep_their_days():
    assert (
        checksum(deal for day in days(1102) for deal in deals_of(day).values())
        == "41fefcdf9b33406dcd044be2d6a50c13dcfd8eea5d27f81b0d9fef251b9db657"
    )


def test_no_deal_comes_twice_in_three_years():
    for deal_of in daily_deal, classic_deal:
        last_seen = {}
        for day in days(2 * THREE_YEARS + 100):
            deal = deal_of(day)
            assert (day - last_seen.get(deal, date.min)).days > THREE_YEARS
            last_seen[deal] = day
    assert not set(map(daily_deal, days(1102))) & set(map(classic_deal, days(1102)))


def test_no_ordinary_deal_is_in_a_pool():
    deals = [deal for day in days(1102) for deal in deals_of(day).values()]
    assert min(number for _, number in deals) > HIGHEST_NUMBER
    for game in {game for game, _ in deals}:
        assert max(deal.number for deal in winnable_deals(game)) <= HIGHEST_NUMBER


def test_until_then_the_rotas_coming_deals_are_held_back():
    game, number = daily_deal(last := POOLS_BEGIN - timedelta(1))
    assert number in still_to_come(game, last - timedelta(20))
    assert still_to_come(game, POOLS_BEGIN) == set()


@pytest.mark.parametrize("deal_of, count", [(daily_deal, 38), (classic_deal, 10)])
def test_a_daily_deal_comes_with_its_win(deal_of, count):
    for game, number in map(deal_of, days(count, TODAY)):
        assert game.is_won(last_position(Record(game, number, daily_line(game, number))))
    assert DealPicker().proof(game, game.deal(number)) == daily_line(game, number)


def test_the_games_take_turns_and_no_family_has_two_days_running():
    games = [daily_deal(day)[0] for day in days(39)]
    assert len({game.id for game in games[:38]}) == 38
    assert all(first.family != second.family for first, second in pairwise(games))


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert daily_streak({TODAY - timedelta(days=ago) for ago in days_ago}, TODAY) == streak
