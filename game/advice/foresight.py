"""Plays a line on a masked position, as far as a player could foresee it, and finds which move needs which."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.advice.terms import Why
from game.advice.view import is_unseen, shows_unseen
from game.cards import Card
from game.events import Event, Moved, Turned
from game.moves import DEAL, Move
from game.position import Cards, Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.piles import Role

HORIZON = 9  # moves, deals apart: a goal that is further off explains nothing


@dataclass(frozen=True)
class Act:
    """A move, with what it does."""

    game: Game
    before: Position
    move: Move
    after: Position
    events: tuple[Event, ...]

    @property
    def is_deal(self) -> bool:
        return self.move == DEAL

    @property
    def cards(self) -> Cards:
        return self.before.piles[self.move.source][-self.move.count :]

    @property
    def card(self) -> Card:
        return self.before.piles[self.move.source][-self.move.count]

    @property
    def left(self) -> Cards:
        """What lay under the cards."""
        return self.before.piles[self.move.source][: -self.move.count]

    @property
    def onto(self) -> Cards:
        return self.before.piles[self.move.target]

    @property
    def source(self) -> Role:
        return self.game.piles[self.move.source].role

    @property
    def target(self) -> Role:
        return self.game.piles[self.move.target].role

    @cached_property
    def turned_up(self) -> int:
        """How many cards of the rows."""
        return sum(isinstance(event, Turned) and self.game.piles[event.pile].role is Role.ROW for event in self.events)

    @cached_property
    def unwound(self) -> str:
        """The reserve or the braid, if it gives up a card."""
        sources = (event.source for event in self.events if isinstance(event, Moved))
        return next((name for name in sources if name in (Role.RESERVE, Role.BRAID)), "")

    @property
    def empties_row(self) -> bool:
        is_gain = bool(self.onto) or self.target is not Role.ROW
        return self.source is Role.ROW and not self.after.piles[self.move.source] and is_gain


def foreseen(game: Game, position: Position, line: Sequence[Move]) -> list[Act]:
    """Up to the first move that shows a new card. An illegal first move raises IllegalMove."""
    acts: list[Act] = []
    played = 0
    reshuffles = isinstance(game.dealing, DrawToWaste) and game.dealing.reshuffle
    for move in line:
        after, events = game.outcome(position, move)
        acts.append(Act(game, position, move, after, events))
        played += move != DEAL
        if played > HORIZON or shows_unseen(after) or (reshuffles and after.redeals_used > position.redeals_used):
            break
        position = after
    return acts


def need(first: Act, later: Act) -> Why | None:
    """How the later move depends on the first, if it does. Neither is a deal."""
    if first.source is Role.ROW:
        if later.move.source == first.move.source and later.card in first.left:
            return Why.FREES
        if later.move.target == first.move.source and later.onto and later.onto[-1] in first.left:
            return Why.PLACE_FOR
    elif first.left[-1:] == (later.card,) and first.source is not Role.FOUNDATION and _no_deal_between(first, later):
        return Why.FREES
    if later.move.target == first.move.source and not later.onto and later.card not in first.cards:
        return Why.ROOM_FOR
    if later.move.target == first.move.target and later.onto[-1:] == first.cards[-1:]:
        if later.target is Role.FOUNDATION:
            return Why.FOLLOWS
        if first.source is not Role.ROW:
            return Why.PLACE_FOR
    if first.source is Role.WASTE and later.source is Role.WASTE and _was_out_of_reach(first, later.card):
        return Why.SHIFTS_STOCK
    return None


def _no_deal_between(first: Act, later: Act) -> bool:
    before, after = first.before, later.before
    return before.piles.get("stock") == after.piles.get("stock") and before.redeals_used == after.redeals_used


def _was_out_of_reach(first: Act, card: Card) -> bool:
    dealing = first.game.dealing
    if not isinstance(dealing, DrawToWaste) or dealing.draw == 1 or dealing.reshuffle or card == first.card:
        return False
    return all(coming != card for _, coming in dealing.coming(first.before))


def known_top(cards: Cards) -> Card | None:
    return cards[-1] if cards and cards[-1].face_up and not is_unseen(cards[-1]) else None
