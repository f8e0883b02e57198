"""Wheel of Fortune: a rim and an axle of rows that hold two cards each."""

from dataclasses import dataclass

from game.cards import Pack
from game.decks import TAROCK
from game.rules.base import Family, Game, Skill
from game.rules.building import SAME_SUIT, TOP_CARD, any_card, rows
from game.rules.dealer import Dealer
from game.rules.foundations import foundations
from game.rules.piles import Attempt, Dealing, PileGroup, Role, Rule, numbered
from game.rules.stock import draw_to_waste, stock_and_waste


@dataclass(frozen=True, kw_only=True, repr=False)
class WheelGame(Game):
    family = Family("wheel-of-fortune", "Wheel of Fortune")

    rim: int
    axle: int
    capacity: int
    draw: int
    redeals: int

    def make_piles(self) -> tuple[PileGroup, ...]:
        deck = self.pack.deck
        room = Rule(text=f"A row holds {self.capacity} cards at most.", refuse=self._refuse_full_row)
        takes = (room, self.build.rule(deck), any_card(deck))
        wheel = rows(numbered("t", self.rim + self.axle), takes, TOP_CARD)
        return *stock_and_waste(self.draw), wheel, foundations(self.pack)

    def make_dealing(self) -> Dealing:
        return draw_to_waste(self.draw, self.redeals)

    def lay_out(self, dealer: Dealer) -> None:
        names, quarter = self.names(Role.ROW), self.rim // 4
        dealer.give((*names[self.rim :], *names[quarter : self.rim], *names[:quarter]))

    def _refuse_full_row(self, attempt: Attempt) -> str | None:
        if len(attempt.onto) < self.capacity:
            return None
        return f"There is no room on {attempt.onto[-1].phrase}: a row holds {self.capacity} cards at most."


WHEEL_OF_FORTUNE = WheelGame(
    name="Wheel of Fortune",
    summary="Pair cards round a wheel, in one pass.",
    advice="Cards come in pairs, so keep a row free, and let no low card sink in the waste.",
    pack=Pack(TAROCK),
    layout="wheel-of-fortune",
    skill=Skill.BALANCED,
    build=SAME_SUIT,
    rim=16,
    axle=5,
    capacity=2,
    draw=2,
    redeals=0,
)

GAMES = (WHEEL_OF_FORTUNE,)
