"""Klondike, and the four Trumps games."""

from dataclasses import dataclass, replace

from game.cards import Deck, Pack
from game.decks import FRENCH, TAROCK
from game.moves import Move
from game.position import Position
from game.rules.base import Family, Game, Skill
from game.rules.building import EmptyRow, any_card, high_card_only, rows
from game.rules.dealer import Dealer
from game.rules.foundations import MAY_RETURN, NO_RETURN, UP_FROM_ONE, foundations
from game.rules.options import Option, Preset
from game.rules.piles import Attempt, Dealing, PileGroup, Role, Rule, Statement, numbered
from game.rules.stock import UNLIMITED, draw_to_waste, stock_and_waste
from game.wording import sentence


def _refuse_part_of_row(attempt: Attempt) -> str | None:
    showing = [card for card in attempt.position.piles[attempt.source.name] if card.face_up]
    if attempt.source.role is Role.ROW and len(attempt.cards) != len(showing):
        return (
            f"{sentence(attempt.cards[0].phrase)} cannot leave {showing[0].phrase} behind: by the strict rules, "
            "a row's face-up cards move together."
        )
    return None


_ALL_OR_NONE = Rule(
    text="From row to row, all of a row's face-up cards move together or not at all.", refuse=_refuse_part_of_row
)
_STRICT_NO_RETURN = replace(
    NO_RETURN, chosen="The printed rules do not say if cards may leave a foundation. Here none may."
)


@dataclass(frozen=True, kw_only=True, repr=False)
class KlondikeGame(Game):
    family = Family("klondike", "Klondike")

    rows: int
    empty_row: EmptyRow = high_card_only
    deals_leftward: bool = False
    face_up: bool = False
    draw: int = 1
    redeals: int | str = UNLIMITED
    reshuffle: bool = False
    strict: bool = False

    @property
    def waits_for_trumps(self) -> bool:
        """An extra suit that is shorter than the others could never unlock them."""
        trumps = self.pack.deck.extra_suit
        return trumps is not None and all(trumps.length >= suit.length for suit in self.pack.suits)

    def make_piles(self) -> tuple[PileGroup, ...]:
        deck = self.pack.deck
        takes = (self.build.rule(deck), self.empty_row(deck), *([_ALL_OR_NONE] if self.strict else []))
        founding = (UP_FROM_ONE, *([self._trump_gate()] if self.waits_for_trumps else []))
        return (
            *stock_and_waste(self.draw),
            rows(numbered("t", self.rows), takes, self.build.runs()),
            foundations(self.pack, founding, _STRICT_NO_RETURN if self.strict else MAY_RETURN),
        )

    def make_dealing(self) -> Dealing:
        return draw_to_waste(self.draw, self.redeals, self.reshuffle)

    def lay_out(self, dealer: Dealer) -> None:
        names = self.names(Role.ROW)
        for first in range(1, self.rows):
            dealer.give(reversed(names[first:]) if self.deals_leftward else names[first:], self.face_up)
        dealer.give(reversed(names))

    def general_rules(self) -> tuple[Statement, ...]:
        return (Statement(text="While an Ace can go to a foundation, no other move is legal."),) if self.strict else ()

    def refuse_first(self, position: Position, move: Move) -> str | None:
        if not self.strict:
            return None
        free = {name: cards[-1] for name in ("waste", *self.names(Role.ROW)) if (cards := position.piles[name])}
        aces = [name for name, card in free.items() if card.rank == 1]
        if not aces or (move.source in aces and move.target in self.names(Role.FOUNDATION)):
            return None
        return f"By the strict rules, {free[aces[0]].phrase} must go to its foundation first."

    def _trump_gate(self) -> Rule:
        def unlocked(position: Position) -> int:
            return max(len(position.piles[name]) for name, pile in self.piles.items() if pile.suit and pile.suit.extra)

        def refuse(attempt: Attempt) -> str | None:
            card = attempt.cards[0]
            if card.suit.extra or card.rank <= unlocked(attempt.position):
                return None
            return f"{sentence(card.phrase)} must wait until trump {card.rank} is on its foundation."

        def status(position: Position) -> str:
            rank, suit = unlocked(position), self.pack.suits[0]
            if rank >= suit.length:
                return "Every rank is unlocked"
            return f"Suits unlocked up to {suit.faces[rank - 1].rank_name}" if rank else "Suits wait for trump 1"

        return Rule(
            text="A suit card goes up only while a trump foundation has reached its rank.",
            refuse=refuse,
            status=status,
            chosen="With two decks, either trump foundation unlocks a rank." if self.pack.copies > 1 else "",
        )


_FACE_UP = Option("face_up", "Face up", (False, True), "Every row card is dealt face up.")
_TRUMP_ADVICE = (
    "A trump is a loan: shift it between a red and a black card of one rank to free whichever you need. "
    "Nothing else goes up before the low trumps do, so dig for those first."
)

KLONDIKE = KlondikeGame(
    name="Klondike",
    summary="The solitaire that everybody knows.",
    advice="Turn face-down cards before anything else, starting with the longest row. Empty a row only for a King.",
    pack=Pack(FRENCH),
    layout="klondike",
    skill=Skill.BALANCED,
    rows=7,
    draw=3,
    deals_leftward=True,
    scored=True,
    offers=(
        Option("draw", "Draw", (3, 1), "Cards turned at a time."),
        Option("redeals", "Redeals", (UNLIMITED, 0, 1, 2, 3), "Times that the waste may be turned over."),
        _FACE_UP,
        Option("reshuffle", "Reshuffle", (False, True), "Each redeal shuffles the stock."),
        Option("strict", "Strict", (False, True), "Aces go up at once, runs move whole, nothing comes back."),
    ),
    presets=(
        Preset("Draw three"),
        Preset("Draw one", {"draw": 1}),
        Preset("Official single pass", {"draw": 1, "redeals": 0}),
        Preset("Vegas", {"redeals": 2}, scoring="vegas"),
    ),
)
IMPERIAL_TRUMPS = KlondikeGame(
    name="Imperial Trumps",
    summary="Klondike where the suits must wait for the trumps.",
    advice=_TRUMP_ADVICE,
    pack=Pack(TAROCK),
    layout="imperial-trumps",
    skill=Skill.BALANCED,
    rows=8,
    offers=(_FACE_UP,),
)
DOUBLE_TRUMPS = KlondikeGame(
    name="Double Trumps",
    summary="Imperial Trumps with two decks and thirteen rows.",
    advice=_TRUMP_ADVICE,
    pack=Pack(TAROCK, 2),
    layout="double-trumps",
    rows=13,
    offers=(_FACE_UP,),
)


def _open_row(deck: Deck) -> Rule:
    return replace(
        any_card(deck), chosen="The manual does not say what sets the Open games apart. Here it is the empty row."
    )


OPEN_TRUMPS = replace(
    IMPERIAL_TRUMPS,
    name="Open Trumps",
    summary="Imperial Trumps where any card may start a row.",
    skill=Skill.MOSTLY_SKILL,
    empty_row=_open_row,
)
OPEN_DOUBLE_TRUMPS = replace(
    DOUBLE_TRUMPS,
    name="Open Double Trumps",
    summary="Double Trumps where any card may start a row.",
    empty_row=_open_row,
)

GAMES = (KLONDIKE, IMPERIAL_TRUMPS, DOUBLE_TRUMPS, OPEN_TRUMPS, OPEN_DOUBLE_TRUMPS)
