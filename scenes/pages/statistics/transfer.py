"""Taking progress to another computer: the tab, and the questions and answers round an export and an import."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.errors import BadInput, cause_in_full
from game.messages import Message, all_of, in_words, tr
from game.storage.merging import Merge
from game.storage.progress import Progress, SavedGame
from game.storage.progress_file import SUFFIX, read_progress_file
from game.storage.statistics import StatisticsKey
from game.storage.transfer import SET_ASIDE_FOLDER
from scenes.actions import Offers
from scenes.dialog import Dialog
from scenes.pages.question import QuestionDialog
from scenes.pages.statistics.files import FileDialog
from scenes.pages.statistics.tab import Tab
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.widgets import Drawing, Emphasis

_MOST_NAMED = 4


class TransferTab(Tab):
    title = Message("Export and import")

    def build(self, room: FRect) -> None:
        app, card = self.app, FRect(0, room.y + 90, 460, 370)
        text = tr(
            "One file holds your results with their moves, unfinished games, daily games, puzzles, lessons, seals, "
            "Vegas money and favourites. Take it to another computer, or keep it as a backup."
        )
        export = partial(app.push, FileDialog(app, partial(_export, app), wants_file=False))
        self._add_card(card.move(room.centerx - card.w - 14, 0), Icon.EXPORT, tr("Export progress"), text, export)
        text = tr(
            "Adds a file's progress to what is here. Nothing is counted twice, so you can go back and forth between "
            "two computers. You can also drop the file on this window."
        )
        choose = partial(app.push, FileDialog(app, partial(offer_import, app), wants_file=True))
        self._add_card(card.move(room.centerx + 14, 0), Icon.IMPORT, tr("Import progress"), text, choose)

    def _add_card(self, card: FRect, icon: Icon, name: str, text: str, act: Callable[[], object]) -> None:
        page = self.page
        page.add_box(card, self.theme.control + "90", 12, self.theme.line)
        page.add(Drawing(card, lambda frame, _: frame.icon(icon, (card.centerx, card.y + 70), 56, self.theme.accent)))
        _, style = page.ruler.fitted_lines(text, self.theme.body, card.w - 80, 6)
        page.write(text, style, (card.x + 40, card.y + 128), card.w - 80, 0.5)
        button = page.button(name, act, height=42)
        button.emphasis = Emphasis.STRONG
        page.line_up([button], (card.centerx, card.bottom - 82), 0.5)


class _Working(Dialog):
    """Says what is going on before it is done, since a very large file takes seconds."""

    def __init__(self, app: App, title: str, work: Callable[[], QuestionDialog]) -> None:
        super().__init__(app)
        self._title, self._work, self._shown = title, work, False

    def build(self) -> None:
        self.lay_sheet(self._title, 420, 92)
        self.widgets.pop()  # there is nothing to close

    def handle(self, event: pygame.Event) -> None: ...

    def focus_offers(self) -> Offers:
        return {}

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        self._shown = True

    def update(self, seconds: float) -> bool:
        if self._shown and self.on_top:
            self.close()
            self.app.push(self._work())
        return True


def _export(app: App, folder: Path) -> None:
    def write() -> QuestionDialog:
        path = folder / f"progress-{datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}"
        try:
            app.store.export_progress(path)
        except BadInput as error:
            return QuestionDialog(app, tr("Not exported"), cause_in_full(error))
        return QuestionDialog(app, tr("Exported"), tr("Your progress is now in {path}", path=path))

    app.push(_Working(app, tr("Exporting"), write))


def offer_import(app: App, path: Path) -> None:
    def read() -> QuestionDialog:
        try:
            theirs = read_progress_file(path)
        except BadInput as error:
            return _refusal(app, path, error)
        text = tr(
            "This file has {results} and {games}. They and the rest of its progress will be added to yours.",
            results=_results(len(theirs.results)),
            games=_unfinished(len(theirs.saved_games)),
        )
        return QuestionDialog(app, tr("Import this progress?"), text, tr("Import"), partial(_import, app, path, theirs))

    if isinstance(app.stack[-1], QuestionDialog | FileDialog | _Working):  # or each drop would pile up another
        app.stack[-1].close()
    app.push(_Working(app, tr("Reading", context="a file"), read))


def _import(app: App, path: Path, theirs: Progress) -> None:
    def merge() -> QuestionDialog:
        try:
            merged = app.store.import_progress(theirs)
        except BadInput as error:
            return _refusal(app, path, error)
        return QuestionDialog(app, tr("Imported"), _account(merged, app.store.folder / SET_ASIDE_FOLDER))

    app.go.title()  # an open table would go on to save its own moves over the imported ones
    app.push(_Working(app, tr("Importing"), merge))


def _refusal(app: App, path: Path, error: BadInput) -> QuestionDialog:
    text = in_words([tr("Nothing was changed. {name} cannot be imported.", name=path.name), cause_in_full(error)])
    return QuestionDialog(app, tr("Not imported"), text)


def _account(merged: Merge, aside: Path) -> str:
    said = [Message("Everything in that file was here already.")]
    if merged.changed:
        arrived = Message("{results} and {games} came in, with the rest of the file's progress.")
        said = [arrived.using(results=_results(merged.new_results), games=_unfinished(merged.new_saved_games))]
    if merged.replaced_results:
        said.append(
            Message.counted(
                "One deal had been played on both computers, and now has the file's better or later result.",
                "{count:,} deals had been played on both computers, and now have the file's better or later results.",
                merged.replaced_results,
            )
        )
    if merged.waiting:
        both = Message(
            "There is now more than one unfinished deal of {games}. All are kept, and the history in Statistics "
            "can continue any of them. As ever, playing a new deal gives one up."
        )
        said.append(both.using(games=_names(merged.waiting)))
    if merged.set_aside:
        parted = Message(
            "The same deal of {games} went two ways. The one that was played for longer goes on. The other is a "
            "record in {folder}, which opens if you drop it on the window."
        )
        said.append(parted.using(games=_names(merged.set_aside), folder=aside))
    return "\n\n".join(map(str, said))


def _results(count: int) -> Message:
    return Message.counted("{count:,} result", "{count:,} results", count)


def _unfinished(count: int) -> Message:
    return Message.counted("{count:,} unfinished game", "{count:,} unfinished games", count)


def _names(saved_games: list[SavedGame]) -> Message:
    names: list[object] = [*dict.fromkeys(StatisticsKey(saved.game).name for saved in saved_games)]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [Message.counted("{count} other game", "{count} other games", len(names) - _MOST_NAMED)]
    return all_of(names)
