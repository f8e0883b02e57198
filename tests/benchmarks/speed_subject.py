"""The game as speed.py measures it from inside, in real time with its painter and worker. Takes MEASURE WxH FOLDER."""

import math
import sys
import time
from pathlib import Path

sys.path[:0] = [str(folder) for folder in Path(__file__).resolve().parents[1:3]]

import pygame
from player import FRAME, Player
from sample_games import short_deal

from game import GAMES, find_game
from game.commands.requests import WindowRequest
from game.deals.winnable import winning_line
from game.moves import DEAL
from game.play.session import Session
from scenes.board.celebrations import CELEBRATIONS
from scenes.launch import favour_frames, opened
from scenes.table.victory import CelebrationScene

LARGEST = max(GAMES, key=lambda game: game.pack.size)


class TimedPlayer(Player):
    def __init__(self, manager):
        self.times = []
        super().__init__(manager)

    def send(self, *events, seconds=FRAME):
        start = time.perf_counter()
        self.manager.step([*pygame.event.get(), *events], FRAME)
        self.times.append(1000 * (time.perf_counter() - start))
        time.sleep(max(start + FRAME - time.perf_counter(), 0.001))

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

    def open(self, game):
        """From the gallery. The time to the first frame."""
        self.app.go.gallery()
        self.send()
        self.type(game.name)
        self.wait(0.2)
        self.key(pygame.K_RETURN)
        return self.times[-1]


def opening(player):
    first, drawn = [], []
    for game in GAMES:
        first.append(player.open(game))
        start, board = time.perf_counter(), player.table.board
        while not all(board.images.ready(card) for cards in board.position.piles.values() for card in cards):
            player.send()
        drawn.append(first[-1] + 1000 * (time.perf_counter() - start))
    return max(first), max(drawn)


def frames(player):
    app, (width, height) = player.app, player.scene.size
    player.open(LARGEST)
    player.times.clear()
    for _ in range(4):
        player.wait(1.5)
        player.key(pygame.K_n, pygame.KMOD_CTRL)
    yield player.slowest()

    player.wait(1.5)
    player.times.clear()
    for pile in "braid", "b1", "c1":
        player.press(player.at(pile))
        for step in range(150):
            player.point((width * (0.5 + 0.4 * math.sin(step / 17)), height * (0.55 + 0.3 * math.cos(step / 11))))
        player.release((1, height - 1))
    yield player.slowest()

    for _ in range(4):
        for step in range(60):
            shrunk = 1 - 0.2 * math.sin(step * math.pi / 62)
            app.window.resize((round(width * shrunk), round(height * shrunk)))
            player.send()
        player.wait(0.7)
    yield player.slowest()

    app.window.resize((width, height))
    game, number = short_deal(LARGEST)
    line, times = winning_line(game, number), []
    for _ in CELEBRATIONS:
        session = Session(game, number)
        for move in line[:-1]:
            session.play(move)
        app.go.seat(session)
        player.rest()
        player.make(line[-1])
        while not isinstance(player.scene, CelebrationScene):
            player.send()
        del player.times[:-1]
        player.wait(5)
        times += player.times
    player.times = times
    yield player.slowest()


def memory(player):
    for _ in range(2):
        for game in GAMES:
            player.open(game)
            player.rest()
            player.wait(1.2)  # for the deal to end
        yield int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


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
    yield player.times[-1]


if __name__ == "__main__":
    measure, size, folder = sys.argv[1:]
    with opened(WindowRequest(size=tuple(map(int, size.split("x"))), data_dir=Path(folder))) as manager:
        favour_frames()
        print(*globals()[measure](TimedPlayer(manager)))
