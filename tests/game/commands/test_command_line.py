import inspect
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from sample_games import WINS, WINS_FILE

from game import GAMES, Record, find_game, last_position, read_record, write_record
from game.commands.requests import PictureRequest, WindowRequest
from game.commands.running import run
from game.paths import own_command
from game.solver.search import Search
from game.version import VERSION

OPENING = '{"game": "klondike", "deal": 1, "moves": ["t6-f3"]}'
ILLEGAL = '{"game": "klondike", "deal": 1, "moves": ["deal", "t1-f1"]}'
ENDLESS = ["solve", "freecell", "--deal", "1-99999999999999999999", "--seconds", "0.05"]


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command here. What it asks the scenes for stands in for its output."""

    def call(line, *more, given=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        shown = []
        status = run([*line.split(), *map(str, more)], lambda request: shown.append(request) or 0)
        output, errors = capsys.readouterr()
        return status, shown or output.splitlines(), errors

    return call


def test_list(command):
    games = json.loads("".join(command("list --json")[1]))
    assert len(games) == len(GAMES)
    assert any({"id": "skiz", "name": "Skiz", "family": "freecell"}.items() <= game.items() for game in games)
    assert [line.split()[0] for line in command("list")[1][1:]] == [game["id"] for game in games]


def test_version(command, capsys):
    with pytest.raises(SystemExit) as stop:
        command("--version")
    solver = "plain Python" if inspect.isfunction(Search.__init__) else "compiled"
    assert (stop.value.code, capsys.readouterr().out) == (0, f"Tarock Solitaire {VERSION}\nSolver: {solver}\n")


def test_replay_prints_a_line_for_each_record(command):
    status, lines, _ = command("replay", WINS_FILE)
    assert status == 0
    assert [(line["game"], line["won"]) for line in map(json.loads, lines)] == [(name, True) for name in WINS]


def test_a_trace_has_the_deal_and_each_move(command):
    dealt, played = json.loads(command("replay - --trace", given=OPENING)[1][0])["steps"]
    assert (dealt["piles"]["f3"], played["piles"]["f3"], played["won"]) == ("", "AH", False)
    assert {"deal", "t6-f3"} <= set(dealt["legal"])


def test_an_illegal_move_ends_a_replay(command):
    status, lines, errors = command("replay -", given=f"{OPENING}\n{ILLEGAL}\n{OPENING}")
    assert (status, len(lines)) == (2, 1)
    assert "record 2: move 2 (t1-f1) is illegal: The Queen of Hearts cannot go" in errors


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_prints_winning_records_in_order(command, jobs):
    _, lines, _ = command("solve Spider --option suits=1 --deal 1-3 --seconds 30 --jobs", jobs)
    assert [(line["deal"], line["verdict"]) for line in map(json.loads, lines)] == [(n, "won") for n in (1, 2, 3)]
    assert all(record.game.is_won(last_position(record)) for record in map(read_record, lines))


def test_solve_goes_on_from_a_record(command):
    won = WINS["freecell"]
    begun = Record(won.game, won.deal, won.moves[:-10])
    solved = read_record(command("solve --record -", given=write_record(begun))[1][0])
    assert solved.moves[: len(begun.moves)] == begun.moves
    assert solved.game.is_won(last_position(solved))


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("", WindowRequest()),
        ("--size 800X600 --data-dir here", WindowRequest(size=(800, 600), data_dir=Path("here"))),
        ("--fullscreen play Imperial Trumps", WindowRequest(game=find_game("imperial-trumps"), fullscreen=True)),
        (
            "play --deal #7 klondike --option draw=1",
            WindowRequest(game=find_game("klondike", {"draw": 1}), deal=7, options_given=True),
        ),
        ("play --record -", WindowRequest(record=read_record(OPENING))),
        ("picture skiz --output a.png", PictureRequest(Record(find_game("skiz"), 1), (1280, 720), Path("a.png"))),
        (
            "picture --record - --size 640x480 --output a.png",
            PictureRequest(read_record(OPENING), (640, 480), Path("a.png")),
        ),
    ],
)
def test_what_the_scenes_are_asked_for(command, line, asked):
    assert command(line, given=OPENING) == (0, [asked], "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shuffle", "invalid choice: 'shuffle'"),
        ("list --colour", "--colour"),
        ("play", "needs a game"),
        ("play klondyke", "nearest are klondike"),
        ("play klondike --deal 0", "not a deal number"),
        ("play klondike --option draw", "KEY=VALUE"),
        ("play klondike --option draw=2", "use 3 or 1"),
        ("play skiz --option draw=1", "no option 'draw'"),
        ("play --record -", "move 2 (t1-f1)"),
        ("play klondike --record -", "its own game"),
        ("--size big", "not a size"),
        ("--size 0x0", "between"),
        ("replay missing.json", "missing.json: cannot be read"),
        ("solve klondike", "needs --deal"),
        ("solve klondike --deal 5-2", "backwards"),
        ("solve klondike --deal 1-", "not a deal number"),
        ("solve klondike --deal 1 --seconds nan", "seconds"),
        ("solve klondike --deal 1 --jobs 0", "--jobs"),
        ("solve --record -", "move 2 (t1-f1)"),
        ("picture klondike", "--output"),
        ("picture klondike --output a.gif", ".png"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, line, cause):
    status, output, errors = command(line, given=ILLEGAL)
    assert (status, output, errors.count("\n")) == (2, [], 1)
    assert cause in errors


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: process.stdout.close(), 141),
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
        (lambda process: process.kill(), -9),
    ],
    ids=["closed pipe", "Ctrl-C", "killed"],
)
def test_being_stopped_leaves_no_traceback_and_no_process(jobs, stop, status):
    with subprocess.Popen(
        [*own_command(), *ENDLESS, "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it as ignored
    ) as process:
        assert json.loads(process.stdout.readline())["deal"] == 1
        stop(process)
        # The pipe closes only when every process that shares it has ended.
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", status)


@pytest.mark.parametrize("line", ["solve --record -", "advise --moves 3 --record -"])
def test_what_a_command_adds_to_the_longest_record_can_be_replayed(command, monkeypatch, line):
    monkeypatch.setattr("game.moves.MOST_MOVES", 300)
    monkeypatch.setattr("game.formats.records.MOST_MOVES", 300)
    longest = {"game": "freecell", "deal": 2, "moves": ["t1-c1", *["c1-c2", "c2-c1"] * 149, "c1-c3"]}
    status, (output,), _ = command(line, given=json.dumps(longest))
    assert (status, json.loads(output)["moves"][:2]) == (0, ["t1-c1", "c1-c3"])
    status, (replayed,), _ = command("replay -", given=output)
    assert (status, json.loads(replayed)["won"]) == (0, line.startswith("solve"))


def test_no_command_prints_more_moves_than_a_record_may_have(command, monkeypatch):
    monkeypatch.setattr("game.moves.MOST_MOVES", 30)
    status, output, errors = command("solve freecell --deal 2")
    assert (status, output) == (2, []) and "limit is 30" in errors


@pytest.mark.parametrize("text", ["x" * 900, "\\" * 900, "\U000e0001" * 90], ids=["letters", "escapes", "unprintable"])
@pytest.mark.parametrize(
    "line",
    [
        "",
        "solve",
        "solve klondike --deal",
        "solve klondike --seconds",
        "solve klondike --jobs",
        "advise klondike --moves",
        "solve klondike --option",
        "picture klondike --size",
        "picture klondike --output",
    ],
)
def test_a_long_quotation_keeps_its_closing_quote(command, line, text):
    status, _, errors = command(line, text)
    assert status == 2 and len(errors) < 400 and errors.count("'") % 2 == 0 and "…" in errors


def test_another_programs_format_is_read_from_standard_input(command):
    status, (output,), _ = command("replay -", given="Game #617\n83 53 6a\n")
    assert (status, json.loads(output)["moves"]) == (0, ["t8-t3", "t5-t3", "t6-c1"])
