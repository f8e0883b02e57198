"""Positions and stand-ins for the tests of the table's help."""

import json

from small_games import SHRINKABLE_GAMES, exhaustive_verdict, small_position, wandered  # noqa: F401

from game.advice.tasks import Tasks
from game.play.controller import Controller
from game.play.deal_picker import DealPicker
from game.play.scheduler import Scheduler
from game.play.session import Session
from game.play.settings import AutoPlay, Settings
from game.position import Draft, Position
from game.rules import find_game
from game.solver import Verdict, solve
from game.solver.worker import Answer

UNSHIPPED = 10**15  # a deal number that comes with no proof


def table(name, options=None, home=(), direction=1, base_rank=1, redeals_used=0, **piles):
    """A game and a position with only these cards. `home` gives the foundations' heights."""
    game = find_game(name, options)
    unused = game.pack.cards()

    def take(text):
        card = next(card for card in unused if str(card) == text.lstrip("#"))
        unused.remove(card)
        return card.turned(not text.startswith("#"))

    draft = Draft(Position(1, dict.fromkeys(game.piles, ()), redeals_used, base_rank, direction))
    for number, height in enumerate(home, 1):
        suit = game.piles[f"f{number}"].suit
        draft.piles[f"f{number}"] = tuple(take(face.index + suit.letter) for face in suit.faces[:height])
    for pile, cards in piles.items():
        draft.piles[pile] = tuple(map(take, cards.split()))
    return game, draft.finish()


def session_at(game, position):
    return Session(game, UNSHIPPED, start=position)


class Oracle:
    """Stands in for the worker: it notes each question, and answers the latest when polled."""

    def __init__(self, answer=None):
        self.answer = answer or self._solve
        self.asked, self.set_tasks = [], []
        self._tasks, self._question = Tasks(), None
        self.waiting = False

    @staticmethod
    def _solve(game, position):
        solution = solve(game, position)
        return Answer(solution.verdict, solution.moves)

    def ask(self, game, position, seconds, task=None):
        self._question = game, position, task, seconds
        (self.set_tasks if task else self.asked).append((game, position, seconds))
        self.waiting = True

    def cancel(self):
        self.waiting = False

    def poll(self):
        waiting, self.waiting = self.waiting, False
        if not waiting:
            return None
        if not self._question[2]:
            return self.answer(*self._question[:2])
        return Answer(Verdict.UNKNOWN, report=json.loads(json.dumps(self._tasks.do(*self._question, lambda: False))))


class Transcript:
    """Stands in for the view, and keeps what the player is told."""

    def __init__(self):
        self.said = []

    def say(self, words):
        self.said.append(str(words))

    refuse = say

    def show_moves(self, start):
        pass

    def show_restart(self):
        pass


def seated(session, worker, auto_play=AutoPlay.OFF, view=None, picker=None, keeper=None, **settings):
    """A controller whose worker is a stand-in, or is run by the scheduler given."""
    scheduler = worker if isinstance(worker, Scheduler) else Scheduler(worker)
    settings = Settings(auto_play=auto_play, **settings)
    return Controller(session, view or Transcript(), settings, scheduler, picker or DealPicker(), keeper)


def hint_of(controller, again=False):
    controller.ask_for_hint(again)
    for _ in range(10):
        if not controller.awaits_hint:
            return controller.pointed_out
        controller.think()
    raise AssertionError("the hint never came")


def think_it_out(controller):
    for _ in range(5000):
        controller.think()
        if not (controller.searching or controller.analyst.looking_for_moves):
            return
    raise AssertionError("the controller never came to rest")
