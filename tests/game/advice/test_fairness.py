"""The adviser cannot peek, and its advice depends on nothing but what has been seen."""

import random
from dataclasses import replace

import pytest
from advised import KIND_GAMES, followed

from game import find_game
from game.advice import planning
from game.advice.adviser import best_advice
from game.advice.greedy import greedy_line
from game.advice.view import UNSEEN, hides_nothing, unseen_cards, view_of
from game.moves import DEAL


def with_unseen_shuffled(positions, seed):
    """The same history of another deal, in which the cards that have never shown lie elsewhere."""
    shown = {card.serial for p in positions for cards in p.piles.values() for card in cards if card.face_up}
    hidden = [card for cards in positions[0].piles.values() for card in cards if card.serial not in shown]
    swaps = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))

    def swapped(position):
        piles = {name: tuple(swaps.get(card, card) for card in cards) for name, cards in position.piles.items()}
        return replace(position, number=position.number + 1, piles=piles)

    return list(map(swapped, positions))


@pytest.mark.parametrize("game", KIND_GAMES, ids=repr)
def test_shuffling_the_unseen_cards_changes_no_advice(game):
    positions, given = followed(game, 1001)
    for count in (0, 7, min(33, len(given) - 1)):
        planning._plan.cache_clear()
        view = view_of(game, with_unseen_shuffled(positions[: count + 1], count))
        assert view == view_of(game, positions[: count + 1])
        assert best_advice(view) == given[count]
        assert greedy_line(view) == greedy_line(view_of(game, positions[: count + 1]))


def played(game, moves, number=1):
    positions = [game.deal(number)]
    for move in moves:
        positions.append(game.play(positions[-1], move))
    return positions


def test_a_view_has_no_deal_number_and_no_hidden_card():
    game = find_game("klondike")
    position = view_of(game, played(game, [], 77)).position
    assert position.number == 0
    assert position.piles["stock"] == (UNSEEN,) * 24
    assert position.piles["t7"][:-1] == (UNSEEN,) * 6
    assert len(unseen_cards(game, position)) == 45


def test_a_stock_that_has_been_turned_stays_known():
    game = find_game("klondike", {"face_up": True})
    positions = played(game, [DEAL] * 9)
    view = view_of(game, positions)
    assert view.position.piles["stock"] == positions[-1].piles["stock"]
    assert hides_nothing(game, view.position)


def test_a_reshuffle_hides_the_stock_again():
    game = find_game("klondike", {"face_up": True, "reshuffle": True})
    positions = played(game, [DEAL] * 9)
    assert not hides_nothing(game, view_of(game, positions[:-1]).position)
    assert view_of(game, positions).position.piles["stock"] == (UNSEEN,) * 24
