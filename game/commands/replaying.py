"""The `replay` command."""

import json

from game.formats.records import Record, last_position, positions_of, record_fields
from game.position import Position
from game.rules import Game


def replay_line(record: Record, trace: bool) -> str:
    game, end = record.game, last_position(record)
    line = record_fields(record) | {"won": game.is_won(end), "cards_home": game.cards_home(end)}
    line.setdefault("deal", record.deal)
    if trace:
        line["steps"] = [_step(game, position) for position in positions_of(record)]
    return json.dumps(line)


def _step(game: Game, position: Position) -> dict[str, object]:
    legal = list(map(str, game.legal_moves(position)))
    return {"piles": position.notation(), "legal": legal, "won": game.is_won(position)}
