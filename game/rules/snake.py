"""The Snake games: each high card dealt starts a row, so the rows are of any length."""

from dataclasses import dataclass, replace

from game.cards import Pack
from game.decks import FRENCH, TAROCK
from game.rules.base import Family, Game
from game.rules.building import ALTERNATE, ANY_SUIT, SAME_SUIT, cells, no_card, rows
from game.rules.dealer import Dealer
from game.rules.foundations import foundations
from game.rules.piles import PileGroup, Role, numbered
from game.rules.run_limit import run_limit


@dataclass(frozen=True, kw_only=True, repr=False)
class SnakeGame(Game):
    family = Family("snake", "Snake")

    rows: int
    cells: int
    aces_first: bool = False
    limited_runs: bool = False

    def make_piles(self) -> tuple[PileGroup, ...]:
        deck, free = self.pack.deck, cells(self.cells)
        takes = (self.build.rule(deck), no_card(deck), *([run_limit(free.names)] if self.limited_runs else []))
        return rows(numbered("t", self.rows), takes, self.build.runs()), free, foundations(self.pack)

    def lay_out(self, dealer: Dealer) -> None:
        if self.aces_first:
            dealer.aces_first()
        if self.rows <= (high_cards := sum(card.is_high for card in dealer.cards)):
            raise ValueError(f"{self.name} has too few rows: it needs one more than its {high_cards} high cards")
        names = iter(self.names(Role.ROW))
        name = next(names)
        while dealer.cards:
            if dealer.cards[-1].is_high and dealer.draft.piles[name]:
                name = next(names)
            dealer.give([name])


CORKSCREW = SnakeGame(
    name="Corkscrew",
    summary="Unwind long, uneven rows, building in any suit.",
    advice="The short rows are your workspace: build on their high cards, and unwind the long rows onto them. "
    "Fill a cell only when you can see how to empty it. A very long row folds, and goes on to the right of its arrow.",
    pack=Pack(TAROCK, 2),
    layout="corkscrew",
    rows=11,
    cells=10,
    build=ANY_SUIT,
)
SERPENT = replace(CORKSCREW, name="Serpent", summary="Unwind long rows in alternate colours.", build=ALTERNATE)
RAMBLING = replace(CORKSCREW, name="Rambling", summary="Unwind long rows in suit: fiercely hard.", build=SAME_SUIT)
SNAKE = replace(
    SERPENT,
    name="Snake",
    summary="Each King starts a row; seven cells untangle them.",
    pack=Pack(FRENCH, 2),
    layout="snake",
    rows=9,
    cells=7,
    aces_first=True,
    limited_runs=True,
)

GAMES = (CORKSCREW, SERPENT, RAMBLING, SNAKE)
