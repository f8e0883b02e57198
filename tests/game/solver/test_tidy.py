import pytest

from game import Record, last_position
from game.deals.winnable import winnable_deals, winning_line
from game.moves import DEAL, Move
from game.rules import find_game
from game.solver import solve
from game.solver.tidy import tidied


def shipped(game):
    number = winnable_deals(game)[0].number
    return game.deal(number), list(winning_line(game, number))


def tidy(game, position, line):
    return tidied(game, position, line, lambda: False)


def test_sends_a_card_straight_to_where_it_is_going():
    game = find_game("freecell")
    position, line = shipped(game)
    first = next(move for move in line if move.target.startswith("c"))
    at, spare = line.index(first), "c4" if first.target != "c4" else "c1"
    padded = [*line[:at], Move(first.source, spare), Move(spare, first.target), *line[at + 1 :]]
    assert len(tidy(game, position, padded)) <= len(line)


def test_drops_idle_rounds_of_the_stock():
    game = find_game("klondike", {"draw": 1})
    position, line = shipped(game)
    whole_round = [DEAL] * (len(position.piles["stock"]) + 1)
    assert len(tidy(game, position, whole_round + line)) <= len(line)


def test_takes_cards_as_the_stock_passes_them(monkeypatch):
    game = find_game("open-trumps")
    position = game.deal(1)
    tidy_line = solve(game, position, 120).moves
    monkeypatch.setattr("game.solver.tidy.with_fewer_deals", lambda game, position, line, cancelled: line)
    assert tidy_line.count(DEAL) < 0.8 * solve(game, position, 120).moves.count(DEAL)
    assert game.is_won(last_position(Record(game, 1, tidy_line)))


def test_refuses_a_line_that_does_not_win():
    game = find_game("freecell")
    position, line = shipped(game)
    with pytest.raises(AssertionError, match="does not win"):
        tidy(game, position, line[:-1])
