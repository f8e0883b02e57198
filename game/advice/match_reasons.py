"""Reasons in the games where cards leave in pairs or in chains."""

from itertools import takewhile

from game.advice.foresight import Act, known_top
from game.advice.terms import Reason, Why
from game.cards import Card
from game.messages import Message, all_of
from game.rules.parts.covering import Uncovered
from game.rules.parts.piles import Role


def match_reason(acts: list[Act]) -> Reason:
    act = acts[0]
    if act.turned_up:
        words = Message.counted("Turns up a card.", "Turns up {count} cards.", act.turned_up)
        return Reason(Why.TURNS_UP, words)
    chain = list(takewhile(lambda later: not later.is_deal, acts[1:]))
    if chain and not act.game.pairing:
        goal = chain[-1].card
        words = Message.counted(
            "{goal} can follow it.", "{count} more cards can follow it, as far as {goal}.", len(chain), goal=goal
        )
        return Reason(Why.CHAIN, words, goal, len(chain))
    if freed := _freed(act):
        return Reason(Why.FREES, Message("Frees {cards}.", cards=all_of(freed)), freed[0])
    return Reason(Why.CLEARS, _clearing(act))


def _freed(act: Act) -> list[Card]:
    """Those of the rows, or failing any, the one under the top of the waste."""
    before, after = act.before.piles, act.after.piles
    if covering := act.game.find(Uncovered):
        places = [name for name in covering.covers if covering.lying_on(before, name)]
        if freed := [after[name][-1] for name in places if not covering.lying_on(after, name)]:
            return freed
    return [top] if act.source in (Role.ROW, Role.WASTE) and (top := known_top(act.left)) else []


def _clearing(act: Act) -> Message:
    if not act.game.pairing:
        return Message("Clears {card} without using the stock.", card=act.card)
    if not act.game.is_pair(act.move):
        return Message("{card} needs no partner, and leaves alone.", card=act.card)
    roles = ((act.card, act.source), (act.onto[-1], act.target))
    cleared = [card for card, role in roles if role is Role.ROW]
    if len(cleared) == 2:
        return Message("Takes two cards off the pyramid, and spends none from the stock.")
    if cleared:
        return Message("Takes {card} off the pyramid.", card=cleared[0])
    return Message("Clears {card} and {partner} out of the stock and waste.", card=act.card, partner=act.onto[-1])
