"""Reasons to deal. A run of deals towards a card that has been seen is one piece of advice."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from game.advice.foresight import Act, known_top
from game.advice.terms import Reason, Why
from game.advice.view import is_unseen
from game.analysis.safety import is_safe
from game.cards import Card
from game.messages import Message
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DealToRows, DrawToWaste, Regather
from game.rules.parts.piles import Role


def deal_reason(acts: list[Act]) -> tuple[Reason, int]:
    """With how many deals in a row it is the reason for."""
    game, position = acts[0].game, acts[0].before
    run = list(takewhile(lambda act: act.is_deal, acts))
    then = list(takewhile(lambda act: not act.is_deal, acts[len(run) :]))
    until = _regathering(run, then) if isinstance(game.dealing, Regather) else _dealing_until(run[-1].after, then)
    if until:
        return until, len(run)
    moves = [move for move in game.legal_moves(position) if move != DEAL]
    return _waiting(game, position, moves) or _dealing_on(game, position, moves), 1


def _dealing_until(reached: Position, then: list[Act]) -> Reason | None:
    tops = [top for name in ("waste", "stock") if (top := known_top(reached.piles.get(name, ())))]
    for act in then:
        for goal in tops:
            if words := _use_of(goal, act):
                return Reason(Why.DEAL_UNTIL, words, goal)
    return None


def _use_of(goal: Card, act: Act) -> Message | None:
    host = act.onto[-1] if act.onto else None
    if goal not in (act.card, host):
        return None
    if act.game.is_pair(act.move):
        partner = act.card if goal == host else host
        return Message("Deal until {goal}, which pairs with {partner}.", goal=goal, partner=partner)
    if goal == host:
        return Message("Deal until {goal}, which takes {card}.", goal=goal, card=act.card)
    if act.target is Role.FOUNDATION:
        return Message("Deal until {goal}, which can go home.", goal=goal)
    if host:
        return Message("Deal until {goal}, which goes on {host}.", goal=goal, host=host)
    if act.target is Role.ROW:
        return Message("Deal until {goal}, which can start a row.", goal=goal)
    return Message("Deal until {goal}, and keep it at hand.", goal=goal)


def _regathering(run: list[Act], then: list[Act]) -> Reason | None:
    def tops(position: Position) -> set[Card]:
        return {cards[-1] for cards in position.piles.values() if cards}

    new_tops = tops(run[-1].after) - tops(run[0].before)
    used = (card for act in then for card in (act.card, *act.onto[-1:]))
    if goal := next((card for card in used if card in new_tops), None):
        words = Message.counted(
            "A redeal brings {goal} to the top of a row.",
            "{count} redeals bring {goal} to the top of a row.",
            len(run),
            goal=goal,
        )
        return Reason(Why.DEAL_UNTIL, words, goal)
    return None


def _waiting(game: Game, position: Position, moves: list[Move]) -> Reason | None:
    build, rows = game.building, game.names(Role.ROW)
    if build is None or not isinstance(game.dealing, DrawToWaste):
        return None
    tops = [position.piles[name][-1] for name in rows if position.piles[name]]
    for move in moves:
        if (
            move.source in rows
            and game.piles[move.target].role is Role.FOUNDATION
            and not is_safe(game, position, move)
        ):
            card = position.piles[move.source][-1]
            for goal in _homeless(game, position):
                if [top for top in tops if build.fits(goal, top)] == [card]:
                    words = Message(
                        "Wait: {card} is the only card in the rows that takes {goal}.", card=card, goal=goal
                    )
                    return Reason(Why.WAIT, words, goal)
    return None


def _homeless(game: Game, position: Position) -> Iterator[Card]:
    """The cards that have been seen, and are neither home nor built on another."""
    for name in ("waste", "stock", "reserve"):
        yield from (card for card in position.piles.get(name, ()) if not is_unseen(card))
    for name in game.names(Role.ROW):
        for under, card in pairwise(position.piles[name]):
            if card.face_up and not game.goes_on(position, card, under):
                yield card


def _dealing_on(game: Game, position: Position, moves: list[Move]) -> Reason:
    dealing, stock = game.dealing, position.piles.get("stock", ())
    unseen = sum(map(is_unseen, stock))
    if not moves:
        return Reason(Why.ONLY_MOVE, Message("No card can be played, so deal."))
    if isinstance(dealing, Regather):
        return Reason(Why.MOVES_ON, Message("Redeal, to lay the rows out afresh."))
    if not stock:
        return Reason(Why.MOVES_ON, Message("Turn the waste over, to go through its cards again."))
    if unseen and isinstance(dealing, DrawToWaste) and dealing.redeals is None and not dealing.reshuffle:
        words = Message.counted(
            "Deal to learn the stock: {count} card is still unseen.",
            "Deal to learn the stock: {count} cards are still unseen.",
            unseen,
        )
        return Reason(Why.NEW_CARDS, words)
    if not any(_gains(game, position, move) for move in moves):
        return Reason(Why.NO_GAIN, Message("No move sends a card home or turns one up, so deal."))
    if isinstance(dealing, DealToRows):
        return Reason(Why.NEW_CARDS, Message("Deal new cards onto the rows, to have more to build with."))
    if unseen:
        words = Message.counted(
            "Deal first: {count} card of the stock is still unseen.",
            "Deal first: {count} cards of the stock are still unseen.",
            unseen,
        )
        return Reason(Why.NEW_CARDS, words)
    return Reason(Why.MOVES_ON, Message("Deal on: {card} comes next.", card=_next_shown(game, position)))


def _next_shown(game: Game, position: Position) -> Card:
    return game.play(position, DEAL).piles["waste"][-1]


def _gains(game: Game, position: Position, move: Move) -> bool:
    act = Act(game, position, move, *game.outcome(position, move))
    return game.progress(act.after) > game.progress(position) or bool(act.turned_up or act.unwound)
