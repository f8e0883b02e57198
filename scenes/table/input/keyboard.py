"""Plays the table with the arrow keys and Enter."""

import pygame

from game.rules.parts.piles import Role
from scenes.board import fans
from scenes.board.board import Spot
from scenes.board.highlights import FOCUS, ring_card
from scenes.table.input.hand import Hand
from scenes.table.play import Play
from scenes.ui.frame import Frame
from scenes.ui.keys import ARROWS, ENTER, neighbour, with_shift


class Keyboard:
    KEYS = (*ARROWS, *ENTER, pygame.K_TAB, pygame.K_SPACE, pygame.K_a)

    def __init__(self, play: Play, hand: Hand) -> None:
        self._play, self._hand, self._board = play, hand, play.board
        self._spot = Spot(next(iter(play.game.piles)), 1)
        self.in_use = False

    @property
    def spot(self) -> Spot:
        return Spot(self._spot.pile, min(max(self._spot.depth, 1), len(self._board.places.get(self._spot.pile, ()))))

    def take_key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_SPACE:
            self._play.deal()
        elif event.key == pygame.K_a:
            self._play.send_up()
        elif not self.in_use:
            self.in_use = True  # the first key only shows where the focus is
        elif event.key in ENTER:
            self._enter()
        elif event.key == pygame.K_TAB:
            self._tab(-1 if with_shift(event) else 1)
        else:
            self._arrow(event.key)

    def _enter(self) -> None:
        held, spot = self._hand.spot, self.spot
        if held:
            self._spot = Spot(held.pile, 1)
            if spot.pile == held.pile:
                self._play.click(held)
            elif spot.pile in self._play.game.piles:
                self._hand.put_on(spot.pile)
            self._board.release()
        elif spot.pile == self._board.geometry.deal_spot:
            self._play.deal()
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
        pile = self._play.game.piles.get(name)
        if pile is None or pile.role not in (Role.ROW, Role.BRAID):
            return 0
        cards = self._play.session.position.piles[name]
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
