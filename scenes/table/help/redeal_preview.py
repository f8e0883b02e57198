"""The rows as a redeal would leave them, in a game whose redeal neither shuffles nor hides a card."""

from game.messages import tr, tr_counted
from game.moves import DEAL
from game.rules.parts.piles import Role
from scenes.board.board import Board, Spot
from scenes.board.highlights import TAKES, TARGET, ring_card
from scenes.ui.frame import Frame


class RedealPreview:
    def __init__(self, table: Board) -> None:
        self.geometry, game = table.geometry, table.geometry.game
        after = game.play(table.position, DEAL)
        self._board = Board(after, table.geometry, table.images, table.cloth)
        self._rows = game.names(Role.ROW)
        sources = {move.source for move in game.legal_moves(after)}
        self._playable = [name for name in self._rows if name in sources]
        if after.piles == table.position.piles:
            self.words = tr("A redeal would change nothing.")
        elif self._playable:
            self.words = tr_counted(
                "A redeal would give these rows, and {count} card to play.",
                "A redeal would give these rows, and {count} cards to play.",
                len(self._playable),
            )
        else:
            self.words = tr("A redeal would give these rows, and no card to play.")

    def draw(self, frame: Frame) -> None:
        first, *rest = (self.geometry.rooms[name].rect for name in self._rows)
        frame.box(frame.units(first.unionall(rest)).inflate(14, 14), "#16283a", 12, TAKES, 1.5)
        self._board.draw_piles(frame, self._rows)
        for name in self._playable:
            ring_card(frame, self._board, Spot(name, 1), TARGET)
