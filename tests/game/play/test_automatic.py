import random
from collections import Counter
from dataclasses import replace

import pytest
from sample_games import PEOPLES_SOLUTION
from tables import SHRINKABLE_GAMES, exhaustive_verdict, session_at, small_position, table

from game.analysis.outlook import Outlook
from game.analysis.safety import is_safe
from game.analysis.whole_suits import waiting_suits
from game.formats.records import positions_of, read_record
from game.moves import DEAL, parse_move
from game.play.automatic import automatic_ascent, finishing_moves, play_what_follows
from game.play.session import Session
from game.play.settings import AutoPlay
from game.rules.parts.piles import Role

DRAW_ONE = {"draw": 1}
RANKS = ["K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2", "A"]


def automatic(mode, name, **piles):
    moves = automatic_ascent(session_at(*table(name, **piles)), mode).made
    return str(moves[0]) if moves else None


@pytest.mark.parametrize(
    ("name", "piles", "expected"),
    [
        ("klondike", {"t1": "#9C AH"}, "t1-f3"),
        ("klondike", {"home": [0, 0, 1], "t1": "2H"}, "t1-f3"),
        ("freecell", {"home": [3, 3, 4, 2], "c1": "5H"}, "c1-f3"),
        ("klondike", {"options": DRAW_ONE, "stock": "#5C", "waste": "AH"}, "waste-f3"),
        ("klondike", {"waste": "5C AH"}, "waste-f3"),
        ("klondike", {"options": {"redeals": 2}, "redeals_used": 2, "stock": "#5C", "waste": "AH"}, "waste-f3"),
        ("klondike", {"options": {"strict": True}, "stock": "#5C", "waste": "AH"}, "waste-f3"),
        ("klondike", {"options": {"strict": True}, "home": [4, 4, 4, 0], "t1": "5H"}, "t1-f3"),
        ("pagat", {"home": [9], "t1": "10C"}, "t1-f1"),
        ("wheel-of-fortune", {"home": [9], "stock": "#5H", "waste": "10C"}, "waste-f1"),
        ("imperial-trumps", {"home": [0, 0, 0, 0, 1], "t1": "2T"}, "t1-f5"),
        ("grasshopper", {"reserve": "5T", "t2": "2H AC"}, "t2-f1"),
        ("braid", {"home": [2, 2], "b1": "3C", "braid": "9H"}, "b1-f1"),
        ("braid", {"direction": 0, "home": [1], "c1": "AC"}, "c1-f2"),
    ],
)
def test_safe_cards_go_up(name, piles, expected):
    assert automatic(AutoPlay.SAFE, name, **piles) == expected
    assert automatic(AutoPlay.OFF, name, **piles) is None


@pytest.mark.parametrize(
    ("name", "piles"),
    [
        ("freecell", {"home": [3, 2, 4, 2], "c1": "5H"}),  # a black Four may need it
        ("freecell", {"home": [4, 4, 4, 1], "c1": "5H"}),  # to hold a Four that comes back for the red Three
        ("klondike", {"stock": "#5C", "waste": "AH"}),
        ("klondike", {"options": {**DRAW_ONE, "redeals": 1, "reshuffle": True}, "stock": "#5C", "waste": "AH"}),
        ("cavalier", {"home": [4, 4, 4, 4, 2], "t1": "5H"}),  # trump 4 may need it
        ("rambling", {"home": [2, 1], "t1": "3C"}),  # its twin may need the place
        ("braid", {"home": [2, 1], "b1": "3C"}),
        ("canfield", {"t1": "AH"}),  # a King may need it
        ("grasshopper", {"reserve": "5T", "t2": "AC"}),
        ("grasshopper", {"reserve": "#5T AC"}),
        ("cruel", {"home": [1], "t1": "2C"}),
    ],
)
def test_a_card_that_might_be_missed_goes_up_only_with_all(name, piles):
    assert automatic(AutoPlay.SAFE, name, **piles) is None
    assert automatic(AutoPlay.ALL, name, **piles) is not None


@pytest.mark.parametrize("mode", list(AutoPlay))
def test_no_mode_decides_a_direction(mode):
    assert automatic(mode, "braid", direction=0, home=[1, 1], c1="2C") is None


@pytest.mark.parametrize("mode", list(AutoPlay))
def test_a_card_that_was_taken_back_stays(mode):
    session = session_at(*table("freecell", home=[1]))
    session.play(parse_move("f1-c1"))
    assert automatic_ascent(session, mode).made == []


