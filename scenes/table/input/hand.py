"""Cards in the player's hand, whether picked up by pointer or by keyboard."""

from pygame import FRect

from game.moves import Move
from scenes.board.board import Spot
from scenes.board.highlights import TARGET, ring_card
from scenes.sound import Sound
from scenes.table.view import TableView
from scenes.ui.frame import Frame


class Hand:
    def __init__(self, view: TableView) -> None:
        self._view, self._board = view, view.board
        self._spot = Spot("", 0)
        self._targets: list[str] = []

    @property
    def spot(self) -> Spot | None:
        """Where the held cards are from. Whatever else moves a card empties the hand."""
        return self._spot if self._board.held else None

    @property
    def targets(self) -> list[str]:
        return self._targets if self.spot else []

    def pick_up(self, spot: Spot) -> bool:
        view = self._view
        if reason := view.game.lift_objection(view.session.position, *spot):
            view.refuse(reason)
            return False
        self._spot = spot
        self._targets = [move.target for move in view.game.moves_of(view.session.position, *spot)]
        self._board.lift(spot)
        view.cues.sound(Sound.PICK_UP)
        return True

    def put_on(self, pile: str) -> bool:
        return self._view.controller.drop(Move(self._spot.pile, pile, self._spot.depth))

    def drop(self, card: FRect) -> None:
        """Land on the legal pile most overlapped; or go back, saying why if another pile was meant."""
        overlaps = {}
        for name in self._view.game.piles:
            shared = card.clip(self._board.extent(name))
            if shared:
                overlaps[name] = shared.w * shared.h
        meant = max(
            [name for name in self._targets if name in overlaps] or overlaps, key=overlaps.__getitem__, default=None
        )
        if meant in (None, self._spot.pile):
            self._board.release()
        elif meant:
            self.put_on(meant)

    def draw(self, frame: Frame) -> None:
        for name in self.targets:
            ring_card(frame, self._board, Spot(name, min(len(self._board.places[name]), 1)), TARGET)
