"""Progress as a file of JSON. docs/saving.md describes it. Nothing in a file is believed until it has been checked."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.deals.daily import DailyKind
from game.errors import BadInput, at_move, blaming, quoted
from game.messages import Message
from game.moves import MOST_MOVES, parse_move
from game.play.recording import session_of
from game.play.scoring import Scoring
from game.play.step import Mover
from game.rules import GAMES, find_game
from game.storage.facts import first_record, identity_of
from game.storage.migrations import MIGRATIONS
from game.storage.progress import CARRIED_SETTINGS, FACT_TABLES, PlayedDeal, Progress, Row, SavedGame
from game.storage.saves import SavedMove
from game.storage.statistics import Outcome

SUFFIX = ".tarock"
MOST_BYTES = 150_000_000  # some 140,000 results
MOST_VALUES = 5_000_000  # a small file of tiny values would otherwise fill the memory
MOST_SAVED_MOVES = 2 * MOST_MOVES  # each is replayed
KNOWN_GAMES = {game.id for game in GAMES}  # a later version's other games are kept for it, and never opened

_MARK = "tarock-solitaire-progress"
_FIRST_FORMAT = 2
_HEAD_BYTES = 400

Check = Callable[[Any], object]


def is_progress_file(path: Path) -> bool:
    """By its name or, if a mail program has changed that, by how it begins."""
    if path.suffix.lower() == SUFFIX:
        return True
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return _MARK.encode() in file.read(_HEAD_BYTES)
    return False


def encoded(progress: Progress) -> bytes:
    """One entry to a line."""

    def section(name: str, columns: Sequence[str], rows: Iterable[Row]) -> str:
        entries = ",".join(f"\n{json.dumps(dict(zip(columns, row, strict=True)))}" for row in rows)
        return f'"{name}": [{entries}]'

    parts = [
        f'"{_MARK}": {len(MIGRATIONS)}',
        f'"settings": {json.dumps(progress.settings)}',
        section("results", PlayedDeal._fields, progress.results),
        section("saved_games", SavedGame._fields, progress.saved_games),
        *(section(table.name, table.columns, progress.facts[table.name]) for table in FACT_TABLES),
    ]
    return ("{" + ",\n".join(parts) + "}\n").encode()


def read_progress_file(path: Path) -> Progress:
    """Raises BadInput."""
    try:
        if path.exists() and not path.is_file():
            raise BadInput(Message("it is not a file"))
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(Message("it cannot be read: {cause}", cause=getattr(error, "strerror", None) or error)) from None
    return decoded(data)


def decoded(data: bytes) -> Progress:
    document = _document(data)
    names = [_MARK, "settings", "results", "saved_games", *(table.name for table in FACT_TABLES)]
    _expect_fields(document, names)
    with blaming("settings"):
        _expect_fields(settings := document["settings"], CARRIED_SETTINGS)
        for name, value in settings.items():
            _expect(name, value, lambda names: type(names) is list and all(map(_CHECKS["game"], names)))
    results = _rows(document, "results", PlayedDeal._fields, 3, _RESULT_CHECKS)
    _check_options({row[:2] for row in results})
    saved = _rows(document, "saved_games", SavedGame._fields, 4, _CHECKS)
    saved_games = [SavedGame._make((*row, tuple(map(SavedMove._make, steps)))) for *row, steps in saved]
    _replay(saved_games)
    facts = {
        each.name: sorted(_rows(document, each.name, each.columns, len(each.key), _CHECKS)) for each in FACT_TABLES
    }
    return Progress(list(map(PlayedDeal._make, results)), saved_games, facts, settings)


def _document(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise BadInput(Message("it is larger than {size} MB, which is the limit", size=MOST_BYTES // 10**6))
    if sum(map(data.count, b",[{")) > MOST_VALUES:
        raise BadInput(Message("it has more than {count:,} values, which is the limit", count=MOST_VALUES))
    if not data.strip():
        raise BadInput(Message("it is empty"))
    foreign = Message("it is not a file of progress that this game exported")
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        damaged = Message("it is damaged or cut short at line {line:,}", line=error.lineno)
        raise BadInput(damaged if _MARK in error.doc[:_HEAD_BYTES] else foreign) from None
    except BadInput:
        raise
    except (ValueError, RecursionError):
        raise BadInput(Message("it is damaged") if _MARK.encode() in data[:_HEAD_BYTES] else foreign) from None
    if type(document) is not dict or _MARK not in document:
        raise BadInput(foreign)
    _expect(_MARK, document[_MARK], _whole(_FIRST_FORMAT))
    if document[_MARK] > len(MIGRATIONS):
        raise BadInput(Message("it is from a newer version of the game, so this one needs updating first"))
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadInput(Message("it is damaged: an entry names one of its fields twice"))
    return fields


def _rows(document: dict[str, Any], name: str, columns: Sequence[str], key: int, checks: dict[str, Check]) -> list[Row]:
    """`key` counts the first columns, which tell one row from another."""
    _expect(name, document[name], lambda entries: type(entries) is list)
    rows: dict[Row, Row] = {}
    try:
        for entry in document[name]:
            _expect_fields(entry, columns)
            for column in columns:
                _expect(column, entry[column], checks[column])
            row = tuple(float(entry[each]) if checks[each] is _is_time else entry[each] for each in columns)
            if rows.setdefault(row[:key], row) is not row:
                raise BadInput(Message("it repeats an earlier entry"))
    except BadInput as error:
        fault = Message("entry {number:,} of {part}: {cause}", number=len(rows) + 1, part=name, cause=error)
        raise BadInput(fault) from None
    return list(rows.values())


def _expect_fields(entry: Any, names: Sequence[str]) -> None:
    if type(entry) is not dict:
        raise BadInput(Message("{value} stands where a set of fields should", value=quoted(entry)))
    for name in names:
        if name not in entry:
            raise BadInput(Message("the field {name} is missing", name=quoted(name)))
    if len(entry) > len(names):
        raise BadInput(Message("the field {name} is unknown", name=quoted(min(entry.keys() - names))))


def _expect(name: str, value: object, check: Check) -> None:
    if not check(value):
        raise BadInput(Message("the field {name} cannot be {value}", name=quoted(name), value=quoted(value)))


def _check_options(games: set[Row]) -> None:
    for game_id, options in sorted(games):
        if game_id in KNOWN_GAMES:
            with blaming("results"):
                find_game(game_id, json.loads(options))


def _replay(saved_games: list[SavedGame]) -> None:
    """A saved game that the rules refuse would have the whole data file taken for damaged."""
    if sum(len(saved.steps) + 10 for saved in saved_games) > MOST_SAVED_MOVES:  # a deal costs as much as ten moves
        raise BadInput(Message("its unfinished games pass the limit of {count:,} moves", count=MOST_SAVED_MOVES))
    for number, saved in enumerate(saved_games, 1):
        with blaming(Message("unfinished game {number:,}", number=number)):
            _expect("cursor", saved.cursor, _whole(0, len(saved.steps)))
            if saved.game not in KNOWN_GAMES:
                continue
            session = session_of(first_record(saved.identity))
            if identity_of(session) != saved.identity:
                raise BadInput(Message("its game, options and deal are not written as this game writes them"))
            for place, step in enumerate(saved.moves, 1):
                with at_move(place, step):
                    session.play(parse_move(step))


def _text(pattern: str) -> Check:
    matches = re.compile(pattern).fullmatch
    return lambda value: type(value) is str and matches(value)


def _whole(least: int, most: int = 10**12) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _one_of(choices: Iterable[str]) -> Check:
    return _text("|".join(choices))


def _is_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1e12


def _is_day(value: Any) -> bool:
    with suppress(ValueError, TypeError):
        return bool(date.fromisoformat(value).isoformat() == value)
    return False


def _is_line(value: Any) -> bool:
    return value in (None, "") or (type(value) is str and all(map(_is_move, set(value.split(" ")))))


@lru_cache(maxsize=4096)
def _is_move(text: str) -> bool:
    with suppress(BadInput):
        return str(parse_move(text)) == text
    return False


def _is_step(step: Any) -> bool:
    if type(step) is not list or list(map(type, step)) != [str, bool, str]:
        return False
    return _is_move(step[0]) and step[2] in list(Mover)


def _is_options(value: Any) -> bool:
    """Written in any other way, they would make a second deal of the same one."""
    return bool(_OPTIONS(value)) and _is_canonical(value)


@lru_cache(maxsize=256)
def _is_canonical(options: str) -> bool:
    with suppress(ValueError):
        return json.dumps(json.loads(options), sort_keys=True) == options
    return False


# No text may begin as a spreadsheet's formula does, since results are exported as CSV.
_OPTIONS = _text(r'\{("[a-z][a-z0-9_ ",:.-]{0,400})?\}')
_NUMBER = r"[1-9][0-9]{0,39}"
_CHECKS: dict[str, Check] = {
    "game": _text(r"[a-z0-9][a-z0-9-]{0,79}"),
    "options": _is_options,
    "deal": _text(_NUMBER + r"|\{[ -~]{1,9999}"),
    "variant": _text(r"(\w[\w ,'-]{0,99})?"),
    "outcome": _one_of(Outcome),
    "help": _text(r"([a-z_]{1,20}( [a-z_]{1,20}){0,30})?"),
    "kind": _text(r"[a-z_]{1,20}"),
    "played_at": _whole(0, 3 * 10**10),
    "seal": _text(r"[a-z_]{1,20}"),
    "earned_at": _whole(0, 3 * 10**10),
    "seconds": _is_time,
    "seconds_before_restart": _is_time,
    "moves": _whole(0),
    "cursor": _whole(0),
    "scoring": _one_of(Scoring),
    "score": lambda value: value is None or _CHECKS["amount"](value),
    "amount": _whole(-(10**12)),
    "line": _is_line,
    "slot": _text(r"[a-z][ -~]{0,99}"),
    "steps": lambda steps: type(steps) is list and all(map(_is_step, steps)),
    "day": _is_day,
    "which": _one_of(DailyKind),
    "puzzle": _text(r"[0-9][0-9-]{0,19}"),
    "tried": lambda value: type(value) is str and _is_line(value.replace("+", "")),
    "mistakes": _whole(0),
    **dict.fromkeys(("helped", "hinted", "solved"), _whole(0, 1)),
}
_RESULT_CHECKS = _CHECKS | {"deal": _text(_NUMBER)}
