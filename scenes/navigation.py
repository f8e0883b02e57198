"""The ways between the title, the gallery and the table."""

from collections.abc import Callable
from functools import partial

from game.errors import BadInput
from game.odds import odds_in_words
from game.records import Record, only_record, read_pasted, read_record_file, session_of
from game.rules import Game
from game.session import Session
from game.settings import DealChoice
from game.wording import sentence
from scenes import clipboard
from scenes.gallery import GalleryScene
from scenes.pages.question import QuestionDialog
from scenes.scene import App
from scenes.table.scene import TableScene
from scenes.title import TitleScene

_RECENT_GAMES = 4


class Navigation:
    def __init__(self, app: App) -> None:
        self._app = app
        self._gallery: GalleryScene | None = None  # kept, with its pictures and its place

    def title(self) -> None:
        self._app.stack[:] = [TitleScene(self._app)]

    def gallery(self) -> None:
        self._gallery = self._gallery or GalleryScene(self._app)
        self._app.stack[:] = [self._gallery]

    def play(self, game: Game) -> None:
        if session := self._app.store.resume(game.id):
            self.seat(session)
        else:
            self.deal(self._app.settings.with_chosen_options(game))

    def deal(self, game: Game, number: int | None = None) -> None:
        app, choice = self._app, self._app.settings.deals
        if number is None:
            deal = app.coach.next_deal(game, choice, app.store.played_deals(game))
            number = deal.number
            if not deal.proved and choice is not DealChoice.ANY:
                app.notices.say(f"No proved deal is ready, so this one may not be winnable. {odds_in_words(game)}")
        self.seat(Session(game, number, app.settings.scoring))

    def offer(self, session: Session) -> None:
        app, game = self._app, session.game
        unfinished = app.store.resume(game.id)
        if unfinished is None:
            self.seat(session)
        elif session.daily and unfinished.daily == session.daily:
            self.seat(unfinished)
        else:
            text = f"You have an unfinished deal of {game.name}. Playing this one in its place will count it as lost."
            app.push(QuestionDialog(app, "Give up your deal?", text, "Play this one", partial(self.seat, session)))

    def seat(self, session: Session) -> None:
        app, settings = self._app, self._app.settings
        others = [game_id for game_id in settings.recent if game_id != session.game.id]
        settings.recent = [session.game.id, *others][:_RECENT_GAMES]
        app.store.save_settings()
        app.stack[:] = [self._table(session)]
        app.store.save(session)

    def replay(self, record: Record) -> None:
        session = session_of(record, self._app.settings.scoring)
        session.restart()
        self._app.push(self._table(session, recorded=True))

    def _table(self, session: Session, recorded: bool = False) -> TableScene:
        table = TableScene(self._app, session, self._app.window.surface.size, recorded)
        table.play.start()
        return table

    def paste(self) -> None:
        tables = [scene for scene in self._app.stack if isinstance(scene, TableScene)]
        self._bring(lambda: read_pasted(clipboard.get(), tables[-1].session.game if tables else None))

    def drop(self, path: str) -> None:
        self._bring(lambda: only_record(read_record_file(path)))

    def _bring(self, read: Callable[[], Record]) -> None:
        try:
            session = session_of(read(), self._app.settings.scoring)
        except BadInput as error:
            self._app.notices.say(f"That cannot be opened. {sentence(str(error)).rstrip('.')}.")
        else:
            self.offer(session)
