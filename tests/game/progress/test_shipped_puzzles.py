import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game import GAMES
from game.advice.greedy import greedy_line
from game.deals.winnable import Grade
from game.decks import DECKS
from game.progress.days import Medal, medal_of
from game.progress.par import par
from game.progress.puzzles import DAILY_PUZZLES, Shelf, book, choices, covered_cards, daily_puzzle, open_view, shelved
from game.rules.parts.piles import Role
from game.solver import Verdict, solve

DAYS = [date(2027, 2, 1) + timedelta(days) for days in range(DAILY_PUZZLES)]
SAMPLE = [*{puzzle.game.id: puzzle for puzzle in book()}.values(), *map(daily_puzzle, DAYS[:12])]


def layouts(puzzles):
    return [json.dumps([puzzle.fields["game"], puzzle.fields["start"]]) for puzzle in puzzles]


def test_the_book_has_every_family_deck_and_grade():
    assert len(book()) >= 300
    assert {puzzle.game.family for puzzle in book()} == {game.family for game in GAMES}
    assert {puzzle.game.pack.deck for puzzle in book()} == set(DECKS)
    assert {puzzle.grade for puzzle in book()} == set(Grade)


def test_no_puzzle_comes_twice_and_each_keeps_its_number_or_day():
    assert len(shelved(Shelf.DAILY)) == DAILY_PUZZLES > 1096
    every = layouts([*map(daily_puzzle, DAYS), *book()])
    assert len(set(every)) == len(every)
    assert (
        sha256("".join(every[: DAILY_PUZZLES + 300]).encode()).hexdigest()
        == "db038f6fd12f8bd94483f92579c1048b11b57560458ded3f87abb857f6cdfc0c"
    )


def test_each_puzzle_of_the_book_hides_nothing_and_is_won_by_its_lines():
    for puzzle in book():
        game, shown = puzzle.game, covered_cards(puzzle.game, puzzle.start)
        hiding = {name for name, cards in puzzle.start.piles.items() if not all(card.face_up for card in cards)}
        assert {game.piles[name].role for name in hiding} <= set(shown) <= {Role.STOCK, Role.WASTE, Role.RESERVE}
        assert len(puzzle.lines) in (1, 2) and puzzle.loses_at_once(puzzle.obvious)
        for line in puzzle.lines:
            position = puzzle.start
            for move in line:
                position = game.play(position, move)
            assert game.is_won(position) and not puzzle.loses_at_once(line[0])


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_the_obvious_move_and_the_other_wrong_ones_lose(puzzle):
    game, start = puzzle.game, puzzle.start
    assert greedy_line(open_view(game, start))[0] == puzzle.obvious
    wrong = list(filter(puzzle.loses_at_once, choices(game, start)))
    assert len(wrong) == len(choices(game, start)) - len(puzzle.lines) > 0
    assert {solve(game, game.play(start, move), positions=500_000).verdict for move in wrong} == {Verdict.LOST}
    assert par(game, start, puzzle.lines[0]) == puzzle.par <= 55


@pytest.mark.parametrize(
    ("won", "medal"), [(9, None), (10, Medal.BRONZE), (20, Medal.SILVER), (27, Medal.SILVER), (28, Medal.GOLD)]
)
def test_a_months_medal_counts_its_own_days(won, medal):
    assert medal_of({*DAYS[:won], date(2027, 1, 31), date(2028, 2, 28)}, date(2027, 2, 14)) == medal
