"""A record is a whole game: its id, options, deal number and moves. Saves, shared games and solutions are records."""

import json
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from os import PathLike

from game.errors import BadInput, quoted
from game.formats.json_text import AMBIGUOUS, EXACT_IN_ANY_JSON, MOST_BYTES, json_values, text_of
from game.formats.starts import read_start, start_fields
from game.messages import Message
from game.moves import Move, parse_move
from game.position import Position
from game.rules import Game, find_game
from game.shuffle import deal_number
from game.wording import counted

MOST_MOVES = 100_000

_EXAMPLE = '{"game": "klondike", "deal": 1}'


@dataclass(frozen=True)
class Record:
    game: Game  # with its options
    deal: int
    moves: tuple[Move, ...] = ()
    start: Position | None = None  # a layout in place of the deal's, whose number then only decides a reshuffle

    @property
    def first_position(self) -> Position:
        return replace(self.start, number=self.deal) if self.start else self.game.deal(self.deal)


def read_records(data: bytes | str) -> list[Record]:
    """Every record in some JSON, of which there must be one at least. Playing the moves is what checks them."""
    records = []
    for line, value in json_values(text_of(data)):
        for fields in value if isinstance(value, list) else [value]:
            with blaming(f"line {line}" if line > 1 else ""):
                records.append(_record(fields))
    if not records:
        raise BadInput(f"there is no record to read: the input is empty, and a record looks like {_EXAMPLE}")
    return records


def read_record(data: bytes | str) -> Record:
    """The one record in some JSON."""
    return only_record(read_records(data))


def only_record(records: list[Record]) -> Record:
    if len(records) > 1:
        raise BadInput(f"there are {counted(len(records), 'record')} here, and only one can be opened")
    return records[0]


def read_record_file(path: str | PathLike[str]) -> list[Record]:
    """Every record in a file."""
    with blaming(str(path)):
        try:
            with open(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
        except (OSError, ValueError) as error:
            raise BadInput(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None
        return read_records(data)


def read_pasted(text: str, current_game: Game | None) -> Record:
    """A record from the clipboard, or a bare deal number for the current game."""
    text = text_of(text).strip()
    if "{" in text:
        return read_record(text[text.index("{") : text.rfind("}") + 1 or None])  # without the chat round it
    if current_game is None or not any(map(str.isdigit, text)):
        raise BadInput(f"there is no record in what was pasted: a record looks like {_EXAMPLE}")
    return Record(current_game, deal_number(text, current_game.classic_deals))


def write_record(record: Record) -> str:
    """One line of JSON, with no line ending."""
    return json.dumps(record_fields(record))


def record_fields(record: Record) -> dict[str, object]:
    fields: dict[str, object] = {"game": record.game.id, "options": record.game.options}
    # A reader that knows nothing of `start` should refuse the record, and not open deal 1.
    if not record.start or record.deal != 1:
        fields["deal"] = record.deal if record.deal < EXACT_IN_ANY_JSON else str(record.deal)
    if record.start:
        fields["start"] = start_fields(record.start)
    return fields | {"moves": list(map(str, record.moves))}


def positions_of(record: Record) -> Iterator[Position]:
    """The deal, then the position after each move. An illegal move raises IllegalMove."""
    position = record.first_position
    yield position
    for number, move in enumerate(record.moves, 1):
        with numbering(number, move):
            position = record.game.play(position, move)
        yield position


def last_position(record: Record) -> Position:
    """Where a record's moves lead. An illegal move raises IllegalMove."""
    return deque(positions_of(record), maxlen=1)[0]


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Say where any bad input was found."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{place}: {error}" if place else str(error)) from None


def numbering(number: int, move: Move) -> AbstractContextManager[None]:
    return blaming(f"move {number} ({move}) is illegal")


def _record(fields: object) -> Record:
    if not isinstance(fields, dict):
        raise BadInput(f"a record is a JSON object, such as {_EXAMPLE}")
    name, deal, start, options, moves = (_field(fields, key) for key in ("game", "deal", "start", "options", "moves"))
    if name is None or (deal is None and start is None):
        lacking = Message('the record has no "{key}": it needs at least {example}')
        raise BadInput(lacking.using(key="game" if name is None else "deal", example=_EXAMPLE))
    if not isinstance(start, dict | None):
        raise BadInput(Message('"start" must be an object, such as {example}', example='{"t1": "QH", "t2": "#7H 10S"}'))
    if not isinstance(name, str):
        raise BadInput('"game" must be an id or a name, such as "klondike"')
    if not isinstance(options, dict | None):
        raise BadInput('"options" must be an object, such as {"draw": 1}')
    if not isinstance(moves, list | None):
        raise BadInput('"moves" must be a list, such as ["deal", "waste-t3"]')
    game = find_game(name, {key: _field(options, key) for key in options} if options else {})
    number = 1 if deal is None else deal_number(deal, game.classic_deals)
    layout = None if start is None else read_start(game, {pile: _field(start, pile) for pile in start}, number)
    return Record(game, number, _moves(moves or []), layout)


def _field(fields: dict[str, object], key: str) -> object:
    if fields.get(key) is AMBIGUOUS:
        raise BadInput(Message("{key} is given twice, with different values", key=quoted(key)))
    return fields.get(key)


def _moves(written: list[object]) -> tuple[Move, ...]:
    if len(written) > MOST_MOVES:
        raise BadInput(f"the record has {len(written):,} moves, and the limit is {MOST_MOVES:,}")
    moves: list[Move] = []
    try:
        for move in written:
            moves.append(parse_move(move if isinstance(move, str) else json.dumps(move, default=str)))
    except BadInput as error:
        raise BadInput(f"move {len(moves) + 1}: {error}") from None
    return tuple(moves)
