"""The daily deal: one that can be won, the same for everyone."""

from datetime import date, timedelta

from game.deals.winnable import winnable_deals
from game.rules import Game, find_game

# These three settle every day's deal, past days included, so none of them may ever change.
_DEALS_USED = 50  # from the head of each game's list, which only grows at its tail
_STRIDE = 15  # shares no factor with 38, and steps over any one family
_ROTA = """
    klondike imperial-trumps double-trumps open-trumps open-double-trumps
    grasshopper cockroach double-grasshopper double-cockroach canfield
    pagat skiz tarocco freecell corkscrew serpent rambling snake
    cavalier five-aces fifteen-plus excuse bakers-dozen wicked nasty cruel wheel-of-fortune
    ponytail astral-kaido chrysanthemum-path isshu-kaido myriad-kaido rainbow-road
    the-way-of-shrimps tiger-tracks unsun-kaido braid spider
"""


def daily_deal(day: date) -> tuple[Game, int]:
    rota = _ROTA.split()
    lap, turn = divmod(day.toordinal(), len(rota))
    for skipped in range(len(rota)):
        game = find_game(rota[(turn * _STRIDE + skipped) % len(rota)])
        if deals := winnable_deals(game)[:_DEALS_USED]:
            # A game that stands in for another takes a deal far from that of its own day.
            return game, deals[(lap + skipped * _STRIDE) % len(deals)].number
    raise LookupError("no winnable deals are installed")


def daily_streak(wins: set[date], today: date) -> int:
    """Days won in a row. Today's deal adds to the streak once it is won, and cannot break it before tomorrow."""
    last = today if today in wins else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in wins:
        streak += 1
    return streak
