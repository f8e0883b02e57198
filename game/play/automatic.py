"""The moves that make themselves."""

from game.analysis.safety import is_safe, turns_freely
from game.analysis.upward import Ascent
from game.moves import DEAL, Move
from game.play.session import Session
from game.play.settings import AutoPlay
from game.position import Position
from game.rules import Game

MOST_DEALS = 100  # that a game may take to finish itself: any more would be tedious to watch


def automatic_ascent(session: Session, mode: AutoPlay) -> Ascent:
    """All the cards that would go up by themselves, one after another. The session is not changed."""
    ascent = Ascent(session.game, session.position)
    while move := _next_automatic(ascent, session.taken_back, mode):
        ascent.play(move)
    return ascent


def _next_automatic(ascent: Ascent, taken_back: set[int], mode: AutoPlay) -> Move | None:
    position = ascent.position
    for move in () if mode == AutoPlay.OFF else ascent.moves():
        if (
            position.piles[move.source][-1].serial not in taken_back
            and ascent.direction_after(move) == position.direction
            and (mode == AutoPlay.ALL or is_safe(ascent.game, position, move))
        ):
            return move
    return None


def finishing_moves(game: Game, position: Position) -> list[Move] | None:
    """The moves that end the game, if no card is hidden and they only send cards up or turn a free stock."""
    free_stock = turns_freely(game, position)
    hiding = (cards for name, cards in position.piles.items() if not (free_stock and name == "stock"))
    if not position.direction or any(cards and not cards[0].face_up for cards in hiding) or game.is_won(position):
        return None
    ascent, deals = Ascent(game, position), 0
    while True:
        while move := next(ascent.moves(), None):
            ascent.play(move)
        if game.is_won(ascent.position):
            return ascent.made
        needed = _deals_to_wanted_card(ascent) if free_stock else None
        if needed is None or (deals := deals + needed) > MOST_DEALS:
            return None
        for _ in range(needed):
            if game.refusal(ascent.position, DEAL):
                break  # an Ace has to go up first
            ascent.play(DEAL)


def _deals_to_wanted_card(ascent: Ascent) -> int | None:
    stock, waste = ascent.position.piles["stock"], ascent.position.piles["waste"]
    for deals, card in enumerate((*reversed(stock), None, *waste[:-1]), 1):  # None is the redeal
        if card and card.rank in ascent.wanted[card.suit]:
            return deals
    return None
