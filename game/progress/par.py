"""Par: how many moves the solver's line takes."""

from collections.abc import Iterable

from game.moves import Move
from game.play.automatic import play_what_follows
from game.play.session import Session
from game.play.settings import AutoPlay
from game.play.verdicts import Line, Verdicts
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role
from game.solver import Verdict


def moves_in_play(game: Game, moves: Iterable[Move]) -> int:
    """All but those to a foundation, which a right-click or a setting can make for nothing."""
    return sum(move.target not in game.names(Role.FOUNDATION) for move in moves)


def par(game: Game, start: Position, line: Line) -> int:
    """What Moves shows after the line, with the safe cards going up by themselves. It may not be the least."""
    session = Session(game, start.number, start=start)
    verdicts = Verdicts(game, session.step)
    verdicts.record(0, Verdict.WON, line)
    while rest := verdicts.line(session.cursor):
        session.play(rest[0])
        play_what_follows(session, AutoPlay.SAFE, verdicts)
        verdicts.update(session.steps)
    return session.step.move_count
