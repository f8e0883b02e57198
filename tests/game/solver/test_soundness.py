"""A short soundness run, and positions that a shortcut could wrongly call lost."""

from collections import Counter
from dataclasses import replace

import pytest
from sample_games import arranged
from small_games import exhaustive_verdict, shrunk
from soundness import check, is_called_lost

from game.rules import GAMES, find_game


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_no_lost_is_false(game):
    assert check(game, seed=0, limit=150)[1] == []


def test_the_run_catches_a_prover_that_gives_up(monkeypatch):
    monkeypatch.setattr("soundness.proof_of", lambda game, position, limit: (True, limit))
    counts = sum((check(find_game("cruel"), seed, limit=150)[0] for seed in range(3)), Counter())
    assert counts["false"]


def test_a_run_may_need_the_third_of_its_hosts():
    game, position = arranged(
        "spider",
        {"suits": 1},
        t1="#KC #4C QC JC",
        t2="#5C #4C AC 3C 8C 7C 6C 5C QC JC 10C 9C",
        t3="#4C #AC 2C AC KC KC QC 6C 5C 7C",
        t4="#7C #3C 2C AC",
        t5="4C",
        t6="KC QC JC",
        t7="#10C #6C #10C 3C JC 10C 9C 8C 7C",
        t8="#3C #9C #AC 8C QC KC JC 10C 9C 8C 2C",
        t9="9C 7C 6C 5C 4C 3C 2C",
        t10="#5C #8C 6C 2C",
        **dict.fromkeys(["f1", "f2", "f3"], "KC QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C AC"),
    )
    assert not is_called_lost(game, position, limit=2000)


def test_a_card_that_is_turned_up_may_move_with_the_one_beneath():
    rows = {"t1": "#4C 3H 2T", "t2": "#4D 3C #AD 2S 5T 4S", "t3": "#3D 3S #2D AS 2C", "t4": "#3T 4T #4H 1T"}
    game = shrunk(find_game("cavalier"), ranks=4, rows=4, cells=0)
    cards = {str(card): card for card in game.pack.cards()}
    piles = {
        name: tuple(cards[card.lstrip("#")].turned("#" not in card) for card in written.split())
        for name, written in (dict.fromkeys(game.piles, "") | rows | {"f1": "AC", "f3": "AH 2H"}).items()
    }
    position = replace(find_game("cavalier").deal(1), piles=piles)
    assert exhaustive_verdict(game, position)
    assert not is_called_lost(game, position, limit=2000)
