"""Deals card after card, until one can be played."""

from game.moves import DEAL
from game.play.step import Step
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role
from scenes.table.view import TableView

HOLD_SECONDS, _BETWEEN_DEALS = 0.4, 0.16


def offers_a_play(game: Game, position: Position) -> bool:
    """Whether the card that has been dealt is of use. That it could be parked in a cell or a field does not count."""
    return any(
        {move.source, move.target} & {"stock", "waste"} and game.piles[move.target].role not in (Role.CELL, Role.FIELD)
        for move in game.legal_moves(position)
    )


class DealingOn:
    """It stops at the end of the stock, so it never spends a redeal; and when anything else moves a card."""

    def __init__(self, view: TableView) -> None:
        self._view = view
        self._step: Step | None = None  # that the last deal led to
        self._wait = 0.0

    def start(self, wait: float = _BETWEEN_DEALS) -> None:
        """Deal once now, and go on after the wait."""
        if self._view.controller.move(DEAL) and "waste" in self._view.game.piles:
            self._step, self._wait = self._view.session.step, wait

    def stop(self) -> None:
        self._step = None

    def update(self, seconds: float) -> bool:
        if self._step is None:
            return False
        self._wait -= seconds
        if self._wait <= 0:
            view, step, self._step = self._view, self._step, None
            goes_on = step is view.session.step and step.position.piles["stock"] and not view.session.won
            if goes_on and not offers_a_play(view.game, step.position):
                self.start()
        return True
