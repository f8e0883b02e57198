"""Hands out new deals: the shipped ones first, then those that the worker has found."""

import random
from collections import defaultdict
from dataclasses import dataclass, field

from game.deals.winnable import Grade, winnable_deals, winning_line
from game.errors import IllegalMove
from game.play.settings import DealChoice
from game.play.verdicts import Line
from game.rules import Game

RESERVE = 3  # proved deals to have in hand
MOST_SEARCHES = 12  # for each deal handed out, so that the worker rests even where wins are rare
HIGHEST_NUMBER = 999_999_999  # short enough to read out


@dataclass(frozen=True)
class Deal:
    number: int
    proved: bool
    grade: Grade | None = None  # only shipped deals have one


@dataclass
class _Shelf:
    """The deals of one game, with its options."""

    spent: set[int] = field(default_factory=set)  # handed out already
    unsuitable: set[tuple[Game, int]] = field(default_factory=set)  # other options' deals, whose lines fail here
    found: list[int] = field(default_factory=list)
    lines: dict[int, Line] = field(default_factory=dict)


class Supply:
    def __init__(self) -> None:
        self._shelves: defaultdict[Game, _Shelf] = defaultdict(_Shelf)
        self._searches_left = 0
        self.wanted: Game | None = None  # the game that is short of deals

    def next_deal(self, game: Game, choice: DealChoice, played: set[int]) -> Deal:
        shelf = self._shelves[game]
        deal, self.wanted = None, None
        if choice != DealChoice.ANY:
            shipped = _unplayed(game, choice, played, shelf.spent)
            if shipped:
                deal = shipped[0]
            elif not (deal := self._borrowed(game, choice, played)) and shelf.found:
                deal = Deal(shelf.found.pop(0), proved=True)
            if len(shipped) <= RESERVE and len(shelf.found) < RESERVE:
                self.wanted, self._searches_left = game, MOST_SEARCHES
        deal = deal or Deal(self.fresh_number(game, played), proved=False)
        shelf.spent.add(deal.number)
        return deal

    def fresh_number(self, game: Game, played: set[int]) -> int:
        while (number := random.randint(1, HIGHEST_NUMBER)) in played or number in self._shelves[game].spent:
            pass
        return number

    def take_in(self, game: Game, number: int, line: Line) -> None:
        """The end of a search for a new deal. The line is empty if it found no win."""
        shelf = self._shelves[game]
        if line:
            shelf.found.append(number)
            shelf.lines[number] = line
        self._searches_left -= 1
        if self._searches_left <= 0 or len(shelf.found) >= RESERVE:
            self.wanted = None

    def line(self, game: Game, number: int) -> Line | None:
        """The proof that a deal can be won, if one is at hand."""
        return self._shelves[game].lines.get(number) or winning_line(game, number)

    def _borrowed(self, game: Game, choice: DealChoice, played: set[int]) -> Deal | None:
        """A deal shipped for other options, whose line wins with these too. One is tried from each preset."""
        shelf = self._shelves[game]
        for lender in _lenders(game):
            deals = _unplayed(lender, choice, played, shelf.spent)
            if deal := next((deal for deal in deals if (lender, deal.number) not in shelf.unsuitable), None):
                line = winning_line(lender, deal.number) or ()
                if _wins(game, deal.number, line):
                    shelf.lines[deal.number] = line
                    return deal
                shelf.unsuitable.add((lender, deal.number))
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
