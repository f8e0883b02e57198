"""What must hold in every game, with every option, whatever is played."""

import itertools
import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_games import WINS

from game import GAMES, IllegalMove, Move, read_record, write_record
from game.formats.records import last_position, positions_of
from game.moves import DEAL
from game.play.recording import record_of
from game.play.session import Session
from game.shuffle import LAST_DEAL


def every_choice(game):
    keys = [option.key for option in game.offers]
    for values in itertools.product(*(option.values for option in game.offers)):
        yield game.with_options(dict(zip(keys, values, strict=True)))


VARIANTS = [variant for game in GAMES for variant in every_choice(game)]
DEALS = st.one_of(st.integers(2, 31_999), st.integers(32_000, LAST_DEAL))


def wander(game, number, length):
    """Seeded play that deals half the time, so that it gets as far as redeals."""
    chance, session = random.Random(number), Session(game, number)
    while session.cursor < length and (legal := game.legal_moves(session.position)):
        session.play(DEAL if DEAL in legal and chance.random() < 0.5 else chance.choice(legal))
    return session


def assert_whole_pack(game, position):
    cards = sorted((card.turned(True) for pile in position.piles.values() for card in pile), key=lambda c: c.serial)
    assert cards == game.pack.cards()


def assert_legal_or_refused(game, position):
    legal = game.legal_moves(position)
    assert len(legal) == len(set(legal))
    lifts = [(name, count) for name in game.piles for count in range(1, game.liftable(position, name) + 2)]
    moves = [DEAL, *(Move(source, target, count) for source, count in lifts for target in game.piles)]
    reasons = {move: game.refusal(position, move) for move in moves}
    assert {game.spelt(move) for move, reason in reasons.items() if reason is None} == set(legal)
    assert all(reason.endswith(".") and "None" not in reason for reason in reasons.values() if reason is not None)
    refused = next(move for move in reversed(moves) if reasons[move])
    with pytest.raises(IllegalMove) as error:
        game.play(position, refused)
    assert str(error.value) == reasons[refused]


def test_every_option_is_covered():
    assert len(set(VARIANTS)) == sum(math.prod(len(option.values) for option in game.offers) for game in GAMES)


@pytest.mark.parametrize("game", VARIANTS, ids=repr)
@settings(max_examples=2)
@given(number=DEALS)
def test_random_play_keeps_the_cards_and_can_be_undone_and_replayed(game, number):
    session = wander(game, number, 50)
    positions = [step.position for step in session.steps]
    for position in positions[::5]:
        assert_whole_pack(game, position)
    assert_legal_or_refused(game, session.position)

    replayed = list(positions_of(read_record(write_record(record_of(session)))))
    assert replayed == positions
    for position in reversed(replayed[:-1]):
        session.undo()
        assert session.position == position


@pytest.mark.parametrize("record", WINS.values(), ids=WINS)
def test_the_same_holds_through_to_a_win(record):
    *before, end = positions_of(record)
    assert record.game.is_won(end)
    assert not any(map(record.game.is_won, before))
    for position in [*before[:: len(before) // 5], before[-1], end]:
        assert_whole_pack(record.game, position)
        assert_legal_or_refused(record.game, position)


def test_there_is_a_win_for_each_family():
    assert {record.game.family for record in WINS.values()} == {game.family for game in GAMES}


def test_the_rules_do_not_stop_at_a_win():
    record = WINS["klondike"]
    assert not record.game.is_won(record.game.play(last_position(record), "f1-t1"))
