"""Between a session and its record."""

from game.errors import at_move
from game.formats.records import Record
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.step import Mover


def session_of(record: Record, scoring: Scoring = Scoring.STANDARD, mover: Mover = Mover.RECORD) -> Session:
    """A session at the record's last move, with all its moves to undo. An illegal move raises IllegalMove."""
    session = Session(record.game, record.deal, scoring, record.first_position)
    session.layout = record.start and session.position
    for number, move in enumerate(record.moves, 1):
        with at_move(number, move):
            session.play(move, mover=mover)
    return session


def record_of(session: Session, with_moves: bool = True) -> Record:
    return Record(session.game, session.number, session.moves if with_moves else (), session.layout)
