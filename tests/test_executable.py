"""Builds the executable, and plays it on a real desktop with a real mouse.

A twin of the game, run here with no display, gets the same input, and so knows where things are on the screen.
"""

import subprocess
import sys
import time
from configparser import ConfigParser
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from desktop import desktop, needs_desktop, wait_for
from glyphs import missing_glyphs
from player import UNSHIPPED, drag_points, is_ringed, keep_settings, playing
from sample_games import WINS

from game import find_game, read_record
from game.analysis.choices import best_move
from game.moves import DEAL
from game.paths import ASSETS
from game.play.recording import record_of
from game.play.settings import AutoPlay
from game.storage.statistics import statistics_key
from game.storage.store import Store
from scenes.board.board import Spot
from scenes.ui.fonts import Typeface

SCREEN, WINDOW = (1280, 800), (1024, 640)

pytestmark = needs_desktop


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    subprocess.run([sys.executable, "build/release.py", "--output", folder], cwd=ASSETS.parent, check=True)
    return folder / "tarock-solitaire" / "tarock-solitaire"


class Hands:
    def __init__(self, screen, twin, data):
        self.screen, self.twin, self.data = screen, twin, data
        self._window = screen.window()
        self._last_click = None

    def _to(self, point):
        return "mousemove", "--window", self._window, int(point[0]), int(point[1])

    def click(self, point):
        self.screen.do(*self._to(point), "click", "--delay", 0, 1)
        self.twin.click(point)

    def choose(self, name):
        self.click(self.twin.centre(name))

    def make(self, move):
        """By a click where that would do, and would not be taken for a double one; otherwise by a drag."""
        twin, session = self.twin, self.twin.session
        twin.wait(0.5)
        if move == DEAL:
            self.click(twin.at("stock"))
        elif move.source != self._last_click and move == best_move(
            session.game, session.position, move.source, move.count
        ):
            self.click(twin.at(move.source, move.count))
            self._last_click = move.source
        else:
            start, end = drag_points(twin.table.board, move)
            self.screen.do(*self._to(start), "mousedown", 1, *self._to(end), "mouseup", 1)
            twin.drag(start, end)

    def deal(self, number):
        self.choose("Choose a deal by its number")
        for digit in str(number):
            self.choose(digit)
        self.choose("Deal")

    def copied(self):
        self.screen.do("key", "ctrl+shift+c")
        text = self.screen.clipboard()
        return read_record(text) if text else None

    def figures(self, game):
        store = Store(self.data)
        try:
            return store.statistics(statistics_key(game))
        finally:
            store.close()


@contextmanager
def started(program, folder, *arguments, size, twin_request=None, **settings):
    data, twin_data = folder / "data", folder / "twin"
    for each in data, twin_data:
        keep_settings(each, **settings)
    with desktop(folder, SCREEN) as screen, playing(twin_data, size, **twin_request or {}) as twin:
        twin.send(pygame.Event(pygame.WINDOWMINIMIZED))
        screen.environment |= {"SDL_AUDIODRIVER": "none"}  # as with no sound device
        # With no Python to be found.
        game = screen.start("env", "PATH=", program, *arguments, "--data-dir", data, cwd=folder)
        wait_for(lambda: screen.window_size() == size)
        wait_for(screen.shows_cards)
        yield Hands(screen, twin, data)
        screen.do("key", "ctrl+q")
        assert game.wait(30) == 0
    assert not list(data.glob("*.log"))


