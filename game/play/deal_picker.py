"""Hands out new deals: the shipped ones first, then those that the worker has found."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from game.deals.winnable import Grade, winnable_deals, winning_line
from game.errors import IllegalMove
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


@dataclass(frozen=True)
class Deal:
    number: int
    proved: bool
    grade: Grade | None = None  # only shipped deals have one


@dataclass
class _Known:
    """The deals of one game, with its options."""

    spent: set[int] = field(default_factory=set)  # handed out already
    unsuitable: set[tuple[Game, int]] = field(default_factory=set)  # other options' deals, whose lines fail here
    found: list[int] = field(default_factory=list)
    lines: dict[int, Line] = field(default_factory=dict)


class DealPicker:
    def __init__(self) -> None:
        self._known: defaultdict[Game, _Known] = defaultdict(_Known)
        self._searches_left = 0
        self._search: Search | None = None  # for the game that is short of deals

    def next_deal(self, game: Game, choice: DealChoice, played: set[int]) -> Deal:
        known = self._known[game]
        deal = self._search = None
        if choice != DealChoice.ANY:
            shipped = _unplayed(game, choice, played, known.spent)
            if shipped:
                deal = shipped[0]
            elif not (deal := self._borrowed(game, choice, played)) and known.found:
                deal = Deal(known.found.pop(0), proved=True)
            if len(shipped) <= RESERVE and len(known.found) < RESERVE:
                self._search, self._searches_left = self._new_search(game), MOST_SEARCHES
        deal = deal or Deal(self._fresh_number(game, played), proved=False)
        known.spent.add(deal.number)
        return deal

    def _fresh_number(self, game: Game, played: set[int]) -> int:
        while (number := random.randint(1, HIGHEST_NUMBER)) in played or number in self._known[game].spent:
            pass
        return number

    def next_search(self) -> Search | None:
        return self._search

    def _new_search(self, game: Game) -> Search:
        number = self._fresh_number(game, set())
        take = partial(self._take, game, number)
        # It waits for a full allowance, and so leaves some for the player's next move.
        return Search((game, number), game, game.deal(number), SEARCH_SECONDS, MOST_CREDIT, take)

    def _take(self, game: Game, number: int, answer: Answer, seconds: float) -> None:
        known = self._known[game]
        if answer.moves:
            known.found.append(number)
            known.lines[number] = answer.moves
        self._searches_left -= 1
        if self._search and self._search.game is game:
            enough = self._searches_left <= 0 or len(known.found) >= RESERVE
            self._search = None if enough else self._new_search(game)

    def proof(self, game: Game, start: Position) -> Line | None:
        """A line that wins from a position, if that is a deal for which one is at hand."""
        line = self._known[game].lines.get(start.number) or winning_line(game, start.number)
        return line if line and start.key() == game.deal(start.number).key() else None

    def _borrowed(self, game: Game, choice: DealChoice, played: set[int]) -> Deal | None:
        """A deal shipped for other options, whose line wins with these too. One is tried from each preset."""
        known = self._known[game]
        for lender in _lenders(game):
            deals = _unplayed(lender, choice, played, known.spent)
            if deal := next((deal for deal in deals if (lender, deal.number) not in known.unsuitable), None):
                line = winning_line(lender, deal.number) or ()
                if _wins(game, deal.number, line):
                    known.lines[deal.number] = line
                    return deal
                known.unsuitable.add((lender, deal.number))
        return None


def _unplayed(game: Game, choice: DealChoice, played: set[int], spent: set[int]) -> list[Deal]:
    """In no order, but that those of the grade wanted come first."""
    shipped = winnable_deals(game)
    deals = [Deal(deal.number, True, deal.grade) for deal in shipped if deal.number not in played]
    deals = [deal for deal in deals if deal.number not in spent]
    return sorted(deals, key=lambda deal: (str(deal.grade) != str(choice), random.random()))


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
