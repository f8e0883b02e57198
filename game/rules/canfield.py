"""Canfield and the Grasshopper games: a reserve feeds the rows."""

from dataclasses import dataclass, replace

from game.cards import Pack
from game.decks import FRENCH, TAROCK
from game.position import Position
from game.rules.base import Family, Game, Skill
from game.rules.building import ALTERNATE, ANY_SUIT, ANYTHING, rows, when_empty
from game.rules.dealer import Dealer
from game.rules.foundations import NO_RETURN, foundations, in_sequence
from game.rules.piles import Attempt, Dealing, Occasion, PileGroup, Role, Rule, numbered
from game.rules.stock import UNLIMITED, draw_to_waste, refill, stock_and_waste, supply
from game.wording import sentence


def _refuse_suit_card(attempt: Attempt) -> str | None:
    card = attempt.cards[0]
    return None if card.suit.extra else f"{sentence(card.phrase)} cannot go on a trump row, which takes only trumps."


def _refuse_part_of_row(attempt: Attempt) -> str | None:
    if len(attempt.cards) in (1, len(attempt.position.piles[attempt.source.name])):
        return None
    return f"The run from {attempt.cards[0].phrase} is only part of its row: move one card, or the whole row."


_TRUMPS_ONLY = Rule(
    text="Each takes only a trump, or a run that starts with one.",
    refuse=_refuse_suit_card,
    emblem=lambda position, pile: "trump",
)
_ONE_OR_ALL = Rule(
    text="From row to row goes one card or the whole row.", refuse=_refuse_part_of_row, occasion=Occasion.RUN
)
_ONCE_RESERVE_IS_GONE = when_empty(
    "With the reserve gone, an empty row takes any card or run.", ANYTHING, lambda cards: None
)
_REFILL = refill("A row that is emptied takes the reserve's top card at once.", "reserve")
_REFILL_WITH_TRUMP = refill(
    "One that is emptied takes the reserve's top card if that is a trump; otherwise it waits for you.",
    "reserve",
    extra_suit_only=True,
)


@dataclass(frozen=True, kw_only=True, repr=False)
class CanfieldGame(Game):
    family = Family("canfield", "Canfield")

    reserve: int
    rows: int  # besides the trump rows
    trump_rows: int = 0
    draw: int = 1
    redeals: int | str
    classic: bool = False  # a base card, whole rows only, and nothing back from the foundations

    def make_piles(self) -> tuple[PileGroup, ...]:
        deck, runs = self.pack.deck, self.build.runs()
        takes = (self.build.rule(deck), *([_ONE_OR_ALL] if self.classic else []), _ONCE_RESERVE_IS_GONE)
        trump_takes = (_TRUMPS_ONLY, replace(ANY_SUIT.rule(deck), text="Build down by one rank."))
        trump_rows = rows(numbered("t", self.trump_rows), trump_takes, runs, _REFILL_WITH_TRUMP, title="Trump rows")
        return (
            *stock_and_waste(self.draw),
            supply(Role.RESERVE),
            *([trump_rows] if self.trump_rows else []),
            rows(self._ordinary_rows, takes, runs, _REFILL),
            foundations(self.pack, (self._from_base(),), NO_RETURN) if self.classic else foundations(self.pack),
        )

    def make_dealing(self) -> Dealing:
        return draw_to_waste(self.draw, self.redeals)

    def lay_out(self, dealer: Dealer) -> None:
        if self.classic:
            dealer.base_card()
        dealer.give(["reserve"] * self.reserve, face_up=False)
        dealer.draft.turn_up("reserve")
        dealer.give(reversed(self._ordinary_rows) if self.classic else self._ordinary_rows)

    @property
    def _ordinary_rows(self) -> tuple[str, ...]:
        return numbered("t", self.rows, self.trump_rows + 1)

    def _from_base(self) -> Rule:
        def status(position: Position) -> str:
            return f"Base rank: {self.pack.suits[0].faces[position.base_rank - 1].rank_name or position.base_rank}"

        text = "Each takes its own suit, upward from the rank of the first card dealt, wrapping round at the top."
        return replace(in_sequence(text), status=status)


GRASSHOPPER = CanfieldGame(
    name="Grasshopper",
    summary="Work through a reserve, with a row kept for trumps.",
    advice="Clear the reserve first, then keep a row free. Start rows with high ranks, so that they have room to grow.",
    pack=Pack(TAROCK),
    layout="grasshopper",
    reserve=14,
    trump_rows=1,
    rows=5,
    redeals=1,
)
COCKROACH = replace(
    GRASSHOPPER, name="Cockroach", summary="Grasshopper with a single pass through the stock.", redeals=0
)
DOUBLE_GRASSHOPPER = replace(
    GRASSHOPPER,
    name="Double Grasshopper",
    summary="A roomier Grasshopper, with two decks.",
    pack=Pack(TAROCK, 2),
    layout="double-grasshopper",
    reserve=28,
    trump_rows=2,
    rows=9,
)
DOUBLE_COCKROACH = replace(
    DOUBLE_GRASSHOPPER, name="Double Cockroach", summary="Two decks, and a single pass through the stock.", redeals=0
)
CANFIELD = CanfieldGame(
    name="Canfield",
    summary="The casino classic: four rows and a stubborn reserve.",
    advice="Play from the reserve whenever you can. Each card taken from the waste changes what the next pass shows.",
    pack=Pack(FRENCH),
    layout="canfield",
    skill=Skill.BALANCED,
    build=ALTERNATE.wrapping(),
    reserve=13,
    rows=4,
    draw=3,
    redeals=UNLIMITED,
    classic=True,
)

GAMES = (GRASSHOPPER, COCKROACH, DOUBLE_GRASSHOPPER, DOUBLE_COCKROACH, CANFIELD)
