"""Exporting progress, and merging it into another computer's."""

import json
import tempfile
from contextlib import closing, contextmanager, suppress
from dataclasses import fields
from datetime import date
from pathlib import Path
from typing import get_origin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from storage_play import DRAW_ONE, SPIDER, VEGAS, begin, contents, played, win, winnable, winning_line

from game.errors import BadInput
from game.formats.records import read_record_file
from game.moves import DEAL
from game.play.scoring import Scoring
from game.play.session import Help
from game.play.settings import Settings
from game.progress.feats import FEAT_SLOT
from game.progress.puzzles import Puzzle
from game.progress.solving import PuzzleProgress
from game.storage import progress, progress_file
from game.storage.merging import merge
from game.storage.progress import CARRIED_SETTINGS, FACT_TABLES, PlayedDeal, Progress, SavedGame
from game.storage.progress_file import decoded, encoded, read_progress_file
from game.storage.saves import SavedMove
from game.storage.schema import blank_database
from game.storage.store import Store

QUICK = settings(max_examples=50, derandomize=True, deadline=None)
LEFT_OUT_COLUMNS = {
    "results": {"id", "helped"},  # the order of the file; whether `help` is empty
    "lines": {"result", "moves"},  # a result's `line`
    "saved_games": {"id", "recency", "stamp"},  # the order of the file; a name that only this computer's windows use
    "saved_moves": {"save", "number"},  # a saved game's `steps`, in order
    "settings": {"name", "value"},  # those in CARRIED_SETTINGS
}
LEFT_OUT_SETTINGS = {"card_sets", "recent", "game_options", "lesson_places", "whole_lessons"}


def test_every_table_and_column_is_exported_or_deliberately_left_out():
    exported = {table.name: table.columns for table in FACT_TABLES}
    exported |= {"results": PlayedDeal._fields, "saved_games": SavedGame._fields, "saved_moves": SavedMove._fields}
    with closing(blank_database()) as db:
        query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
        columns = db.execute(query).fetchall()
    assert len(columns) > 40
    known = {name: {*exported.get(name, ()), *LEFT_OUT_COLUMNS.get(name, ())} for name, _ in columns}
    assert [(table, column) for table, column in columns if column not in known[table]] == []


def test_every_setting_that_collects_things_is_exported_or_deliberately_left_out():
    collections = {field.name for field in fields(Settings) if get_origin(field.type)}
    assert collections == {*CARRIED_SETTINGS, *LEFT_OUT_SETTINGS}


@pytest.fixture
def other(open_store, tmp_path):
    return open_store(tmp_path / "other")


def carry(source, target):
    source.export_progress(path := source.folder / "progress.tarock")
    return target.import_progress(read_progress_file(path))


def play_a_little(store):
    win(store, 0, seconds=80.5, daily=date(2026, 3, 1))
    win(store, 1, help={Help.HINT, Help.REWIND})
    begin(store, 7)
    begin(store, 8, VEGAS, 3, scoring=Scoring.VEGAS)
    (spider := begin(store, 9, SPIDER, 2)).undo()
    store.save(spider)
    store.settings.favourites, store.settings.lessons_finished = ["golf"], ["cruel"]
    store.settings.volume = 5


def test_a_new_computer_gets_everything_and_keeps_it(store, other, open_store):
    play_a_little(store)
    merged = carry(store, other)
    assert (merged.new_results, merged.new_saved_games) == (5, 2)
    for arrived in other, open_store(other.folder):
        assert contents(arrived) == contents(store)
        assert (arrived.settings.favourites, arrived.settings.lessons_finished) == (["golf"], ["cruel"])
        assert (arrived.settings.volume, arrived.take_notices()) == (Settings().volume, [])


def test_a_game_goes_on_from_one_computer_to_the_other_and_leaves_nothing_behind(store, other):
    line = winning_line(number := winnable(0))
    played(store, DRAW_ONE, number, line[:10])
    carry(store, other)
    session = other.resume("klondike")
    session.play_together(line[10:20])
    other.save(session)
    assert not carry(other, store).set_aside and store.resume("klondike").moves == line[:20]
    session.play_together(line[20:])
    other.save(session)
    assert not carry(store, other).changed
    carry(other, store)
    assert (store.in_progress(), store.statistics(None).won, store.statistics(None).played) == ([], 1, 1)


