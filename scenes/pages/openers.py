"""Makes the pages that the title and the table lead to. Each is imported only then, so that the game starts sooner."""

from datetime import date

from game.cards import Deck
from game.decks import DECKS
from game.play.session import Session
from game.rules import Game
from game.storage.statistics import StatisticsKey
from scenes.scene import App, Scene


def daily_page(app: App, day: date | None = None) -> Scene:
    from scenes.pages.daily import DailyDialog

    return DailyDialog(app, day)


def deal_number_page(app: App, session: Session) -> Scene:
    from scenes.pages.deal_number import DealNumberDialog

    return DealNumberDialog(app, session)


def decks_page(app: App, deck: Deck = DECKS[0]) -> Scene:
    from scenes.pages.decks import DecksDialog

    return DecksDialog(app, deck)


def help_page(app: App) -> Scene:
    from scenes.pages.help import HelpDialog

    return HelpDialog(app)


def layout_entry_page(app: App, game: Game) -> Scene:
    from scenes.pages.layout_entry import LayoutEntryScene

    return LayoutEntryScene(app, game)


def new_deal_page(app: App, game: Game) -> Scene:
    from scenes.pages.new_deal import NewDealDialog

    return NewDealDialog(app, game)


def options_page(app: App, game: Game, session: Session) -> Scene:
    from scenes.pages.options import OptionsDialog

    return OptionsDialog(app, game, session)


def puzzles_page(app: App) -> Scene:
    from scenes.pages.puzzles import PuzzlesDialog

    return PuzzlesDialog(app)


def rules_page(app: App, game: Game) -> Scene:
    from scenes.pages.rules import RulesDialog

    return RulesDialog(app, game)


def settings_page(app: App) -> Scene:
    from scenes.pages.settings import SettingsDialog

    return SettingsDialog(app)


def statistics_page(app: App, key: StatisticsKey | None = None) -> Scene:
    from scenes.pages.statistics.dialog import StatisticsDialog

    return StatisticsDialog(app, key)
