"""What the table's help costs the main thread: python -m tests.benchmarks.controller_speed [GAME ...]

A deal of each game, or of each that is named, is won by following the real worker's hints.
The calls' times are the thread's own CPU time.
"""

import gc
import sys
import time
from collections import defaultdict

from game.analysis.choices import best_move, send_up
from game.deals.winnable import winnable_deals, winning_line
from game.moves import DEAL
from game.play.controller import Controller
from game.play.deal_picker import DealPicker
from game.play.scheduler import Scheduler
from game.play.session import Session
from game.play.settings import DealChoice, Settings
from game.rules import GAMES, find_game

UNPROVED = 10**15
times = defaultdict(list)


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


def awaited_hint(controller):
    start = time.monotonic()
    timed("ask_for_hint", controller.ask_for_hint)
    while controller.awaits_hint:
        time.sleep(0.002)
        timed("think", controller.think)
    times["waiting for a hint that was not thought ahead, by the clock"].append(1000 * (time.monotonic() - start))
    return controller.pointed_out


def follow_hints(game, number, scheduler):
    session = Session(game, number)
    controller = timed("sitting down", seated, session, scheduler)
    while not session.won and (hint := awaited_hint(controller)):
        timed("send_up", send_up, game, session.position)
        if hint.move != DEAL:
            timed("best_move", best_move, game, session.position, hint.move.source, hint.move.count)
        timed("play", controller.move, hint.move)
        if session.won:
            times["play, finishing the game"].append(times["play"].pop())
        assert session.cursor < 3000, f"the hints of {game} go round"
    assert session.won, f"the hints lost {game} {number}"
    print(f"{game.name}: {session.cursor} moves; the shipped line has {len(winning_line(game, number))}", flush=True)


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
        timed("ask_for_hint, 10,000 moves", controller.ask_for_hint)
    scheduler.close()


def main():
    gc.disable()  # its pauses fall on any call alike
    long_game()
    scheduler = Scheduler()
    for game in list(map(find_game, sys.argv[1:])) or GAMES:
        timed("next_deal", DealPicker().next_deal, game, DealChoice.EASY, set())
        if "face_up" in (option.key for option in game.offers):
            face_up = game.with_options({"face_up": True})
            timed("next_deal, replaying a proof", DealPicker().next_deal, face_up, DealChoice.EASY, set())
        for deal in winnable_deals(game)[:1]:
            follow_hints(game, deal.number, scheduler)
        gc.collect()
    scheduler.close()
    print("| Call | Median, ms | 99th centile | Worst |\n|---|---|---|---|")
    for name, taken in sorted(times.items()):
        taken.sort()
        print(f"| {name} | {taken[len(taken) // 2]:.2f} | {taken[len(taken) * 99 // 100]:.1f} | {taken[-1]:.1f} |")


if __name__ == "__main__":
    main()