def test_two_games_are_won_from_the_title_and_fullscreen_comes_and_goes(program, tmp_path):
    with started(program, tmp_path, "--size", "1024x640", size=WINDOW, auto_play=AutoPlay.OFF) as hands:
        screen, twin = hands.screen, hands.twin
        hands.choose("Play")
        for record in WINS["klondike"], WINS["imperial-trumps"]:
            hands.choose(record.game.name)
            hands.deal(record.deal)
            for move in record.moves:
                if not twin.session.won:  # it finishes itself
                    hands.make(move)
            wait_for(lambda: hands.figures(record.game).won == 1)  # noqa: B023
            hands.click((5, 320))  # hurries the last cards home
            time.sleep(1)
            twin.wait(1)
            hands.click((5, 320))  # skips the celebration
            hands.choose("All games")

        screen.do("key", "F11")
        wait_for(lambda: screen.window_size() == SCREEN)
        screen.do("key", "alt+Return")
        wait_for(lambda: screen.window_size() == WINDOW)


def hinted_move(hands):
    """Read off the screen, by the rings round a card and its target."""
    board, session, colour_at = hands.twin.table.board, hands.twin.session, hands.screen.screenshot()
    ringed = [
        move
        for move in session.game.legal_moves(session.position)
        if not move.source.startswith("f")  # that would ring the same two cards as its opposite
        and is_ringed(board, Spot(move.source, move.count), colour_at)
        and is_ringed(board, Spot(move.target, 1), colour_at)
    ]
    return ringed[0] if len(ringed) == 1 else None


def test_following_the_workers_hints_wins_a_deal(program, tmp_path):
    game = find_game("bakers-dozen")
    arguments = ["play", game.id, "--deal", str(UNSHIPPED), "--fullscreen"]
    settings = {"auto_play": AutoPlay.OFF, "reduced_motion": True}
    with started(
        program, tmp_path, *arguments, size=SCREEN, twin_request={"game": game, "deal": UNSHIPPED}, **settings
    ) as hands:
        screen, twin = hands.screen, hands.twin
        tick = twin.widgets("Fullscreen")[0].rect.move(-126, 0)
        indicator = [(x, int(tick.centery)) for x in range(int(tick.left), int(tick.right))]
        wait_for(lambda: any(green > red + 80 and green > 180 for red, green, _ in map(screen.screenshot(), indicator)))
        for _ in twin.until_won():
            wait_for(lambda: hinted_move(hands) is None)
            screen.do("key", "h")
            move = wait_for(lambda: hinted_move(hands), 20)
            start, end = drag_points(twin.table.board, move)
            screen.do("mousemove", *map(int, start), "mousedown", 1, "mousemove", *map(int, end), "mouseup", 1)
            twin.drag(start, end)
            wait_for(lambda: twin.session.won or hands.copied() == record_of(twin.session))
        wait_for(lambda: hands.figures(game).helped_wins == 1)


def test_its_fonts_have_every_character(program):
    assert missing_glyphs(lambda face: program.parent / "_internal" / face.package / face.file) == set()


def test_it_carries_no_font_but_its_own(program):
    carried = {file.name for file in program.parent.rglob("*.[ot]t[fc]")}
    assert carried == {Path(typeface.file).name for typeface in Typeface}


def test_the_debian_package_holds_a_program_that_runs_and_its_menu_entry(program, tmp_path):
    (package,) = program.parent.parent.glob("*.deb")
    subprocess.run(["dpkg-deb", "--extract", package, tmp_path], check=True)
    entry = ConfigParser()
    entry.read(tmp_path / "usr/share/applications/tarock-solitaire.desktop")
    assert list(tmp_path.glob(f"usr/share/icons/hicolor/*/apps/{entry['Desktop Entry']['Icon']}.svg"))
    installed = tmp_path / "usr/bin" / entry["Desktop Entry"]["Exec"]
    assert "Solver: compiled" in subprocess.check_output([installed, "--version"], text=True)
    listing = subprocess.check_output(["dpkg-deb", "--contents", package], text=True).splitlines()
    assert all(line[7] == "r" and "root/root" in line for line in listing)


def test_with_no_display_it_says_so_in_one_line(program, tmp_path):
    done = subprocess.run([program, "--data-dir", tmp_path], env={}, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and len(done.stderr.splitlines()) == 1 and "no display" in done.stderr
