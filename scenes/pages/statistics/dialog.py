"""The sheet that holds the statistics, and the tabs that choose among its parts."""

from pygame import FRect

from game.messages import tr
from game.storage.statistics import StatisticsKey
from scenes.actions import Offers, tab_offers
from scenes.dialog import Dialog
from scenes.pages.statistics.achievements import AchievementsTab
from scenes.pages.statistics.games import GamesTab
from scenes.pages.statistics.results import ResultsTab
from scenes.pages.statistics.tab import Tab
from scenes.pages.statistics.transfer import TransferTab
from scenes.scene import App
from scenes.ui.shapes import Size

_TABS_WIDTH = 640


class StatisticsDialog(Dialog):
    def __init__(self, app: App, key: StatisticsKey | None = None) -> None:
        super().__init__(app)
        self._results = ResultsTab(self, key)
        self._tabs = (self._results, GamesTab(self, self._show_game), AchievementsTab(self), TransferTab(self))
        self._tab: Tab = self._results

    def arrange(self, size: Size) -> None:
        self._tab.refresh()
        super().arrange(size)

    def offers(self) -> Offers:
        return tab_offers(self._tabs, self._tab, self._show)

    def build(self) -> None:
        room = self.lay_sheet(tr("Statistics"), 1220, 684)
        strip = FRect(room.x + 284, self.sheet.y + 27, _TABS_WIDTH * self.ruler.text_scale**0.5, 36)
        tabs = self.add_choice(strip, ((str(tab.title), tab) for tab in self._tabs), self._tab, self._show)
        self.focus = tabs[self._tabs.index(self._tab)]
        self.scroller.window = FRect()
        self._tab.build(room)

    def _show(self, tab: Tab) -> None:
        self._tab, self.focus = tab, None
        self.scroller.to_top()
        self.arrange(self.size)

    def _show_game(self, key: StatisticsKey) -> None:
        self._results.select(key)
        self._show(self._results)
        self._results.reveal_choice()