def upward_moves_of_a_wander(game, seed):
    small, position = small_position(game, seed)
    chance = random.Random(seed)
    for _ in range(10):
        moves = small.legal_moves(position)
        for move in moves:
            if move.target in small.names(Role.FOUNDATION):
                after = small.play(position, move)
                if after.direction == position.direction:
                    yield small, position, move, after
        if moves:
            position = small.play(position, chance.choice(moves))


def tally_against_search(seeds):
    """Moves by whether they are called safe, and whether they turn a won position into a lost one."""
    tally = Counter()
    for game in SHRINKABLE_GAMES:
        for seed in seeds:
            for small, position, move, after in upward_moves_of_a_wander(game, seed):
                costly = exhaustive_verdict(small, after, 500) is False and exhaustive_verdict(small, position, 3000)
                tally[is_safe(small, position, move), bool(costly)] += 1
    return tally


def test_no_safe_move_loses_a_small_game():
    tally = tally_against_search(range(12))
    assert not tally[True, True]
    assert tally[True, False] > 1000
    assert tally[False, True] > 5  # so a rash rule would be caught


def test_an_open_game_finishes_itself_through_a_free_stock():
    ending = {"home": [13, 13, 10, 10], "t1": "KH", "stock": "#JH #QD #KD", "waste": "JD QH"}
    game, position = table("klondike", DRAW_ONE, **ending)
    moves = finishing_moves(game, position)
    for move in moves:
        position = game.play(position, move)
    assert game.is_won(position)
    assert DEAL in moves
    assert finishing_moves(game, position) is None
    assert finishing_moves(*table("klondike", **ending)) is None  # with draw three, the order is still to be chosen


@pytest.mark.parametrize(("row", "finishes"), [("KD QD", True), ("#KD QD", False), ("QD KD", False)])
def test_a_game_finishes_only_when_nothing_is_hidden_or_in_the_way(row, finishes):
    assert bool(finishing_moves(*table("klondike", home=[13, 13, 13, 11], t1=row))) is finishes


SUIT = " ".join(f"{rank}H" for rank in RANKS)


def sent_by_itself(name, options=None, **piles):
    game, position = table(name, options, **piles)
    made = automatic_ascent(session_at(game, position), AutoPlay.SAFE).made
    return list(map(str, made)), list(map(str, waiting_suits(game, position).values()))


@pytest.mark.parametrize("name", ["spider", "simple-simon", "scorpion"])
def test_a_finished_suit_goes_up_by_itself(name):
    assert sent_by_itself(name, t1=f"9S {SUIT}", t2="3D 8S") == (["t1-f1x13"], [])


def test_a_suit_waits_if_the_stock_could_not_be_dealt_without_it():
    game, position = table("spider", t1=SUIT, t2="2C 3C 4C", stock="#5D")
    others = [card for card in game.pack.cards() if not any(card in pile for pile in position.piles.values())]
    position = replace(position, piles={**position.piles, "f8": tuple(others[1:])})
    assert automatic_ascent(session_at(game, position), AutoPlay.ALL).made == []
    assert "too few cards are left" in str(*waiting_suits(game, position).values())
    outlook = Outlook(game, game.play(position, "t1-f1x13"))
    outlook.finish_within(10)
    assert outlook.stuck
    assert "the rows hold only 3" in str(outlook.cause)


def test_a_scorpion_suit_waits_for_the_last_three_cards():
    made, (reason,) = sent_by_itself("scorpion", t1=f"9S {SUIT}", stock="#2C #3C #4C")
    assert made == []
    assert "dealt onto it" in reason


@pytest.mark.parametrize(
    ("home", "card", "microsofts", "safe"),
    [((0, 0, 1, 0), "2H", True, True), ((2, 2, 2, 0), "3H", True, True), ((3, 2, 3, 3), "4H", False, True)],
)
def test_microsofts_rule_is_not_ours(home, card, microsofts, safe):
    assert bool(automatic(AutoPlay.MICROSOFT, "freecell", home=home, t1=card)) == microsofts
    assert bool(automatic(AutoPlay.SAFE, "freecell", home=home, t1=card)) == safe


def test_a_written_solution_can_be_followed_by_microsofts_rule():
    record = read_record(f"#1\n{PEOPLES_SOLUTION}")
    positions, session = list(positions_of(record)), Session(record.game, 1)
    while not session.won and session.position == positions[session.cursor]:
        session.play(record.moves[session.cursor])
        play_what_follows(session, AutoPlay.MICROSOFT)
    assert session.won and session.step.move_count > 60