def test_two_deals_in_one_slot_are_both_kept(store, other):
    begin(store, 1)
    begin(other, 2)
    assert [saved.deal for saved in carry(other, store).waiting] == ["2"]
    assert store.resume("klondike").number == 1
    store.prefer(next(result for result in store.history(None, 9) if result.deal == 2).identity)
    session = store.resume("klondike")
    session.play(DEAL)
    store.save(session)
    assert (session.number, store.statistics(None).lost, len(store.saved_deals())) == (2, 0, 2)


def go_two_ways(store, other):
    line = winning_line(number := winnable(0))
    played(store, DRAW_ONE, number, line[:30], seconds=10)
    begin(other, number, moves=12, seconds=50)
    return line[:30]


def test_one_deal_that_went_two_ways_keeps_the_other_way_as_a_record(store, other):
    own = go_two_ways(store, other)
    assert len(carry(other, store).set_aside) == 1 and not carry(other, store).changed
    (file,) = (store.folder / "set-aside").iterdir()
    assert (store.resume("klondike").moves, read_record_file(file)[0].moves) == ((DEAL,) * 12, own)


def test_nothing_is_imported_if_the_other_way_cannot_be_kept(store, other):
    go_two_ways(store, other)
    (store.folder / "set-aside").write_text("a file is in the way")
    before = contents(store)
    with pytest.raises(BadInput, match="cannot be written"):
        carry(other, store)
    assert contents(store) == before and store.saving


def test_a_win_of_ones_own_outlasts_a_helped_one_and_help_is_never_forgotten(store, other):
    win(store, 0, seconds=500)
    win(other, 0, seconds=20, help={Help.HINT})
    begin(other, winnable(1), help={Help.HINT})
    carry(other, store)
    win(store, 1)
    figures = store.statistics(None)
    assert (figures.played, figures.won, figures.helped_wins, figures.best_time) == (2, 1, 1, 500)


def test_help_with_a_feat_stays_with_the_try_that_had_it(store, other):
    begin(store, 5, moves=6, slot=FEAT_SLOT)
    begin(other, 5, moves=2, slot=FEAT_SLOT, help={Help.HINT})
    begin(other, 5, SPIDER, slot=FEAT_SLOT, help={Help.HINT})
    carry(other, store)
    assert [store.resume(game, FEAT_SLOT).help for game in ("klondike", "spider")] == [set(), {Help.HINT}]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (PuzzleProgress("", 90, 2, False, True), PuzzleProgress("", 10, 0, True, True)),
        (PuzzleProgress("", 90, 0, False, True), PuzzleProgress("", 10, 1, False, True)),
        (PuzzleProgress("", 10, 0, True, True), PuzzleProgress("deal", 90, 3, True, False)),
        (PuzzleProgress("", 10, 0, True, False), PuzzleProgress("deal", 90, 3, False, False)),
    ],
)
def test_a_puzzle_and_its_day_keep_the_cleaner_solution_and_forget_no_hint(store, other, better, worse):
    puzzle = Puzzle({}, day=date(2027, 3, 1))
    store.save_puzzle(puzzle, better, 9)
    other.save_puzzle(puzzle, worse, 12)
    helped = [result.helped for result in store.daily_results().values()]
    carry(other, store)
    assert store.puzzle_progress() == {puzzle.id: better}
    assert [result.helped for result in store.daily_results().values()] == helped


