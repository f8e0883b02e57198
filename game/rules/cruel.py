"""Cruel and its kin: when nothing moves, the rows are gathered and dealt again without a shuffle."""

from dataclasses import dataclass, replace

from game.cards import Pack
from game.decks import FRENCH, TAROCK
from game.position import Draft, Position
from game.rules.base import Family, Game, Skill
from game.rules.building import SAME_SUIT, TOP_CARD, Build, EmptyRow, high_card_only, no_card, rows
from game.rules.dealer import Dealer
from game.rules.foundations import foundations
from game.rules.piles import Dealing, PileGroup, Role, numbered

PACKET = 4


@dataclass(frozen=True, kw_only=True, repr=False)
class CruelGame(Game):
    family = Family("cruel", "Cruel")

    skill: Skill = Skill.BALANCED
    build: Build = SAME_SUIT
    rows: int
    empty_row: EmptyRow = no_card

    def make_piles(self) -> tuple[PileGroup, ...]:
        takes = (self.build.rule(self.pack.deck), self.empty_row(self.pack.deck))
        return rows(numbered("t", self.rows), takes, TOP_CARD), foundations(self.pack)

    def make_dealing(self) -> Dealing:
        text = "Gathers the rows in order and lays them out again in fours, without shuffling, as often as you like."
        return Dealing(text=text, refuse=self._refuse_redeal, apply=self._redeal)

    def lay_out(self, dealer: Dealer) -> None:
        dealer.aces_first()
        if len(dealer.cards) > (PACKET + 1) * self.rows:
            raise ValueError(f"{self.name} has too few rows for a redeal of {len(dealer.cards)} cards")
        while dealer.cards:
            dealer.give(self.names(Role.ROW))

    def _refuse_redeal(self, position: Position) -> str | None:
        return "No cards are left in the rows to deal again." if self.is_won(position) else None

    def _redeal(self, draft: Draft) -> None:
        names = self.names(Role.ROW)
        gathered = [card for name in names for card in reversed(draft.piles[name])]
        cards = [card for start in range(0, len(gathered), PACKET) for card in gathered[start : start + PACKET][::-1]]
        spare = len(cards) - PACKET * len(names)
        for place, name in enumerate(names):
            size = PACKET + (place < spare)
            draft.piles[name], cards = tuple(cards[:size]), cards[size:]
        draft.redeals_used += 1


WICKED = CruelGame(
    name="Wicked",
    summary="Build in suit, and redeal without shuffling.",
    advice="A redeal keeps the first rows as they are while each has four cards, so play from the last rows "
    "first. Redeal while you still have a move in hand.",
    pack=Pack(TAROCK),
    layout="wicked",
    rows=18,
)
NASTY = replace(WICKED, name="Nasty", summary="Wicked where a high card may start a row.", empty_row=high_card_only)
CRUEL = replace(
    WICKED,
    name="Cruel",
    summary="Twelve rows of four, and endless redeals.",
    pack=Pack(FRENCH),
    layout="cruel",
    rows=12,
)

GAMES = (WICKED, NASTY, CRUEL)
