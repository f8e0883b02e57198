"""What the scenes use to keep things. Call it from one thread."""

import atexit
import json
from collections import Counter, deque
from collections.abc import Callable
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakKeyDictionary

from game.errors import BadInput
from game.formats.records import Record
from game.messages import Message
from game.moves import parse_move
from game.play.session import MAIN_SLOT, Session
from game.progress.days import DailyResults
from game.progress.feats import FEAT_SLOT, has_done_feat
from game.progress.journey import Journey
from game.progress.puzzles import Puzzle
from game.progress.solving import PuzzleProgress
from game.rules import Game, find_game
from game.storage import days, facts, preferences, saves, seals, statistics
from game.storage.cache import Cache
from game.storage.database import Change, Database
from game.storage.edition import PROGRAM_FILES
from game.storage.error_log import log_error
from game.storage.facts import Identity, identity_of
from game.storage.places import FILE_NAME, cache_folder, data_folder
from game.storage.snapshots import Follower
from game.storage.statistics import Outcome, Result, Statistics, StatisticsKey, statistics_key
from game.storage.waypoints import Waypoints
from game.storage.writer import Writer

if TYPE_CHECKING:  # what no first frame needs is imported when it is used
    from game.progress.achievements import Achievement, Tally
    from game.storage.merging import Merge
    from game.storage.progress import Progress
    from game.storage.rankings import Ranking

T = TypeVar("T")


