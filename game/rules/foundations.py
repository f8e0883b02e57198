"""The rules of the foundations."""

from game.cards import Card, Pack, Suit
from game.position import Cards, Position
from game.rules.building import TOP_CARD
from game.rules.piles import Attempt, Effect, Lift, Pile, PileGroup, Role, Rule, numbered
from game.wording import listed, sentence


def first_rank(position: Position, suit: Suit) -> int:
    return (position.base_rank - 1) % suit.length + 1


def next_ranks(position: Position, card: Card) -> list[int]:
    """The ranks that may follow this card on a foundation: two of them while the direction is open."""
    steps = (position.direction,) if position.direction else (1, -1)
    return list(dict.fromkeys((card.rank + step - 1) % card.suit.length + 1 for step in steps))


def _wanted_ranks(position: Position, pile: Pile) -> list[int]:
    if cards := position.piles[pile.name]:
        return next_ranks(position, cards[-1])
    return [first_rank(position, pile.suit)] if pile.suit else []


def _refuse_out_of_sequence(attempt: Attempt) -> str | None:
    card, onto = attempt.cards[0], attempt.onto
    suit = card.suit
    if attempt.target.suit is not suit and attempt.target.suit:
        return f"{sentence(card.phrase)} cannot go on the foundation for {attempt.target.suit.name}."
    if len(attempt.cards) > 1:
        return f"A foundation takes one card at a time, not the run from {card.phrase}."
    if len(onto) == suit.length:
        return f"This foundation is complete, so {card.phrase} belongs on another."
    wanted = _wanted_ranks(attempt.position, attempt.target)
    if card.rank in wanted:
        return None
    names = listed([suit.faces[rank - 1].phrase for rank in wanted], "or")
    return f"This foundation needs {names} {'next' if onto else 'first'}, not {card.phrase}."


def _first_index(position: Position, pile: Pile) -> str:
    return pile.suit.faces[first_rank(position, pile.suit) - 1].index if pile.suit else ""


def in_sequence(text: str) -> Rule:
    return Rule(text=text, refuse=_refuse_out_of_sequence, emblem=_first_index, ranks=_wanted_ranks)


def _refuse_sideways(attempt: Attempt) -> str | None:
    if attempt.source.role is Role.FOUNDATION:
        return f"{sentence(attempt.cards[0].phrase)} is already on a foundation, and cannot go to another."
    return None


def _refuse_return(cards: Cards) -> str:
    return f"{sentence(cards[-1].phrase)} stays where it is: in this game nothing comes back from a foundation."


UP_FROM_ONE = in_sequence("Each takes its own suit, one card at a time, upward from the lowest rank.")
MAY_RETURN = Lift(text="The top card may come back into play.", refuse=TOP_CARD.refuse)
NO_RETURN = Lift(text="Nothing comes back from a foundation.", refuse=_refuse_return)


def foundations(
    pack: Pack,
    takes: tuple[Rule, ...] = (UP_FROM_ONE,),
    lift: Lift = MAY_RETURN,
    after_taking: tuple[Effect, ...] = (),
    by_suit: bool = True,
) -> PileGroup:
    suits = tuple(suit for suit in pack.suits for _ in range(pack.copies))
    return PileGroup(
        Role.FOUNDATION,
        "Foundations",
        numbered("f", len(suits)),
        (lift,),
        (Rule(text="", refuse=_refuse_sideways), *takes),
        after_taking=after_taking,
        suits=suits if by_suit else (),
    )
