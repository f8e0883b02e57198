"""Plays the real game, frame by frame, through the events that a mouse and a keyboard would send."""

import time
from contextlib import contextmanager

import pygame

from game.commands.requests import WindowRequest
from game.moves import DEAL
from game.play.session import Session
from game.storage.store import Store
from scenes.board.board import Spot
from scenes.board.fans import places
from scenes.board.highlights import TARGET
from scenes.board.layout import Fan
from scenes.gallery_tile import Tile
from scenes.launch import opened
from scenes.table.scene import TableScene
from scenes.ui.frame import Frame
from scenes.ui.widgets import Button, Label

FRAME = 1 / 60
UNSHIPPED = 25_001  # a deal that comes with no winning line


def grip(board, spot):
    """A point on a card that shows however it is fanned: near the edge that is left bare."""
    place, (width, height) = board.place_of(spot), board.geometry.card
    fan, offset = board.geometry.rooms[spot.pile].fan, pygame.Vector2(0, ((place.tucked or height) - height) / 2)
    if spot.depth > 1 and fan in (Fan.LEFTWARD, Fan.RIGHTWARD):
        offset.x = (width / 2 - 1.5) * (1 if fan is Fan.LEFTWARD else -1)
    elif spot.depth > 1:
        offset = pygame.Vector2(-0.38 * width, (2 if place.angle else 1) - height / 2)
    return pygame.Vector2(place.x + width / 2, place.y + height / 2) + offset.rotate(-place.angle)


def drag_points(board, move):
    """Where to press and where to let go, so that the cards land squarely on their target."""
    source = Spot(move.source, move.count)
    start = grip(board, source)
    return start, start - board.place_of(source)[:2] + board.place_of(Spot(move.target, 1))[:2]


def is_ringed(board, spot, colour_at):
    """Whether the gold of a hint or a target lies along the top of a card, which is upright."""
    outline, gold = board.outline(spot), pygame.Vector3(pygame.Color(TARGET)[:3])
    return any(gold.distance_to(colour_at((int(outline.centerx), int(outline.top) - up))[:3]) < 50 for up in (0, 1, 2))


class Player:
    def __init__(self, manager):
        self.manager, self.app = manager, manager.app
        self.wait(FRAME)

    @property
    def scene(self):
        return self.app.stack[-1]

    @property
    def table(self):
        return [scene for scene in self.app.stack if isinstance(scene, TableScene)][-1]

    @property
    def session(self):
        return self.table.session

    @property
    def notice(self):
        return self.app.notices.text

    def send(self, *events, seconds=FRAME):
        self.manager.step(list(events), seconds)

    def wait(self, seconds=1.6):
        while seconds > 1e-9:
            self.send(seconds=min(seconds, 0.25))
            seconds -= 0.25

    def wait_until(self, condition, seconds=60):
        """For the solver's process or the painter's thread, which keep real time."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.send()
            time.sleep(0.005)

    def until_won(self, most=1000):
        """For a loop that plays on to a win, and must not go on for ever."""
        for turn in range(most):
            if self.session.won:
                return
            yield turn
        raise AssertionError("the game was never won")

    def point(self, at):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=tuple(at)))

    def press(self, at, button=pygame.BUTTON_LEFT):
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(at), button=button))

    def release(self, at, button=pygame.BUTTON_LEFT):
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=tuple(at), button=button))

    def click(self, at, button=pygame.BUTTON_LEFT):
        self.press(at, button)
        self.release(at, button)

    def drag(self, start, end):
        self.press(start)
        self.point(end)
        self.release(end)

    def key(self, key, mod=0):
        self.send(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))

    def type(self, text):
        self.send(*(pygame.Event(pygame.TEXTINPUT, text=character) for character in text))

    def resize(self, size):
        self.app.window.resize(size)
        self.send(*pygame.event.get())
        self.wait(0.3)

    def at(self, pile, depth=1):
        return grip(self.table.board, Spot(pile, depth))

    def make(self, move):
        """Make a move with the mouse."""
        if move == DEAL:
            self.send(seconds=0.45)  # or it might be a double click
            self.click(self.at(self.table.board.geometry.deal_spot))
        else:
            self.drag(*drag_points(self.table.board, move))

    def hint(self):
        self.key(pygame.K_h)
        self.wait_until(lambda: not self.table.controller.awaits_hint)
        self.send()
        return self.table.assistance.hints.shown

    def watch_a_move(self):
        before = self.session.step
        self.key(pygame.K_RIGHT)
        self.wait_until(lambda: self.session.step is not before)

    def widgets(self, name):
        def names(widget):
            return [widget.game.name] if isinstance(widget, Tile) else [widget.label, widget.tip.split(" (")[0]]

        return [widget for widget in self.scene.widgets if isinstance(widget, Button | Tile) and name in names(widget)]

    def centre(self, name, which=0):
        return pygame.Vector2(self.scene.shown_at(self.widgets(name)[which]).center) * self.scene.ruler.scale

    def choose(self, name, which=0):
        """Click the button or tile that has this name."""
        self.click(self.centre(name, which))

    def words(self):
        """All that the top scene's labels say."""
        return " ".join(" ".join(widget.lines) for widget in self.scene.widgets if isinstance(widget, Label))

    def screen_text(self):
        """All the text that the top scene draws, tooltips and figures included."""
        frame, lines = Frame(self.scene.size, text_scale=self.app.settings.text_size.scale), []
        frame.text = lambda text, *place_and_style: lines.append(text)
        self.scene.draw(frame)
        return " ".join(filter(None, lines))

    def pause_over(self, at):
        self.point(at)
        self.wait(2)
        return self.screen_text()

    def lay(self, position):
        """Put a position that was laid out by hand on the table, as if it were the deal."""
        session = Session(self.session.game, UNSHIPPED, start=position)
        self.app.stack[:] = [TableScene(self.app, session, self.scene.size)]
        for _ in range(10):  # for the fade from the last scene
            self.send(seconds=0.05)

    def pile(self, name):
        return self.session.position.notation()[name]

    def pixels(self):
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def misplaced(self):
        """The cards whose sprites do not rest where the position says."""
        board = self.table.board
        return [
            card
            for name, cards in self.session.position.piles.items()
            for card, place in zip(cards, places(board.geometry, name, cards), strict=True)
            if (sprite := board.sprites[card.serial]).corner != place[:2]
            or (sprite.turn, sprite.angle, sprite.airborne_since) != (card.face_up, place.angle, None)
        ]


def keep_settings(folder, **settings):
    store = Store(folder)
    vars(store.settings).update(settings)
    store.save_settings()
    store.close()


@contextmanager
def playing(folder, size=(1280, 720), background=False, **request):
    with opened(WindowRequest(data_dir=folder, size=size, **request), background) as manager:
        yield Player(manager)
