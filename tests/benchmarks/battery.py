"""The worker's share of a core over a game that it cannot decide: python -m tests.benchmarks.battery [SECONDS]

It plays in real time, a move every three seconds, and reads the worker's processor time when it has ended. POSIX only.
"""

import os
import sys
import time

from game.moves import DEAL
from game.play.scheduler import Scheduler
from game.play.session import Session
from game.rules import find_game
from game.solver import Verdict
from tests.benchmarks.controller_speed import UNPROVED, seated

SECONDS_A_MOVE = 3


def main(seconds):
    scheduler, session = Scheduler(), Session(find_game("cockroach"), UNPROVED)
    controller, start, moves, undecided = seated(session, scheduler), time.monotonic(), 0, 0
    while (elapsed := time.monotonic() - start) < seconds:
        if elapsed > (moves + 1) * SECONDS_A_MOVE:
            undecided += controller.analyst.verdict is Verdict.UNKNOWN
            moves += controller.move(DEAL)
        controller.think()
        time.sleep(0.05)
    scheduler.close()
    time.sleep(1)
    used = os.times().children_user + os.times().children_system
    print(f"{moves} moves, {undecided} undecided: {used:.1f} s in {elapsed:.0f} s, {used / elapsed:.0%} of a core")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 120)
