"""Where every card of the stock is in reach, the search takes each only when it is needed, and so goes round the stock
again and again. A player would take a card as it passes, and this puts a line in that order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.cards import Card
from game.errors import IllegalMove
from game.moves import DEAL, Move
from game.position import Draft, Position
from game.rules import Game


class _Play(NamedTuple):
    move: Move
    card: Card | None  # that it takes from the waste


def with_fewer_deals(game: Game, position: Position, line: Sequence[Move], cancelled: Callable[[], bool]) -> list[Move]:
    plays, moves = _plays(game, position, line), list[Move]()
    while plays:
        if cancelled():
            return list(line)
        top = position.piles["waste"][-1:]
        place = 0 if plays[0].card is None else next((at for at, play in enumerate(plays) if (play.card,) == top), None)
        ready = place is not None and (place == 0 or _may_come_first(game, position, plays, place))
        moves.append(plays.pop(place or 0).move if ready else DEAL)
        position = game.play(position, moves[-1])
    return moves if len(moves) < len(line) else list(line)


def _plays(game: Game, position: Position, line: Sequence[Move]) -> list[_Play]:
    plays = []
    for move in line:
        if move != DEAL:
            plays.append(_Play(move, position.piles["waste"][-1] if move.source == "waste" else None))
        position = game.play(position, move)
    return plays


def _may_come_first(game: Game, position: Position, plays: list[_Play], place: int) -> bool:
    try:
        early = _after(game, position, [plays[place], *plays[:place]])
    except IllegalMove:
        return False
    return early == _after(game, position, plays[: place + 1])


def _after(game: Game, position: Position, plays: list[_Play]) -> Position:
    """With the stock and waste left out of account."""
    for move, card in plays:
        if card:
            draft = Draft(position)
            draft.piles["waste"] = (card,)
            position = draft.finish()
        position = game.play(position, move)
    return position
