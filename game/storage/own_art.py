"""The player's own card sets and cloths, which are kept as plain files in two folders of the data directory."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.errors import BadInput
from game.formats.bundles import MEGABYTE, opener_of, read_within
from game.formats.card_sets import CardSet, read_card_set, read_config
from game.formats.image_headers import SUFFIXES, check_image
from game.messages import tr

CARD_SETS, CLOTHS = "cardsets", "cloths"

_MOST_BYTES_IN_A_CLOTH, _LONGEST_SIDE, _MOST_PIXELS = 50 * MEGABYTE, 16_384, 52_000_000
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def card_sets_in(data_dir: Path) -> list[Path]:
    return _listed(data_dir / CARD_SETS, lambda path: path.suffix.lower() == ".zip" or path.is_dir())


def cloths_in(data_dir: Path) -> list[Path]:
    return _listed(data_dir / CLOTHS, lambda path: path.suffix.lower() in SUFFIXES and path.is_file())


def _listed(folder: Path, wanted: Callable[[Path], bool]) -> list[Path]:
    try:
        found = [path for path in folder.iterdir() if not path.name.startswith(".") and wanted(path)]
    except OSError:
        return []
    return sorted(found, key=lambda path: path.name.casefold())


def read_cloth(path: Path) -> bytes:
    if not os.path.isfile(path):
        raise BadInput(tr("there is no picture at {path}", path=path))
    data = read_within(path.name, opener_of(path), _MOST_BYTES_IN_A_CLOTH)
    check_image(path.name, data, _LONGEST_SIDE, _MOST_PIXELS)
    return data


def keep_cloth(data_dir: Path, name: str, data: bytes) -> Path:
    for path in cloths_in(data_dir):
        with suppress(OSError):
            if path.stat().st_size == len(data) and path.read_bytes() == data:
                return path
    with _scratch(data_dir / CLOTHS) as scratch:
        (copy := scratch / "cloth").write_bytes(data)
        return copy.rename(_free_place(scratch.parent, Path(name).stem, Path(name).suffix.lower()))


def keep_card_set(data_dir: Path, card_set: CardSet) -> Path:
    """Only the files that are used are written, each by its bare name. A set that is there already stays as it is."""
    for path in card_sets_in(data_dir):
        with suppress(BadInput):
            if read_config(path).name == card_set.name and read_card_set(path).files == card_set.files:
                return path
    with _scratch(data_dir / CARD_SETS) as scratch:
        (copy := scratch / "set").mkdir()
        for name, data in card_set.files.items():
            (copy / name).write_bytes(data)
        return copy.rename(_free_place(scratch.parent, card_set.name))


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A hidden folder to write in, so that half a copy is never offered."""
    from tempfile import TemporaryDirectory  # slow to import, and seldom needed

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=folder) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise BadInput(tr("{folder} cannot be written: {cause}", folder=folder, cause=error.strerror)) from None


def _free_place(folder: Path, name: str, suffix: str = "") -> Path:
    writable = os.fsdecode(name.encode(sys.getfilesystemencoding(), "ignore"))
    stem = re.sub(r"[^\w -]+", " ", writable)[:50].strip()
    stem = f"{stem}_" if not stem or _WINDOWS_DEVICE.fullmatch(stem) else stem
    places = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(place for place in places if not place.exists())
