"""The rules of rows and cells: how cards build, what moves together, and what an empty pile takes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from game.cards import Card, Deck, Face
from game.position import Cards, Draft, Position
from game.rules.piles import Attempt, Effect, Lift, Occasion, Pile, PileGroup, Role, Rule, numbered
from game.wording import listed, sentence

ANYTHING, NOTHING = "any", "none"  # emblems of empty piles


def _a_card(face: Face) -> str:
    word = face.rank_name or f"card of rank {face.index}"
    return f"{'an' if word[0] in 'AEIO' else 'a'} {word}"


@dataclass(frozen=True)
class Build:
    """Which card may lie on which: always one rank lower, and perhaps more than that."""

    manner: str
    clash: Callable[[Card, Card], str | None]
    wraps: bool = False

    def wrapping(self) -> "Build":
        return replace(self, wraps=True)

    def rank_for(self, under: Card) -> int:
        return under.rank - 1 or (under.suit.length if self.wraps else 0)

    def mismatch(self, card: Card, under: Card) -> str | None:
        wanted = self.rank_for(under)
        if card.rank == wanted:
            return self.clash(card, under)
        if not wanted:
            return "nothing ranks lower"
        if card.suit.extra != under.suit.extra:
            return f"that takes a card of rank {wanted}"
        return f"that takes {_a_card(under.suit.faces[wanted - 1])}"

    def rule(self, deck: Deck) -> Rule:
        def refuse(attempt: Attempt) -> str | None:
            if attempt.onto and (why := self.mismatch(attempt.cards[0], attempt.onto[-1])):
                return f"{sentence(attempt.cards[0].phrase)} cannot go on {attempt.onto[-1].phrase}: {why}."
            return None

        def ranks(position: Position, pile: Pile) -> list[int] | None:
            return [self.rank_for(cards[-1])] if (cards := position.piles[pile.name]) else None

        if self.clash is _same_colour and not any(suit.colour for suit in deck.suits):
            raise ValueError(f"the {deck.name} deck cannot be built in alternate colours: its suits have none")
        text, faces = f"Build down by one rank, {self.manner}.", deck.suits[0].faces
        if self.wraps:
            text += f" Ranks wrap round, so {_a_card(faces[-1])} goes on {_a_card(faces[0])}."
        if deck.extra_suit and self.clash is not _other_suit:
            rank = len(faces) - 2
            text += " A trump goes on any suit and takes any suit."
            text += f" Ranks meet as numbers: {_a_card(faces[rank - 1])} ({rank}) takes trump {rank - 1}."
        return Rule(text=text, refuse=refuse, ranks=ranks, occasion=Occasion.BUILDING)

    def runs(self, chosen: str = "") -> Lift:
        def refuse(cards: Cards) -> str | None:
            for under, card in pairwise(cards):
                if self.mismatch(card, under):
                    return (
                        f"{sentence(cards[0].phrase)} is not free: {card.phrase} on {under.phrase} is not a run "
                        f"going down {self.manner}."
                    )
            return None

        text = f"A face-up run going down {self.manner} moves as one."
        return Lift(text=text, refuse=refuse, chosen=chosen, occasion=Occasion.RUN)


def _other_suit(card: Card, under: Card) -> str | None:
    return None if card.suit is under.suit else "they are of different suits"


def _same_colour(card: Card, under: Card) -> str | None:
    return f"both are {card.suit.colour}" if card.suit.colour and card.suit.colour is under.suit.colour else None


ANY_SUIT = Build("in any suit", lambda card, under: None)
SAME_SUIT = Build("in the same suit", _other_suit)
ALTERNATE = Build("in alternate colours", _same_colour)


def _refuse_face_down(cards: Cards) -> str | None:
    if all(card.face_up for card in cards):
        return None
    return f"A face-down card stays where it is until it is uncovered: move {cards[-1].phrase} first."


def _refuse_covered(cards: Cards) -> str | None:
    if len(cards) == 1:
        return None
    return f"{sentence(cards[0].phrase)} is covered: only the top card, {cards[-1].phrase}, can move."


FACE_UP = Lift(text="", refuse=_refuse_face_down)
TOP_CARD = Lift(text="Only the top card can be played.", refuse=_refuse_covered)
TURN_UP = Effect(text="", apply=Draft.turn_up)


def when_empty(text: str, emblem: str, refuse: Callable[[Cards], str | None]) -> Rule:
    return Rule(
        text=text,
        refuse=lambda attempt: None if attempt.onto else refuse(attempt.cards),
        emblem=lambda position, pile: emblem,
        occasion=Occasion.EMPTY,
    )


EmptyRow = Callable[[Deck], Rule]


def any_card(deck: Deck) -> Rule:
    return when_empty("An empty row takes anything that can be moved.", ANYTHING, lambda cards: None)


def single_card_only(deck: Deck) -> Rule:
    def refuse(cards: Cards) -> str | None:
        return None if len(cards) == 1 else f"An empty row takes a single card, not the run from {cards[0].phrase}."

    return when_empty("An empty row takes any single card, but not a run.", ANYTHING, refuse)


def high_card_only(deck: Deck) -> Rule:
    highest = [suit.faces[-1] for suit in deck.suits]
    wanted = listed(
        list(dict.fromkeys(f"a {face.rank_name}" if face.rank_name else face.phrase for face in highest)), "or"
    )

    def refuse(cards: Cards) -> str | None:
        return None if cards[0].is_high else f"Only {wanted} can start an empty row, not {cards[0].phrase}."

    emblem = "·".join(dict.fromkeys(face.index for face in highest))
    return when_empty(f"An empty row must be started with {wanted}.", emblem, refuse)


def no_card(deck: Deck) -> Rule:
    def refuse(cards: Cards) -> str:
        return f"{sentence(cards[0].phrase)} cannot go there: in this game nothing is played to an empty row."

    return when_empty("An empty row takes nothing.", NOTHING, refuse)


def rows(
    names: tuple[str, ...], takes: tuple[Rule, ...], lift: Lift, *effects: Effect, title: str = "Rows"
) -> PileGroup:
    return PileGroup(Role.ROW, title, names, (FACE_UP, lift), takes, (TURN_UP, *effects))


def holds_one(role: Role) -> Rule:
    def refuse(attempt: Attempt) -> str | None:
        if attempt.onto:
            return f"A {role} holds one card, and this one has {attempt.onto[0].phrase}."
        if len(attempt.cards) > 1:
            return f"A {role} holds one card, not the run from {attempt.cards[0].phrase}."
        return None

    return Rule(
        text=f"A {role} holds one card, which is always free to play.",
        refuse=refuse,
        ranks=lambda position, pile: () if position.piles[pile.name] else None,
    )


def cells(count: int) -> PileGroup:
    anything = when_empty("An empty cell takes any card.", "free", lambda cards: None)
    return PileGroup(Role.CELL, "Cells", numbered("c", count), takes=(holds_one(Role.CELL), anything))
