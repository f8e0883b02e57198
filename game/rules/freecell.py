"""FreeCell and its Tarock cousins: every card is face up, and cells give room to work."""

from dataclasses import dataclass, replace

from game.cards import Pack
from game.decks import FRENCH, TAROCK
from game.rules.base import Family, Game
from game.rules.building import (
    ALTERNATE,
    ANY_SUIT,
    SAME_SUIT,
    Build,
    EmptyRow,
    any_card,
    cells,
    high_card_only,
    no_card,
    rows,
)
from game.rules.dealer import Dealer
from game.rules.foundations import foundations
from game.rules.piles import PileGroup, Role, numbered
from game.rules.run_limit import run_limit


@dataclass(frozen=True, kw_only=True, repr=False)
class FreeCellGame(Game):
    family = Family("freecell", "FreeCell")

    rows: int
    cells: int
    run: Build
    run_chosen: str = ""
    limited_runs: bool = False
    empty_row: EmptyRow
    first_long_row: int = 1  # the cards left after the last full round start here

    def make_piles(self) -> tuple[PileGroup, ...]:
        deck, names, free = self.pack.deck, numbered("t", self.rows), cells(self.cells)
        limit = [run_limit(free.names, names)] if self.limited_runs else []
        takes = (self.build.rule(deck), self.empty_row(deck), *limit)
        return rows(names, takes, self.run.runs(self.run_chosen)), free, foundations(self.pack)

    def lay_out(self, dealer: Dealer) -> None:
        names = self.names(Role.ROW)
        dealer.give(names * (self.pack.size // self.rows))
        dealer.give(names[self.first_long_row - 1 :])


PAGAT = FreeCellGame(
    name="Pagat",
    summary="Build in suit, but move any falling run.",
    advice="Long movable runs matter more than early foundation cards. Spend cells sparingly.",
    pack=Pack(TAROCK),
    layout="pagat",
    rows=12,
    cells=6,
    build=SAME_SUIT,
    run=ANY_SUIT,
    empty_row=any_card,
    first_long_row=4,
)
SKIZ = replace(PAGAT, name="Skiz", summary="Pagat where only a high card starts a row.", empty_row=high_card_only)
TAROCCO = replace(
    PAGAT,
    name="Tarocco",
    summary="Alternate colours, and empty rows stay empty.",
    advice="An emptied row is gone for good, so leave a high card in it for as long as you can. Spend cells sparingly.",
    build=ALTERNATE,
    run_chosen="The manual does not say which runs move. Here any falling run does, as in Pagat.",
    empty_row=no_card,
)
FREECELL = FreeCellGame(
    name="FreeCell",
    summary="Nearly every deal can be won, with thought.",
    advice="Find the Aces and Twos before you move. An empty row is worth more than an empty cell.",
    pack=Pack(FRENCH),
    layout="freecell",
    rows=8,
    cells=4,
    run=ALTERNATE,
    limited_runs=True,
    empty_row=any_card,
    classic_deals=2**31,
)

GAMES = (PAGAT, SKIZ, TAROCCO, FREECELL)
