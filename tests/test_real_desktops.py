"""The game from its source, on real X desktops of several kinds."""

import sys
import time
from contextlib import closing, contextmanager

import pytest
from desktop import desktop, needs_desktop, wait_for
from player import keep_settings

from game import read_record
from game.paths import ASSETS
from game.play.settings import AutoPlay
from game.storage.store import Store

pytestmark = needs_desktop

SCREEN = (1280, 800)
TABLE = ("play", "klondike", "--deal", "1")
KEYCODE = {"q": 24, "w": 25, "z": 52, "c": 54}  # where an American keyboard has these


def shows_cloth(screen, point=None):
    facts = dict(line.split("=") for line in screen.do("getactivewindow", "getwindowgeometry", "--shell").split())
    red, green, blue = screen.screenshot()(point or (int(facts.get("X", 0)) + 4, screen.size[1] // 2))
    return green > red + 15 and green > blue


@contextmanager
def running(screen, data, *arguments, quit_with="ctrl+q"):
    if not data.exists():
        keep_settings(data, auto_play=AutoPlay.OFF, show_verdict=False, reduced_motion=True)
    game = screen.start(sys.executable, ASSETS.parent / "main.py", *arguments, "--data-dir", data)
    wait_for(lambda: game.poll() is not None or (shows_cloth(screen) and screen.shows_cards()))
    assert game.poll() is None
    yield
    screen.do("key", quit_with)
    assert game.wait(30) == 0
    assert not list(data.glob("*.log"))


def saved(data):
    with closing(Store(data)) as store:
        return store.settings.window_width, store.settings.window_height, store.settings.maximised


@pytest.mark.parametrize("depth", [16, 30])
def test_it_draws_and_resizes_at_any_depth_of_colour(tmp_path, depth):
    with desktop(tmp_path, SCREEN, depth) as screen, running(screen, tmp_path / "data", *TABLE, "--size", "800x500"):
        corner = (1100, 640)
        assert not shows_cloth(screen, corner)
        screen.do("getactivewindow", "windowmove", 0, 0, "windowsize", 1104, 760)
        wait_for(lambda: saved(tmp_path / "data")[:2] == (1104, 760) and shows_cloth(screen, corner), 20)


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)], ids=str)
def test_the_first_window_leaves_room_for_a_title_bar_and_a_taskbar(tmp_path, size):
    with desktop(tmp_path, size) as screen, running(screen, tmp_path / "data"):
        width, height = screen.window_size()
        assert 1000 < width < size[0]
        assert (size[1] - height) / 2 >= 48 + 20


def test_a_maximised_window_comes_back_so_and_keeps_its_other_size(tmp_path):
    data = tmp_path / "data"
    with desktop(tmp_path, SCREEN) as screen:
        with running(screen, data):
            screen.do("getactivewindow", "windowsize", 900, 600)
            wait_for(lambda: saved(data) == (900, 600, False))
            screen.do("key", "super+Up")
            wait_for(lambda: saved(data) == (900, 600, True), 20)
        with running(screen, data):
            wait_for(lambda: screen.window_size()[0] == SCREEN[0], 20)
            maximised, window = screen.window_size(), screen.window()
            screen.do("windowminimize", "--sync", window, "sleep", 0.2, "windowactivate", "--sync", window)
            for size in SCREEN, maximised:
                screen.do("key", "F11")
                wait_for(lambda: screen.window_size() == size, 20)  # noqa: B023
            time.sleep(0.3)  # for the size to be taken up
            assert saved(data) == (900, 600, True)
            screen.do("key", "super+Up")
            wait_for(lambda: screen.window_size() == (900, 600) and saved(data) == (900, 600, False), 20)


def moves_made(screen, key="c"):
    screen.do("key", f"ctrl+shift+{key}")
    text = screen.clipboard()
    return len(read_record(text).moves) if text else None


def test_a_held_key_acts_once_unless_it_undoes(tmp_path):
    with desktop(tmp_path, SCREEN) as screen, running(screen, tmp_path / "data", *TABLE, "--size", "800x500"):
        screen.do("keydown", "space", "sleep", 0.9, "keyup", "space", "key", "space", "space")
        wait_for(lambda: moves_made(screen) == 3, 20)

        screen.do("keydown", "F11")
        wait_for(lambda: screen.window_size() == SCREEN, 20)
        held_until = time.monotonic() + 0.9
        while time.monotonic() < held_until:
            assert screen.window_size() == SCREEN
        screen.do("keyup", "F11")

        screen.do("keydown", "BackSpace")
        with closing(Store(tmp_path / "data")) as store:
            wait_for(lambda: not (session := store.resume("klondike")) or session.cursor == 0, 20)
        screen.do("keyup", "BackSpace")


# Greek has a semicolon for Q. French has its own Z, and that is the one that undoes.
@pytest.mark.parametrize(("layout", "undo", "leave"), [("ru", "z", "q"), ("gr", "z", "q"), ("fr", "w", None)])
def test_shortcuts_work_on_any_layout(tmp_path, layout, undo, leave):
    with desktop(tmp_path, SCREEN) as screen:
        screen.do("key", "shift")  # the first key from xdotool brings in its own keyboard, and that one's layout
        screen.output("setxkbmap", layout)
        assert layout in screen.output("setxkbmap", "-query").split()
        with running(screen, tmp_path / "data", *TABLE, quit_with=f"ctrl+{KEYCODE.get(leave, 'q')}"):
            screen.do("key", "space", "space", "space", f"ctrl+{KEYCODE[undo]}")
            wait_for(lambda: moves_made(screen, KEYCODE["c"]) == 2, 20)
