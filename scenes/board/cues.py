"""Sounds and flourishes. They follow a move's events, and are timed to the cards that cause them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.events import Moved, Redealt, Turned
from game.play.step import Step
from game.rules.parts.covering import Uncovered
from game.rules.parts.piles import Role
from scenes.board import flourishes
from scenes.board.board import GLIDE_SECONDS, Board, Spot
from scenes.sound import STREAK_NOTES, Sound, Speaker
from scenes.ui.frame import Frame

_DEALING_PATTER = 0.075
_SPARK_SECONDS, _POINTS_SECONDS, _PULSE_SECONDS = 0.9, 1.0, 0.25


class _Flourish(NamedTuple):
    start: float
    seconds: float
    draw: Callable[[Frame, float], None]  # given how far through it is


class Cues:
    def __init__(self, speaker: Speaker, board: Board) -> None:
        self._speaker, self._board, self._game = speaker, board, board.geometry.game
        self._sounds: list[tuple[float, Sound, float]] = []
        self._flourishes: list[_Flourish] = []
        self._pulse_ends = 0.0
        self.streak = 0

    def sound(self, sound: Sound, delay: float = 0, rise: float = 0) -> None:
        self._sounds.append((self._board.now + delay, sound, rise))

    def clear(self, streak: int = 0) -> None:
        self._sounds, self._flourishes, self.streak = [], [], streak

    def dealing(self, seconds: float) -> None:
        self.sound(Sound.SHUFFLE)
        for beat in range(4, int(seconds / _DEALING_PATTER) - 1):
            self.sound(Sound.DEAL, beat * _DEALING_PATTER)

    def move(self, before: Step, step: Step, delay: float) -> None:
        board, self.streak = self._board, step.streak
        landing = delay + GLIDE_SECONDS * board.tempo * 0.5
        played = [event for event in step.events if isinstance(event, Moved) and not self._is_dealt(event)]
        for place, event in enumerate(step.events):
            if isinstance(event, Redealt):
                self.sound(Sound.SHUFFLE, delay)
            elif isinstance(event, Turned):
                self.sound(Sound.FLIP, delay)
            elif event not in played:
                self.sound(Sound.DEAL, delay + place * _DEALING_PATTER * board.tempo / 3)
        if board.geometry.streak_room:
            self._arcade(played, step, step.points - before.points, delay)
        elif played:
            self._land(played[0].target, step, landing)

    def _is_dealt(self, event: Moved) -> bool:
        return event.source == "stock" and self._game.piles[event.target].role is not Role.FOUNDATION

    def _land(self, pile: str, step: Step, delay: float) -> None:
        target, cards = self._game.piles[pile], step.position.piles[pile]
        if target.role is not Role.FOUNDATION:
            self.sound(Sound.PLACE, delay)
            return
        full = self._game.pack.size // len(target.group.names) if target.suit is None else target.suit.length
        self.sound(Sound.FOUNDATION, delay, len(cards) / full)
        if len(cards) == full:
            self._sparkle(pile, delay)

    def _arcade(self, played: list[Moved], step: Step, points: int, delay: float) -> None:
        board, covering = self._board, self._game.find(Uncovered)
        if played:
            self.sound(Sound.PAIR if self._game.pairing else Sound.PLACE, delay)
        if step.streak:
            self.sound(Sound.STREAK, delay, min(step.streak - 1, STREAK_NOTES - 1) / (STREAK_NOTES - 1))
            self._pulse_ends = board.now + delay + _PULSE_SECONDS * bool(board.tempo)
        for event in played:
            if covering and event.source in covering.peaks:
                self.sound(Sound.PEAK, delay)
                self._sparkle(event.source, delay)
        if points and board.tempo:
            pile = played[0].source if played else "stock"
            is_gain = (points < 0) == bool(self._game.scheme and self._game.scheme.low_is_good)
            draw = partial(flourishes.draw_points, board.outline(Spot(pile, 1)), points, is_gain)
            self._flourishes.append(_Flourish(board.now + delay, _POINTS_SECONDS, draw))

    def _sparkle(self, pile: str, delay: float) -> None:
        if self._board.tempo:
            rect = self._board.outline(Spot(pile, 1))
            self._flourishes.append(
                _Flourish(self._board.now + delay, _SPARK_SECONDS, partial(flourishes.draw_sparks, rect))
            )

    @property
    def pending(self) -> bool:
        return bool(self._sounds or self._flourishes)

    def update(self) -> bool:
        now, busy = self._board.now, self.pending or bool(self._pulse_ends)
        for due, sound, rise in self._sounds:
            if due <= now:
                self._speaker.play(sound, rise)
        self._sounds = [cue for cue in self._sounds if cue[0] > now]
        self._flourishes = [each for each in self._flourishes if each.start + each.seconds > now]
        if self._pulse_ends <= now:
            self._pulse_ends = 0
        return busy

    def draw(self, frame: Frame) -> None:
        now, room = self._board.now, self._board.geometry.streak_room
        if room and self.streak > 1:
            flourishes.draw_streak(frame, room, self.streak, min(max(self._pulse_ends - now, 0) / _PULSE_SECONDS, 1))
        for start, seconds, draw in self._flourishes:
            if now >= start:
                draw(frame, min((now - start) / seconds, 1))
