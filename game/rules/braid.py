"""The Braid games: nothing is built but the foundations, and they may run up or down."""

from dataclasses import dataclass, replace

from game.cards import Card, Pack
from game.decks import COLOURS, FRENCH, MONEY_SUIT, TAM_CUC, TAROCK, TIGERS, TO_TOM, UNSUN_KARUTA, UTA_KARUTA, ZODIAC
from game.position import Draft, Position
from game.rules.base import Family, Game
from game.rules.building import ANYTHING, holds_one, when_empty
from game.rules.dealer import Dealer
from game.rules.foundations import NO_RETURN, foundations, in_sequence, next_ranks
from game.rules.piles import Attempt, Dealing, Effect, Occasion, PileGroup, Role, Rule, numbered
from game.rules.stock import draw_to_waste, refill, stock_and_waste, supply


def _refuse_unless_from_waste(attempt: Attempt) -> str | None:
    if attempt.source.role is Role.WASTE:
        return None
    return f"An empty cell takes only the waste's top card, not {attempt.cards[0].phrase}."


def _decide_direction(draft: Draft, name: str) -> None:
    cards = draft.piles[name]
    # In a suit of two, the second card is both one up and one down.
    if not draft.direction and len(cards) == 2 and cards[0].suit.length > 2:
        draft.direction = 1 if cards[1].rank == cards[0].rank % cards[0].suit.length + 1 else -1


_FROM_WASTE = Rule(
    text="An empty cell takes only the waste's top card.",
    refuse=_refuse_unless_from_waste,
    emblem=lambda position, pile: "from waste",
    occasion=Occasion.EMPTY,
)
_ONCE_BRAID_IS_GONE = when_empty(
    "With the braid gone, an empty field takes any free card.", ANYTHING, lambda cards: None
)
_REFILL = refill("A field that is emptied takes the braid's top card at once.", "braid")


@dataclass(frozen=True, kw_only=True, repr=False)
class BraidGame(Game):
    family = Family("braid", "Braid")

    advice: str = (
        "Before you choose a direction, see which one the fields and the end of the braid favour. Play from the fields "
        "first, since that unwinds the braid, and keep the cells for cards that you will soon need."
    )
    braid: int = 20
    fields: int = 8
    cells: int = 12
    draw: int = 1
    redeals: int = 2

    def make_piles(self) -> tuple[PileGroup, ...]:
        field_rules = (holds_one(Role.FIELD), _ONCE_BRAID_IS_GONE)
        return (
            *stock_and_waste(self.draw),
            supply(Role.BRAID),
            PileGroup(Role.FIELD, "Fields", numbered("b", self.fields), takes=field_rules, after_giving=(_REFILL,)),
            PileGroup(Role.CELL, "Cells", numbered("c", self.cells), takes=(holds_one(Role.CELL), _FROM_WASTE)),
            foundations(self.pack, (self._from_base(),), NO_RETURN, (self._direction(),)),
        )

    def make_dealing(self) -> Dealing:
        return draw_to_waste(self.draw, self.redeals)

    def lay_out(self, dealer: Dealer) -> None:
        places = ("braid",) * self.braid + self.names(Role.FIELD) + self.names(Role.CELL)
        cards, base = dealer.cards, len(dealer.cards) - 1 - len(places)
        ordinary = next(index for index in range(base, -1, -1) if not cards[index].suit.extra)
        cards[base], cards[ordinary] = cards[ordinary], cards[base]
        dealer.give(places)
        dealer.base_card()
        dealer.draft.direction = 0

    def goes_on(self, position: Position, card: Card, under: Card) -> bool:
        return card.suit is under.suit and card.rank in next_ranks(position, under)

    @property
    def _shortest_suit(self) -> int:
        return min(suit.length for suit in self.pack.suits)

    def _from_base(self) -> Rule:
        def status(position: Position) -> str:
            way = {1: "building up", -1: "building down", 0: "up or down"}[position.direction]
            return f"Base rank {self.pack.suits[0].faces[position.base_rank - 1].index} · {way}"

        text = "Each starts at the base card's rank, and wraps round until it holds its whole suit."
        short = self._shortest_suit
        chosen = (
            f"A suit too short to have the base rank counts round to it: in a suit of {short}, {short + 1} means 1."
        )
        some_too_short = short < self.pack.suits[0].length
        return replace(in_sequence(text), status=status, chosen=chosen if some_too_short else "")

    def _direction(self) -> Effect:
        return Effect(
            text="All run the same way, up or down: the first card that is built on any of them decides which.",
            apply=_decide_direction,
            chosen="A suit of two cards does not decide the direction." if self._shortest_suit == 2 else "",
        )


GAMES = (
    BraidGame(name="Ponytail", summary="Unplait a braid of Tarock cards.", pack=Pack(TAROCK, 2), layout="ponytail"),
    BraidGame(
        name="Astral Kaido",
        summary="Twelve animals, five elements, one braid.",
        pack=Pack(ZODIAC, 2),
        layout="ponytail",
    ),
    BraidGame(
        name="Chrysanthemum Path",
        summary="Muster two chess armies, four times over.",
        pack=Pack(TAM_CUC, 4),
        layout="chrysanthemum-path",
    ),
    BraidGame(
        name="Isshu Kaido", summary="Put a hundred poets in order, twice.", pack=Pack(UTA_KARUTA, 2), layout="ponytail"
    ),
    BraidGame(
        name="Myriad Kaido",
        summary="Three long suits of coins, strings and myriads.",
        pack=Pack(MONEY_SUIT, 2),
        layout="myriad-kaido",
    ),
    BraidGame(
        name="Rainbow Road",
        summary="Twenty short foundations, and one redeal.",
        pack=Pack(COLOURS, 4),
        layout="rainbow-road",
        redeals=1,
    ),
    BraidGame(
        name="The Way of Shrimps",
        summary="The whole Tổ Tôm pack, in twelve runs of ten.",
        pack=Pack(TO_TOM, 4),
        layout="the-way-of-shrimps",
    ),
    BraidGame(
        name="Tiger Tracks",
        summary="Four money suits, two odd cards, one redeal.",
        pack=Pack(TIGERS, 4),
        layout="rainbow-road",
        redeals=1,
    ),
    BraidGame(
        name="Unsun Kaido", summary="Dragons, drums and gods of luck.", pack=Pack(UNSUN_KARUTA, 2), layout="ponytail"
    ),
    BraidGame(
        name="Braid",
        summary="The old plait, built up or down as you choose.",
        pack=Pack(FRENCH, 2),
        layout="braid",
        fields=4,
        cells=8,
    ),
)
