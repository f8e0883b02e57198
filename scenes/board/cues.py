"""Sounds and flourishes, timed to the cards that cause them."""

from game.moves import DEAL, Move
from game.position import Position
from game.rules.parts.piles import Role
from scenes.board.board import GLIDE_SECONDS, Board
from scenes.board.highlights import FLOURISH_SECONDS, draw_flourish
from scenes.sound import Sound, Speaker
from scenes.ui.frame import Frame

_DEALING_PATTER = 0.075


class Cues:
    def __init__(self, speaker: Speaker, board: Board) -> None:
        self._speaker, self._board = speaker, board
        self._sounds: list[tuple[float, Sound, float]] = []
        self._flourishes: list[tuple[float, str]] = []

    def sound(self, sound: Sound, delay: float = 0, rise: float = 0) -> None:
        self._sounds.append((self._board.now + delay, sound, rise))

    def clear(self) -> None:
        self._sounds, self._flourishes = [], []

    def dealing(self, seconds: float) -> None:
        self.sound(Sound.SHUFFLE)
        for beat in range(4, int(seconds / _DEALING_PATTER) - 1):
            self.sound(Sound.DEAL, beat * _DEALING_PATTER)

    def move(self, before: Position, move: Move, after: Position, delay: float) -> None:
        board = self._board
        if move == DEAL:
            self.sound(Sound.SHUFFLE if after.redeals_used > before.redeals_used else Sound.DEAL, delay)
            return
        landing, cards = delay + GLIDE_SECONDS * board.tempo * 0.5, after.piles[move.target]
        if board.geometry.game.piles[move.target].role is Role.FOUNDATION:
            self.sound(Sound.FOUNDATION, landing, len(cards) / cards[0].suit.length)
            if len(cards) == cards[0].suit.length and board.tempo:
                self._flourishes.append((board.now + landing, move.target))
        else:
            self.sound(Sound.PLACE, landing)
        if any(not card.face_up for card in before.piles[move.source][: -move.count][-1:]):
            self.sound(Sound.FLIP, delay)

    @property
    def pending(self) -> bool:
        return bool(self._sounds or self._flourishes)

    def update(self) -> bool:
        now, busy = self._board.now, self.pending
        for due, sound, rise in self._sounds:
            if due <= now:
                self._speaker.play(sound, rise)
        self._sounds = [cue for cue in self._sounds if cue[0] > now]
        self._flourishes = [cue for cue in self._flourishes if cue[0] + FLOURISH_SECONDS > now]
        return busy

    def draw(self, frame: Frame) -> None:
        for start, pile in self._flourishes:
            if self._board.now >= start:
                draw_flourish(frame, self._board, pile, min((self._board.now - start) / FLOURISH_SECONDS, 1))
