"""The ways between the title, the gallery and the table."""

from collections.abc import Callable
from functools import partial

from game.advice.lessons import teaching_deal
from game.deals.odds import odds_in_words
from game.errors import BadInput
from game.formats.records import Record, only_record, read_pasted, read_record_file
from game.play.recording import session_of
from game.play.session import Session
from game.play.settings import DealChoice
from game.rules import Game
from game.wording import sentence
from scenes import clipboard
from scenes.gallery import GalleryScene
from scenes.pages.question import QuestionDialog
from scenes.scene import App
from scenes.table.scene import Manner, TableScene
from scenes.title import TitleScene

_RECENT_GAMES = 4


def _same_deal(one: Session, other: Session) -> bool:
    return (one.game, one.number) == (other.game, other.number)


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
        app = self._app
        if session := app.store.resume(game.id):
            app.notices.dismiss()
            self.seat(session, guided=app.settings.guided.get(game.id) == session.number)
        else:
            self._introduce(self.seat(self._new_session(app.as_chosen(game))))

    def _introduce(self, table: TableScene) -> None:
        settings, game_id = self._app.settings, table.session.game.id
        if game_id not in settings.introduced:
            settings.introduced = [*settings.introduced, game_id]
            self._app.store.save_settings()
            table.assistance.offers_guide = True

    def deal(self, game: Game, number: int | None = None) -> None:
        app, game = self._app, self._app.as_chosen(game)
        if leaves_one := game.id in app.store.in_progress():
            app.notices.say("Until you move, Undo brings back the deal that you left.")
        table = self.seat(self._new_session(game) if number is None else Session(game, number, app.settings.scoring))
        table.assistance.follows_unfinished_deal = leaves_one

    def _new_session(self, game: Game) -> Session:
        app, choice = self._app, self._app.settings.deals
        deal = app.coach.next_deal(game, choice, app.store.played_deals(game))
        if not deal.proved and choice is not DealChoice.ANY:
            app.notices.say(f"No proved deal is ready, so this one may not be winnable. {odds_in_words(game)}")
        return Session(game, deal.number, app.settings.scoring)

    def guide(self, game: Game) -> None:
        session = Session(*teaching_deal(game), self._app.settings.scoring)
        unfinished = self._app.store.resume(game.id)
        if unfinished and _same_deal(unfinished, session):
            self.seat(unfinished, guided=True)
        else:
            self._in_place_of(unfinished, session, guided=True)

    def offer(self, session: Session) -> None:
        unfinished = self._app.store.resume(session.game.id)
        if unfinished and session.daily and unfinished.daily == session.daily:
            self.seat(unfinished)
        elif session.daily and not unfinished:
            self._introduce(self.seat(session))
        else:
            self._in_place_of(unfinished, session)

    def _in_place_of(self, unfinished: Session | None, session: Session, guided: bool = False) -> None:
        start = partial(self.seat, session, guided)
        if unfinished is None:
            start()
            return
        if _same_deal(unfinished, session):
            session.daily = session.daily or unfinished.daily
            title, text = (
                "Give up your moves?",
                "You have begun this very deal. Playing it now will replace your moves.",
            )
        else:
            title = "Give up your deal?"
            text = f"You have an unfinished deal of {unfinished.game.name}. Playing this one will count it as lost."
        self._app.push(QuestionDialog(self._app, title, text, "Play this one", start))

    def seat(self, session: Session, guided: bool = False) -> TableScene:
        app, settings = self._app, self._app.settings
        others = [game_id for game_id in settings.recent if game_id != session.game.id]
        settings.recent = [session.game.id, *others][:_RECENT_GAMES]
        app.store.save_settings()
        if earlier := app.store.result_of(session):
            session.helped |= earlier.helped
        app.stack[:] = [table := self._table(session, Manner.GUIDED if guided else Manner.PLAYED)]
        app.store.save(session)
        return table

    def replay(self, record: Record) -> None:
        session = session_of(record, self._app.settings.scoring)
        session.restart()
        self._app.push(self._table(session, Manner.REPLAYED))

    def _table(self, session: Session, manner: Manner) -> TableScene:
        table = TableScene(self._app, session, self._app.window.surface.size, manner)
        table.play.start()
        return table

    def paste(self, text: str | None = None) -> None:
        tables = [scene for scene in self._app.stack if isinstance(scene, TableScene)]
        self._bring(lambda: read_pasted(text or clipboard.get(), tables[-1].session.game if tables else None))

    def drop(self, path: str) -> None:
        self._bring(lambda: only_record(read_record_file(path)))

    def _bring(self, read: Callable[[], Record]) -> None:
        try:
            session = session_of(read(), self._app.settings.scoring)
        except BadInput as error:
            self._app.notices.say(f"That cannot be opened. {sentence(str(error)).rstrip('.')}.")
        else:
            if isinstance(self._app.stack[-1], QuestionDialog):  # or each paste and drop would pile up another
                self._app.stack[-1].close()
            self.offer(session)
