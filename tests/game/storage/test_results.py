import csv
import tempfile
from datetime import date
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from storage_play import DRAW_ONE, DRAW_THREE, SPIDER, VEGAS, begin, played, win, winnable, winning_line

from game.errors import BadInput
from game.formats.records import Record
from game.moves import DEAL
from game.play.recording import record_of
from game.play.scoring import Scoring
from game.play.session import Help
from game.play.step import Mover
from game.rules import find_game
from game.storage.statistics import statistics_key
from game.storage.store import Store


def outcomes(store, key=None):
    return [(result.deal, result.outcome) for result in store.history(key, 99)]


def test_a_deal_counts_from_its_first_move_and_is_lost_when_replaced(store):
    begin(store, 1, moves=3)
    begin(store, 7, SPIDER)
    assert outcomes(store) == [(7, "unfinished"), (1, "unfinished")]
    begin(store, 2, DRAW_THREE)
    assert outcomes(store) == [(2, "unfinished"), (7, "unfinished"), (1, "lost")]
    assert store.played_deals(DRAW_ONE) == {1}
    assert [store.record(result) for result in store.history(None, 2, offset=1)] == [
        Record(SPIDER, 7, (DEAL,)),
        Record(DRAW_ONE, 1, (DEAL,) * 3),
    ]


def test_a_win_counts_once_however_it_is_undone_or_replayed(store):
    session = win(store, seconds=100)
    figures, record = store.statistics(None), record_of(session)
    assert (figures.played, figures.won, figures.best_time) == (1, 1, 100)
    assert (figures.fewest_moves, figures.best_score) == (session.cursor, session.score)
    for action in session.undo, session.redo, session.restart:
        action()
        store.save(session)
        assert store.in_progress() == []
    session.play(DEAL)
    store.save(session)
    assert store.in_progress() == ["klondike"]
    win(store, seconds=5)
    assert store.statistics(None) == figures
    assert store.record(store.history(None, 1)[0]) == record


def test_a_helped_win_sets_no_record(store):
    win(store, help={Help.HINT}, daily=date(2027, 3, 1))
    figures = store.statistics(None)
    assert (figures.played, figures.won, figures.helped_wins, figures.best_streak) == (1, 0, 1, 0)
    assert (figures.best_time, figures.fewest_moves, figures.best_score) == (None, None, None)
    assert store.daily_wins() == {date(2027, 3, 1)}


def test_a_game_that_the_solver_finishes_is_no_win(store):
    first, *rest = winning_line(winnable(0))
    session = played(store, DRAW_ONE, winnable(0), [first], daily=date(2027, 3, 1))
    session.play_together(rest, Mover.SOLVER)
    store.save(session)
    assert (outcomes(store), store.in_progress(), store.daily_wins()) == ([(winnable(0), "lost")], [], set())


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from(["begin", "win", "helped"])), max_size=10))
def test_the_figures_agree_with_a_plain_tally(plays):
    tally, current = {}, None  # by deal, the latest last
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(Path(scratch))
        for place, how in plays:
            if current != place and tally.get(current) == "begin":
                tally[current] = "lost"
            if tally.get(place, "begin") == "begin" or (tally[place] == "lost" and how != "begin"):
                tally.pop(place, None)
                tally[place] = how
            current = place
            begin(store, winnable(place)) if how == "begin" else win(
                store, place, help={Help.HINT} if how == "helped" else set()
            )
        figures, deals = store.statistics(None), [result.deal for result in store.history(None, 99)]
        assert store.statistics(statistics_key(DRAW_ONE)) == figures
        store.close()
    kinds = list(tally.values())
    decided = [kind for kind in kinds if kind in ("win", "lost")]
    streaks = [len(list(run)) * (kind == "win") for kind, run in groupby(decided)] or [0]
    assert deals == [winnable(place) for place in reversed(tally)]
    assert [figures.won, figures.helped_wins, figures.lost] == list(map(kinds.count, ("win", "helped", "lost")))
    assert (figures.played, figures.current_streak, figures.best_streak) == (len(kinds), streaks[-1], max(streaks))


def test_presets_levels_and_house_rules_are_counted_apart(store):
    for name, options in [
        *(("klondike", {"draw": draw}) for draw in (1, 3)),
        ("klondike", {"draw": 1, "face_up": True}),
        ("klondike", {"redeals": 1}),
        *(("spider", {"suits": suits}) for suits in (1, 4)),
        ("imperial-trumps", {}),
    ]:
        begin(store, 1, find_game(name, options))
    assert {key.title: store.statistics(key).played for key in store.tables()} == {
        "Imperial Trumps": 1,
        "Klondike (Draw one)": 1,
        "Klondike (Draw one, house rules)": 1,
        "Klondike (Draw three)": 1,
        "Klondike (house rules)": 1,
        "Spider (Four suits)": 1,
        "Spider (One suit)": 1,
    }


def test_the_vegas_total_adds_each_deal_once(store):
    session = begin(store, 1, VEGAS, scoring=Scoring.VEGAS)
    session.play(next(move for move in VEGAS.legal_moves(session.position) if move.target[:1] == "f"))
    store.save(session)
    begin(store, 2, VEGAS, scoring=Scoring.VEGAS)
    win(store)
    assert store.vegas_total() == store.statistics(statistics_key(VEGAS)).vegas_total == -47 - 52
    assert store.statistics(statistics_key(DRAW_ONE)).vegas_total == 0


def test_reset_forgets_one_table_or_all_and_keeps_the_deals(store):
    won = win(store, daily=date(2027, 3, 1))
    begin(store, 1, SPIDER)
    store.reset_statistics(statistics_key(DRAW_ONE))
    store.save(won)
    assert (outcomes(store), len(store.daily_wins())) == ([(1, "unfinished")], 1)
    store.reset_statistics(None)
    assert (store.tables(), store.daily_wins(), store.in_progress()) == ([], set(), ["spider"])


def test_csv_suits_a_spreadsheet(store, tmp_path):
    begin(store, 10**20 - 1, VEGAS, scoring=Scoring.VEGAS, seconds=61.7)
    begin(store, 5, find_game("klondike", {"draw": 1, "face_up": True}), help={Help.HINT})
    store.export_csv(tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfWhen,Game,") and data.count(b"\r\n") == 3
    _, first, second = (row[1:] for row in csv.reader(data.decode("utf-8-sig").splitlines()))
    assert first[1:] == ["draw=1 redeals=0", "#" + "9" * 20, "lost", "no", "61", "1", "vegas", "-52"]
    assert second[:5] == ["Klondike (Draw one, house rules)", "draw=1 face_up=true", "#5", "unfinished", "yes"]


@pytest.mark.parametrize("name", ["missing/out.csv", "taken", "nul\0.csv"])
def test_an_export_that_fails_says_why_and_leaves_nothing(store, tmp_path, name):
    (tmp_path / "taken").mkdir()
    with pytest.raises(BadInput, match="cannot be written"):
        store.export_csv(tmp_path / name)
    assert not list(tmp_path.glob("*.part"))
