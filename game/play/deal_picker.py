"""Hands out new deals: the shipped ones first, then those that the worker has found."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from game.advice.task_fields import grading_task, read_graded
from game.deals.daily import daily_line
from game.deals.winnable import Grade, shipped_proof, winnable_deals, winning_line
from game.errors import IllegalMove
from game.frozen import frozen
from game.play.scheduler import MOST_CREDIT, Search
from game.play.settings import DealChoice
from game.play.verdicts import Line
from game.position import Position
from game.rules import Game
from game.solver.worker import Answer

RESERVE = 3  # proved deals to have in hand
MOST_SEARCHES = 12  # for each deal handed out, so that the worker rests even where wins are rare
SEARCH_SECONDS = 3.0
HIGHEST_NUMBER = 999_999_999  # short enough to read out

_PREFERENCES: dict[DealChoice, tuple[set[Grade | None], ...]] = {  # the grades wanted, then the next best
    DealChoice.EASY_OR_MEDIUM: ({Grade.EASY, Grade.MEDIUM}, {None}),
    DealChoice.EASY: ({Grade.EASY}, {Grade.MEDIUM}, {None}),
    DealChoice.MEDIUM: ({Grade.MEDIUM}, {Grade.EASY}, {None}),
    DealChoice.HARD: ({Grade.HARD}, {None}, {Grade.MEDIUM}),
}
_GRADED_BY_PLAYING = (DealChoice.EASY_OR_MEDIUM, DealChoice.EASY, DealChoice.MEDIUM)


@frozen
class Deal:
    number: int
    proved: bool
    grade: Grade | None = None


@dataclass(eq=False, repr=False)
class _Known:
    """The deals of one game, with its options."""

    spent: set[int] = field(default_factory=set)  # handed out already
    unsuitable: set[tuple[Game, int]] = field(default_factory=set)  # other options' deals, whose lines fail here
    found: list[Deal] = field(default_factory=list)
    lines: dict[int, Line] = field(default_factory=dict)


class DealPicker:
    def __init__(self) -> None:
        self._known: defaultdict[Game, _Known] = defaultdict(_Known)
        self._searches_left = 0
        self._choice = DealChoice.ANY  # at the latest deal
        self._shipped_left: list[Deal] = []
        self._search: Search | None = None  # for the game that is short of deals

    def next_deal(self, game: Game, choice: DealChoice, played: set[int], reserved: Iterable[int] = ()) -> Deal:
        self._known[game].spent.update(reserved)
        """Of the grade that is wanted, or else the nearest. With the default choice, a first deal is easy."""
        known = self._known[game]
        deal = self._search = None
        if choice != DealChoice.ANY:
            wanted = DealChoice.EASY if choice == DealChoice.EASY_OR_MEDIUM and not played else choice
            in_hand = _in_order([*_unplayed(game, played, known.spent), *known.found], wanted)
            deal = in_hand[0] if in_hand else self._borrowed(game, wanted, played)
            if deal in known.found:
                known.found.remove(deal)
            self._choice, self._shipped_left = choice, [each for each in in_hand[1:] if each not in known.found]
            self._searches_left = MOST_SEARCHES
            self._search = self._new_search(game)
        deal = deal or Deal(self._fresh_number(game, played), proved=False)
        known.spent.add(deal.number)
        return deal

    def _fresh_number(self, game: Game, played: set[int]) -> int:
        while (number := random.randint(1, HIGHEST_NUMBER)) in played or number in self._known[game].spent:
            pass
        return number

    def next_search(self) -> Search | None:
        return self._search

    def _new_search(self, game: Game) -> Search | None:
        """The solver proves a deal, if any will do. One that must be easy or medium is played out fairly."""
        in_hand = [*self._shipped_left, *self._known[game].found]
        is_short = len(in_hand) < RESERVE
        lacks_grade = sum(suits(deal, self._choice) for deal in in_hand) < RESERVE and self._can_grade(game)
        if self._searches_left <= 0 or not (is_short or lacks_grade):
            return None
        task = grading_task() if lacks_grade and not (is_short and self._searches_left % 2 == 0) else None
        number = self._fresh_number(game, set())
        take = partial(self._take, game, number)
        # It waits for a full allowance, and so leaves some for the player's next move.
        return Search((game, number), game, game.deal(number), SEARCH_SECONDS, MOST_CREDIT, take, task=task)

    def _can_grade(self, game: Game) -> bool:
        from game.advice.grading import is_open

        return self._choice in _GRADED_BY_PLAYING and not is_open(game)

    def _take(self, game: Game, number: int, answer: Answer, seconds: float) -> None:
        known = self._known[game]
        grade, line = read_graded(answer.report) if answer.report else (None, answer.moves)
        if line:
            known.found.append(Deal(number, True, grade))
            known.lines[number] = line
        self._searches_left -= 1
        if self._search and self._search.game is game:
            self._search = self._new_search(game)

    def proof(self, game: Game, start: Position) -> Line | None:
        """A line that wins from a position, if that is a deal for which one is at hand."""
        line = self._known[game].lines.get(start.number) or daily_line(game, start.number)
        return line if line and start == game.deal(start.number) else shipped_proof(game, start)

    def _borrowed(self, game: Game, choice: DealChoice, played: set[int]) -> Deal | None:
        """A deal shipped for other options, whose line wins with these too. One is tried from each preset."""
        known = self._known[game]
        for lender in _lenders(game):
            deals = _in_order(_unplayed(lender, played, known.spent), choice)
            if deal := next((deal for deal in deals if (lender, deal.number) not in known.unsuitable), None):
                line = winning_line(lender, deal.number) or ()
                if _wins(game, deal.number, line):
                    known.lines[deal.number] = line
                    return Deal(deal.number, True)  # its grade is for the other options
                known.unsuitable.add((lender, deal.number))
        return None


def suits(deal: Deal, choice: DealChoice) -> bool:
    return choice not in _PREFERENCES or deal.grade in _PREFERENCES[choice][0]


def _unplayed(game: Game, played: set[int], spent: set[int]) -> list[Deal]:
    shipped = (deal for deal in winnable_deals(game) if deal.number not in played and deal.number not in spent)
    return [Deal(deal.number, True, deal.grade) for deal in shipped]


def _in_order(deals: list[Deal], choice: DealChoice) -> list[Deal]:
    """The nearest to the grade that is wanted first, and otherwise at random."""
    tiers = _PREFERENCES.get(choice, ())
    return sorted(deals, key=lambda deal: ([deal.grade not in tier for tier in tiers], random.random()))


def _lenders(game: Game) -> list[Game]:
    """The likeliest first."""
    presets = [preset.options for preset in game.presets] or [{}]
    presets.sort(key=lambda options: len(options.items() ^ game.options.items()))
    lenders = (game.with_options(options) for options in presets if options != game.options)
    return [lender for lender in lenders if lender.pack == game.pack]


def _wins(game: Game, number: int, line: Line) -> bool:
    position = game.deal(number)
    try:
        for move in line:
            position = game.play(position, move)
    except IllegalMove:
        return False
    return game.is_won(position)
