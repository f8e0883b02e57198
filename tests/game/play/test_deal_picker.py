import pytest
from tables import Oracle, seated

from game import Record, find_game, last_position
from game.advice import tasks
from game.deals.winnable import Grade, WinnableDeal, winnable_deals
from game.moves import DEAL
from game.play import deal_picker
from game.play.deal_picker import MOST_SEARCHES, RESERVE, DealPicker
from game.play.session import Session
from game.play.settings import DealChoice, Settings
from game.solver import Verdict
from game.solver.worker import Answer

KLONDIKE, FREECELL = find_game("klondike"), find_game("freecell")


def test_shipped_deals_are_handed_out_once_and_by_grade():
    deals, picker = winnable_deals(KLONDIKE), DealPicker()
    played = {deals[0].number}
    handed = [picker.next_deal(KLONDIKE, DealChoice.HARD, played) for _ in deals[1:]]
    assert sorted((deal.number, deal.grade) for deal in handed) == sorted((d.number, d.grade) for d in deals[1:])
    assert handed == sorted(handed, key=lambda deal: deal.grade is not Grade.HARD)
    assert all(deal.proved for deal in handed)
    assert not DealPicker().next_deal(KLONDIKE, DealChoice.ANY, set()).proved


@pytest.fixture
def graded(monkeypatch):
    """Deals 1 to 4 are easy, 5 to 8 medium, and 9 to 20 hard."""
    grades = [Grade.EASY] * 4 + [Grade.MEDIUM] * 4 + [Grade.HARD] * 12
    deals = tuple(WinnableDeal(number, grade) for number, grade in enumerate(grades, 1))
    monkeypatch.setattr(deal_picker, "winnable_deals", lambda game: deals)


def test_by_default_the_first_deal_is_easy_and_none_is_hard_while_others_are_left(graded):
    choice = Settings().deals
    assert {DealPicker().next_deal(KLONDIKE, choice, set()).grade for _ in range(30)} == {Grade.EASY}
    assert {DealPicker().next_deal(KLONDIKE, choice, {1}).grade for _ in range(60)} == {Grade.EASY, Grade.MEDIUM}
    assert DealPicker().next_deal(KLONDIKE, choice, set(range(9))).grade is Grade.HARD


def test_a_grade_that_has_run_out_gives_way_to_the_nearest(graded):
    assert {DealPicker().next_deal(KLONDIKE, DealChoice.EASY, {1, 2, 3, 4}).grade for _ in range(30)} == {Grade.MEDIUM}


def test_the_worker_plays_fresh_deals_when_the_easy_and_medium_ones_run_short(graded, monkeypatch):
    monkeypatch.setattr(tasks, "fair_win", lambda *_: (Grade.MEDIUM, [DEAL]))
    picker, played = DealPicker(), set(range(8))
    first = picker.next_deal(KLONDIKE, DealChoice.EASY_OR_MEDIUM, played)
    controller = seated(Session(KLONDIKE, first.number), worker := Oracle(), picker=picker, show_verdict=False)
    for _ in range(20):
        controller.think()
    fresh = picker.next_deal(KLONDIKE, DealChoice.EASY_OR_MEDIUM, played)
    assert (len(worker.set_tasks), worker.asked, fresh.grade, fresh.number > 20) == (RESERVE, [], Grade.MEDIUM, True)
    assert picker.proof(KLONDIKE, KLONDIKE.deal(fresh.number)) == (DEAL,)


def test_a_proof_serves_for_other_options_only_if_it_replays():
    for options, proved in (({"face_up": True}, True), ({"suits": 2}, False)):
        game = find_game("klondike" if proved else "spider", options)
        played = {deal.number for deal in winnable_deals(game)}
        picker = DealPicker()
        deal = picker.next_deal(game, DealChoice.WINNABLE, played)
        assert deal.proved is proved
    game = find_game("klondike", {"reshuffle": True})
    for _ in range(5):
        deal = picker.next_deal(game, DealChoice.WINNABLE, set())
        if deal.proved:
            assert game.is_won(last_position(Record(game, deal.number, picker.proof(game, game.deal(deal.number)))))


@pytest.mark.parametrize(("verdict", "searches"), [(Verdict.WON, RESERVE), (Verdict.LOST, MOST_SEARCHES)])
def test_the_worker_looks_for_fresh_deals_after_the_table_and_then_rests(verdict, searches):
    played = {deal.number for deal in winnable_deals(FREECELL)}
    worker = Oracle(lambda *_: Answer(verdict, (DEAL,) if verdict is Verdict.WON else ()))
    picker = DealPicker()
    first = picker.next_deal(FREECELL, DealChoice.WINNABLE, played)
    controller = seated(Session(FREECELL, first.number), worker, picker=picker, fair_hints=True)  # the line is a fake
    for _ in range(50):
        controller.think()
    numbers = [position.number for _, position, _ in worker.asked]
    assert (first.proved, numbers[0], len(numbers)) == (False, first.number, 1 + searches)
    second = picker.next_deal(FREECELL, DealChoice.WINNABLE, played)
    assert second.proved == (second.number in numbers) == (verdict is Verdict.WON)