def test_a_failed_export_leaves_what_was_there(store, tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(BadInput, match="taken cannot be written"):
        store.export_progress(tmp_path / "taken")
    assert not (tmp_path / "taken.part").exists()


# Few deals, days and moves, so that the two sides often collide.
identities = st.tuples(st.just("a-later-game"), st.just("{}"), st.sampled_from("1234"))
lines = st.lists(st.sampled_from(["deal", "t1-t2"]), min_size=1, max_size=3)
times, days = st.sampled_from([0.0, 7.5, 60.0]), st.sampled_from(["2026-01-01", "2026-01-02"])
FACTS = {
    "game": st.just("a-later-game"),
    "options": st.just("{}"),
    "deal": st.sampled_from("12"),
    "kind": st.sampled_from(["hint", "watch"]),
    "amount": st.integers(-52, 208),
    "variant": st.just(""),
    "day": days,
    "which": st.sampled_from(["rota", "puzzle"]),
    "puzzle": st.sampled_from(["7", "2027-03-01"]),
    "tried": st.sampled_from(["", "deal +t1-f1"]),
    "seconds": st.sampled_from([0.0, 1.5]),
    **dict.fromkeys(("moves", "mistakes", "helped", "hinted", "solved"), st.integers(0, 1)),
    "seal": st.sampled_from(["win", "feat"]),
    "earned_at": st.integers(0, 3),
}


@st.composite
def sides(draw):
    results, saved = [], []
    for identity in draw(st.lists(identities, unique=True)):
        outcome, kinds = draw(st.sampled_from(["won", "lost", "unfinished"])), draw(st.sampled_from(["", "hint"]))
        line = None if outcome == "unfinished" else " ".join(draw(lines))
        results.append(
            PlayedDeal(*identity, "", outcome, kinds, draw(st.integers(0, 3)), draw(times), 1, "none", 0, line)
        )
    for identity, slot in draw(st.lists(st.tuples(identities, st.sampled_from(["main", "feat"])), unique=True)):
        steps = tuple(SavedMove(move, False, "player") for move in draw(lines))
        saved.append(SavedGame(*identity, slot, draw(st.integers(0, len(steps))), draw(times), 0.0, "none", steps))
    facts = {}
    for table in FACT_TABLES:
        rows = draw(st.lists(st.tuples(*map(FACTS.get, table.columns)), max_size=3))
        facts[table.name] = sorted({row[: len(table.key)]: row for row in rows}.values())
    names = st.lists(st.sampled_from(["golf", "cruel", "spider"]), unique=True)
    return Progress(results, saved, facts, {name: draw(names) for name in CARRIED_SETTINGS})


def unordered(held):
    return (
        set(held.results),
        set(held.saved_games),
        held.facts,
        {name: set(each) for name, each in held.settings.items()},
    )


@QUICK
@given(sides(), sides())
def test_importing_twice_or_back_and_forth_changes_nothing_more(one, two):
    first = merge(one, two).progress
    second = merge(two, first).progress
    assert unordered(first) == unordered(second) == unordered(merge(two, one).progress)
    for ours, theirs in (first, two), (first, one), (first, second), (second, first), (one, one):
        assert not merge(ours, theirs).changed


@QUICK
@given(sides(), sides())
def test_nothing_is_lost_or_doubled(one, two):
    merged = merge(one, two)
    results = {result.identity: result for result in merged.progress.results}
    assert len(results) == len(merged.progress.results) and set(results.values()) <= {*one.results, *two.results}
    for result in one.results + two.results:
        kept = results[result.identity]
        assert kept.outcome == "won" or result.outcome != "won"
        if result.outcome == "won" and not result.help:
            assert not kept.help and kept.seconds <= result.seconds
    assert len({saved[:4] for saved in merged.progress.saved_games}) == len(merged.progress.saved_games)
    for saved in one.saved_games + two.saved_games:
        alike = [each.moves for each in merged.progress.saved_games + merged.set_aside if each[:4] == saved[:4]]
        line = results[saved.identity].line if saved.identity in results else None
        is_kept = any(moves[: len(saved.moves)] == saved.moves for moves in alike)
        assert is_kept or (line and line.split()[: saved.cursor] == saved.moves[: saved.cursor])
    for table in (table for table in FACT_TABLES if table.name != "feat_help"):
        keys = [row[: len(table.key)] for row in merged.progress.facts[table.name]]
        assert keys == sorted({row[: len(table.key)] for row in one.facts[table.name] + two.facts[table.name]})
    assert all(set(names) == {*one.settings[n], *two.settings[n]} for n, names in merged.progress.settings.items())


@QUICK
@given(sides(), sides())
def test_the_file_and_the_tables_hold_exactly_what_was_merged(one, two):
    assert decoded(encoded(two)) == two
    with closing(blank_database()) as db:
        progress.write(db, progress.read(db), one)
        assert progress.read(db) == one
        progress.write(db, one, merged := merge(one, two).progress)
        assert progress.read(db) == merged


def test_results_fall_into_the_order_of_play(store, other, monkeypatch):
    for moment, (side, place) in enumerate([(store, 0), (other, 1), (store, 2), (other, 3)]):
        monkeypatch.setattr("game.storage.snapshots.time.time", lambda moment=moment: 1e9 + moment)
        win(side, place)
    carry(other, store)
    assert [result.deal for result in store.history(None, 9)] == [winnable(place) for place in (3, 2, 1, 0)]
    assert all(store.record(result).moves == winning_line(result.deal) for result in store.history(None, 9))


@contextmanager
def scratch_store():
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        yield store


@pytest.fixture(scope="module")
def sample():
    with scratch_store() as store:
        play_a_little(store)
        store.export_progress(store.folder / "sample.tarock")
        return (store.folder / "sample.tarock").read_bytes()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[:-40], "cut short at line"),
        (lambda data: b'{"game": "klondike", "deal": 1}', "not a file of progress"),
        (lambda data: b"\x80\x04\x95 pickled", "not a file of progress"),
        (lambda data: b"[" * 100_000, "not a file of progress"),
        (lambda data: data.replace(b'progress": 2', b'progress": 3'), "newer version"),
        (lambda data: data.replace(b'"lost"', b'"drawn"'), "entry 3 of results: the field 'outcome' cannot be 'drawn'"),
        (lambda data: data.replace(b"deal deal", "deal\xa0deal".encode()), "'line' cannot be"),
        (lambda data: data.replace(b"80.5", b"NaN"), "'seconds' cannot be NaN"),
        (lambda data: data.replace(b"80.5", b'80.5, "seconds": 1'), "twice"),
        (lambda data: data.replace(b'"Draw one"', b'"=1+1"'), "'variant' cannot be"),
        (lambda data: data.replace(b'draw\\": 1', b'draw\\":1'), "'options' cannot be"),
        (lambda data: data.replace(b'"deal": "7"', b'"deal": "%d"' % winnable(0)), "repeats an earlier entry"),
        (lambda data: data.replace(b'["deal"', b'["f1-f2"'), r"unfinished game 1: move 1 \(f1-f2\) is illegal"),
        (lambda data: data.replace(b'"bets"', b'"debts"'), "'bets' is missing"),
        (lambda data: data.replace(b'"bets"', b'"debts": [], "bets"'), "'debts' is unknown"),
        (lambda data: data.replace(b"2026-03-01", b"2026-02-30"), "'day' cannot be"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(sample, spoil, cause):
    with pytest.raises(BadInput, match=cause):
        decoded(spoil(sample))


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_VALUES", "MOST_SAVED_MOVES"])
def test_a_file_has_limits_and_none_is_written_that_passes_them(sample, store, tmp_path, monkeypatch, limit):
    play_a_little(store)
    monkeypatch.setattr(progress_file, limit, 20)
    with pytest.raises(BadInput, match="limit"):
        decoded(sample)
    with pytest.raises(BadInput, match="limit"):
        store.export_progress(tmp_path / "large.tarock")
    assert not (tmp_path / "large.tarock").exists()


ODD_VALUES = [None, True, -1, 0, 2**70, 1.5, "", "x", "7", "{", '{"game": 1}', "\ud800", "9" * 5000, [], [[]], {}]


def test_no_odd_value_in_any_field_gets_in_to_do_harm(sample):
    document, accepted = json.loads(sample), 0
    entries = [part[0] for part in document.values() if isinstance(part, list) and part]
    with scratch_store() as store:
        for entry in (document, document["settings"], *entries):
            for name, sound in list(entry.items()):
                for entry[name] in ODD_VALUES:
                    with suppress(BadInput):
                        store.import_progress(decoded(json.dumps(document).encode()))
                        accepted += 1
                entry[name] = sound
        assert accepted > 10 and store.history(None, 999) and store.tally().tables
        assert all(store.resume(game) for game in store.in_progress())
        assert store.saving and store.take_notices() == []
