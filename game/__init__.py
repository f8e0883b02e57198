"""The games, with no window. The names in `__all__` are the public API, and all else is internal.

>>> klondike = find_game("klondike", {"draw": 1})
>>> position = klondike.deal(1)
>>> move = parse_move("t6-f3")
>>> move in klondike.legal_moves(position)
True
>>> klondike.play(position, move).notation()["f3"]
'AH'
>>> write_record(Record(klondike, 1, (move,)))
'{"game": "klondike", "options": {"draw": 1}, "deal": 1, "moves": ["t6-f3"]}'
"""

from game.errors import BadInput, IllegalMove
from game.formats.records import Record, last_position, read_record, read_records, write_record
from game.moves import Move, parse_move
from game.position import Position
from game.rules import GAMES, Game, find_game

__all__ = [
    "GAMES",
    "BadInput",
    "Game",
    "IllegalMove",
    "Move",
    "Position",
    "Record",
    "find_game",
    "last_position",
    "parse_move",
    "read_record",
    "read_records",
    "write_record",
]