class Store:
    """Writes happen in the background, and every read sees the writes before it. Trouble becomes a notice."""

    def __init__(self, data_dir: Path | None) -> None:
        self.folder = data_folder(data_dir)
        self.cache = Cache(cache_folder(data_dir), PROGRAM_FILES, self.log_error)
        self._notices: deque[Message] = deque()
        self._database = Database(self.folder / FILE_NAME, self._notices.append)
        self._writer = Writer(self._report_failure, self._report_stall)
        self._followers: WeakKeyDictionary[Session, Follower] = WeakKeyDictionary()
        self._waypoints: WeakKeyDictionary[Session, Waypoints] = WeakKeyDictionary()
        self._held: dict[tuple[str, str], Identity] = {}  # by game and slot, the deal that this window last had there
        self.settings = self._read(preferences.load)
        self._written_settings = preferences.written(self.settings)
        atexit.register(self.close)

    @property
    def saving(self) -> bool:
        return self._database.saving

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once."""
        return [str(self._notices.popleft()) for _ in range(len(self._notices))]

    def save_settings(self) -> None:
        """Write those that have changed, and so leave alone what another window or version has set."""
        written = preferences.written(self.settings)
        if changed := dict(written.items() - self._written_settings.items()):
            self._written_settings = written
            self._write(lambda db: preferences.save(db, changed))

    def save(self, session: Session) -> None:
        """Keep what is now known of a session's deal and, if it has a slot, keep the session and count its result."""
        identity, kinds, day = identity_of(session), frozenset(session.help), session.daily
        snapshot, replaced = None, None
        if session.started and session.slot is not None:
            if session not in self._followers:
                self._followers[session], self._waypoints[session] = Follower(session), Waypoints(self.cache, session)
            self._waypoints[session].follow(session)
            snapshot = self._followers[session].snapshot(session, session.slot)
            replaced = self._held.get((session.game.id, session.slot))
            if snapshot.played_on or replaced is None:
                self._held[session.game.id, session.slot] = identity

        is_feat, feat_done = session.slot == FEAT_SLOT, has_done_feat(session)

        def write(db: Connection) -> None:
            facts.note(db, identity, kinds, day)
            if is_feat:
                seals.note_try(db, identity.game, kinds, feat_done)
            if snapshot:
                saves.save(db, snapshot, replaced)

        if snapshot or kinds or day:
            self._write(write)

    def recall(self, session: Session) -> None:
        """Tell a session what is known of its deal from other tries: its help, and the day whose deal it is."""
        self._read(lambda db: facts.recall(db, session))

    def place_bet(self, session: Session) -> None:
        """Take the price of a deal from the Vegas total, unless it has been paid."""
        identity, variant = identity_of(session), statistics_key(session.game).variant
        price = session.score_at(session.steps[0])
        self._write(lambda db: facts.place_bet(db, identity, variant, price))

    def resume(self, game_id: str, slot: str = MAIN_SLOT) -> Session | None:
        """A slot's unfinished deal, which the first move of another deal will replace."""
        resumed = self._read(lambda db: saves.resume(db, game_id, slot, self._held.get((game_id, slot)), self.cache))
        if resumed is None:
            self._held.pop((game_id, slot), None)
            return None
        session, self._held[game_id, slot] = resumed.session, resumed.identity
        if not resumed.sound:
            self._database.set_aside()
            self._write(lambda db: saves.forget(db, resumed.identity, slot))
            if session:
                self.save(session)
        elif session and resumed.waypoints:
            self._followers[session], self._waypoints[session] = Follower(session, resumed.stamp), resumed.waypoints
        return session

    def in_progress(self, slot: str = MAIN_SLOT) -> list[str]:
        """The ids of the games that have an unfinished deal, the latest first."""
        return self._read(lambda db: saves.in_progress(db, slot))

    def played_deals(self, game: Game) -> set[int]:
        """The deals that have been begun with this game's options."""
        return self._read(lambda db: statistics.played_deals(db, game))

    def daily_wins(self) -> set[date]:
        """The days on which any of the three games was won."""
        return {day for day, _ in self.daily_results()}

    def daily_results(self) -> DailyResults:
        return self._read(days.daily_results)

    def puzzle_progress(self) -> dict[str, PuzzleProgress]:
        """By `Puzzle.id`, for those that have been opened."""
        return self._read(days.puzzle_progress)

    def save_puzzle(self, puzzle: Puzzle, reached: PuzzleProgress, move_count: int) -> None:
        self._write(lambda db: days.save_puzzle(db, puzzle, reached, move_count))

    def journey(self) -> Journey:
        return self._read(lambda db: seals.journey(db, self.settings.lessons_finished))

    def forget_feat_try(self, game_id: str) -> None:
        """Drop the moves and the help of the try at a game's feat."""
        self._write(lambda db: seals.forget_try(db, game_id))

    def result_of(self, session: Session) -> Result | None:
        """What is recorded of this session's deal, by this try at it or an earlier one."""
        return self._read(lambda db: statistics.result_of(db, identity_of(session)))

    def is_undecided(self, session: Session) -> bool:
        """Whether this session's deal has been counted as played, and would be lost if it were given up."""
        result = self.result_of(session)
        return result is not None and result.outcome is Outcome.UNFINISHED

    def has_played(self, session: Session) -> bool:
        """Whether a session's moves are the first of those that are recorded of its deal."""
        line = self._read(lambda db: saves.line_of(db, identity_of(session)))
        return line.split()[: session.cursor] == [str(move) for move in session.moves]

    def vegas_total(self, apart_from: Session | None = None) -> int:
        """The sum of the Vegas bets, an unfinished deal's included as it was last saved."""
        own = self._read(lambda db: facts.bet(db, identity_of(apart_from))) if apart_from else 0
        return self._read(statistics.vegas_total) - own

    def tables(self) -> list[StatisticsKey]:
        """The keys that have results, by title."""
        return self._read(statistics.tables)

    def statistics(self, key: StatisticsKey | None) -> Statistics:
        """The figures for a key, or for all games together."""
        return self._read(lambda db: statistics.statistics(db, key))

    def history(self, key: StatisticsKey | None, limit: int, offset: int = 0) -> list[Result]:
        """One result for each deal played, unfinished ones too, the latest first."""
        return self._read(lambda db: statistics.history(db, key, limit, offset))

    def every_table(self) -> dict[StatisticsKey, Statistics]:
        from game.storage import rankings

        return self._read(rankings.every_table)

    def best_results(self, key: StatisticsKey, ranking: "Ranking") -> list[Result]:
        from game.storage import rankings

        return self._read(lambda db: rankings.best_results(db, key, ranking))

    def daily_counts(self, first: date) -> Counter[tuple[date, Outcome, bool]]:
        from game.storage import rankings

        return self._read(lambda db: rankings.daily_counts(db, first))

    def tally(self) -> "Tally":
        """All that achievements are worked out from."""
        from game.storage import rankings

        return self._read(lambda db: rankings.tally(db, self.settings.lessons_finished))

    def take_new_achievements(self) -> list["Achievement"]:
        """Those that are earned and have not been named to the player yet. Each is given once."""
        from game.progress.achievements import earned

        now, named = earned(self.tally()), self.settings.achievements_named
        self.settings.achievements_named = [achievement.id for achievement in now]
        self.save_settings()
        return [achievement for achievement in now if achievement.id not in named]

    def saved_deals(self) -> set[Identity]:
        """The deals that wait in the games' main slots."""
        return self._read(lambda db: saves.deals_in(db, MAIN_SLOT))

    def prefer(self, identity: Identity) -> None:
        """Have `resume` give this deal, where a game has more than one unfinished."""
        self._held[identity.game, MAIN_SLOT] = identity

    def record(self, result: Result) -> Record:
        """A past game with its moves. Raises BadInput if this version cannot read it."""
        line = self._read(lambda db: saves.line_of(db, result.identity))
        try:
            game = find_game(result.key.game_id, json.loads(result.options))
            return Record(game, result.deal, tuple(map(parse_move, line.split())))
        except (ValueError, AttributeError) as error:
            raise BadInput(Message("this game cannot be opened: {cause}", cause=error)) from None

    def export_csv(self, path: Path) -> None:
        """Write every result, the earliest first, or raise BadInput."""
        from game.storage import spreadsheet

        spreadsheet.export(reversed(self._read(lambda db: statistics.history(db, None))), path)

    def export_progress(self, path: Path) -> None:
        """Write the whole file, or raise BadInput."""
        from game.storage import progress, transfer

        self.save_settings()
        transfer.export(self._read(progress.read), path)

    def import_progress(self, theirs: "Progress") -> "Merge":
        """Merge in one transaction, or raise BadInput and change nothing. No table may be open meanwhile."""
        from game.storage import progress, transfer

        self.save_settings()
        self._writer.wait()
        merges: list[Merge] = []
        self._database.write(lambda db: merges.append(transfer.import_into(db, theirs, self.folder)))
        stored = self._read(preferences.load)
        for name in progress.CARRIED_SETTINGS:
            setattr(self.settings, name, getattr(stored, name))
        self._written_settings = preferences.written(self.settings)
        return merges[-1]

    def reset_statistics(self, key: StatisticsKey | None) -> None:
        """Forget a key's results, or all results and daily wins. Unfinished deals and seals stay."""
        self._write(seals.keep_win_seals)
        self._write(lambda db: statistics.reset(db, key))

    def log_error(self, error: BaseException) -> Path | None:
        return log_error(self.folder, error)

    def close(self) -> None:
        """Finish writing. It happens at exit in any case."""
        atexit.unregister(self.close)
        self._writer.wait()
        self._database.close()
        self.cache.finish_writing()

    def _read(self, query: Callable[[Connection], T]) -> T:
        self._writer.wait()
        return self._database.read(query)

    def _write(self, change: Change) -> None:
        self._writer.keep_pace()
        self._writer.submit(lambda: self._database.write(change))

    def _report_failure(self, error: Exception) -> None:
        self.log_error(error)
        self._notices.append(Message("Something went wrong while saving, so the last change may not have been kept."))

    def _report_stall(self) -> None:
        self._notices.append(Message("The disk is not answering. Your moves will be saved as soon as it does."))
