"""A long game resumes from waypoints in the cache, and is always just what replaying its moves would make it."""

import random
import shutil
from dataclasses import fields, replace

import pytest
from storage_play import DRAW_ONE, sql

from game.moves import DEAL
from game.play.recalled import STRETCH
from game.play.session import Session
from game.play.step import Mover, Step
from game.rules import find_game
from game.storage import waypoints

pytestmark = pytest.mark.usefixtures("settled_program")


def play_on(session, count, seed=0, mover=Mover.PLAYER):
    chance = random.Random(seed)
    for _ in range(count):
        if moves := session.game.legal_moves(session.position):
            session.play(chance.choice(moves), chance.random() < 0.2, mover)
    return session


def told(step):
    facts = {each.name: getattr(step, each.name) for each in fields(Step)}
    return facts | {"last_own": step.last_own and (step.last_own.position, step.last_own.points)}


def assert_same(resumed, session):
    assert (resumed.cursor, resumed.earned_score) == (session.cursor, session.earned_score)
    assert list(map(told, reversed(resumed.steps))) == list(map(told, reversed(session.steps)))


@pytest.fixture
def replayed(monkeypatch):
    moves, follow = [], Step.followed_by
    monkeypatch.setattr(Step, "followed_by", lambda *given: moves.append(given[2]) or follow(*given))
    return moves


@pytest.fixture
def session(store):
    session = play_on(Session(DRAW_ONE, 3), 6 * STRETCH + 20)
    store.save(session)
    store.close()
    return session


@pytest.mark.parametrize("game_id", ["klondike", "spider", "double-trumps", "freecell", "yukon", "canfield"])
def test_only_the_last_moves_are_replayed_and_undo_reaches_the_deal(open_store, replayed, game_id):
    store, session = open_store(), Session(find_game(game_id), 2)
    for mover in Mover.PLAYER, Mover.PLAYER, Mover.SOLVER, Mover.PLAYER:
        store.save(play_on(session, 90, mover=mover))
    store.close()
    replayed.clear()
    resumed = open_store().resume(game_id)
    assert resumed.position == session.position
    assert len(replayed) < 2 * STRETCH
    assert_same(resumed, session)
    assert len(replayed) == session.cursor  # each once, so every waypoint was found true
    while resumed.can_undo:
        resumed.undo()
    assert resumed.position == session.game.deal(2)


def test_a_resumed_game_may_be_undone_played_another_way_and_resumed_again(session, open_store, replayed):
    resumed = (store := open_store()).resume("klondike")
    for each in session, resumed:
        each.go_to(STRETCH + 50)
        play_on(each, 4 * STRETCH, seed=9).go_to(3 * STRETCH)
    store.save(resumed)
    store.close()
    replayed.clear()
    again = open_store().resume("klondike")
    assert len(replayed) < 3 * STRETCH
    assert_same(again, session)


def test_with_no_cache_it_is_replayed_whole_and_only_once(session, open_store, folder, replayed):
    shutil.rmtree(folder / "cache")
    for least, most in (session.cursor, session.cursor), (0, 3 * STRETCH):
        replayed.clear()
        resumed = (store := open_store()).resume("klondike")
        assert least <= len(replayed) <= most
        store.save(resumed)
        store.close()
        assert_same(resumed, session)


def test_waypoints_of_other_moves_are_not_used(session, open_store, folder, tmp_path):
    shutil.copytree(folder / "cache", tmp_path / "earlier")
    resumed = (store := open_store()).resume("klondike")
    resumed.go_to(2 * STRETCH - 1)
    store.save(play_on(resumed, 4 * STRETCH, seed=5))
    store.close()
    shutil.copytree(tmp_path / "earlier", folder / "cache", dirs_exist_ok=True)
    assert_same(open_store().resume("klondike"), resumed)


@pytest.mark.parametrize("damage", ["move = 't1-t1'", "mover = x'ff'"])
def test_waypoints_do_not_carry_a_game_past_a_damaged_move(session, open_store, folder, damage):
    sql(folder, f"UPDATE saved_moves SET {damage} WHERE number = 130")
    resumed = open_store().resume("klondike")
    assert (len(resumed.steps), resumed.position) == (130, session.steps[129].position)


def test_waypoints_do_not_carry_a_game_past_a_lost_move_among_its_like(open_store, folder):
    store, session = open_store(), Session(find_game("double-trumps"), 1)
    for _ in range(4 * STRETCH):
        session.play(DEAL)
    store.save(session)
    store.close()
    sql(folder, "DELETE FROM saved_moves WHERE number = 70")
    assert len(open_store().resume("double-trumps").steps) == 70


@pytest.mark.parametrize("wrong", [1, 3, 5, 6])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda step: replace(step, points=step.points + 5),
        lambda step: replace(step, position=DRAW_ONE.play(step.position, DEAL)),
        lambda step: replace(step, position=replace(step.position, piles={})),
    ],
)
def test_a_wrong_waypoint_in_a_sound_file_gives_way_to_the_rules(open_store, monkeypatch, wrong, spoil):
    store, session, write = open_store(), play_on(Session(DRAW_ONE, 3), 6 * STRETCH + 20), waypoints._written
    victim = session.steps[wrong * STRETCH]
    monkeypatch.setattr(waypoints, "_written", lambda step: write(spoil(step) if step is victim else step))
    store.save(session)
    store.close()
    assert_same(open_store().resume("klondike"), session)
