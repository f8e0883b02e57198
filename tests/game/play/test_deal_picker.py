import pytest
from tables import Oracle, seated

from game import Record, find_game, last_position
from game.deals.winnable import Grade, winnable_deals
from game.moves import DEAL
from game.play.deal_picker import MOST_SEARCHES, RESERVE, DealPicker
from game.play.session import Session
from game.play.settings import DealChoice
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
    controller = seated(Session(FREECELL, first.number), worker, picker=picker)
    for _ in range(50):
        controller.think()
    numbers = [position.number for _, position, _ in worker.asked]
    assert (first.proved, numbers[0], len(numbers)) == (False, first.number, 1 + searches)
    second = picker.next_deal(FREECELL, DealChoice.WINNABLE, played)
    assert second.proved == (second.number in numbers) == (verdict is Verdict.WON)
