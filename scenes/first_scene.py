"""Puts the game together on a bare table, at the scene that was asked for."""

from contextlib import ExitStack

from game.commands.requests import WindowRequest
from game.formats.card_sets import CardSet
from game.play.recording import session_of
from game.play.scheduler import Scheduler
from game.play.session import Session
from game.storage.store import Store
from scenes.art.miniatures import Miniatures
from scenes.art.painter import Painter
from scenes.bare_table import BareTable
from scenes.manager import SceneManager
from scenes.navigation import Navigation
from scenes.scene import App
from scenes.sound import Speaker


def open_first_scene(
    request: WindowRequest,
    bare_table: BareTable,
    card_set: CardSet | None,
    in_background: bool,
    cleanup: ExitStack,
) -> SceneManager:
    store = Store(request.data_dir)
    cleanup.callback(store.close)
    painter = Painter(True, store.cache) if in_background else Painter()
    app = App(bare_table.window, store, painter, Scheduler(), Speaker(store.settings), Miniatures(painter.kept))
    if bare_table.cloth and bare_table.image:
        app.backdrop.begin_with(bare_table.cloth, bare_table.image)
    app.looks.commanded, app.commanded_language = card_set, request.language
    app.commanded = request.game if request.options_given else None
    app.follow_language()
    manager = SceneManager(app)
    for part in (app.window, painter, app.speaker, app.scheduler, manager):
        cleanup.callback(part.close)
    app.go = navigation = Navigation(app)
    if request.record:
        navigation.title()
        navigation.offer(session_of(request.record, app.settings.scoring))
    elif request.game is None:
        navigation.title()
    elif request.deal is None:
        navigation.play(request.game, same_options=request.options_given)
    else:
        # A deal number with no options means the same game for everyone.
        navigation.take_up(Session(request.game, request.deal, app.settings.scoring))
    return manager
