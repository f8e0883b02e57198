"""The results of the daily games, and how far each puzzle has come."""

from datetime import date
from sqlite3 import Connection

from game.deals.daily import DailyKind
from game.progress.days import DailyResult, DailyResults
from game.progress.puzzles import Puzzle
from game.progress.solving import PuzzleProgress
from game.storage.schema import Damaged


def win_day(db: Connection, day: date, kind: DailyKind, result: DailyResult) -> None:
    row = day.isoformat(), kind.value, result.seconds, result.moves, result.helped
    db.execute("INSERT OR IGNORE INTO daily_results VALUES (?, ?, ?, ?, ?)", row)


def daily_results(db: Connection) -> DailyResults:
    try:
        return {
            (date.fromisoformat(day), DailyKind(kind)): DailyResult(float(seconds), int(moves), bool(helped))
            for day, kind, seconds, moves, helped in db.execute("SELECT * FROM daily_results").fetchall()
        }
    except (ValueError, TypeError) as error:
        raise Damaged from error


def save_puzzle(db: Connection, puzzle: Puzzle, progress: PuzzleProgress, move_count: int) -> None:
    """Once it is solved only its moves change, whatever another window may think."""
    db.execute("INSERT OR IGNORE INTO puzzles VALUES (?, '', 0, 0, 0, 0)", (puzzle.id,))
    db.execute("UPDATE puzzles SET tried = ? WHERE puzzle = ?", (progress.moves, puzzle.id))
    db.execute(
        """UPDATE puzzles SET seconds = ?, mistakes = max(mistakes, ?), hinted = max(hinted, ?), solved = ?
        WHERE puzzle = ? AND NOT solved""",
        (progress.seconds, progress.mistakes, progress.hinted, progress.solved, puzzle.id),
    )
    if progress.solved and puzzle.day:
        win_day(db, puzzle.day, DailyKind.PUZZLE, DailyResult(progress.seconds, move_count, progress.hinted))


def puzzle_progress(db: Connection) -> dict[str, PuzzleProgress]:
    try:
        return {
            str(puzzle): PuzzleProgress(str(moves), float(seconds), int(mistakes), bool(hinted), bool(solved))
            for puzzle, moves, seconds, mistakes, hinted, solved in db.execute("SELECT * FROM puzzles").fetchall()
        }
    except (ValueError, TypeError) as error:
        raise Damaged from error
