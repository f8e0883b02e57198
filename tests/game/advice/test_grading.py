import pytest

from game import find_game
from game.advice import grading
from game.advice.grading import fair_win, hidden_grade, is_open, lookahead, open_grades
from game.advice.greedy import greedy_play
from game.deals.winnable import Grade
from game.solver.tidy import replayed

KLONDIKE, FREECELL = find_game("klondike", {"draw": 1}), find_game("freecell")


def first_deal(game, greedy_wins):
    return next(deal for deal in map(game.deal, range(1, 99)) if greedy_play(game, deal)[1] is greedy_wins)


def test_a_game_is_open_if_its_deal_hides_nothing():
    assert [is_open(find_game(name)) for name in ("freecell", "wicked", "klondike", "braid")] == [
        True,
        True,
        False,
        False,
    ]


def test_the_adviser_is_asked_only_if_the_greedy_player_loses():
    easy, other = first_deal(KLONDIKE, True), first_deal(KLONDIKE, False)
    assert hidden_grade(KLONDIKE, easy, lambda: pytest.fail("it was asked")) is Grade.EASY
    assert [hidden_grade(KLONDIKE, other, lambda won=won: won) for won in (True, False)] == [Grade.MEDIUM, Grade.HARD]


def test_a_fresh_deal_comes_with_its_proof(monkeypatch):
    deal = first_deal(KLONDIKE, True)
    grade, line = fair_win(KLONDIKE, deal, lambda: False)
    assert grade is Grade.EASY and KLONDIKE.is_won(replayed(KLONDIKE, deal, line)[-1])
    rest = iter(line)
    monkeypatch.setattr(grading, "greedy_play", lambda *_: ([], False))
    monkeypatch.setattr(grading, "planned_line", lambda view: (next(rest),))
    assert fair_win(KLONDIKE, deal, lambda: True) is None
    assert fair_win(KLONDIKE, deal, lambda: False) == (Grade.MEDIUM, line)


def test_a_deal_that_the_greedy_player_wins_takes_the_least_lookahead():
    assert lookahead(FREECELL, first_deal(FREECELL, True)) == 1 < lookahead(FREECELL, first_deal(FREECELL, False))


@pytest.mark.parametrize(("greedy", "counts"), [(0, [6, 14, 10]), (12, [12, 8, 10]), (25, [25, 0, 5])])
def test_open_deals_are_graded_in_the_order_of_their_lookahead(greedy, counts):
    grades = open_grades({100 - rank: 2 if rank < greedy else 50 + rank for rank in range(30)})
    in_order = [grades[100 - rank] for rank in range(30)]
    assert in_order == [grade for grade, count in zip(Grade, counts, strict=True) for _ in range(count)]
