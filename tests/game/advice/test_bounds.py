from hypothesis import given, settings
from hypothesis import strategies as st

from game.advice.bounds import Bounds
from game.moves import DEAL, Move
from game.solver import Verdict

OTHER = (Move("t1", "t2"),)


def narrowed(length, lost_from, cost, seconds=20):
    """Against a solver that needs `cost(place)` seconds for a verdict."""
    bounds, spent, probes = Bounds([DEAL] * length, seconds), 0, 0
    while probe := bounds.next_probe():
        verdict = Verdict.LOST if probe.place >= lost_from else Verdict.WON
        taken = min(cost(probe.place), probe.seconds)
        bounds.record(probe.place, verdict if cost(probe.place) <= probe.seconds else Verdict.UNKNOWN, OTHER, taken)
        spent, probes = spent + taken, probes + 1
    return bounds, spent, probes


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, 300), st.integers(0, 301), st.lists(st.sampled_from([0, 0.2, 1, 99]), min_size=1, max_size=9))
def test_the_bounds_are_true_and_keep_to_the_time(length, lost_from, costs):
    bounds, spent, _ = narrowed(length, lost_from, lambda place: costs[place % len(costs)])
    assert spent <= 20.001
    assert bounds.last_winnable is None or bounds.last_winnable < lost_from
    assert bounds.first_lost is None or bounds.first_lost >= lost_from
    if max(costs) < 1:
        assert not bounds.unknown
        assert bounds.losing_place == (lost_from - 1 if 0 < lost_from <= length else None)


def test_a_long_game_takes_few_searches():
    bounds, _, probes = narrowed(10_000, 7001, lambda place: 0)
    assert (bounds.last_winnable, bounds.first_lost, probes < 16) == (7000, 7001, True)


def test_both_bounds_close_in_on_a_stretch_that_cannot_be_decided():
    bounds, _, _ = narrowed(200, 100, lambda place: 99 if 80 <= place <= 130 else 0)
    assert (bounds.last_winnable, bounds.first_lost, bounds.losing_place) == (79, 131, None)
    assert [bounds.verdict(place) for place in (79, 80, 131)] == [Verdict.WON, Verdict.UNKNOWN, Verdict.LOST]


def test_a_winning_line_holds_for_as_long_as_the_player_kept_to_it():
    bounds = Bounds([DEAL] * 9, 1)
    bounds.record(2, Verdict.WON, (DEAL, DEAL, *OTHER))
    assert (bounds.last_winnable, bounds.line) == (4, OTHER)
