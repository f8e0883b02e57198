"""Turns presses, drags and clicks into moves."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from scenes.board.board import Spot
from scenes.table.input.hand import Hand
from scenes.table.view import TableView

DOUBLE_CLICK_SECONDS = 0.4
_SLOP = 0.07  # of a card's width: a press that wanders less is a click


@dataclass
class _Press:
    spot: Spot
    point: Vector2
    grip: Vector2  # from the card's corner
    time: float
    dragging: bool = False


class Mouse:
    def __init__(self, view: TableView, hand: Hand) -> None:
        self._view, self._hand, self._board = view, hand, view.board
        self._press: _Press | None = None
        self._last_click: _Press | None = None

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        self._press = None
        self._board.release()

    def handle(self, event: pygame.Event) -> None:
        point = Vector2(self._view.app.pointer)
        if event.type == pygame.MOUSEMOTION:
            self._move(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._push(point)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            dragging = self._hand.spot
            self.cancel()
            if not dragging:
                self._view.controller.send_up()

    def _is_near(self, press: _Press, point: Vector2) -> bool:
        return press.point.distance_to(point) <= max(self._board.geometry.card[0] * _SLOP, 4)

    def _push(self, point: Vector2) -> None:
        self.cancel()
        if not (spot := self._board.spot_at((point.x, point.y))):
            return
        press = _Press(spot, point, point - self._board.place_of(spot)[:2], self._view.app.now)
        if spot.pile != self._board.geometry.deal_spot:
            self._press = press
        elif "waste" in self._view.game.piles:
            self._view.click(spot)  # turning the stock quickly is no double click
        else:
            self._click(press)

    def _move(self, point: Vector2) -> None:
        press = self._press
        if press and not press.dragging and not self._is_near(press, point):
            press.dragging = True
            if not (press.spot.depth and self._hand.pick_up(press.spot)):
                self._press = None
        if press and press.dragging:
            self._board.carry((point.x - press.grip.x, point.y - press.grip.y))

    def _let_go(self, point: Vector2) -> None:
        self._move(point)
        press, self._press = self._press, None
        if press and not press.dragging:
            self._click(press)
        elif press and self._hand.spot:
            self._hand.drop(FRect(point - press.grip, self._board.geometry.card))

    def _click(self, press: _Press) -> None:
        last, self._last_click = self._last_click, None
        if last and press.time - last.time < DOUBLE_CLICK_SECONDS and self._is_near(last, press.point):
            return  # the second half of a double click
        if self._view.click(press.spot):
            self._last_click = press
