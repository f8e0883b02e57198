"""A position as JSON values, for the program's own use. Nothing checks that play could reach it."""

from functools import lru_cache
from typing import Any

from game.cards import Card, Pack
from game.position import Draft, Position
from game.rules import Game


def position_fields(position: Position) -> dict[str, Any]:
    piles = {
        name: [card.serial if card.face_up else ~card.serial for card in cards]
        for name, cards in position.piles.items()
    }
    return {"piles": piles, "state": [position.number, position.redeals_used, position.base_rank, position.direction]}


@lru_cache(maxsize=1)
def _sides(pack: Pack) -> dict[int, Card]:
    cards = pack.cards()
    return {card.serial: card for card in cards} | {~card.serial: card.turned(False) for card in cards}


def read_position(game: Game, fields: dict[str, Any]) -> Position:
    sides = _sides(game.pack)
    piles = {name: tuple(map(sides.__getitem__, serials)) for name, serials in fields["piles"].items()}
    number, redeals_used, base_rank, direction = fields["state"]
    return Draft(Position(number, piles, redeals_used, base_rank, direction)).finish()
