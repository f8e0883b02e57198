"""The command that grades the shipped deals, on a short list of its own."""

import json
import lzma

import pytest

from game import find_game, parse_move
from game.paths import ASSETS
from game.solver.tidy import replayed

GAME = find_game("klondike", {"draw": 1})


@pytest.fixture
def grade_deals(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    import grade_deals
    import solver_results

    monkeypatch.setattr(solver_results, "INDEX", tmp_path / "index.json")
    monkeypatch.setattr(grade_deals, "lines_file", lambda game: tmp_path / "lines.xz")
    monkeypatch.setattr(grade_deals, "FOLDER", tmp_path)
    monkeypatch.setattr(grade_deals.adviser_results, "saved", lambda game: [])
    solver_results.write_index_entry(GAME, {"deals": dict.fromkeys(["9", "2", "7", "3", "5"], "hard")})
    return grade_deals


def test_a_stopped_run_is_taken_up_again_and_the_list_keeps_its_order(grade_deals, monkeypatch, tmp_path):
    played = []

    def adviser(game, number):
        played.append(number)
        if len(played) == 2:
            raise KeyboardInterrupt
        return grade_deals.adviser_results.Result(number, True, "", [])

    monkeypatch.setattr(grade_deals.adviser_results, "played", adviser)
    with pytest.raises(KeyboardInterrupt):
        grade_deals.regrade(GAME, 60)
    grade_deals.regrade(GAME, 60)
    deals = json.loads((tmp_path / "index.json").read_text())["klondike-draw-1"]["deals"]
    assert [*deals][:5] == ["9", "2", "7", "3", "5"] and played.count(played[0]) == 1
    assert {deals[str(number)] for number in played} == {"medium"}
    assert list(deals.values()).count("easy") == grade_deals.LEAST_EASY
    number, *moves = lzma.decompress((tmp_path / "lines.xz").read_bytes()).decode().splitlines()[-1].split()
    assert number == [*deals][-1]
    assert GAME.is_won(replayed(GAME, GAME.deal(int(number)), list(map(parse_move, moves)))[-1])
