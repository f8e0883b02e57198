"""What each action does at the table, and when it is enabled."""

from collections.abc import Callable
from functools import partial

from game.formats.boards import FREECELL, is_open
from game.formats.records import write_record
from game.lessons.examples import has_lesson
from game.messages import Message
from game.play.recording import record_of
from game.play.session import MAIN_SLOT
from game.storage.statistics import statistics_key
from scenes.actions import Action, Offer, Offers
from scenes.pages import openers
from scenes.pages.copying import OtherFormatsDialog, copy
from scenes.scene import Scene
from scenes.table.help.assistance import Assistance
from scenes.table.view import TableView


def watching_offers(assistance: Assistance, close: Callable[[], None]) -> Offers:
    if not (watch := assistance.watch):
        return {}
    offers = {Action.PLAY_ON if watch.paused else Action.PAUSE: watch.toggle, Action.STEP: watch.step_once}
    offers |= {Action.WATCH_SPEED: watch.change_speed}
    offers |= {Action.CLOSE_REPLAY: close} if watch.recorded else {Action.TAKE_OVER: assistance.take_over}
    return {action: Offer(run) for action, run in offers.items()}


def game_offers(view: TableView, assistance: Assistance) -> Offers:
    app, controller, session, game = view.app, view.controller, view.session, view.game

    def opens(dialog: Callable[..., Scene], *arguments: object) -> Offer:
        return Offer(lambda: app.push(dialog(app, *arguments)))

    return {
        **({Action.OPTIONS: opens(openers.options_page, game, session)} if game.offers else {}),
        **({Action.ENTER_LAYOUT: opens(openers.layout_entry_page, game)} if is_open(game) else {}),
        **({Action.COPY_FOR_OTHERS: opens(OtherFormatsDialog, session)} if game == FREECELL else {}),
        Action.UNDO: Offer(assistance.undo, session.can_undo or assistance.can_go_back),
        Action.REDO: Offer(controller.redo, session.can_redo),
        Action.NEW: Offer(partial(app.go.deal if session.slot in (MAIN_SLOT, None) else app.go.play, game)),
        Action.CHOOSE_GRADE: opens(openers.new_deal_page, game),
        Action.RESTART: Offer(controller.restart, session.can_undo),
        Action.CHOOSE_DEAL: opens(openers.deal_number_page, session),
        Action.COPY_DEAL: Offer(partial(_copy, view, with_moves=False)),
        Action.COPY_GAME: Offer(partial(_copy, view, with_moves=True)),
        Action.HINT: Offer(assistance.hints.ask, not (session.won or assistance.watch)),
        Action.MOVES: Offer(assistance.hints.toggle_moves, not (session.won or assistance.watch)),
        Action.RULES: opens(openers.rules_page, game),
        Action.LESSON: Offer(partial(_take_lesson, view, assistance), has_lesson(game)),
        Action.REWIND: Offer(controller.rewind, not session.won),
        Action.REVIEW: Offer(view.review, session.can_undo and not assistance.replaying),
        Action.WATCH: Offer(assistance.start_watching, not (session.won or assistance.replaying)),
        Action.KEYS: opens(openers.help_page),
        Action.JOURNEY: Offer(partial(app.go.journey, game)),
        Action.CALENDAR: opens(openers.daily_page, session.daily),
        Action.GALLERY: Offer(app.go.gallery),
        Action.DECK: opens(openers.decks_page, game.pack.deck),
        Action.STATISTICS: opens(openers.statistics_page, statistics_key(game)),
        Action.SETTINGS: opens(openers.settings_page),
        Action.TITLE: Offer(app.go.title),
    }


def _take_lesson(view: TableView, assistance: Assistance) -> None:
    assistance.withdraw_lesson()
    view.app.go.lesson(view.game)


def _copy(view: TableView, with_moves: bool) -> None:
    whole_game = Message("The whole game is on the clipboard, ready to share.")
    done = whole_game if with_moves else Message("The deal is on the clipboard, ready to share.")
    copy(view.app, partial(write_record, record_of(view.session, with_moves)), done)
