"""Settings as rows of JSON. Each stands alone, so that a bad or unknown one costs nothing else."""

import json
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import fields
from enum import Enum
from pathlib import Path
from sqlite3 import Connection, Error
from typing import Any, get_args, get_origin, get_type_hints

from game.errors import BadInput
from game.play.settings import Settings
from game.rules import GAMES
from game.rules.parts.options import Value
from game.storage.recovery import read_only
from game.storage.schema import Damaged, NewerFormat, format_of

_WINDOW_SIDES = range(100, 16_385)
_RANGES = {
    "volume": range(101),
    "music_volume": range(101),
    "window_width": _WINDOW_SIDES,
    "window_height": _WINDOW_SIDES,
}


def load(db: Connection) -> Settings:
    settings, kinds = Settings(), get_type_hints(Settings)
    for name, text in db.execute("SELECT name, value FROM settings").fetchall():
        with suppress(KeyError, ValueError, TypeError, RecursionError):
            value = _conformed(json.loads(text), kinds[name])
            if name not in _RANGES or value in _RANGES[name]:
                setattr(settings, name, value)
    games = {game.id for game in GAMES}
    settings.favourites = [game for game in settings.favourites if game in games]
    settings.recent = [game for game in settings.recent if game in games]
    settings.game_options = _offered(settings.game_options)
    return settings


def glimpse(path: Path) -> Settings:
    """From a file that has not been checked, for opening the window. The store says what is wrong, if anything is."""
    with suppress(Error, OSError, Damaged, NewerFormat, UnicodeDecodeError), closing(read_only(path)) as db:
        if format_of(db):
            return load(db)
    return Settings()


def written(settings: Settings) -> dict[str, str]:
    return {field.name: json.dumps(getattr(settings, field.name)) for field in fields(settings)}


def save(db: Connection, changed: Mapping[str, str]) -> None:
    db.executemany("REPLACE INTO settings VALUES (?, ?)", changed.items())


def _conformed(value: Any, kind: Any) -> Any:
    """The value as the kind that a field declares, less any members that are not. Raises if it is not of that kind."""
    container = get_origin(kind)
    if container in (list, dict) and type(value) is container:
        members = {}
        for place, member in value.items() if container is dict else enumerate(value):
            with suppress(ValueError):
                members[place] = _conformed(member, get_args(kind)[-1])
        return members if container is dict else list(members.values())
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(value)
    if container not in (list, dict) and type(value) in (get_args(kind) or (kind,)):
        return value
    raise ValueError


def _offered(stored: Mapping[str, Mapping[str, Value]]) -> dict[str, dict[str, Value]]:
    options: dict[str, dict[str, Value]] = {game.id: {} for game in GAMES if game.id in stored}
    for game in GAMES:
        for option in game.offers:
            with suppress(KeyError, BadInput):
                options[game.id][option.key] = option.read(stored[game.id][option.key])
    return options
