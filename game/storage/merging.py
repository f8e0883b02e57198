"""Two computers' progress made into one. Whichever is merged into the other, the same things are kept."""

import heapq
from collections import Counter
from dataclasses import dataclass
from operator import attrgetter

from game.progress.feats import FEAT_SLOT
from game.storage.facts import Identity
from game.storage.progress import FACT_TABLES, FactTable, PlayedDeal, Progress, Row, SavedGame
from game.storage.statistics import Outcome


@dataclass(frozen=True)
class Merge:
    progress: Progress
    changed: bool
    new_results: int
    replaced_results: int  # of deals that were played on both computers, and went better on the other
    new_saved_games: int
    set_aside: list[SavedGame]  # a deal went two ways, and these are the ways that its slot has no room for
    waiting: list[SavedGame]  # new here, and behind another deal in their slot


def merge(ours: Progress, theirs: Progress) -> Merge:
    results = _merged_results(ours.results, theirs.results)
    finished = {result.identity: result.line for result in results if result.outcome != Outcome.UNFINISHED}
    saved, set_aside = _merged_saved_games(_still_open(ours, finished), _still_open(theirs, finished))
    rows = {name: own + theirs.facts[name] for name, own in ours.facts.items()}
    rows["feat_help"] = _feat_help(ours, saved) + _feat_help(theirs, saved)
    merged = Progress(
        results,
        saved,
        {table.name: _merged_facts(table, rows[table.name]) for table in FACT_TABLES},
        {name: list(dict.fromkeys(own + theirs.settings[name])) for name, own in ours.settings.items()},
    )
    new_results, arrived = len(results) - len(ours.results), set(saved) - set(ours.saved_games)
    in_slot = Counter((each.game, each.slot) for each in saved)
    had = {each[:4] for each in ours.saved_games}
    return Merge(
        merged,
        changed=merged != ours,
        new_results=new_results,
        replaced_results=len(set(results) - set(ours.results)) - new_results,
        new_saved_games=len(arrived),
        set_aside=set_aside,
        waiting=[each for each in saved if each[:4] not in had and in_slot[each.game, each.slot] > 1],
    )


def _merged_results(ours: list[PlayedDeal], theirs: list[PlayedDeal]) -> list[PlayedDeal]:
    """Each side keeps its own order, and so its streaks, even if its clock was once put back."""
    own = {result.identity: result for result in ours}
    taken = [each for each in theirs if each.identity not in own or _merit(each) > _merit(own[each.identity])]
    outdone = {result.identity for result in taken}
    kept = [result for result in ours if result.identity not in outdone]
    return list(heapq.merge(kept, taken, key=attrgetter("played_at")))


def _merit(result: PlayedDeal) -> tuple[object, ...]:
    """A deal has one result: a win without help before one with, and the quicker of two; failing a win, the later."""
    if result.outcome == Outcome.WON:
        return True, not result.help, -result.seconds, -result.moves, -result.played_at, repr(result)
    return False, result.played_at, result.outcome == Outcome.LOST, result.seconds, repr(result)


def _still_open(side: Progress, finished: dict[Identity, str | None]) -> list[SavedGame]:
    """One side's saved games, less those that the other side has played on to their end."""
    undecided = {result.identity for result in side.results if result.outcome == Outcome.UNFINISHED}

    def is_over(saved: SavedGame) -> bool:
        line = finished.get(saved.identity)
        if line is None or saved.identity not in undecided or not saved.cursor:
            return False
        return _begins(line.split(), saved.moves[: saved.cursor])

    return [saved for saved in side.saved_games if not is_over(saved)]


def _merged_saved_games(ours: list[SavedGame], theirs: list[SavedGame]) -> tuple[list[SavedGame], list[SavedGame]]:
    """Ours stay the latest, so that Continue means what it did."""
    kept, arrived, set_aside = {saved[:4]: saved for saved in ours}, [], []
    for saved in theirs:
        if (own := kept.get(saved[:4])) is None:
            arrived.append(saved)
            continue
        shorter, longer = sorted((own, saved), key=lambda each: (len(each.steps), _time_spent(each), each))
        if _begins(longer.moves, shorter.moves):
            kept[saved[:4]] = longer
        else:
            other, kept[saved[:4]] = sorted((own, saved), key=lambda each: (_time_spent(each), each))
            set_aside.append(other)
    return [*arrived, *kept.values()], set_aside


def _time_spent(saved: SavedGame) -> float:
    return saved.seconds + saved.seconds_before_restart


def _begins(moves: list[str], opening: list[str]) -> bool:
    return moves[: len(opening)] == opening


def _merged_facts(table: FactTable, rows: list[Row]) -> list[Row]:
    key = len(table.key)
    best_last = sorted(rows, key=lambda row: (row[:key], table.merit(*row[key:]), row))
    return list({row[:key]: row for row in best_last}.values())


def _feat_help(side: Progress, kept: list[SavedGame]) -> list[Row]:
    """Help with a feat spoils only the try that had it, so it goes when that try does."""

    def tries(saved_games: list[SavedGame], game_id: str) -> set[SavedGame]:
        return {saved for saved in saved_games if (saved.game, saved.slot) == (game_id, FEAT_SLOT)}

    return [row for row in side.facts["feat_help"] if tries(side.saved_games, row[0]) == tries(kept, row[0])]
