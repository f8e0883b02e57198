import json
import time

import pytest
from sample_games import WINS, WRONG_SEVEN

from game import Record, find_game, last_position, parse_move, write_record
from game.commands.running import run
from game.formats.records import record_fields
from game.solver import Verdict, solve

LOST = {"game": "klondike", "deal": 4, "moves": [*WRONG_SEVEN.split(), "deal", "deal"]}
KEYS = "last_winnable", "first_lost"


@pytest.fixture
def review(capsys, tmp_path):
    def lines(*records, seconds=20, status=0):
        (file := tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
        assert run(["review", "--record", str(file), "--seconds", str(seconds)], None) == status
        printed = capsys.readouterr()
        return printed.err if status else [json.loads(line) for line in printed.out.splitlines()]

    return lines


def test_it_finds_the_losing_move_and_one_that_keeps_the_win(review):
    (line,) = review(LOST)
    assert (line["moves"], line["last_winnable"], line["first_lost"]) == (LOST["moves"], 44, 45)
    better = Record(find_game("klondike"), 4, tuple(map(parse_move, [*LOST["moves"][:44], line["instead"]])))
    assert solve(better.game, last_position(better)).verdict is Verdict.WON


def test_a_game_that_no_move_lost_has_no_instead(review):
    won, hopeless = json.loads(write_record(WINS["freecell"])), {"game": "freecell", "deal": 781948, "moves": ["t1-c1"]}
    lines = review(won, {"game": "klondike", "deal": 4}, hopeless)
    assert [[line[key] for key in KEYS] for line in lines] == [[len(won["moves"]), None], [0, None], [None, 0]]
    assert not any("instead" in line for line in lines)


def test_it_takes_a_layout_and_prints_it_again(review):
    game, moves = find_game("klondike"), tuple(map(parse_move, LOST["moves"]))
    fields = record_fields(Record(game, 1, moves, game.deal(4)))
    (line,) = review(fields)
    assert (line["start"], line["last_winnable"], line["first_lost"]) == (fields["start"], 44, 45)


def test_what_the_time_does_not_settle_is_null(review, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(time, "process_time", lambda: next(ticks))
    (line,) = review({"game": "spider", "deal": 25_001, "moves": ["deal"]}, seconds=1)
    assert [line[key] for key in KEYS] == [None, None]


def test_an_illegal_move_is_bad_input(review):
    assert "move 2 (t1-f1) is illegal" in review({"game": "klondike", "deal": 1, "moves": ["deal", "t1-f1"]}, status=2)
