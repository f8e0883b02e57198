"""The game as speed.py measures it from inside, in real time with its painter and worker.

Takes MEASURE WxH FOLDER, and for a tour the number of rounds.
"""

import gc
import math
import os
import sys
import time
from pathlib import Path

sys.path[:0] = [str(folder) for folder in Path(__file__).resolve().parents[1:3]]

import pygame
from player import FRAME, Player
from sample_games import short_deal
from speed_outside import megabytes

from game import GAMES, find_game
from game.commands.requests import WindowRequest
from game.deals.winnable import winning_line
from game.moves import DEAL
from game.play.analyst import LONG_SECONDS
from game.play.session import Session
from game.solver.worker import Worker
from scenes.board.celebrations import CELEBRATIONS
from scenes.launch import favour_frames, opened
from scenes.pacer import LEAST_SLEEP
from scenes.table.scene import TableScene
from scenes.table.victory import CelebrationScene

LARGEST = max(GAMES, key=lambda game: game.pack.size)


class TimedPlayer(Player):
    def __init__(self, manager):
        self.times = []
        self.first_frame = 0.0  # milliseconds from the last event until the window showed its outcome
        super().__init__(manager)

    def send(self, *events, seconds=FRAME):
        """A new scene takes more frames than one to appear, and the game's own loop hardly pauses between those."""
        first = start = self._frame(events)
        while self.manager.presenter.fade_is_new:
            time.sleep(LEAST_SLEEP)
            start = self._frame(())
        self.first_frame = 1000 * (time.perf_counter() - first)
        time.sleep(max(start + FRAME - time.perf_counter(), LEAST_SLEEP))

    def _frame(self, events):
        start = time.perf_counter()
        self.manager.step([*pygame.event.get(), *events], FRAME)
        self.times.append(1000 * (time.perf_counter() - start))
        return start

    def wait(self, seconds=1.6):
        for _ in range(round(seconds / FRAME)):
            self.send()

    def rest(self):
        self.wait(0.3)
        while self.app.painter.busy:
            self.send()

    def slowest(self):
        """The 99th percentile of the frames since this was last asked."""
        times, self.times = sorted(self.times), []
        return times[int(0.99 * len(times))]

    def hurry(self, seconds):
        """Let an animation go by, in long frames and with no pause between them."""
        for _ in range(round(seconds / 0.1)):
            self.manager.step(pygame.event.get(), 0.1)

    def open(self, game):
        """From the gallery. The time to the first frame."""
        self.app.go.gallery()
        self.send()
        self.type(game.name)
        self.hurry(0.2)
        self.key(pygame.K_RETURN)
        if not isinstance(self.scene, TableScene):  # a question comes before the game's first deal
            self.key(pygame.K_RETURN)
        return self.first_frame


def visit(player, game):
    """Milliseconds to the first frame and until every face is drawn, and how many frames waited for a face."""
    first = player.open(game)
    start, board, waits = time.perf_counter(), player.table.board, 0
    while not all(board.images.ready(card) for cards in board.position.piles.values() for card in cards):
        waits += any(sprite.side.face_up and not board.images.ready(sprite.side) for sprite in board.sprites.values())
        player.send()
    drawn = first + 1000 * (time.perf_counter() - start)
    player.hurry(1.5)
    while player.app.painter.busy:
        player.send()
    player.hurry(0.2)
    return first, drawn, waits


def tour(player, rounds):
    for number in range(int(rounds)):
        firsts, drawn, waits = zip(*(visit(player, game) for game in GAMES), strict=True)
        if not number:
            yield from (max(firsts), max(drawn), sum(waits))
        player.rest()
        yield megabytes(os.getpid())
        tasks = Path("/proc/self/task").glob("*/children")
        yield sum(megabytes(child) for task in tasks for child in task.read_text().split())


def solver(player):
    worker, session = Worker(), Session(find_game("imperial-trumps"), 20)
    worker.ask(session.game, session.position, LONG_SECONDS)
    while not (answer := worker.poll()):
        time.sleep(0.1)
    assert answer.seconds > LONG_SECONDS / 2, "the deal has become too easy to measure by"
    yield megabytes(worker.pid, "VmHWM")
    worker.close()


def dealing(player):
    player.open(LARGEST)
    player.times.clear()
    for _ in range(4):
        player.wait(1.5)
        player.key(pygame.K_n, pygame.KMOD_CTRL)
    yield player.slowest()


def sit_down(player):
    player.open(LARGEST)
    player.hurry(1.5)
    player.rest()
    player.times.clear()
    return player.scene.size


def dragging(player):
    width, height = sit_down(player)
    for pile in "braid", "b1", "c1":
        player.press(player.at(pile))
        for step in range(150):
            player.point((width * (0.5 + 0.4 * math.sin(step / 17)), height * (0.55 + 0.3 * math.cos(step / 11))))
        player.release((1, height - 1))
    yield player.slowest()


def resizing(player):
    width, height = sit_down(player)
    for _ in range(4):
        for step in range(60):
            shrunk = 1 - 0.2 * math.sin(step * math.pi / 62)
            player.app.window.resize((round(width * shrunk), round(height * shrunk)))
            player.send()
        player.wait(0.7)
    yield player.slowest()


def celebrating(player):
    game, number = short_deal(LARGEST)
    line, times = winning_line(game, number), []
    for _ in CELEBRATIONS:
        session = Session(game, number)
        for move in line[:-1]:
            session.play(move)
        player.app.go.seat(session)
        player.rest()
        player.make(line[-1])
        while not isinstance(player.scene, CelebrationScene):
            player.send()
        del player.times[:-1]
        player.wait(5)
        times += player.times
    player.times = times
    yield player.slowest()


def long(player):
    session = Session(find_game("double-trumps"), 1)
    for _ in range(10_000):
        session.play(DEAL)
    player.app.go.seat(session)
    player.rest()
    player.key(pygame.K_SPACE)
    yield player.times[-1]
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    yield player.times[-1]
    player.app.go.title()
    player.rest()
    player.choose("Continue Double Trumps")
    yield player.first_frame


if __name__ == "__main__":
    measure, size, folder, *more = sys.argv[1:]
    gc.disable()  # as main.py has it
    favour_frames()
    with opened(WindowRequest(size=tuple(map(int, size.split("x"))), data_dir=Path(folder))) as manager:
        print(*globals()[measure](TimedPlayer(manager), *more))
