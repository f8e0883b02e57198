"""The searches that have a form of position of their own, held to the forms and to known wins."""

import os
import subprocess
import sys

import pytest
from small_games import exhaustive_verdict, small_position, wandered

from game.deals.winnable import winnable_deals, winning_line
from game.native import runs_compiled
from game.paths import ASSETS
from game.rules import find_game
from game.solver import Verdict, solve
from game.solver.plans import plan_for
from game.solver.tidy import replayed
from game.solver.trials import FormTrial, provers


def specialist(game, position):
    return provers(game, position, plan_for(game))[0]


def along_a_shipped_win(game, index):
    number = winnable_deals(game)[index].number
    return replayed(game, game.deal(number), winning_line(game, number))


@pytest.mark.parametrize("options", [{}, {"face_up": True}], ids=str)
def test_klondike_in_bit_masks_agrees_with_the_form(options):
    game, verdicts = find_game("klondike", options), set()
    for seed in range(14):
        position = wandered(game, seed, steps=60)
        plan = plan_for(game)
        masks, form = specialist(game, position), FormTrial(game, position, plan, plan.proof())
        masks.run(3000)
        form.run(3000)
        if masks.has_won():
            assert game.is_won(replayed(game, position, masks.line(shorten=False))[-1])
        if masks.is_over() and form.is_over():
            assert masks.has_won() == form.has_won(), position.notation()
            verdicts.add(masks.has_won())
    assert verdicts == {True, False}


def test_a_klondike_win_is_made_short():
    game = find_game("klondike")
    first, short = (solve(game, game.deal(1002), positions=50_000, shorten=shorten) for shorten in (False, True))
    assert len(short.moves) < min(125, 0.85 * len(first.moves))


@pytest.mark.parametrize("name", ["klondike", "rambling"])
def test_a_kinder_game_denies_no_step_of_a_known_win(name):
    game = find_game(name)
    for index in range(3):
        for position in along_a_shipped_win(game, index)[:-1:25]:
            trial = specialist(game, position)
            trial.run(1000)
            assert not trial.proves_loss(), position.notation()


def test_the_kinder_rambling_proves_losses_and_only_true_ones():
    proved = 0
    for seed in range(150):
        game, position = small_position(find_game("rambling"), seed)
        trial = specialist(game, position)
        trial.run(2000)
        if trial.proves_loss():
            proved += 1
            assert not exhaustive_verdict(game, position, 2000), position.notation()
    assert proved > 20


def test_freecell_is_decided_as_by_a_form_with_no_shortcuts():
    verdicts = set()
    for seed in range(60):
        game, position = small_position(find_game("freecell"), seed)
        trial, truth = specialist(game, position), exhaustive_verdict(game, position, 2000)
        trial.run(20_000)
        if truth is not None:
            assert (trial.has_won(), trial.proves_loss()) == (truth, not truth), position.notation()
            verdicts.add(truth)
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", ["braid", "myriad-kaido", "rainbow-road", "cockroach"])
@pytest.mark.parametrize("part_played", [0.75, 0.95])
def test_a_hunt_takes_up_a_game_in_the_middle(name, part_played):
    game = find_game(name)
    positions = along_a_shipped_win(game, 0)
    assert solve(game, positions[int(part_played * len(positions))], positions=100_000).verdict is Verdict.WON


@pytest.mark.skipif(not runs_compiled(), reason="the solver is not compiled")
def test_a_limit_in_positions_gives_the_same_answer_compiled_or_not():
    script = """
from game.rules import find_game
from game.solver import solve
for game in map(find_game, ["klondike", "freecell", "braid", "cockroach", "rambling", "excuse", "golf"]):
    solution = solve(game, game.deal(1002), positions=12_000)
    print(solution.verdict, solution.nodes, *solution.moves)
"""
    compiled, plain = (
        subprocess.check_output([sys.executable, "-c", script], cwd=ASSETS.parent, env=os.environ | extra, text=True)
        for extra in ({}, {"TAROCK_PLAIN_SOLVER": "1"})
    )
    assert compiled == plain
    assert "won" in plain
