"""Spider: whole suits are put together in the rows, and leave in one move."""

from dataclasses import dataclass

from game.cards import Pack
from game.decks import FRENCH
from game.position import Draft, Position
from game.rules.base import Family, Game
from game.rules.building import ANY_SUIT, SAME_SUIT, any_card, rows
from game.rules.dealer import Dealer
from game.rules.foundations import NO_RETURN, foundations
from game.rules.options import Option, Preset
from game.rules.piles import Attempt, Dealing, PileGroup, Role, Rule, numbered
from game.rules.stock import STOCK

_LETTERS = {4: "", 2: "CCHH", 1: "CCCC"}


def _refuse_part_of_suit(attempt: Attempt) -> str | None:
    first = attempt.cards[0]
    if attempt.onto:
        return f"This foundation is complete, so it cannot take {first.phrase}."
    if len(attempt.cards) == first.suit.length:
        return None
    top, bottom = first.suit.faces[-1].phrase, first.suit.faces[0].phrase
    return f"A foundation takes only the whole run from {top} down to {bottom}."


_WHOLE_SUIT = Rule(
    text="Any empty foundation takes a whole suit, from King down to Ace, in one move.",
    refuse=_refuse_part_of_suit,
    emblem=lambda position, pile: "K–A",
)


@dataclass(frozen=True, kw_only=True, repr=False)
class SpiderGame(Game):
    family = Family("spider", "Spider")

    rows: int
    suits: int = 4

    def __post_init__(self) -> None:
        object.__setattr__(self, "pack", Pack(self.pack.deck, self.pack.copies, _LETTERS[self.suits]))

    def make_piles(self) -> tuple[PileGroup, ...]:
        takes = (self.build.rule(self.pack.deck), any_card(self.pack.deck))
        return (
            STOCK,
            rows(numbered("t", self.rows), takes, SAME_SUIT.runs()),
            foundations(self.pack, (_WHOLE_SUIT,), NO_RETURN, by_suit=False),
        )

    def make_dealing(self) -> Dealing:
        text = "Click it to deal one card to every row, which is allowed only while no row is empty."
        return Dealing(text=text, refuse=self._refuse_deal, apply=self._deal_round, redeals=0)

    def lay_out(self, dealer: Dealer) -> None:
        names = self.names(Role.ROW)
        dealer.give(names * 4 + names[::3], face_up=False)
        dealer.give(names)
        if len(dealer.cards) % self.rows:
            raise ValueError(f"{self.name} cannot deal its stock of {len(dealer.cards)} evenly to {self.rows} rows")

    def _refuse_deal(self, position: Position) -> str | None:
        if not position.piles["stock"]:
            return "The stock is empty, and this game has no redeal."
        if not all(position.piles[name] for name in self.names(Role.ROW)):
            return "Put a card in every empty row before you deal."
        return None

    def _deal_round(self, draft: Draft) -> None:
        for name in self.names(Role.ROW):
            draft.shift("stock", name)
            draft.turn_up(name)


SPIDER = SpiderGame(
    name="Spider",
    summary="Weave eight whole suits from ten rows.",
    advice="Build in suit when you have the choice, and empty a row as early as you can. Tidy up before each deal.",
    pack=Pack(FRENCH, 2),
    layout="spider",
    build=ANY_SUIT,
    rows=10,
    offers=(Option("suits", "Suits", (4, 2, 1), "Fewer suits make an easier game."),),
    presets=(Preset("Four suits"), Preset("Two suits", {"suits": 2}), Preset("One suit", {"suits": 1})),
)

GAMES = (SPIDER,)
