"""The ten best, and achievements, from results as they are stored."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest
from storage_play import DRAW_ONE, begin, played, sql, win, winnable, winning_line

from game.deals.winnable import winnable_deals
from game.deals.winnable import winning_line as shipped_line
from game.play.recording import record_of, session_of
from game.play.session import Help, Session
from game.play.step import Mover
from game.progress.achievements import ACHIEVEMENTS, earned
from game.progress.puzzles import Puzzle
from game.progress.solving import PuzzleProgress
from game.rules import GAMES, find_game
from game.storage.places import FILE_NAME
from game.storage.rankings import Ranking
from game.storage.statistics import statistics_key

GOLF = find_game("golf")
BEYOND_RESULTS = {"clean-puzzles", "hundred-puzzles", "ten-lessons", "ten-feats"}


def record(store, game, rows):
    """Rows of outcome, helped, seconds and score."""
    start, variant = store.statistics(None).played + 1, statistics_key(game).variant
    values = ",".join(
        f"('{game.id}', '{{}}', {deal}, '{variant}', '{outcome}', {helped}, '{'hint' * helped}', 1000000, {seconds}, "
        f"{1000 - seconds}, 'standard', {score})"
        for deal, (outcome, helped, seconds, score) in enumerate(rows, start)
    )
    columns = "game, options, deal, variant, outcome, helped, help, played_at, seconds, moves, scoring, score"
    sql(store.folder, f"INSERT INTO results ({columns}) VALUES {values}")


def earned_ids(store):
    return {achievement.id for achievement in earned(store.tally())}


def test_the_ten_best_are_wins_of_ones_own_in_order(store):
    record(store, DRAW_ONE, [("won", 0, 100 + place * 7 % 12, place) for place in range(12)])
    record(store, DRAW_ONE, [("won", 1, 5, 900), ("lost", 0, 6, 50), ("unfinished", 0, 7, 800)])
    record(store, GOLF, [("won", 0, 8, 700)])
    best = {ranking: store.best_results(statistics_key(DRAW_ONE), ranking) for ranking in Ranking}
    assert [result.seconds for result in best[Ranking.TIME]] == list(range(100, 110))
    assert [result.moves for result in best[Ranking.MOVES]] == list(range(889, 899))
    assert [result.score for result in best[Ranking.SCORE]] == [50, *range(11, 2, -1)]


def test_golfs_best_score_is_its_lowest(store):
    deals = [deal.number for deal in winnable_deals(GOLF)[:12]]
    scores = [played(store, GOLF, number, shipped_line(GOLF, number)).score for number in deals]
    begin(store, 10**6, GOLF)
    begin(store, 10**6 + 1, GOLF)  # the one before is lost, with 35
    key = statistics_key(GOLF)
    assert min(scores) < max(scores)
    assert [result.score for result in store.best_results(key, Ranking.SCORE)] == sorted(scores)[:10]
    assert store.statistics(key).best_score == store.every_table()[key].best_score == min(scores)


def win_everything(store, helped):
    for game in GAMES:
        for each in [game.with_options(preset.options) for preset in game.presets] or [game]:
            record(store, each, [("won", helped, 100, -9 if game == GOLF else 999)] * 20)


def test_helped_wins_earn_nothing_and_ones_own_earn_all_that_results_can(store):
    win_everything(store, helped=1)
    assert earned_ids(store) == set()
    win_everything(store, helped=0)
    others = {achievement.id for achievement in ACHIEVEMENTS} - earned_ids(store)
    assert others == {"daily-week", "daily-month", "whole-day", *BEYOND_RESULTS}


def test_puzzles_lessons_and_feats_earn_theirs_but_not_with_hints(store):
    def solve(numbers, **faults):
        for number in numbers:
            store.save_puzzle(Puzzle({}, number), PuzzleProgress(solved=True, **faults), 5)
        return earned_ids(store)

    assert solve(range(100), hinted=True) == solve(range(100, 109)) == set()
    assert solve(range(200, 291), mistakes=1) == {"hundred-puzzles"}
    solve([300])
    store.settings.lessons_finished = [game.id for game in GAMES[:10]]
    sql(store.folder, "".join(f"INSERT INTO seals VALUES ('{game.id}', 'feat', 1);" for game in GAMES[:10]))
    assert earned_ids(store) == BEYOND_RESULTS


@pytest.mark.parametrize("helped", [0, 1])
def test_a_whole_day_needs_three_wins_of_ones_own(store, helped):
    rows = [("2027-03-01", kind, 60, 9, helped * (kind == "rota")) for kind in ("classic", "rota", "puzzle")]
    sql(store.folder, f"INSERT INTO daily_results VALUES {', '.join(map(str, rows))}")
    assert earned_ids(store) == (set() if helped else {"whole-day"})


def test_watched_wins_earn_nothing(store):
    number = winnable(0)
    session = Session(DRAW_ONE, number)
    session.play(winning_line(number)[0])
    store.save(session)
    session.help.add(Help.WATCH)
    session.play_together(winning_line(number)[1:], Mover.SOLVER)
    store.save(session)
    store.save(session_of(record_of(played(store, DRAW_ONE, winnable(1), winning_line(winnable(1)), slot=None))))
    assert session.won and earned_ids(store) == set()


def test_house_rules_earn_no_feat_in_a_game(store):
    record(store, find_game("spider", {"deal_on_empty": True}), [("won", 0, 100, 0)])
    assert earned_ids(store) == {"first-win"} and store.tally().games_won == []


@pytest.mark.parametrize(
    ("name", "game", "short", "enough"),
    [
        ("quick-klondike", DRAW_ONE, (180, 0), (179.9, 0)),
        ("golf-score", GOLF, (1, -2), (1, -3)),
        ("tripeaks-score", find_game("tripeaks"), (1, 99), (1, 100)),
        ("pyramid-score", find_game("pyramid"), (1, 39), (1, 40)),
    ],
)
def test_a_feat_is_earned_exactly_where_its_sentence_says(store, name, game, short, enough):
    (achievement,) = (each for each in ACHIEVEMENTS if each.id == name)
    record(store, game, [("won", 0, int(short[0]), short[1])])
    assert 0.9 < achievement.standing(store.tally()).share < 1
    record(store, game, [("won", 0, int(enough[0]), enough[1])])
    assert name in earned_ids(store)


def test_days_must_be_in_a_row_and_a_month_whole(store):
    def won(*days):
        store.daily_wins()
        for day in days:
            sql(
                store.folder,
                f"INSERT INTO daily_results VALUES ('{date(2027, 1, 31) + timedelta(day)}', 'rota',1,1,0)",
            )
        return earned_ids(store)

    assert won(1, 2, 3, 5, 6, 7, 8) == set()
    assert won(4, *range(9, 28), 0) == {"daily-week"}
    assert won(28) == {"daily-week", "daily-month"}


def test_a_file_of_format_1_has_earned_its_achievements(folder, open_store):
    folder.mkdir()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1.sqlite3", folder / FILE_NAME)
    assert earned_ids(open_store()) == {"first-win"}  # its win in 90 seconds had help


def test_an_achievement_is_named_once(store, open_store):
    win(store, 0, seconds=200)
    assert [each.id for each in store.take_new_achievements()] == ["first-win"]
    win(store, 1, seconds=100)
    assert [each.id for each in store.take_new_achievements()] == ["quick-klondike"]
    store.close()
    assert open_store().take_new_achievements() == []
