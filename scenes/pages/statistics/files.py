"""Finding a folder to export to or a file to import. The system's own dialog cannot be shown over a full screen."""

import os
import string
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.messages import tr
from game.storage.progress_file import SUFFIX
from game.wording import short_date
from scenes.dialog import Dialog
from scenes.scene import App
from scenes.ui.icons import Icon
from scenes.ui.shapes import Size
from scenes.ui.widgets import Button, Emphasis

_PLACES_WIDTH, _PITCH = 200, 38
_MOST_PLACES, _MOST_LISTED = 11, 500


class _Listing(NamedTuple):
    files: list[tuple[float, Path]]  # with the time of each, the latest first
    folders: list[Path]
    fault: str = ""


def usual_places() -> list[Path]:
    """Where a file is likely to be put: the player's own folders, and any drive that has been plugged in."""
    from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

    home = Path.home()
    if sys.platform == "win32":
        drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        mounts = (Path("/Volumes"), Path("/media", home.name), Path("/run/media", home.name))
        drives = [drive for mount in mounts for drive in _listing(mount).folders]
    return [user_documents_path(), user_downloads_path(), user_desktop_path(), home, *drives]


def _listing(folder: Path) -> _Listing:
    files, folders = [], []
    try:
        for entry in list(os.scandir(folder)):
            with suppress(OSError):  # a broken link, say
                if entry.is_dir() and not entry.name.startswith((".", "$")):
                    folders.append(Path(entry))
                elif entry.name.lower().endswith(SUFFIX) and entry.is_file():
                    files.append((entry.stat().st_mtime, Path(entry)))
    except OSError as error:
        return _Listing([], [], tr("This folder cannot be read: {cause}.", cause=error.strerror))
    return _Listing(sorted(files, reverse=True), sorted(folders, key=lambda path: path.name.casefold()))


class FileDialog(Dialog):
    def __init__(self, app: App, take: Callable[[Path], object], wants_file: bool) -> None:
        super().__init__(app)
        self._take, self._wants_file = take, wants_file
        self._places: list[Path] = []
        self._folder = app.store.folder

    def arrange(self, size: Size) -> None:
        if not self._places:
            found = [*filter(os.path.isdir, usual_places())][: _MOST_PLACES - 1]
            self._places = list(dict.fromkeys([*found, self.app.store.folder.absolute()]))
            self._folder = self._places[0]
            if self._wants_file and (files := [file for place in self._places for file in _listing(place).files]):
                self._folder = max(files)[1].parent
        super().arrange(size)

    def build(self) -> None:
        room = self.lay_sheet(tr("Choose a file") if self._wants_file else tr("Choose a folder"), 860, 600)
        for number, place in enumerate(self._places):
            name = tr("The game's folder") if place == self.app.store.folder.absolute() else place.name or str(place)
            rect = FRect(room.x, room.y + number * self.roomy(_PITCH), _PLACES_WIDTH, self.roomy(_PITCH) - 4)
            emphasis = Emphasis.STRONG if place == self._folder else Emphasis.PLAIN
            self.add(Button(rect, name, partial(self._go, place), emphasis=emphasis, size=13, tip=str(place)))
        main = FRect(room.x + _PLACES_WIDTH + 24, room.y, room.w - _PLACES_WIDTH - 24, room.h)
        up = Button(FRect(main.topleft, (34, 34)), "", partial(self._go, self._folder.parent), Icon.UP)
        up.enabled, up.tip = self._folder.parent != self._folder, tr("Up one folder")
        self.add(up)
        path = str(self._folder)
        while self.ruler.width(path, self.theme.small) > main.w - 50:  # its end says the most
            path = f"…{path[5:]}"
        self.write(path, self.theme.small, (main.x + 46, main.y + 8), main.w)
        buttons = [self.button(tr("Cancel"), self.close)]
        if not self._wants_file:
            buttons.append(self.button(tr("Export here"), self.then(partial(self._take, self._folder)), Icon.EXPORT))
            self.focus, buttons[-1].emphasis = buttons[-1], Emphasis.STRONG
        self._build_entries(FRect(main.x, main.y + 44, main.w, main.h - 96))
        self.line_up(buttons, (room.right, room.bottom - 38), 1)

    def _build_entries(self, room: FRect) -> None:
        self.scroller.window = room.inflate(12, 8)
        listing, rows = _listing(self._folder), []
        for time, file in listing.files if self._wants_file else []:
            when = short_date(datetime.fromtimestamp(max(time, 86_400)))
            rows.append(Button(FRect(), file.name, self.then(partial(self._take, file)), Icon.CARDS, aside=when))
        if rows:
            self.focus = rows[0]
        for folder in listing.folders:
            rows.append(Button(FRect(), folder.name, partial(self._go, folder), Icon.FOLDER, Emphasis.BARE, aside=""))
        for number, row in enumerate(rows[:_MOST_LISTED]):
            row.rect = FRect(room.x, room.y + number * self.roomy(_PITCH), room.w - 14, self.roomy(_PITCH) - 4)
            row.label = self.ruler.shorten(row.label, self.theme.label, row.rect.w - 170)
            self.add(row, scrolled=True)
        remark = listing.fault
        if not remark and self._wants_file and not listing.files:
            remark = tr("No file here ends in {suffix}.", suffix=SUFFIX)
        self.write(remark, self.theme.small, (room.x, room.bottom + 24), room.w - 250 * (not self._wants_file) - 90)

    def _go(self, folder: Path) -> None:
        self._folder = folder
        self.scroller.to_top()
        self.rebuild()
