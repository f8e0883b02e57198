import json

import pytest

from game import last_position, read_record
from game.advice import planning
from game.commands.running import run


@pytest.fixture
def advise(capsys):
    def lines(*arguments):
        assert run(["advise", *map(str, arguments)], None) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return lines


def test_it_adds_one_move_unless_asked_for_more(advise):
    (one,), (five,) = advise("klondike", "--deal", 1), advise("klondike", "--deal", 1, "--moves", 5)
    assert (len(one["moves"]), len(one["reasons"]), one["won"]) == (1, 1, False)
    assert (five["moves"][:1], len(five["reasons"])) == (one["moves"], 5)


def test_all_plays_to_the_win(advise):
    (line,) = advise("freecell", "--deal", 1, "--moves", "all")
    record = read_record(json.dumps(line))
    assert line["won"] and record.game.is_won(last_position(record))


@pytest.mark.parametrize("name", ["canfield", "golf"])
def test_one_move_at_a_time_is_the_same_as_all(advise, tmp_path, name):
    (whole,) = advise(name, "--deal", 1001, "--moves", "all")
    file = tmp_path / "record.json"
    for count in [*range(0, len(whole["moves"]), 5), len(whole["moves"])]:
        planning._plan.cache_clear()
        file.write_text(json.dumps(whole | {"moves": whole["moves"][:count]}))
        (line,) = advise("--record", file)
        assert line["moves"] == whole["moves"][: count + 1]
        assert line["reasons"] == whole["reasons"][count : count + 1]


def test_jobs_change_nothing(advise):
    arguments = ("golf", "--deal", "1-9", "--moves", 3)
    assert advise(*arguments, "--jobs", 2) == advise(*arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("golf", "advise needs --deal"), ("golf --deal 1 --moves 0", "'0' is not a number of moves")],
)
def test_bad_input_names_its_cause(capsys, arguments, cause):
    assert run(["advise", *arguments.split()], None) == 2
    assert cause in capsys.readouterr().err
