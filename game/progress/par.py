"""Par: what the Moves counter shows after the solver's line, with the safe cards going up by themselves."""

from game.play.automatic import play_what_follows
from game.play.session import Session
from game.play.settings import AutoPlay
from game.play.verdicts import Line, Verdicts
from game.position import Position
from game.rules import Game
from game.solver import Verdict


def par(game: Game, start: Position, line: Line) -> int:
    """The line is played as at the table, so a player can make this figure. It may not be the least."""
    session = Session(game, start.number, start=start)
    verdicts = Verdicts(game, session.step)
    verdicts.record(0, Verdict.WON, line)
    while rest := verdicts.line(session.cursor):
        session.play(rest[0])
        play_what_follows(session, AutoPlay.SAFE, verdicts)
        verdicts.update(session.steps)
    return session.step.move_count
