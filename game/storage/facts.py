"""What holds for a deal however often it is tried: its help, the day whose deal it is, and the bet on it."""

import json
from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.formats.records import Record, read_record, write_record
from game.play.recording import record_of
from game.play.session import Help, Session
from game.progress.feats import FEAT_SLOT
from game.rules import Game, find_game
from game.storage.schema import Damaged

SAME_DEAL = "game = ? AND options = ? AND deal = ?"


class Identity(NamedTuple):
    """What makes it the same deal, as it is stored."""

    game: str
    options: str
    deal: str


def options_text(game: Game) -> str:
    return json.dumps(game.options, sort_keys=True)


def identity_of(session: Session) -> Identity:
    """A layout of the player's own has no number to go by, so its record stands there."""
    deal = write_record(record_of(session, with_moves=False)) if session.layout else str(session.number)
    return Identity(session.game.id, options_text(session.game), deal)


def first_record(identity: Identity) -> Record:
    """The deal or layout that an identity names, with no moves."""
    if identity.deal.startswith("{"):
        return read_record(identity.deal)
    return Record(find_game(identity.game, json.loads(identity.options)), int(identity.deal))


def help_named(kind: object) -> Help:
    """A kind that only a later version knows is help all the same."""
    return next((known for known in Help if known == kind), Help.UNNAMED)


def note(db: Connection, identity: Identity, kinds: Iterable[Help], day: date | None) -> None:
    db.executemany("INSERT OR IGNORE INTO help VALUES (?, ?, ?, ?)", [(*identity, kind.value) for kind in kinds])
    if day:
        db.execute("REPLACE INTO daily_deals VALUES (?, ?, ?, ?)", (*identity, day.isoformat()))


def help_with(db: Connection, identity: Identity) -> set[Help]:
    return {help_named(kind) for (kind,) in db.execute(f"SELECT kind FROM help WHERE {SAME_DEAL}", identity)}


def recall(db: Connection, session: Session) -> None:
    identity = identity_of(session)
    if session.slot == FEAT_SLOT:  # a feat has only the one deal, so help spoils no more than the try
        kinds = db.execute("SELECT kind FROM feat_help WHERE game = ?", (identity.game,))
        session.help |= {help_named(kind) for (kind,) in kinds}
    else:
        session.help |= help_with(db, identity)
    session.daily = session.daily or day_of(db, identity)


def day_of(db: Connection, identity: Identity) -> date | None:
    row = db.execute(f"SELECT day FROM daily_deals WHERE {SAME_DEAL}", identity).fetchone()
    try:
        return date.fromisoformat(row[0]) if row else None
    except (ValueError, TypeError) as error:
        raise Damaged from error


def place_bet(db: Connection, identity: Identity, variant: str, price: int | None) -> None:
    db.execute("INSERT OR IGNORE INTO bets VALUES (?, ?, ?, ?, ?)", (*identity, variant, price))


def update_bet(db: Connection, identity: Identity, variant: str, amount: int | None) -> None:
    db.execute("REPLACE INTO bets VALUES (?, ?, ?, ?, ?)", (*identity, variant, amount))


def raise_bet(db: Connection, identity: Identity, amount: int | None) -> None:
    """A later try at a deal can only do better."""
    db.execute(f"UPDATE bets SET amount = max(amount, ?) WHERE {SAME_DEAL}", (amount, *identity))


def bet(db: Connection, identity: Identity) -> int:
    return int(db.execute(f"SELECT total(amount) FROM bets WHERE {SAME_DEAL}", identity).fetchone()[0])
