"""The piles that only give cards: the stock, the waste, and reserves."""

from game.position import Cards, Draft, Position
from game.rules.building import FACE_UP, TOP_CARD, TURN_UP
from game.rules.piles import Dealing, Effect, Lift, Occasion, PileGroup, Role, Rule
from game.shuffle import seeded_pick, shuffled
from game.wording import counted, sentence

UNLIMITED = "unlimited"


def _takes_nothing(role: Role) -> Rule:
    return Rule(
        text="" if role is Role.STOCK else "Nothing is played onto it.",
        refuse=lambda attempt: (
            f"{sentence(attempt.cards[0].phrase)} cannot go there: nothing is played onto the {role}."
        ),
        ranks=lambda position, pile: (),
    )


def _refuse_stock(cards: Cards) -> str:
    return "The stock's cards cannot be played until they are dealt."


STOCK = PileGroup(
    Role.STOCK, "Stock", ("stock",), (Lift(text="", refuse=_refuse_stock),), (_takes_nothing(Role.STOCK),)
)


def supply(role: Role, fanned: int = 0) -> PileGroup:
    """The waste, reserve or braid."""
    name = role.value
    return PileGroup(
        role, name.title(), (name,), (FACE_UP, TOP_CARD), (_takes_nothing(role),), (TURN_UP,), fanned=fanned
    )


def stock_and_waste(draw: int) -> tuple[PileGroup, PileGroup]:
    return STOCK, supply(Role.WASTE, fanned=draw)


def refill(text: str, source: str, extra_suit_only: bool = False) -> Effect:
    def apply(draft: Draft, name: str) -> None:
        cards = draft.piles[source]
        if cards and not draft.piles[name] and (cards[-1].suit.extra or not extra_suit_only):
            draft.shift(source, name)
            draft.turn_up(source)

    return Effect(text=text, apply=apply, occasion=Occasion.EMPTY)


def draw_to_waste(draw: int, redeals: int | str, reshuffle: bool = False) -> Dealing:
    limit = redeals if isinstance(redeals, int) else None

    def refuse(position: Position) -> str | None:
        if position.piles["stock"]:
            return None
        if not position.piles["waste"]:
            return "The stock and the waste are both empty."
        if limit is not None and position.redeals_used >= limit:
            return f"The stock is empty, and {'no redeal is left' if limit else 'this game has no redeal'}."
        return None

    def apply(draft: Draft) -> None:
        if stock := draft.piles["stock"]:
            draft.piles["waste"] += tuple(card.turned(True) for card in reversed(stock[-draw:]))
            draft.piles["stock"] = stock[:-draw]
            return
        draft.redeals_used += 1
        turned = [card.turned(False) for card in reversed(draft.piles["waste"])]
        if reshuffle:
            turned = shuffled(turned, seeded_pick(f"{draft.number}/{draft.redeals_used}"))
        draft.piles["stock"], draft.piles["waste"] = tuple(turned), ()

    text = f"Click it to turn {counted(draw, 'card')} onto the waste. "
    if limit == 0:
        text += "There is no redeal."
    else:
        times = {None: "as often as you like", 1: "once", 2: "twice"}.get(limit, f"{limit} times")
        text += (
            f"When it is empty, the waste can be {'shuffled' if reshuffle else 'turned over'} to refill it, {times}."
        )
    return Dealing(text=text, refuse=refuse, apply=apply, redeals=limit)
