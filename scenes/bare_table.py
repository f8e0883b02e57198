"""The window with nothing but its cloth, which is shown while the scenes are imported."""

from contextlib import ExitStack
from typing import NamedTuple

from game.commands.requests import WindowRequest
from game.languages import set_language
from game.play.settings import Settings
from game.storage import Store
from scenes.art.cloth import Backdrop
from scenes.art.painter import Painter
from scenes.system_language import system_language
from scenes.window import Window


class BareTable(NamedTuple):
    store: Store
    window: Window
    painter: Painter
    backdrop: Backdrop


def open_bare_table(request: WindowRequest, paint_in_background: bool, cleanup: ExitStack) -> BareTable:
    set_language(request.language or system_language())  # for anything amiss in reading the settings
    store = Store(request.data_dir)
    cleanup.callback(store.close)
    window = _open_window(request, store.settings)
    cleanup.callback(window.close)
    painter = Painter(True, store.cache) if paint_in_background else Painter()
    cleanup.callback(painter.close)
    backdrop = Backdrop(painter)
    if paint_in_background and backdrop.lay(store.settings.cloth, window.surface):
        window.present()
    return BareTable(store, window, painter, backdrop)


def _open_window(request: WindowRequest, settings: Settings) -> Window:
    if request.size:
        return Window(request.size, request.fullscreen)
    size = (settings.window_width, settings.window_height)
    return Window(size, request.fullscreen or settings.fullscreen, settings.maximised, within_desktop=True)
