"""The statements that make each format of the file out of the one before. docs/saving.md describes the tables."""

APPLICATION_ID = int.from_bytes(b"TRCK", "big")

# The checks keep a garbled row out of a recovered file.
_FORMAT_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL)",
    """CREATE TABLE saves (
        game TEXT NOT NULL UNIQUE,
        options TEXT NOT NULL,
        deal TEXT NOT NULL,
        stamp TEXT NOT NULL,
        cursor INTEGER NOT NULL CHECK (typeof(cursor) = 'integer'),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        scoring TEXT NOT NULL,
        helped INTEGER NOT NULL,
        watched INTEGER NOT NULL,
        daily TEXT,
        taken_back TEXT NOT NULL,
        seconds_before_restart REAL NOT NULL CHECK (seconds_before_restart BETWEEN 0 AND 1e12))""",
    """CREATE TABLE steps (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL CHECK (typeof(move) = 'text'),
        automatic INTEGER NOT NULL,
        UNIQUE (game, number))""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL CHECK (typeof(game) = 'text'),
        options TEXT NOT NULL,
        deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'),
        variant TEXT NOT NULL,
        outcome TEXT NOT NULL CHECK (outcome = 'won' OR outcome = 'lost' OR outcome = 'unfinished'),
        helped INTEGER NOT NULL CHECK (helped = 0 OR helped = 1),
        played_at INTEGER NOT NULL CHECK (played_at BETWEEN 0 AND 3e10),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        scoring TEXT NOT NULL,
        score INTEGER CHECK (score IS NULL OR typeof(score) = 'integer'),
        UNIQUE (game, options, deal))""",
    "CREATE INDEX results_by_table ON results (game, variant, id, outcome, helped, seconds, moves, score)",
    "CREATE INDEX vegas_scores ON results (game, variant, score, scoring) WHERE scoring = 'vegas'",
    "CREATE TABLE lines (result INTEGER PRIMARY KEY, moves TEXT NOT NULL CHECK (typeof(moves) = 'text'))",
    "CREATE TABLE daily_wins (day TEXT NOT NULL UNIQUE CHECK (day IS date(day, '+0 days') AND day >= '0001'))",
)

_SLOTS = (
    """CREATE TABLE saved_games (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        deal TEXT NOT NULL,
        slot TEXT NOT NULL,
        recency INTEGER NOT NULL CHECK (typeof(recency) = 'integer'),
        stamp TEXT NOT NULL,
        cursor INTEGER NOT NULL CHECK (typeof(cursor) = 'integer'),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        seconds_before_restart REAL NOT NULL CHECK (seconds_before_restart BETWEEN 0 AND 1e12),
        scoring TEXT NOT NULL,
        UNIQUE (game, options, deal, slot))""",
    """INSERT INTO saved_games
        SELECT rowid, game, options, deal, 'main', rowid, stamp, cursor, seconds, seconds_before_restart, scoring
        FROM saves""",
    """CREATE TABLE saved_moves (
        save INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL CHECK (typeof(move) = 'text'),
        automatic INTEGER NOT NULL,
        mover TEXT NOT NULL,
        UNIQUE (save, number))""",
    """INSERT INTO saved_moves
        SELECT saves.rowid, number, move, automatic, CASE WHEN watched THEN 'record' ELSE 'player' END
        FROM steps JOIN saves USING (game)""",
)
_HELP = (
    """CREATE TABLE help (
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        deal TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (typeof(kind) = 'text'),
        UNIQUE (game, options, deal, kind))""",
    """INSERT INTO help
        SELECT game, options, deal, 'unnamed' FROM results WHERE helped
        UNION SELECT game, options, deal, 'unnamed' FROM saves WHERE helped
        UNION SELECT game, options, deal, 'record' FROM saves WHERE watched""",
    "ALTER TABLE results ADD COLUMN help TEXT NOT NULL DEFAULT ''",
    "UPDATE results SET help = 'unnamed' WHERE helped",
)
_DAILY_DEALS = (
    """CREATE TABLE daily_deals (
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        deal TEXT NOT NULL,
        day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
        UNIQUE (game, options, deal))""",
    "INSERT OR IGNORE INTO daily_deals SELECT game, options, deal, daily FROM saves WHERE daily NOT NULL",
)
_BETS = (
    """CREATE TABLE bets (
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        deal TEXT NOT NULL,
        variant TEXT NOT NULL,
        amount INTEGER NOT NULL CHECK (typeof(amount) = 'integer'),
        UNIQUE (game, options, deal))""",
    "INSERT OR IGNORE INTO bets SELECT game, options, deal, variant, score FROM results WHERE scoring = 'vegas'",
    "DROP INDEX vegas_scores",
)
_SEALS = (
    """CREATE TABLE seals (
        game TEXT NOT NULL CHECK (typeof(game) = 'text'),
        seal TEXT NOT NULL CHECK (typeof(seal) = 'text'),
        earned_at INTEGER NOT NULL CHECK (earned_at BETWEEN 0 AND 3e10),
        UNIQUE (game, seal))""",
    """CREATE TABLE feat_help (
        game TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (typeof(kind) = 'text'),
        UNIQUE (game, kind))""",
)
_DAYS_AND_PUZZLES = (
    """CREATE TABLE daily_results (
        day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day >= '0001'),
        which TEXT NOT NULL CHECK (which = 'classic' OR which = 'rota' OR which = 'puzzle'),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        helped INTEGER NOT NULL,
        UNIQUE (day, which))""",
    "INSERT OR IGNORE INTO daily_results SELECT day, 'rota', 0, 0, 0 FROM daily_wins",
    """CREATE TABLE puzzles (
        puzzle TEXT NOT NULL UNIQUE,
        tried TEXT NOT NULL CHECK (typeof(tried) = 'text'),
        seconds REAL NOT NULL CHECK (seconds BETWEEN 0 AND 1e12),
        mistakes INTEGER NOT NULL CHECK (typeof(mistakes) = 'integer'),
        hinted INTEGER NOT NULL,
        solved INTEGER NOT NULL CHECK (solved = 0 OR solved = 1))""",
    "DROP TABLE daily_wins",
)
_FORMAT_2 = (
    *_SLOTS,
    *_HELP,
    *_DAILY_DEALS,
    *_BETS,
    *_SEALS,
    *_DAYS_AND_PUZZLES,
    "DROP TABLE steps",
    "DROP TABLE saves",
)

# A file of format N has been through the first N of these. Add to the end, and change none that has shipped.
MIGRATIONS: list[tuple[str, ...]] = [_FORMAT_1, _FORMAT_2]
