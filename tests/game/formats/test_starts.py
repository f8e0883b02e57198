import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_games import WINS

from game import GAMES, BadInput, Record, find_game, last_position, read_record, write_record
from game.formats.records import positions_of
from game.formats.starts import read_start

WITH_EACH_OPTION = [
    *GAMES,
    *(
        game.with_options({option.key: value})
        for game in GAMES
        for option in game.offers
        for value in option.values[1:]
    ),
]


def careless_play(game, seed, moves):
    chance, position = random.Random(seed), game.deal(seed + 1)
    yield position
    for _ in range(moves):
        if not (legal := game.legal_moves(position)):
            return
        yield (position := game.play(position, chance.choice(legal)))


def assert_read_back(game, position):
    start = read_start(game, position.notation(), position.number)
    assert start.notation() == position.notation()
    assert (start.base_rank, start.direction, start.redeals_used) == (position.base_rank, position.direction, 0)
    assert sorted(card.serial for cards in start.piles.values() for card in cards) == list(range(game.pack.size))


@pytest.mark.parametrize("game", WITH_EACH_OPTION, ids=repr)
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
def test_whatever_careless_play_reaches_is_a_start(game, seed):
    for position in list(careless_play(game, seed, 40))[::8]:
        assert_read_back(game, position)


@pytest.mark.parametrize("record", WINS.values(), ids=WINS)
def test_a_win_goes_on_from_a_layout_on_the_way(record):
    positions = list(positions_of(record))
    for position in positions[:: len(positions) // 8]:
        assert_read_back(record.game, position)
    middle = len(positions) // 2
    fields = {"game": record.game.id, "options": record.game.options, "start": positions[middle].notation()}
    onward = read_record(json.dumps(fields | {"moves": list(map(str, record.moves[middle:]))}))
    assert record.game.is_won(last_position(onward))
    assert read_record(write_record(onward)) == onward


def rearranged(name, *changes):
    """Deal 1, with top cards carried from pile to pile ("t1>t2"), or text replaced (("9H", "9D"))."""
    piles = {pile: cards.split() for pile, cards in find_game(name).deal(1).notation().items()}
    for source, target in (change.split(">") for change in changes if isinstance(change, str)):
        piles.setdefault(target, []).append(piles[source].pop().lstrip("#"))
    text = json.dumps({"game": name, "start": {pile: " ".join(cards) for pile, cards in piles.items()}})
    for old, new in (change for change in changes if isinstance(change, tuple)):
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("freecell", [("9D", "9H")], r"^The Nine of Hearts is there twice, and the Nine of Diamonds is missing\.$"),
        ("freecell", [("9D", "")], "^The Nine of Diamonds is missing"),
        ("freecell", [("9D", "9D 9D 9D")], "Nine of Diamonds is there 3 times, and the pack has 1"),
        ("freecell", [("9D", "9X")], "'9X' is not a card"),
        ("freecell", [("9D", "#9D")], "Nine of Diamonds cannot be face down where it is in t3"),
        ("freecell", ["t1>t9"], "no pile called 't9'"),
        ("freecell", ["t1>c1", "t2>c1"], "c1 has 2 cards"),
        ("freecell", ["t1>f1"], "Six of Spades cannot be in f1"),
        ("freecell", ["t1>f2"], "f2 has the Six of Spades where it needs the Ace of Spades"),
        ("freecell", ["t1>t2"], "Six of Spades cannot have been dealt or played onto the Nine of Clubs in t2"),
        ("klondike", ["t2>t1"], "cannot be face down where it is in t2"),
        ("klondike", ["stock>t1"], "cannot have been dealt or played onto the Queen of Hearts in t1"),
        ("klondike", [('"#6H', '"6H')], "Six of Hearts must be face down where it is in stock"),
        ("klondike", [('"t7": "#', '"t7": "')], "must be face down where it is in t7"),
        ("klondike", ["t1>waste"], "stock and the waste have 25 cards"),
        ("klondike", ["t1>stock"], "stock has 25 cards"),
        ("spider", ["stock>t1", "stock>t1", "stock>t1"], "onto .* in t1"),
        ("spider", ["stock>f1"], "f1 must be empty, or have a whole suit"),
        ("scorpion", ["stock>t1"], "stock cannot have 2 left"),
        ("canfield", ["t1>waste"], "t1 cannot be empty: it would have taken"),
        (
            "canfield",
            [f"f{number}>waste" for number in range(1, 5) if find_game("canfield").deal(1).piles[f"f{number}"]],
            "base card",
        ),
        ("grasshopper", ["stock>t1"], "t1, which is a trump row"),
        ("braid", ["b1>waste"], "b1 cannot be empty"),
        ("wheel-of-fortune", ["t1>t3", "t2>t3"], "t3 has 3 cards"),
        ("pyramid", ["t1>waste"], "t1 cannot be empty while"),
        ("pyramid", ["t28>f1"], "in f1 without a partner"),
        ("tripeaks", [('"t1": "#', '"t1": "')], "must be face down where it is in t1"),
        ("golf", ["t1>t2"], "t2 has 6 cards"),
        ("black-hole", ["t1>f1", "t1>f1"], "onto .* in f1"),
        ("beleaguered-castle", ["f1>t1"], "f1 must begin with the Ace of Clubs"),
    ],
)
def test_a_layout_that_cannot_be_names_the_card_or_the_pile(name, changes, cause):
    with pytest.raises(BadInput, match=cause):
        read_record(rearranged(name, *changes))


@pytest.mark.parametrize(
    ("start", "cause"),
    [([], '"start" must be'), ({}, "Ace of Clubs, .* and 49 other cards are missing"), ({"t1": 7}, "'t1' must be")],
)
def test_a_start_of_the_wrong_shape(start, cause):
    with pytest.raises(BadInput, match=cause):
        read_record(json.dumps({"game": "freecell", "start": start}))


def test_cards_as_people_write_them():
    plain = rearranged("freecell")
    listed = json.loads(plain)
    listed["start"] = {pile.upper(): cards.split() for pile, cards in listed["start"].items() if cards}
    for text in (plain.lower(), plain.replace("10", "T").replace("H", "♥"), json.dumps(listed)):
        assert read_record(text) == read_record(plain)


@pytest.mark.parametrize("deal", [None, 7])
def test_a_reshuffle_is_that_of_the_deal_or_else_of_deal_one(deal):
    game = find_game("klondike", {"reshuffle": True})
    fields = {"game": "klondike", "options": game.options, "deal": deal, "moves": ["deal"] * 9}
    record = read_record(json.dumps(fields | {"start": game.deal(deal or 1).notation()}))
    assert last_position(record).notation() == last_position(replace(record, start=None)).notation()
    assert json.loads(write_record(record)).get("deal") == deal


def test_any_position_can_be_given_as_a_start():
    game = find_game("cruel")
    assert last_position(Record(game, 1, start=game.deal(5))).piles == game.deal(5).piles
