"""The moves that make themselves."""

from itertools import islice, takewhile

from game.analysis.carrying import carried
from game.analysis.safety import is_safe
from game.analysis.upward import Ascent
from game.analysis.whole_suits import is_whole_suit, suit_risk
from game.moves import DEAL, Move
from game.play.session import Session
from game.play.settings import AutoPlay
from game.play.verdicts import Verdicts
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.microsoft import microsoft_sends_up
from game.solver import Verdict

MOST_DEALS = 100  # that a game may take to finish itself: any more would be tedious to watch


def play_what_follows(session: Session, mode: AutoPlay, keeping_to: Verdicts | None = None) -> None:
    """Make the moves that follow the last one by themselves.

    Given the verdicts, cards wait if they would take the player off the winning line that they are being shown.
    """
    if _finish(session):
        return
    ascent = automatic_ascent(session, mode)
    moves, rest_of_line = ascent.made, None
    if moves and keeping_to:
        keeping_to.update(session.steps)
        if line := keeping_to.line(session.cursor):
            rest_of_line = carried(session.game, session.position, line, ascent.position)
            if rest_of_line is None:
                moves = [move for move, _ in takewhile(lambda pair: pair[0] == pair[1], zip(moves, line, strict=False))]
    _play(session, moves)
    if keeping_to and rest_of_line is not None:
        keeping_to.update(session.steps)
        keeping_to.record(session.cursor, Verdict.WON, rest_of_line)
    if moves:
        _finish(session)


def _finish(session: Session) -> bool:
    _play(session, finishing_moves(session.game, session.position) or [])
    return session.won


def _play(session: Session, moves: list[Move]) -> None:
    for move in moves:
        session.play(move, automatic=True, mover=session.step.mover)


def automatic_ascent(session: Session, mode: AutoPlay) -> Ascent:
    """All the cards that would go up by themselves, one after another. The session is not changed."""
    ascent = Ascent(session.game, session.position)
    while move := _next_automatic(ascent, session.taken_back, mode):
        ascent.play(move)
    return ascent


def _next_automatic(ascent: Ascent, taken_back: frozenset[int], mode: AutoPlay) -> Move | None:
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
    if mode == AutoPlay.MICROSOFT and game.id == "freecell":
        return microsoft_sends_up(game, position, position.piles[move.source][-1])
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
