import pytest
from sample_games import UNLUCKY, WRONG_SEVEN
from tables import table

from game import Move, find_game, parse_move
from game.advice.effort import Effort
from game.advice.hindsight import Finding, judged, shortest_win
from game.advice.lookalikes import lookalikes
from game.advice.view import view_of
from game.solver import Verdict, solve
from game.solver.tidy import replayed


def judge(game, position, played):
    played = parse_move(played)
    assert solve(game, game.play(position, played)).verdict is Verdict.LOST
    proof = solve(game, position).moves
    finding, instead = judged(view_of(game, [position]), [position], played, proof, Effort(game, 20))
    assert instead.move != played and game.is_won(replayed(game, position, instead.proof)[-1])
    return finding


def advising(monkeypatch, line):
    """Fixes the adviser's choice, so that a better adviser does not change what is tested."""
    for module in ("hindsight", "hinting"):
        monkeypatch.setattr(f"game.advice.{module}.planned_line", lambda view: tuple(map(parse_move, line.split())))


@pytest.mark.parametrize(("advised", "finding"), [("t8-c4", Finding.IN_PLAIN_SIGHT), ("t4-c4", Finding.HARD_TO_SEE)])
def test_with_nothing_hidden_a_loss_is_never_luck(monkeypatch, advised, finding):
    game, moves = find_game("freecell"), "t1-c1 t1-c2 t3-t1 t3-t2 t6-t3 t6-t3 t6-f1 t6-f2 t3-f1 t4-c3"
    advising(monkeypatch, advised)
    assert judge(game, replayed(game, game.deal(1), list(map(parse_move, moves.split())))[-1], "t4-c4") is finding


@pytest.mark.parametrize(("advised", "finding"), [("t7-t4", Finding.SAME_AS_ADVISER), ("t5-f1", Finding.BAD_LUCK)])
def test_a_sound_move_that_loses_is_bad_luck_whichever_the_adviser_makes(monkeypatch, advised, finding):
    advising(monkeypatch, advised)
    assert judge(*table("klondike", **UNLUCKY), "t7-t4") is finding


def test_a_move_that_the_cards_seen_speak_against_could_have_been_known(monkeypatch):
    """Of two red Sevens that have been seen in the stock, the wrong one takes the only black Eight."""
    game = find_game("klondike")
    history = replayed(game, game.deal(4), list(map(parse_move, WRONG_SEVEN.split())))[:-1]
    deals = next(count for count, card in game.dealing.coming(history[-1]) if str(card) == "7H")
    advising(monkeypatch, "deal " * deals + "waste-t5")
    proof = solve(game, history[-1]).moves
    finding, instead = judged(view_of(game, history), history, parse_move("waste-t5"), proof, Effort(game, 60))
    assert (finding, str(instead.goal.turned(True))) == (Finding.WORSE_BET, "7H")


def test_a_lookalike_looks_the_same_and_differs():
    game = find_game("klondike")
    history = replayed(game, game.deal(1), [parse_move("deal")] * 2)
    view, others = view_of(game, history), list(lookalikes(view_of(game, history), history[-1], 5))
    assert len({other.key() for other in [history[-1], *others]}) == 6
    for other in others:
        assert view.after(other).position == view.position
        assert sorted(card.serial for cards in other.piles.values() for card in cards) == list(range(52))


@pytest.mark.parametrize("seconds", [0, 0.2])
def test_the_shortest_win_wins_and_leaves_out_a_detour(seconds):
    game, moves = find_game("freecell"), (Move("t1", "c1"), *[Move("c1", "c2"), Move("c2", "c1")] * 20)
    start = game.deal(25_001)
    moves += solve(game, replayed(game, start, moves)[-1]).moves
    line = shortest_win(game, replayed(game, start, moves), moves, Effort(game, seconds))
    assert len(line) <= len(moves) - 40 and game.is_won(replayed(game, start, line)[-1])
