"""The moves that make themselves."""

from itertools import islice

from game.analysis.safety import is_safe
from game.analysis.upward import Ascent
from game.analysis.whole_suits import is_whole_suit, suit_risk
from game.moves import DEAL, Move
from game.play.session import Session
from game.play.settings import AutoPlay
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste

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
            and _may_go_up(ascent.game, position, move, mode)
        ):
            return move
    return None


def _may_go_up(game: Game, position: Position, move: Move, mode: AutoPlay) -> bool:
    if is_whole_suit(game, move):
        return suit_risk(game, position, move) is None
    return mode == AutoPlay.ALL or is_safe(game, position, move)


def finishing_moves(game: Game, position: Position) -> list[Move] | None:
    """The moves that end the game, if no card is hidden and they only send cards up or turn a free stock."""
    free_stock = game.dealing if isinstance(game.dealing, DrawToWaste) and game.dealing.turns_freely else None
    hiding = (cards for name, cards in position.piles.items() if not (free_stock and name == "stock"))
    if not position.direction or any(cards and not cards[0].face_up for cards in hiding) or game.is_won(position):
        return None
    ascent, deals = Ascent(game, position), 0
    while True:
        while move := next(ascent.moves(), None):
            ascent.play(move)
        if game.is_won(ascent.position):
            return ascent.made
        needed = _deals_to_wanted_card(ascent, free_stock) if free_stock else None
        if needed is None or (deals := deals + needed) > MOST_DEALS:
            return None
        for _ in range(needed):
            if game.refusal(ascent.position, DEAL):
                break  # an Ace has to go up first
            ascent.play(DEAL)


def _deals_to_wanted_card(ascent: Ascent, dealing: DrawToWaste) -> int | None:
    coming = islice(dealing.coming(ascent.position), MOST_DEALS)
    return next((deals for deals, card in coming if card.rank in ascent.wanted[card.suit]), None)
