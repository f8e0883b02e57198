"""Finds the positions that the lessons are taught on, and stores them in assets/lessons.

    python build/find_lessons.py [GAME ...] [--afresh]

Examples that are stored and still show their topic are kept, so it can be stopped and run again, and after a change
to one topic it looks only for that one. With --afresh it keeps none.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from lesson_endings import Walk, best_ending, wins

from game.analysis.choices import best_move
from game.deals.winnable import winnable_deals, winning_line
from game.errors import BadInput
from game.lessons.examples import ENDING, Example, has_lesson, read_examples, search_id, write_examples
from game.lessons.syllabus import MOST_ACTIONS, actions_in, syllabus
from game.lessons.topics import Sight, Topic
from game.lessons.tour import tour
from game.lessons.trial import Trial, trials
from game.position import Position
from game.rules import GAMES, Game, find_game
from game.rules.parts.piles import Role
from game.rules.parts.rows import FreeCell
from game.solver import Verdict, solve

DEALS_WALKED = 40
OPENINGS_TRIED = 3000
CANDIDATES = 16  # that are compared for each step
POSITIONS_LEFT_AT = 2500  # in which moves off the winning lines are tried
SOLVER_TRIES, SOLVER_POSITIONS = 12, 60_000


class Finder:
    def __init__(self, game: Game) -> None:
        self.game, self.subjects = game, syllabus(game)

    @cached_property
    def walks(self) -> list[Walk]:
        """The shipped wins, the shortest first."""
        lines = {deal.number: winning_line(self.game, deal.number) or () for deal in winnable_deals(self.game)}
        if not lines:
            raise SystemExit(f"{self.game.name} has no shipped deals: run build/find_deals.py first")
        shortest = sorted(lines, key=lambda number: len(lines[number]))[:DEALS_WALKED]
        return [Walk(self.game, number, lines[number]) for number in shortest]

    def along_the_wins(self) -> Iterator[Trial]:
        """Early moves first, since those are what a newcomer will meet first."""
        for place in range(max(len(walk.line) for walk in self.walks)):
            yield from (walk.trial(place) for walk in self.walks if place < len(walk.line))

    @cached_property
    def opening(self) -> Position:
        """A deal that shows the whole tour, so that the cards need not change during it; or else the first."""
        sights, deals = list(tour(self.game)), map(self.game.deal, range(1, OPENINGS_TRIED))
        showing = islice((deal for deal in deals if all(sight.marks(deal) for sight in sights)), 5)
        return min(showing, key=lambda deal: _longest_row(self.game, deal), default=self.game.deal(1))

    def sight(self, sight: Sight) -> Example:
        if sight.marks(self.opening):
            return Example(self.opening)
        for trial in self.along_the_wins():
            if sight.marks(trial.before):
                return Example(trial.before)
        raise SystemExit(f"no position of {self.game.name} shows {sight.id}")

    def exercise(self, topic: Topic, pointed_out: Example | None) -> Example:
        """The move to point out; or, given that, one for the player to find."""

        def shows(trial: Trial) -> bool:
            if pointed_out is None:
                return topic.is_introduced_by(trial)
            return topic.is_shown_by(trial) and not _is_much_like(trial, pointed_out)

        def shows_clearly(trial: Trial) -> bool:
            return shows(trial) and bool(topic.clearest(trial))

        if pointed_out and (sequel := self._sequel(topic, pointed_out)):
            return Example(sequel.before, (sequel.move,))

        def with_cells_to_spare(share: float) -> list[Trial]:
            """Solvers fill their cells, and a lesson should set a better example."""
            cells = self.game.names(Role.CELL) if self.game.find(FreeCell) else ()
            most = _filled(self.opening, cells) + share * len(cells)
            early = (trial for trial in self.along_the_wins() if not cells or _is_early(trial))
            tidy = (trial for trial in early if _filled(trial.before, cells) <= most)
            return list(islice(filter(shows_clearly, tidy), CANDIDATES))

        found = (
            next(filter(None, map(with_cells_to_spare, (0, 0.5, 1) if self.game.find(FreeCell) else (1,))), None)
            or self._proved(filter(shows_clearly, self._off_the_lines()))
            or list(islice(filter(shows, self.along_the_wins()), CANDIDATES))
            or self._proved(filter(shows, self._off_the_lines()))
        )
        if not found:
            raise SystemExit(f"no move of {self.game.name} shows {topic.id}")
        best = min(found, key=lambda trial: self._faults(topic, trial, pointed_out is None))
        return Example(best.before, (best.move,))

    def _sequel(self, topic: Topic, pointed_out: Example) -> Trial | None:
        """After a deal that was pointed out, the play of the card that it turned."""
        deal = Trial(self.game, pointed_out.position, pointed_out.moves[0])
        plays = deal.sequels if deal.deals else []
        return next((each for each in plays if topic.is_shown_by(each) and topic.clearest(each)), None)

    def _off_the_lines(self) -> Iterator[Trial]:
        for trial in islice(self.along_the_wins(), POSITIONS_LEFT_AT):
            yield from trial.others

    def _proved(self, candidates: Iterator[Trial]) -> list[Trial]:
        """Those after which the solver still wins."""
        tried = islice(candidates, SOLVER_TRIES)
        won = (
            each for each in tried if solve(self.game, each.after, positions=SOLVER_POSITIONS).verdict is Verdict.WON
        )
        return list(islice(won, 3))

    def _faults(self, topic: Topic, trial: Trial, is_pointed_out: bool) -> tuple[int, ...]:
        """What would muddle a newcomer, the worst first."""
        game, rivals = self.game, [other for other in trial.others if other.source is not Role.FOUNDATION]
        later = [each for each in self.subjects[self.subjects.index(topic) + 1 :] if isinstance(each, Topic)]
        answers = {other.cards for other in (trial, *rivals) if topic.is_shown_by(other)}
        is_chosen_by_click = (
            trial.deals or best_move(game, trial.before, trial.move.source, trial.move.count) == trial.move
        )
        passed_over = sum(other.target is Role.FOUNDATION and not topic.is_shown_by(other) for other in rivals)
        return (
            not (is_chosen_by_click or game.pairing),
            trial.source in (Role.WASTE, Role.RESERVE) and any(each.is_shown_by(trial) for each in later),
            min(passed_over, 2),
            0 if is_pointed_out else abs(len(answers) - 2),
            _longest_row(game, trial.before) // 10,
        )

    def examples(self, stored: Mapping[str, Example]) -> dict[str, Example]:
        found: dict[str, Example] = {}
        for subject in self.subjects:
            kept = stored.get(subject.id)
            if isinstance(subject, Sight):
                found[subject.id] = kept if kept and subject.marks(kept.position) else self.sight(subject)
                continue
            if not (kept and (trial := self._trial(kept)) and subject.is_introduced_by(trial)):
                kept = self.exercise(subject, None)
            found[subject.id] = shown = kept
            if subject.task:
                kept = stored.get(search_id(subject.id))
                if not (kept and (trial := self._trial(kept)) and subject.is_shown_by(trial)):
                    kept = self.exercise(subject, shown)
                found[search_id(subject.id)] = kept
        room, kept = MOST_ACTIONS - actions_in(self.subjects), stored.get(ENDING)
        if not (kept and len(kept.moves) <= room and wins(self.game, kept)):
            kept = best_ending(self.game, self.walks, room)
        return found | {ENDING: kept}

    def _trial(self, example: Example) -> Trial | None:
        return next((each for each in trials(self.game, example.position) if (each.move,) == example.moves), None)


def _is_early(trial: Trial) -> bool:
    done, total = trial.game.progress(trial.before)
    return done < total / 2


def _filled(position: Position, names: tuple[str, ...]) -> int:
    return sum(bool(position.piles[name]) for name in names)


def _longest_row(game: Game, position: Position) -> int:
    return max((len(position.piles[name]) for name in game.names(Role.ROW)), default=0)


def _is_much_like(trial: Trial, shown: Example) -> bool:
    """In the same position, or with the same card."""
    (move,) = shown.moves
    same_card = (
        bool(move.count and trial.cards) and shown.position.piles[move.source][-move.count].face == trial.card.face
    )
    return same_card or trial.before.piles == shown.position.piles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--afresh", action="store_true")
    arguments = parser.parse_args()
    try:
        games = [find_game(name) for name in arguments.games] or GAMES
    except BadInput as error:
        parser.error(str(error))
    for game in games:
        start, stored = time.process_time(), dict[str, Example]()
        if has_lesson(game) and not arguments.afresh:
            with suppress(BadInput):  # the game's piles have changed
                stored = dict(read_examples(game))
        examples = Finder(game).examples(stored)
        if examples != stored:
            write_examples(game, examples)
        new = sum(stored.get(step) != example for step, example in examples.items())
        print(f"{game.id}: {len(examples)} steps, {new} new, {time.process_time() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main()
