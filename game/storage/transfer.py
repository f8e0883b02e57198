"""Exporting progress and importing it, with the files that each writes."""

import hashlib
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from game.errors import BadInput, blaming
from game.formats.records import write_record
from game.messages import Message
from game.moves import parse_move
from game.storage import progress
from game.storage.facts import first_record
from game.storage.merging import Merge, merge
from game.storage.progress import Progress, SavedGame
from game.storage.progress_file import KNOWN_GAMES, decoded, encoded

SET_ASIDE_FOLDER = "set-aside"


def export(held: Progress, path: Path) -> None:
    data = encoded(held)
    with blaming(Message("the file could not have been imported")):  # better said now than on the other computer
        decoded(data)
    write_whole(path, data)


def import_into(db: Connection, theirs: Progress, data_folder: Path) -> Merge:
    """Moves that have to give way are safe in a file of their own before any table changes."""
    ours = progress.read(db)
    merged = merge(ours, theirs)
    for saved in merged.set_aside:
        if saved.game in KNOWN_GAMES:
            _keep_as_record(saved, data_folder / SET_ASIDE_FOLDER)
    progress.write(db, ours, merged.progress)
    return merged


def _keep_as_record(saved: SavedGame, folder: Path) -> None:
    """Named by its contents, so that a second import makes no second file."""
    record = replace(first_record(saved.identity), moves=tuple(map(parse_move, saved.moves)))
    data = f"{write_record(record)}\n".encode()
    with suppress(OSError):  # writing the file will name the cause
        folder.mkdir(exist_ok=True)
    write_whole(folder / f"{saved.game}-{hashlib.sha256(data).hexdigest()[:10]}.json", data)


def write_whole(path: Path, data: bytes) -> None:
    """Write all of a file or, failing that, leave what was there and raise BadInput."""
    draft = Path(f"{path}.part")
    try:
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())  # a memory stick is soon pulled out
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(Message("{path} cannot be written: {cause}", path=path, cause=cause)) from None
