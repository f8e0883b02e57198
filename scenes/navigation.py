"""The ways between the title, the gallery and the table. A scene is imported only when it is first opened."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from game.deals.daily import DailyKind, deals_of, kind_of_deal, still_to_come
from game.deals.odds import odds_in_words
from game.errors import BadInput, cause_in_full
from game.formats.records import Record, only_record, read_pasted, read_record_file
from game.lessons.examples import has_lesson
from game.messages import in_words, tr
from game.play.deal_picker import suits
from game.play.recording import session_of
from game.play.scoring import Scoring
from game.play.session import Help, Session
from game.play.settings import DealChoice
from game.play.verdicts import Verdicts
from game.progress.days import daily_slot
from game.progress.feats import FEAT_SLOT, feat_of
from game.progress.puzzles import Puzzle, daily_puzzle
from game.rules import Game
from scenes import clipboard
from scenes.pages.first_choice import FirstChoiceDialog, unasked_option
from scenes.pages.question import QuestionDialog
from scenes.scene import App, Scene
from scenes.table.scene import Manner, TableScene

_RECENT_GAMES = 4


def _begins_with(session: Session, other: Session) -> bool:
    """Whether the other's moves are the first of this one's, counting those that can be redone."""
    own = tuple(step.move for step in session.steps[1 : other.cursor + 1])
    return session.is_same_deal(other) and own == other.moves


def _on_leaving(unfinished: Session) -> str:
    """Whoever gives up wants the next deal, not a summary to close first."""
    done, total = unfinished.game.progress(unfinished.position)
    if not (done and unfinished.cursor):
        return tr("Until you move, Undo brings back the deal that you left.")
    return tr(
        "You got through {done} of the {total} cards. Until you move, Undo brings back the deal that you left.",
        done=done,
        total=total,
    )


class Navigation:
    def __init__(self, app: App) -> None:
        self._app = app
        self._gallery: Scene | None = None  # kept, with its pictures and its place

    def title(self) -> None:
        from scenes.title import TitleScene

        self._app.came_by_map = False
        self._app.stack[:] = [TitleScene(self._app)]

    def gallery(self) -> None:
        from scenes.gallery import GalleryScene

        self._app.came_by_map = False
        self._gallery = self._gallery or GalleryScene(self._app)
        self._app.stack[:] = [self._gallery]

    def journey(self, game: Game | None = None) -> None:
        from scenes.journey import JourneyScene

        self._app.notices.dismiss()
        self._app.came_by_map = True
        self._app.stack[:] = [JourneyScene(self._app, game)]

    def feat(self, game: Game, afresh: bool = False) -> None:
        if not (feat := feat_of(game)):
            return
        session = feat.new_session()
        unfinished = self._unfinished(session)
        if unfinished and unfinished.is_same_deal(session) and not afresh:
            self._go_on_with(unfinished)
            return
        for table in self._tables():
            if table.session.slot == FEAT_SLOT:
                table.session.slot = None  # or leaving its table would save the old try again
        self._app.store.forget_feat_try(game.id)
        self.seat(session)

    def play(self, game: Game, same_options: bool = False) -> None:
        unfinished = self._app.store.resume(game.id)
        if unfinished is None and (option := unasked_option(self._app, self._app.as_chosen(game))):
            if not self._app.stack:  # asked for on the command line, and a dialog needs something to lie on
                self.title()
            self._app.push(FirstChoiceDialog(self._app, game, option, partial(self.play, game)))
        elif unfinished is None:
            self._introduce(self.seat(self._new_session(self._app.as_chosen(game))))
        elif same_options and unfinished.game != game:
            self.deal(game)
        else:
            self._go_on_with(unfinished)

    def _go_on_with(self, unfinished: Session) -> None:
        self._app.notices.dismiss()
        self.seat(unfinished)

    def _introduce(self, table: TableScene) -> None:
        settings, game_id = self._app.settings, table.session.game.id
        if game_id not in settings.introduced:
            settings.introduced = [*settings.introduced, game_id]
            self._app.store.save_settings()
            table.assistance.offers_lesson = has_lesson(table.session.game) and game_id not in settings.lessons_finished

    def deal(self, game: Game, number: int | None = None) -> None:
        app, game = self._app, self._app.as_chosen(game)
        app.notices.dismiss()
        self.take_up(self._new_session(game) if number is None else Session(game, number, app.settings.scoring))

    def take_up(self, session: Session) -> None:
        unfinished = self._unfinished(session)
        if unfinished and unfinished.is_same_deal(session):
            self._go_on_with(unfinished)
            return
        if unfinished and not self._app.notices.text:
            self._app.notices.say(_on_leaving(unfinished))
        self.seat(session, in_place_of=unfinished)

    def _unfinished(self, session: Session) -> Session | None:
        """The deal that this session would replace."""
        for table in self._tables():
            table.controller.save()  # or its clock would be a few seconds behind
        return None if session.slot is None else self._app.store.resume(session.game.id, session.slot)

    def _new_session(self, game: Game) -> Session:
        app, choice = self._app, self._app.settings.deals
        deal = app.deal_picker.next_deal(game, choice, app.store.played_deals(game), still_to_come(game, date.today()))
        if not deal.proved and choice is not DealChoice.ANY:
            odds = odds_in_words(game)
            app.notices.say(tr("No proved deal is ready, so this one may not be winnable. {odds}", odds=odds))
        elif deal.grade and choice is not DealChoice.EASY_OR_MEDIUM and not suits(deal, choice):
            app.notices.say(tr("No fresh deal of that grade is ready, so this one is of the nearest."))
        return Session(game, deal.number, app.settings.scoring)

    def lesson(self, game: Game, finished: Callable[[], object] | None = None) -> None:
        from game.play.course import Course
        from scenes.table.help.lesson import LessonScene

        app = self._app
        app.notices.dismiss()
        app.push(LessonScene(app, Course(game, app.settings, app.store.save_settings, finished)))

    def daily(self, day: date, kind: DailyKind) -> None:
        if kind is DailyKind.PUZZLE:
            self.puzzle(daily_puzzle(day))
            return
        session = Session(*deals_of(day)[kind], self._app.settings.scoring)
        ordinary = self._unfinished(session)  # it may have been opened by its number, or in format 1
        session.slot, session.daily = daily_slot(day, kind), day
        begun = (each for each in (self._unfinished(session), ordinary) if each and each.is_same_deal(session))
        if unfinished := next(begun, None):
            unfinished.daily = day
            self._go_on_with(unfinished)
        else:
            self._app.notices.dismiss()
            self._introduce(self.seat(session))

    def puzzle(self, puzzle: Puzzle) -> None:
        from scenes.table.puzzle.scene import PuzzleScene

        self._app.notices.dismiss()
        self._app.stack[:] = [PuzzleScene(self._app, puzzle)]

    def offer(self, session: Session) -> None:
        self._recall(session)
        if session.daily and not session.started:
            session.slot = daily_slot(session.daily, kind_of_deal(session.daily, session.game, session.number))
        unfinished = self._unfinished(session)
        if unfinished and session.started and _begins_with(unfinished, session):  # a copy of the player's own game
            unfinished.go_to(session.cursor)
            self._go_on_with(unfinished)
        else:
            self._ask_to_seat(session, unfinished)

    def _ask_to_seat(self, session: Session, unfinished: Session | None) -> None:
        start = partial(self.seat, session, unfinished)
        if unfinished is None:
            start()
            return
        title, name = tr("Give up your deal?"), tr(unfinished.game.name)
        if unfinished.is_same_deal(session):
            title = tr("Give up your moves?")
            text = tr("You have begun this very deal. Playing it now will replace your moves.")
        elif self._app.store.is_undecided(unfinished):
            text = tr("You have an unfinished deal of {game}. Playing this one will count it as lost.", game=name)
        else:
            text = tr("You have an unfinished deal of {game}. Playing this one will replace it.", game=name)
        self._app.push(QuestionDialog(self._app, title, text, tr("Play this one"), start))

    def seat(self, session: Session, in_place_of: Session | None = None) -> TableScene:
        app, settings = self._app, self._app.settings
        others = [game_id for game_id in settings.recent if game_id != session.game.id]
        settings.recent = [session.game.id, *others][:_RECENT_GAMES]
        app.store.save_settings()
        self._recall(session)
        app.stack[:] = [table := self._table(session, Manner.PLAYED)]
        table.assistance.left_deal = in_place_of
        table.controller.save()
        return table

    def _recall(self, session: Session) -> None:
        """Give a session the facts about its deal."""
        store, today = self._app.store, date.today()
        if not (session.daily or session.layout) and (session.game, session.number) in deals_of(today).values():
            session.daily = today
        if session.from_record and not store.has_played(session):
            session.help.add(Help.RECORD)
        store.recall(session)

    def replay(self, record: Record, scoring: Scoring) -> None:
        session = session_of(record, scoring)
        session.restart()
        session.slot = None
        self._app.push(self._table(session, Manner.REPLAYED))

    def review(self, session: Session, known: Verdicts | None = None) -> None:
        from scenes.pages.review.scene import ReviewScene

        self._app.notices.dismiss()
        self._app.push(ReviewScene(self._app, session, known))

    def _table(self, session: Session, manner: Manner) -> TableScene:
        table = TableScene(self._app, session, self._app.stage, manner)
        table.view.start()
        return table

    def _tables(self) -> list[TableScene]:
        return [scene for scene in self._app.stack if isinstance(scene, TableScene)]

    def _game_on_table(self) -> Game | None:
        return next((table.session.game for table in reversed(self._tables())), None)

    def paste(self, text: str | None = None) -> None:
        self._bring(lambda: read_pasted(text or clipboard.get(), self._game_on_table()))

    def drop(self, path: str) -> None:
        from game.storage.progress_file import is_progress_file
        from scenes.pages.dropping import take_dropped_art
        from scenes.pages.statistics.transfer import offer_import

        if is_progress_file(Path(path)):
            offer_import(self._app, Path(path))
        elif not take_dropped_art(self._app, Path(path)):
            self._bring(lambda: only_record(read_record_file(path, self._game_on_table())))

    def _bring(self, read: Callable[[], Record]) -> None:
        try:
            session = session_of(read(), self._app.settings.scoring)
        except BadInput as error:
            self._app.notices.say(in_words([tr("That cannot be opened."), cause_in_full(error)]))
        else:
            if isinstance(self._app.stack[-1], QuestionDialog):  # or each paste and drop would pile up another
                self._app.stack[-1].close()
            self.offer(session)
