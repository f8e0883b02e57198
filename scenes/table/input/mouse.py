"""Turns presses, drags and clicks into moves."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from scenes.board.board import Spot
from scenes.table.input.clicks import Clicks, has_one_target, is_matching_game
from scenes.table.input.dealing_on import HOLD_SECONDS, DealingOn
from scenes.table.input.hand import Hand
from scenes.table.view import TableView
from scenes.ui.touches import LONG_PRESS

DOUBLE_CLICK_SECONDS = 0.4
_SLOP = 0.07  # of a card's width: a press that wanders less is a click
# Where cards are played in a flurry, the pointer is never still, and the next card may be under the last.
_QUICK_DOUBLE_CLICK_SECONDS, _QUICK_SLOP = 0.2, 0.22


@dataclass(eq=False, repr=False)
class _Press:
    """From the button's going down until it comes up."""

    spot: Spot
    point: Vector2
    grip: Vector2  # from the card's corner
    time: float
    dragging: bool = False
    looking: bool = False  # a long press, which may still become a drag but is no click
    spent: bool = False  # on a move


class Mouse:
    def __init__(self, view: TableView, hand: Hand, dealing: DealingOn) -> None:
        self._view, self._hand, self._board, self._dealing = view, hand, view.board, dealing
        self._clicks = Clicks(view, hand)
        self._press: _Press | None = None
        self._last_click: _Press | None = None
        self._double_click_seconds = _QUICK_DOUBLE_CLICK_SECONDS if has_one_target(view.game) else DOUBLE_CLICK_SECONDS
        self._slop = _QUICK_SLOP if is_matching_game(view.game) else _SLOP

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        self._press = None
        self._hand.empty()

    def handle(self, event: pygame.Event) -> None:
        point = Vector2(self._view.app.pointer)
        if event.type == pygame.MOUSEMOTION:
            self._move(point)
        elif event.type == LONG_PRESS and self._press:
            self._press.looking = True
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._push(point)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            dragging = self._hand.spot
            self.cancel()
            if not dragging and not is_matching_game(self._view.game):
                self._view.controller.send_up()

    def _is_near(self, press: _Press, point: Vector2) -> bool:
        return press.point.distance_to(point) <= max(self._board.geometry.card[0] * self._slop, 4)

    def _push(self, point: Vector2) -> None:
        self._press = None
        self._board.release()
        if not (spot := self._board.spot_at((point.x, point.y))):
            self._hand.empty()
            return
        press = _Press(spot, point, point - self._board.place_of(spot)[:2], self._view.app.now)
        if not self._board.deals(spot):
            self._press = press
        elif "waste" in self._view.game.piles:
            self._dealing.start(HOLD_SECONDS)  # turning the stock quickly is no double click
        elif self._view.app.by_touch:  # it may only have come to look
            self._press = press
        else:
            self._click(press)

    def _move(self, point: Vector2) -> None:
        press = self._press
        if press and not press.dragging and not self._is_near(press, point):
            press.dragging = True
            if self._board.deals(press.spot) or not (press.spot.depth and self._hand.pick_up(press.spot)):
                self._press = None
        if press and press.dragging:
            self._board.carry((point.x - press.grip.x, point.y - press.grip.y))

    def _let_go(self, point: Vector2) -> None:
        self._dealing.stop()
        self._move(point)
        press, self._press = self._press, None
        if press and not (press.dragging or press.looking):
            self._click(press)
        elif press and press.dragging and self._hand.spot:
            self._hand.drop(FRect(point - press.grip, self._board.geometry.card))

    def _click(self, press: _Press) -> None:
        last, self._last_click = self._last_click, press
        is_double = bool(
            last and press.time - last.time < self._double_click_seconds and self._is_near(last, press.point)
        )
        if is_double and last and last.spent:
            self._last_click = None  # the second half of a double click
        elif self._board.deals(press.spot):
            press.spent = self._view.click(press.spot)
        else:
            press.spent = self._clicks.click(press.spot, is_double)
