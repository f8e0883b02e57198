"""Cards that the player has taken, by pointer or by keyboard: lifted, or chosen where they lie."""

from pygame import FRect

from game.analysis.choices import best_move
from game.moves import Move
from scenes.board.board import Spot
from scenes.board.highlights import TAKES, TARGET, ring_card, ring_run
from scenes.sound import Sound
from scenes.table.input.waiting_suits import WaitingSuits
from scenes.table.view import TableView
from scenes.ui.frame import Frame


class Hand:
    def __init__(self, view: TableView) -> None:
        self._view, self._board = view, view.board
        self.suits = WaitingSuits(view)
        self._spot = Spot("", 0)
        self._targets: list[str] = []
        self._is_chosen = False

    @property
    def spot(self) -> Spot | None:
        """Where the cards are from. Whatever else moves a card empties the hand."""
        return self._spot if self._board.held or self._is_chosen else None

    @property
    def chosen(self) -> Spot | None:
        return self._spot if self._is_chosen else None

    @property
    def targets(self) -> list[str]:
        return self._targets if self.spot else []

    def choose(self, spot: Spot) -> bool:
        view = self._view
        self.empty()
        if reason := view.game.lift_objection(view.session.position, *spot):
            view.refuse(reason)
            return False
        self._spot, self._is_chosen = spot, True
        self._targets = [move.target for move in view.game.moves_of(view.session.position, *spot)]
        view.cues.sound(Sound.PICK_UP)
        return True

    def pick_up(self, spot: Spot) -> bool:
        if not self.choose(spot):
            return False
        self._is_chosen = False
        self._board.lift(spot)
        return True

    def empty(self) -> None:
        self._is_chosen = False
        self._board.release()

    def put_on(self, pile: str) -> bool:
        """Say whether the cards went, or the player is being asked about them."""
        move, self._is_chosen = Move(self._spot.pile, pile, self._spot.depth), False
        return self.suits.asks_about(move) or self._view.controller.drop(move)

    def send(self, spot: Spot) -> bool:
        """As `put_on`, to the cards' best place."""
        view, self._is_chosen = self._view, False
        move = best_move(view.game, view.session.position, *spot) if spot.pile in self.suits.risks else None
        return bool(move and self.suits.asks_about(move)) or view.click(spot)

    def drop(self, card: FRect) -> None:
        """Land on the legal pile most overlapped; or go back, saying why if another pile was meant."""
        overlaps = {}
        for name in self._view.game.piles:
            shared = card.clip(self._board.extent(name))
            if shared and self._board.shows(name):
                overlaps[name] = shared.w * shared.h
        meant = max(
            [name for name in self._targets if name in overlaps] or overlaps, key=overlaps.__getitem__, default=None
        )
        if meant in (None, self._spot.pile):
            self._board.release()
        elif meant:
            self.put_on(meant)

    def draw(self, frame: Frame) -> None:
        self.suits.draw(frame)
        if self._is_chosen:
            ring_run(frame, self._board, self._spot, TAKES)
        for name in self.targets:
            ring_card(frame, self._board, Spot(name, min(len(self._board.places[name]), 1)), TARGET)
