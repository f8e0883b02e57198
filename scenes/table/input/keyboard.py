"""Plays the table by moving a focus from pile to pile."""

from collections.abc import Callable
from functools import partial

import pygame

from game.moves import DEAL
from game.rules.parts.piles import Role
from scenes.actions import Action
from scenes.board import fans
from scenes.board.board import Spot
from scenes.board.highlights import FOCUS, ring_card
from scenes.table.input.hand import Hand
from scenes.table.view import TableView
from scenes.ui.frame import Frame
from scenes.ui.keys import ARROWS, neighbour


class Keyboard:
    def __init__(self, view: TableView, hand: Hand) -> None:
        self._view, self._hand, self._board = view, hand, view.board
        self._spot = Spot(next(iter(view.game.piles)), 1)
        self.in_use = False

    @property
    def spot(self) -> Spot:
        return Spot(self._spot.pile, min(max(self._spot.depth, 1), len(self._board.places.get(self._spot.pile, ()))))

    def handlers(self) -> dict[Action, Callable[[], object]]:
        focusing: dict[Action, Callable[[], None]] = {
            Action.LEFT: partial(self._arrow, pygame.K_LEFT),
            Action.RIGHT: partial(self._arrow, pygame.K_RIGHT),
            Action.UP: partial(self._arrow, pygame.K_UP),
            Action.DOWN: partial(self._arrow, pygame.K_DOWN),
            Action.TAKE_OR_PUT: self._enter,
            Action.NEXT_PILE: partial(self._tab, 1),
            Action.PREVIOUS_PILE: partial(self._tab, -1),
        }
        return {
            Action.DEAL: partial(self._view.controller.move, DEAL),
            Action.SEND_UP: self._view.controller.send_up,
            **{action: partial(self._with_focus_shown, run) for action, run in focusing.items()},
        }

    def _with_focus_shown(self, run: Callable[[], None]) -> None:
        """The first key only shows where the focus is."""
        if self.in_use:
            run()
        self.in_use = True

    def _enter(self) -> None:
        held, spot = self._hand.spot, self.spot
        if held:
            self._spot = Spot(held.pile, 1)
            if spot.pile == held.pile:
                self._view.click(held)
            elif spot.pile in self._view.game.piles:
                self._hand.put_on(spot.pile)
            self._board.release()
        elif spot.pile == self._board.geometry.deal_spot:
            self._view.click(spot)
        elif spot.depth and self._hand.pick_up(spot):
            self._go(spot.pile)

    def _tab(self, step: int) -> None:
        held = self._hand.spot
        stops = [held.pile, *self._hand.targets] if held else list(self._board.geometry.rooms)
        self._go(stops[(stops.index(self._spot.pile) + step) % len(stops) if self._spot.pile in stops else 0])

    def _arrow(self, key: int) -> None:
        spot, geometry = self.spot, self._board.geometry
        depth = spot.depth - ARROWS[key][1]
        if depth != spot.depth and not self._hand.spot and 1 <= depth <= self._readable(spot.pile):
            self._spot = Spot(spot.pile, depth)
            return
        slots = {name: fans.outline(geometry, fans.empty_place(geometry, name)) for name in geometry.rooms}
        self._go(neighbour(slots[spot.pile], key, slots.items()) or spot.pile)

    def _readable(self, name: str) -> int:
        """How many of a pile's top cards the focus may go through."""
        pile = self._view.game.piles.get(name)
        if pile is None or pile.role not in (Role.ROW, Role.BRAID):
            return 0
        cards = self._view.session.position.piles[name]
        return next((len(cards) - index for index, card in enumerate(cards) if card.face_up), 0)

    def _go(self, name: str) -> None:
        self._spot = Spot(name, 1)
        if held := self._hand.spot:
            place, (width, height) = (
                self._board.place_of(held if name == held.pile else self.spot),
                self._board.geometry.card,
            )
            self._board.carry((place.x + width * 0.16, place.y + height * (0.06 if name == held.pile else 0.24)), False)

    def draw(self, frame: Frame) -> None:
        if self.in_use:
            ring_card(frame, self._board, self.spot, FOCUS)
