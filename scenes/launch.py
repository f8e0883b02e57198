"""Starts the game in a window, in stages. Each imports only what it needs, so that the cloth is laid at once."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import pygame

from game.commands.requests import WindowRequest
from game.languages import set_language
from game.version import TITLE
from scenes.memory import share_one_heap
from scenes.system_language import system_language
from scenes.video import start_video

if TYPE_CHECKING:
    from scenes.manager import SceneManager


@contextmanager
def opened(request: WindowRequest, paint_in_background: bool = True) -> Iterator["SceneManager"]:
    """The game, in its window and at the scene asked for. All is saved and closed afterwards."""
    set_language(request.language or system_language())  # for anything amiss before the settings are followed
    card_set = None
    if request.cardset:
        from scenes.art.looks import checked_card_set

        card_set = checked_card_set(request.cardset)
    start_video(meanwhile=_import_bare_table)
    with ExitStack() as cleanup:
        from scenes.bare_table import BareTable

        bare_table = BareTable(request)
        if paint_in_background:
            bare_table.lay_cloth()
        from scenes.first_scene import open_first_scene

        if not gc.isenabled():  # it has been off for the imports, whose objects it need never look at
            gc.freeze()
            gc.enable()
        manager = open_first_scene(request, bare_table, card_set, paint_in_background, cleanup)
        del bare_table  # or its cloth would be held for ever
        yield manager


def _import_bare_table() -> None:
    from scenes import bare_table  # noqa: F401


def favour_frames() -> None:
    """Keep the interpreter from pausing the frame loop, or hoarding memory. For before the game is opened."""
    sys.setswitchinterval(0.001)  # or the painter's thread holds up a frame for 5 ms at a time
    share_one_heap()


def run_window(request: WindowRequest) -> int:
    favour_frames()
    with opened(request) as manager:
        from scenes.running_on import run_through_errors

        complaint = run_through_errors(manager)
    if complaint:
        print(complaint, file=sys.stderr)
    return 1 if complaint else 0


def show_in_message_box(complaint: str) -> None:
    pygame.display.message_box(TITLE, complaint, "error")
