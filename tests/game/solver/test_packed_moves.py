"""The forms keep a second set of rules, for speed. These tests hold it to the real one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small_games import EVERY_GAME, SAFE, form_for, small_position, wandered

from game.solver.packing import Packing, directions


def some_position(game, seed, small):
    return (small and small_position(game, seed)) or (game, wandered(game, seed, steps=seed % 25))


@pytest.mark.parametrize("game", EVERY_GAME, ids=repr)
@settings(max_examples=8)
@given(seed=st.integers(0, 10_000), small=st.booleans())
def test_a_form_without_shortcuts_makes_just_the_legal_moves(game, seed, small):
    game, position = some_position(game, seed, small)
    form = form_for(game, position)
    for way in directions(position):
        packing = Packing(game, form, position.base_rank, way)
        state = packing.state(position)
        results = [game.play(position, move) for move in game.legal_moves(position)]
        legal = {form.key(packing.state(result)) for result in results if result.direction in (0, way)}
        packed = {form.key(child) for child in form.expand(state)}
        assert packed - {form.key(state)} == legal - {form.key(state)}


@pytest.mark.parametrize("game", EVERY_GAME, ids=repr)
@settings(max_examples=3)
@given(seed=st.integers(0, 10_000), small=st.booleans(), bold=st.integers(0, 2))
def test_every_compound_move_is_legal_and_ends_where_the_form_says(game, seed, small, bold):
    game, position = some_position(game, seed, small)
    form = form_for(game, position, bold=bold, **SAFE)
    packing = Packing(game, form, position.base_rank, directions(position)[-1])
    children = form.expand(packing.state(position))
    for child in children[:: len(children) // 10 + 1]:
        result = packing.play(position, child, packing.names(), [])
        assert form.key(packing.state(result)) == form.key(child)
