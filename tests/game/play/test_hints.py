"""Hints from the controller, with a stand-in that does the worker's real work."""

from dataclasses import replace

import pytest
from sample_games import UNLUCKY, WRONG_SEVEN, short_deal
from tables import Oracle, Transcript, hint_of, seated, session_at, table

from game import find_game, parse_move
from game.advice import hinting
from game.advice.adviser import best_advice
from game.advice.lookalikes import lookalikes
from game.advice.view import view_of
from game.moves import DEAL, Move
from game.play.session import Help, Session
from game.play.settings import AutoPlay
from game.solver import Verdict
from game.solver.tidy import replayed
from game.solver.worker import Answer

KLONDIKE = find_game("klondike")


def advising(monkeypatch, choose):
    """Puts another player in the adviser's place."""
    monkeypatch.setattr(hinting, "planned_line", choose)
    monkeypatch.setattr(hinting, "ranked_advice", lambda view: iter(()))


def follow_hints(controller, most=600):
    while not controller.session.won:
        hint = hint_of(controller)
        assert hint.proof and hint.reason and controller.move(hint.move)
        assert controller.session.cursor < most


@pytest.mark.parametrize(
    ("name", "mode"),
    [("klondike", AutoPlay.ALL), ("canfield", AutoPlay.SAFE), ("cruel", AutoPlay.ALL), ("freecell", AutoPlay.OFF)],
)
def test_following_hints_wins(name, mode):
    controller = seated(session := Session(*short_deal(find_game(name))), worker := Oracle(), mode)
    follow_hints(controller)
    assert (session.help, worker.asked) == ({Help.HINT}, [])


def test_hints_win_even_if_the_adviser_would_only_shift_cards_to_and_fro(monkeypatch):
    def idle(view):
        moves = view.game.legal_moves(view.position)
        return tuple(move for move in moves if move.source[0] == "f" or move.source[0] == move.target[0])[:1]

    advising(monkeypatch, idle)
    piles = {"t1": "JC KH QS", "t2": "JS KD QC", "t3": "JH KS QD", "t4": "JD KC QH"}
    follow_hints(seated(session_at(*table("freecell", home=[10] * 4, **piles)), Oracle()), most=250)


def test_the_hint_is_the_advisers_move_where_that_keeps_the_win():
    game, position = table("klondike", home=[11] * 4, t1="#QC KH", t2="#KC QS", t3="KS QH", t4="KD", t5="QD")
    hint, advice = hint_of(seated(session_at(game, position), Oracle())), best_advice(view_of(game, [position]))
    assert (hint.moves, str(hint.reason), hint.warning) == (advice.moves, str(advice.reason), None)


def test_a_natural_move_that_a_hidden_card_loses_is_passed_over_and_named(monkeypatch):
    advising(monkeypatch, lambda view: (Move("t7", "t4"),))
    hint = hint_of(seated(session_at(*table("klondike", **UNLUCKY)), Oracle(), view=(view := Transcript())))
    assert hint.move != hint.trap == Move("t7", "t4")
    assert view.said[-1].endswith("The natural move, with the Ten of Hearts, loses only because of a hidden card.")


def test_no_hidden_card_is_blamed_where_there_is_none(monkeypatch):
    advising(monkeypatch, lambda view: (Move("t4", "c4"),))
    session = Session(find_game("freecell"), 1)
    session.play_together(
        map(parse_move, ["t1-c1", "t1-c2", "t3-t1", "t3-t2", "t6-t3", "t6-t3", "t6-f1", "t6-f2", "t3-f1", "t4-c3"])
    )
    assert str(hint_of(seated(session, Oracle())).warning) == "The natural move, with the Queen of Spades, loses."


def test_asking_again_gives_other_winning_moves_and_then_comes_round():
    controller = seated(session := session_at(*table("klondike", **UNLUCKY)), Oracle(), view=(view := Transcript()))
    hints = [hint_of(controller)]
    while (hint := hint_of(controller, again=True)) != hints[0]:
        hints.append(hint)
    assert len({hint.move for hint in hints}) == len(hints) > 1 and Move("t7", "t4") not in [
        hint.move for hint in hints
    ]
    assert all(session.game.is_won(replayed(session.game, session.position, hint.proof)[-1]) for hint in hints)
    assert view.said[-1].startswith("No other move is known to keep the win.")


def test_fair_hints_are_the_same_whatever_is_hidden_and_whatever_the_verdict():
    game, position = table("klondike", **UNLUCKY)
    said = []
    for other, verdict in zip([position, *lookalikes(view_of(game, [position]), position, 2)], Verdict, strict=True):
        worker = Oracle(lambda *_, verdict=verdict: Answer(verdict, (Move("t5", "f1"),)))
        controller = seated(session_at(game, other), worker, view=(view := Transcript()), fair_hints=True)
        for _ in range(3):
            controller.think()
        said.append([[hint_of(controller, again) for again in (False, True, True)], view.said])
        assert controller.analyst.verdict is verdict
    assert said[0] == said[1] == said[2] and not said[0][0][0].proof


def test_a_run_of_deals_is_one_hint_that_stays_until_its_card_has_come(monkeypatch):
    session = Session(KLONDIKE, 4)
    session.play_together(map(parse_move, WRONG_SEVEN.split()[:-1]))
    deals = next(count for count, card in KLONDIKE.dealing.coming(session.position) if str(card) == "7H")
    advising(monkeypatch, lambda view: (*[DEAL] * deals, Move("waste", "t5")))
    hint = hint_of(controller := seated(session, Oracle()))
    assert str(hint.reason).startswith("Deal until the Seven of Hearts") and len(hint.moves) == deals > 1
    for left in range(deals, 0, -1):
        assert (len(controller.pointed_out.moves), controller.pointed_out.reason) == (left, hint.reason)
        controller.move(DEAL)
    assert controller.pointed_out is None and session.position.piles["waste"][-1].serial == hint.goal.serial


def test_the_hint_is_thought_of_ahead_and_is_help_only_once_it_is_given():
    controller = seated(session := Session(*short_deal(KLONDIKE)), worker := Oracle())
    for _ in range(3):
        controller.think()
    assert (len(worker.set_tasks), session.help) == (1, set())
    controller.ask_for_hint()
    assert controller.pointed_out and (len(worker.set_tasks), session.help) == (1, {Help.HINT})


def test_in_a_lost_game_the_hint_says_so():
    game, position = table("klondike", **UNLUCKY)
    controller = seated(session_at(game, game.play(position, "t7-t4")), Oracle(), view=(view := Transcript()))
    for _ in range(3):
        controller.think()
    assert not hint_of(controller).proof and view.said[-1].startswith("The game cannot be won from here")


def test_a_worker_that_fails_leaves_the_known_line():
    controller = seated(Session(*short_deal(KLONDIKE)), worker := Oracle())
    worker.poll = lambda: Answer(Verdict.UNKNOWN)
    assert replace(hint_of(controller), proof=()) == hinting.Hint(controller.analyst.line[:1])
