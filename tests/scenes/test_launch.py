"""The first frame waits for nothing that it does not show."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from game.paths import ASSETS
from game.play.settings import Settings
from game.storage.store import Store
from scenes.art.cloth import cloth_image
from scenes.art.weaving import CLOTHS

# Runs main.py as it is, and lists what has been imported when the first frame is shown.
FIRST_FRAME = """
import os, sys
import main
from scenes.presenter import Presenter
Presenter._draw = lambda *_: (print(*sys.modules, flush=True), os._exit(0))
main.main()
"""
# Likewise when anything at all is first shown, with the colours of the window's middle and corner.
FIRST_SIGHT = """
import os, sys
import main
from scenes.window import Window
def present(window):
    print(*(window.surface.get_at(point).hex for point in ((400, 250), (0, 0))), *sys.modules, flush=True)
    os._exit(0)
Window.present = present
main.main()
"""
COUNTING = """
import threading
from scenes.art.card_images import CardImages
drawn, draw = set(), CardImages._draw
CardImages._draw = lambda images, kind: drawn.add(kind) or draw(images, kind)
"""
LATE = {
    "babel",
    "budoux",
    "calendar",
    "game.advice.adviser",
    "game.advice.players",
    "game.formats.freecell_lines",
    "game.lessons.steps",
    "game.progress.achievements",
    "game.solver.plans",
    "game.storage.transfer",
    "scenes.board.celebrations",
    "scenes.gallery",
    "scenes.journey",
    "scenes.pages.daily",
    "scenes.pages.help",
    "scenes.pages.review",
    "scenes.pages.rules",
    "scenes.pages.settings",
    "scenes.pages.statistics",
    "scenes.table.help.lesson",
    "scenes.table.puzzle",
    "subprocess",
}


@pytest.mark.parametrize(
    ("arguments", "shown"), [([], "scenes.title"), (["play", "klondike", "--deal", "1"], "scenes.table.scene")]
)
def test_what_the_first_frame_does_not_need_is_imported_later(tmp_path, arguments, shown):
    command = [sys.executable, "-c", FIRST_FRAME, *arguments, "--language", "en", "--data-dir", tmp_path]
    imported = set(subprocess.check_output(command, cwd=ASSETS.parent, text=True, timeout=120).split())
    assert shown in imported
    assert imported & LATE == set()


def test_the_players_cloth_is_laid_before_any_scene_is_imported(tmp_path):
    name = next(name for name in CLOTHS if name != Settings.cloth)
    store = Store(tmp_path)
    store.settings.cloth = name
    store.save_settings()
    store.close()
    command = [sys.executable, "-c", FIRST_SIGHT, "--size", "800x500", "--data-dir", tmp_path]
    middle, corner, *imported = subprocess.check_output(command, cwd=ASSETS.parent, text=True, timeout=120).split()
    cloth = cloth_image(CLOTHS[name], (800, 500))
    assert (middle, corner) == (cloth.get_at((400, 250)).hex, cloth.get_at((0, 0)).hex)
    assert "scenes.window" in imported
    assert {"game.storage.store", "scenes.scene", "scenes.ui.widgets", "scenes.art.card_images"}.isdisjoint(imported)


def test_no_sound_search_or_unseen_card_is_begun_before_the_first_frame(tmp_path):
    listing = "*(thread.name for thread in threading.enumerate()), 'drawn', len(drawn)"
    script = FIRST_FRAME.replace("*sys.modules", listing).replace("main.main()", COUNTING + "main.main()")
    command = [sys.executable, "-c", script, "play", "klondike", "--deal", "1", "--data-dir", tmp_path]
    threads, drawn = subprocess.check_output(command, cwd=ASSETS.parent, text=True, timeout=120).split("drawn")
    assert "painter" in threads
    assert "sound" not in threads
    assert "_run" not in threads  # which starts the solver's process
    assert int(drawn) == 1  # the back


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
@pytest.mark.parametrize(("arguments", "words"), [((), "kein Display"), (("--cardset", "nothing"), "weder Ordner")])
def test_a_launch_that_fails_says_why_in_the_systems_language(tmp_path, arguments, words):
    command = [sys.executable, ASSETS.parent / "main.py", "--data-dir", tmp_path, *arguments]
    done = subprocess.run(command, env={"LANG": "de_DE.UTF-8"}, capture_output=True, encoding="utf-8")
    assert done.returncode == 2 and words in done.stderr


def test_the_modules_that_are_held_to_be_late_still_exist():
    assert [name for name in LATE if not find_spec(name)] == []
