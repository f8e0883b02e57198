"""Seeded random input over all the games, after which every sprite must rest where the position says.

python tests/scenes/monkey.py [EVENTS] [SEED]
"""

import os
import random
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.path[:0] = [str(folder) for folder in Path(__file__).resolve().parents[1:3]]

import pygame
from player import drag_points, playing

from game import GAMES
from game.moves import DEAL
from scenes.table.scene import TableScene

SIZES = [(800, 500), (1024, 640), (900, 700), (1280, 540)]
PLAIN_KEYS = [
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB] * 3,
    *[pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_F1, pygame.K_F11, *map(ord, "aghjkmrstvw")],
]
ROUND = 300  # events between checks


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)
        self.events = self.moves = self.in_motion = 0

    def send(self, kind, **details):
        scene = self.player.scene
        self.in_motion += isinstance(scene, TableScene) and not scene.board.at_rest
        self.player.send(pygame.Event(kind, **details), seconds=self.chance.choice([0, 0.004, 0.016, 0.016, 0.1, 0.6]))
        self.events += 1
        if isinstance(scene := self.player.scene, TableScene) and scene.board.at_rest:
            assert self.player.misplaced() == [], scene.session.game

    def anywhere(self):
        return tuple(self.chance.uniform(-10, side + 10) for side in self.player.scene.size)

    def somewhere(self):
        """Most often on a card or a control."""
        scene, chance = self.player.scene, self.chance
        if isinstance(scene, TableScene) and chance.random() < 0.8:
            name = chance.choice(list(scene.board.geometry.rooms))
            return tuple(self.player.at(name, chance.randint(1, len(scene.board.places.get(name, ())) or 1)))
        controls = [widget for widget in getattr(scene, "widgets", ()) if widget.active]
        if controls and chance.random() < 0.6:
            return tuple(pygame.Vector2(scene.shown_at(chance.choice(controls)).center) * scene.ruler.scale)
        return self.anywhere()

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(start), button=button)
        if start != end:
            self.send(pygame.MOUSEMOTION, pos=tuple(end))
        if self.chance.random() < 0.1:
            self.disturb()
        self.send(pygame.MOUSEBUTTONUP, pos=tuple(end), button=button)

    def disturb(self):
        chance, roll = self.chance, self.chance.random()
        if roll < 0.02:
            self.player.app.window.resize(chance.choice(SIZES))
            self.send(pygame.WINDOWSIZECHANGED)
        elif roll < 0.1:
            self.send(chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]))
        elif roll < 0.15:
            self.send(pygame.MOUSEWHEEL, y=chance.randint(-3, 3))
        elif roll < 0.17:
            self.send(pygame.TEXTINPUT, text=chance.choice("17#a 龍"))
        elif roll < 0.4:
            self.send(pygame.KEYDOWN, key=ord(chance.choice("zzzzzzyyyyyyrncv")), mod=pygame.KMOD_CTRL)
        else:
            self.send(pygame.KEYDOWN, key=chance.choice(PLAIN_KEYS), mod=chance.choice([0, 0, 0, pygame.KMOD_SHIFT]))

    def act(self):
        scene, roll = self.player.scene, self.chance.random()
        if not isinstance(scene, TableScene) and roll < 0.3:
            self.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
        elif roll < 0.3 and (legal := scene.session.game.legal_moves(scene.session.position)):
            move, before = self.chance.choice(legal), scene.session.cursor
            deal_spot = [self.player.at(scene.board.geometry.deal_spot)] * 2 if move == DEAL else None
            self.drag(*deal_spot or drag_points(scene.board, move))
            self.moves += scene.session.cursor > before
        elif roll < 0.55:
            self.drag(*[self.somewhere()] * 2, button=self.chance.choice([1, 1, 1, 1, 2, 3]))
        elif roll < 0.7:
            self.drag(self.somewhere(), self.somewhere())
        else:
            self.disturb()

    def play(self, game, events):
        player, stop = self.player, self.events + events
        player.app.go.deal(game, self.chance.randrange(1, 60))
        player.send()
        table = player.table
        while self.events < stop:
            self.act()
            tables = [scene for scene in player.app.stack if isinstance(scene, TableScene)]
            if not tables:
                player.app.go.play(game)
                player.send()
            table = player.table
        self.check(table)

    def check(self, table):
        player = self.player
        del player.app.stack[player.app.stack.index(table) + 1 :]
        table.assistance.take_over()
        player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
        table.view.cues.clear()
        for _ in range(3):
            player.send(seconds=0.2)  # a new size is taken up
        table.board.update(20)
        assert player.misplaced() == [], table.session.game
        cards = [card.serial for pile in table.session.position.piles.values() for card in pile]
        assert sorted(cards) == list(range(table.session.game.pack.size))


def run(folder, events, seed, games=GAMES):
    with playing(folder, SIZES[0]) as player:
        monkey, each = Monkey(player, seed), min(events // len(games), ROUND)
        while monkey.events < events:
            for game in games:
                monkey.play(game, each)
    return monkey


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        done = run(Path(scratch), *map(int, [*sys.argv[1:], *["200000", "1"][len(sys.argv) - 1 :]]))
        assert not list(Path(scratch).glob("*.log"))
    print(f"{done.events:,} events, {done.in_motion:,} with cards in motion, {done.moves:,} legal drags: no fault")
