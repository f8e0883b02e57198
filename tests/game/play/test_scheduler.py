"""The worker spares the battery. The worker and the clock are stand-ins."""

import pytest
from tables import UNSHIPPED, seated

from game import find_game
from game.moves import DEAL
from game.play.analyst import FULL_SECONDS, LONG_SECONDS, Standing
from game.play.deal_picker import DealPicker
from game.play.hinter import HINT_SECONDS
from game.play.scheduler import Scheduler
from game.play.session import Session
from game.play.settings import DealChoice
from game.solver import Verdict
from game.solver.worker import Answer

FRAME = 0.1
GAME = find_game("klondike", {"redeals": 1, "reshuffle": True, "strict": True})


class Desk:
    """A table whose worker uses all the time that it is given, and decides nothing."""

    def __init__(self, picker=None):
        self.now = self.burnt = self.left = 0.0
        self.allowed = []
        self.scheduler = Scheduler(self, lambda: self.now)
        self.controller = seated(Session(find_game("klondike"), UNSHIPPED), self.scheduler, picker=picker)

    def ask(self, game, position, seconds, task):
        self.left = seconds
        self.allowed.append(seconds)

    def cancel(self):
        self.left = 0.0

    def poll(self):
        if not self.left:
            return None
        spent = min(FRAME, self.left)
        self.burnt, self.left = self.burnt + spent, self.left - spent
        return None if self.left else Answer(Verdict.UNKNOWN, seconds=self.allowed[-1])

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.now += FRAME
            self.controller.think()


@pytest.mark.parametrize("short_of_deals", [False, True])
@pytest.mark.parametrize("seconds_a_move", [0.5, 3, 10, 60])
def test_an_undecidable_game_takes_under_a_quarter_of_a_core(seconds_a_move, short_of_deals):
    picker = DealPicker()
    if short_of_deals:
        picker.next_deal(GAME, DealChoice.WINNABLE, set())
        assert picker.next_search()
    desk = Desk(picker)
    for _ in range(round(120 / seconds_a_move)):
        desk.controller.move(DEAL)
        desk.wait(seconds_a_move)
    assert 0.05 < desk.burnt / desk.now < 0.25


def test_every_position_gets_a_glance_and_one_that_is_pondered_gets_a_full_search():
    desk = Desk()
    for _ in range(10):
        desk.controller.move(DEAL)
        desk.wait(3)
    assert len(desk.allowed) == 10 and desk.allowed[-1] < 1
    assert desk.controller.standing is Standing.NOT_KNOWN
    desk.wait(300)
    assert desk.allowed[10:] == [FULL_SECONDS, HINT_SECONDS]


def test_a_player_who_asks_gets_a_long_search_at_once_and_is_not_charged():
    desk = Desk()
    desk.wait(6)
    desk.controller.ask_for_search()
    assert (desk.allowed, desk.controller.standing) == ([FULL_SECONDS, LONG_SECONDS], Standing.THINKING)
    desk.wait(60)
    desk.controller.move(DEAL)
    assert desk.allowed[2:] == [HINT_SECONDS, FULL_SECONDS]


@pytest.mark.parametrize("seconds_a_move", [0.5, 3])
def test_thinking_ahead_for_hints_keeps_within_the_same_share(seconds_a_move):
    desk = Desk()
    desk.controller.analyst.verdicts.record(0, Verdict.LOST)
    for _ in range(round(120 / seconds_a_move)):
        desk.controller.move(DEAL)
        desk.wait(seconds_a_move)
    assert 0.05 < desk.burnt / desk.now < 0.25


@pytest.mark.parametrize("asked", [False, True])
def test_the_worker_pauses_with_the_window_and_goes_on_afterwards(asked):
    desk = Desk()
    if asked:
        desk.controller.ask_for_search()
    desk.wait(1)
    desk.scheduler.paused = True
    desk.wait(60)
    assert desk.burnt < 1.2
    desk.scheduler.paused = False
    desk.wait(2)
    assert desk.burnt > 2.5
