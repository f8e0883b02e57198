import pytest

from game import find_game
from game.deals import odds
from game.deals.good_play import GoodPlay

GAME = find_game("klondike")


@pytest.mark.parametrize(
    ("won", "words"),
    [
        (980, "A good player nearly always wins"),
        (940, "A good player wins 9 in 10"),
        (520, "A good player wins about half"),
        (410, "A good player wins 4 in 10"),
        (330, "A good player wins 1 in 3"),
        (45, "A good player wins 1 in 20"),
        (0, "Even a good player seldom wins"),
    ],
)
def test_a_tile_gives_a_good_players_odds_in_plain_words(monkeypatch, won, words):
    monkeypatch.setattr(odds, "good_play", lambda game: GoodPlay(won, 1000))
    assert odds.odds_in_brief(GAME) == words


def test_a_game_that_plays_itself_is_relaxing(monkeypatch):
    monkeypatch.setattr(odds, "greedy_share", lambda game: 0.9)
    assert odds.odds_in_brief(GAME).startswith("Relaxing")


def test_nothing_is_claimed_for_options_that_have_not_been_measured():
    game = GAME.with_options({"strict": True})
    assert (odds.odds_in_brief(game), odds.odds_in_words(game)) == ("", "")
