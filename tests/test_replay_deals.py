import pytest
import replay_deals

from game import find_game, parse_move
from game.deals.winnable import winnable_deals, winning_line

GAME = find_game("cruel")


def test_sound_lines_pass(capsys):
    replay_deals.replay_deals([GAME])
    assert f"All {len(winnable_deals(GAME))} " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [(lambda line: line[:-1], "stops short"), (lambda line: (parse_move("f1-t1"), *line), "move 1 .* is illegal")],
)
def test_one_bad_line_among_them_stops_a_release(monkeypatch, spoil, fault):
    spoiled = winnable_deals(GAME)[20].number

    def line_of(game, number):
        return spoil(winning_line(game, number)) if number == spoiled else winning_line(game, number)

    monkeypatch.setattr(replay_deals, "winning_line", line_of)
    with pytest.raises(SystemExit, match=rf"^cruel {spoiled}: .*{fault}.*\n1 of"):
        replay_deals.replay_deals([GAME])
