import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.paths import ASSETS
from game.rules import find_game
from game.solver import Verdict, worker
from game.solver.worker import Answer, Worker

FREECELL = find_game("freecell")
HARD = FREECELL, FREECELL.deal(11982), 600  # lost, so its search goes on for seconds
EASY = FREECELL, FREECELL.deal(2), 60

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def client():
    client = Worker()
    yield client
    client.close()


def awaited(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def status(pid):
    """The fields of /proc/PID/stat from the state on."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z"]


def assert_wins(game, position, answer):
    assert answer.verdict is Verdict.WON
    for move in answer.moves:
        position = game.play(position, move)
    assert game.is_won(position)


def test_it_answers_for_the_very_position_that_was_sent(client):
    assert (client.poll(), client.pid) == (None, None)
    for game in (find_game("klondike", {"draw": 1, "redeals": 2}), find_game("braid")):
        position = game.deal(2)
        for _ in range(30):
            position = game.play(position, "deal")
        assert worker._read(worker._written(game, position)) == (game, position)
        client.ask(game, position, 60)
        assert_wins(game, position, awaited(client.poll))
    assert client.poll() is None


def test_a_new_question_drops_the_old_one(client):
    client.ask(*EASY)
    awaited(client.poll)
    client.ask(*HARD)
    time.sleep(0.05)
    client.ask(*EASY)
    assert_wins(*EASY[:2], awaited(client.poll))


@on_linux
def test_it_is_polite_rests_when_cancelled_and_ends_when_closed(client):
    client.ask(*EASY)
    awaited(client.poll)
    pid = client.pid
    assert int(status(pid)[16]) == min(19, os.nice(0) + worker.NICENESS)
    client.ask(*HARD)
    awaited(lambda: status(pid)[0] == "R")
    client.cancel()
    awaited(lambda: all(time.sleep(0.01) or status(pid)[0] == "S" for _ in range(10)))
    ticks = status(pid)[11:13]
    time.sleep(0.2)
    assert (status(pid)[11:13], client.poll()) == (ticks, None)
    client.close()
    awaited(lambda: status(pid)[0] == "Z")


def test_it_survives_being_killed(client):
    client.ask(*EASY)
    killed = awaited(lambda: client.pid)
    os.kill(killed, signal.SIGTERM)
    assert_wins(*EASY[:2], awaited(client.poll))
    assert client.pid != killed


@pytest.mark.parametrize("command", [["no-such-program"], [sys.executable, "-c", "print('not JSON')"]])
def test_a_worker_that_cannot_run_leaves_the_question_unknown(client, monkeypatch, command):
    monkeypatch.setattr(worker, "own_command", lambda: command)
    client.ask(*EASY)
    assert awaited(client.poll) == Answer(Verdict.UNKNOWN)


@on_linux
def test_it_ends_with_a_game_that_is_killed():
    script = """
import time
from game.rules import find_game
from game.solver.worker import Worker
game, client = find_game("freecell"), Worker()
client.ask(game, game.deal(2), 60)
while not client.poll():
    time.sleep(0.01)
client.ask(game, game.deal(11982), 600)
print(client.pid, flush=True)
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=ASSETS.parent) as parent:
        pid = int(parent.stdout.readline())
        assert status(pid)[0] != "Z"
        parent.kill()
    awaited(lambda: status(pid)[0] == "Z")
