"""What the table's help costs the main thread: python -m tests.benchmarks.controller_speed

Each game is won by following sure hints, then played by following guesses. The times are the thread's own CPU time.
"""

import gc
import time
from collections import defaultdict

from game.analysis.choices import best_move, send_up
from game.deals.winnable import winnable_deals
from game.moves import DEAL
from game.play.controller import Controller
from game.play.deal_picker import DealPicker
from game.play.scheduler import Scheduler
from game.play.session import Session
from game.play.settings import DealChoice, Settings
from game.rules import GAMES, find_game

UNPROVED = 10**15
times = defaultdict(list)


class NoSolver:
    def ask(self, *question):
        pass

    cancel = poll = ask


class NoView:
    def say(self, *what):
        pass

    refuse = show_moves = show_restart = say


def seated(session, scheduler):
    return Controller(session, NoView(), Settings(), scheduler, DealPicker())


def timed(name, call, *arguments):
    start = time.thread_time()
    result = call(*arguments)
    times[name].append(1000 * (time.thread_time() - start))
    return result


def follow_hints(game, number, kind):
    session = Session(game, number)
    controller = timed("sitting down", seated, session, Scheduler(NoSolver()))
    while session.cursor < 2000 and (hint := timed(f"hint, {kind}", controller.hint)):
        timed("send_up", send_up, game, session.position)
        if hint.move != DEAL:
            timed("best_move", best_move, game, session.position, hint.move.source, hint.move.count)
        timed("play", controller.move, hint.move)
        if session.won:
            times["play, finishing the game"].append(times["play"].pop())
        for _ in range(10):
            timed("think", controller.think)


def long_game():
    """With the real worker, from its start."""
    scheduler, session = Scheduler(), Session(find_game("klondike"), UNPROVED)
    for _ in range(10_000):
        session.play(DEAL)
    controller = seated(session, scheduler)
    for change in (controller.undo, controller.redo, controller.restart):
        timed("undo, redo or restart, 10,000 moves", change)
        while controller.searching:
            timed("think", controller.think)
            time.sleep(0.01)
        timed("hint, 10,000 moves", controller.hint)
    scheduler.close()


def main():
    gc.disable()  # its pauses fall on any call alike
    long_game()
    for game in GAMES:
        timed("next_deal", DealPicker().next_deal, game, DealChoice.EASY, set())
        if "face_up" in (option.key for option in game.offers):
            face_up = game.with_options({"face_up": True})
            timed("next_deal, replaying a proof", DealPicker().next_deal, face_up, DealChoice.EASY, set())
        for deal in winnable_deals(game)[:1]:
            follow_hints(game, deal.number, "sure")
        follow_hints(game, UNPROVED, "guess")
        gc.collect()
    print("| Call | Median, ms | 99th centile | Worst |\n|---|---|---|---|")
    for name, taken in sorted(times.items()):
        taken.sort()
        print(f"| {name} | {taken[len(taken) // 2]:.2f} | {taken[len(taken) * 99 // 100]:.1f} | {taken[-1]:.1f} |")


if __name__ == "__main__":
    main()
