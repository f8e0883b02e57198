"""A move's events tell all that happened in it."""

import pytest
from sample_games import arranged
from small_games import wandered

from game import GAMES
from game.events import Moved, Redealt, Turned


def followed(position, events):
    """The piles, worked out from the events alone; None for those that were laid out afresh."""
    piles = dict(position.piles)
    for event in events:
        match event:
            case Moved(source, target, cards):
                piles[source], piles[target] = piles[source][: -len(cards)], piles[target] + cards
            case Turned(pile, card) if piles[pile] is not None:
                piles[pile] = (*piles[pile][:-1], card)
            case Redealt(names):
                piles |= dict.fromkeys(names) | ({"waste": ()} if "waste" in piles else {})
    return piles


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_the_events_lead_to_the_new_position(game):
    position = wandered(game, 3, 12)
    for move in game.legal_moves(position) or game.legal_moves(position := game.deal(1)):
        after, events = game.outcome(position, move)
        assert events
        assert all(cards in (None, after.piles[name]) for name, cards in followed(position, events).items())


def test_a_pair_leaves_in_one_order_however_it_is_written():
    game, position = arranged("pyramid", t22="6C", stock="#2D 7H")
    events = game.outcome(position, "stock-t22").events
    assert events == game.outcome(position, "t22-stock").events
    assert [(type(event), event[0]) for event in events] == [(Moved, "t22"), (Moved, "stock"), (Turned, "stock")]
