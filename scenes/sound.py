"""What the player hears. build/make_sounds.py and make_music.py make the files."""

import math
import os
import random
import sys
import threading
import time
from enum import StrEnum
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

from game.paths import ASSETS
from game.play.settings import Settings

STREAK_NOTES = 12
QUIET_SECONDS = 8.0  # after which the device is closed, because an open one is mixed for even when silent
_RETRY_SECONDS = 60.0
_LEAST_GAP_SECONDS = 0.045  # two of a sound any closer are heard as one louder one
_LATEST_SECONDS = 0.3  # a sound any later no longer belongs to what the player did
_MUSIC_FADE_MILLISECONDS = 1500

_SDL_AUDIO, _SDL_16_BIT, _SDL_FULL_VOLUME = 0x10, 0x8010, 128


class Sound(StrEnum):
    SHUFFLE = "shuffle"
    DEAL = "deal"  # of one card
    FLIP = "flip"
    PICK_UP = "pick_up"
    PLACE = "place"
    FOUNDATION = "foundation"
    REFUSAL = "refusal"
    WIN = "win"
    STREAK = "streak"  # one of STREAK_NOTES, which rise
    PAIR = "pair"  # flying off
    PEAK = "peak"  # cleared


# How many of a sound may be heard at once, where it is more than one.
_VOICES = {Sound.DEAL: 3, Sound.FLIP: 2, Sound.PICK_UP: 2, Sound.PLACE: 3, Sound.FOUNDATION: 8}
_VOICES |= {Sound.STREAK: 4, Sound.PAIR: 3, Sound.PEAK: 2}


class _Cue(NamedTuple):
    sound: Sound
    rise: float
    gain: float
    asked_at: float


class _Music(NamedTuple):
    gain: float  # nought stops it


def _gain(per_cent: int) -> float:
    return math.pow(min(max(per_cent / 100, 0), 1), 1.5)  # so that a slider's steps sound even


class Speaker:
    """Plays on a thread of its own, which opens the sound device when it is needed and closes it when it is not."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._cues: SimpleQueue[_Cue | _Music | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._asked_at: dict[Sound, float] = {}
        self._music = _Music(0)

    def follow_settings(self, in_view: bool = True) -> None:
        """Start or stop the music, or change its volume. A window that is put away plays none."""
        settings = self._settings
        music = _Music(_gain(settings.music_volume) if in_view and settings.music and not settings.muted else 0)
        if music != self._music:
            self._music = music
            self._send(music)

    def play(self, sound: Sound, rise: float = 0.0) -> None:
        """Play a sound. For a foundation or a streak, `rise` is how far it has got, from 0 to 1."""
        now, volume = time.monotonic(), 0 if self._settings.muted else self._settings.volume
        if volume <= 0 or (sound in self._asked_at and now - self._asked_at[sound] < _LEAST_GAP_SECONDS):
            return
        self._asked_at[sound] = now
        self._send(_Cue(sound, min(max(rise, 0), 1), _gain(volume), now))

    def _send(self, cue: _Cue | _Music) -> None:
        self._cues.put(cue)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="sound", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Fall silent and give up the device. Call it before pygame.quit()."""
        if self._thread:
            self._cues.put(None)
            self._thread.join(timeout=2)
            self._thread = None

    def _work(self) -> None:
        try:
            mixer = _Mixer()
        except (OSError, ImportError):  # a pygame built without sound
            while self._cues.get():
                pass
            return
        takes = _Takes()
        while True:
            try:
                cue = self._cues.get(timeout=QUIET_SECONDS if mixer.is_open and not mixer.music else None)
            except Empty:
                mixer.close()
                continue
            if cue is None:
                mixer.quit()
                return
            if isinstance(cue, _Music):
                mixer.set_music(cue.gain)
            elif mixer.open() and time.monotonic() - cue.asked_at < _LATEST_SECONDS and (path := takes.choose(cue)):
                mixer.play(cue, path)


class _Takes:
    def __init__(self) -> None:
        self._steps: dict[str, dict[str, list[Path]]] = {}
        for path in sorted((ASSETS / "sounds").glob("*-*-*.wav")):
            sound, step, _ = path.stem.split("-", 2)
            self._steps.setdefault(sound, {}).setdefault(step, []).append(path)

    def choose(self, cue: _Cue) -> Path | None:
        """Any take but the one last heard, which is kept at the end of its list."""
        steps = list(self._steps.get(cue.sound, {}).values())
        if not steps:
            return None
        takes = steps[round(cue.rise * (len(steps) - 1))]
        takes.append(takes.pop(random.randrange(max(len(takes) - 1, 1))))
        return takes[-1]


class _Mixer:
    """pygame's own SDL_mixer, called directly.

    pygame.mixer.init() holds the interpreter's lock for as long as the device takes to open, which freezes the table
    whatever thread calls it. A call through ctypes lets go of the lock.
    """

    def __init__(self) -> None:
        from ctypes import CDLL, c_char_p, c_int, c_void_p

        from pygame import mixer

        # Elsewhere a library answers for those that it has loaded. Windows finds a loaded one by its bare name.
        names = ("SDL2.dll", "SDL2_mixer.dll") if sys.platform == "win32" else (mixer.__file__, mixer.__file__)
        self._sdl, self._mix = map(CDLL, names)
        self._sdl.SDL_RWFromFile.argtypes, self._sdl.SDL_RWFromFile.restype = (c_char_p, c_char_p), c_void_p
        self._mix.Mix_LoadWAV_RW.argtypes, self._mix.Mix_LoadWAV_RW.restype = (c_void_p, c_int), c_void_p
        self._mix.Mix_PlayChannelTimed.argtypes = (c_int, c_void_p, c_int, c_int)
        self._mix.Mix_FreeChunk.argtypes = (c_void_p,)
        self._mix.Mix_LoadMUS.argtypes, self._mix.Mix_LoadMUS.restype = (c_char_p,), c_void_p
        self._mix.Mix_FadeInMusic.argtypes = (c_void_p, c_int, c_int)
        self._mix.Mix_FreeMusic.argtypes = (c_void_p,)
        self.music: int | None = None
        self.is_open = self._started = False
        self._next_try = 0.0
        self._chunks: dict[Path, int | None] = {}
        self._channels = [sound for sound in Sound for _ in range(_VOICES.get(sound, 1))]

    def open(self) -> bool:
        if not self.is_open and time.monotonic() >= self._next_try:
            self._started = self._started or self._sdl.SDL_InitSubSystem(_SDL_AUDIO) == 0
            self.is_open = self._started and self._mix.Mix_OpenAudio(44_100, _SDL_16_BIT, 2, 512) == 0
            if self.is_open:
                self._mix.Mix_AllocateChannels(len(self._channels))
            else:
                self._next_try = time.monotonic() + _RETRY_SECONDS
        return self.is_open

    def play(self, cue: _Cue, path: Path) -> None:
        own = [channel for channel, sound in enumerate(self._channels) if sound is cue.sound]
        free = [channel for channel in own if not self._mix.Mix_Playing(channel)]
        if path not in self._chunks:
            self._chunks[path] = self._mix.Mix_LoadWAV_RW(self._sdl.SDL_RWFromFile(os.fsencode(path), b"rb"), 1)
        if free and self._chunks[path]:
            crowding = 1 + 0.15 * (len(own) - len(free))
            self._mix.Mix_Volume(free[0], max(round(_SDL_FULL_VOLUME * cue.gain / crowding), 1))
            self._mix.Mix_PlayChannelTimed(free[0], self._chunks[path], 0, -1)

    def set_music(self, gain: float) -> None:
        if gain and self.open():
            self._mix.Mix_VolumeMusic(max(round(_SDL_FULL_VOLUME * gain), 1))
            if not self.music:
                self.music = self._mix.Mix_LoadMUS(os.fsencode(ASSETS / "sounds" / "music.xm"))
                self._mix.Mix_FadeInMusic(self.music, -1, _MUSIC_FADE_MILLISECONDS)
        elif self.music:
            self._mix.Mix_FreeMusic(self.music)
            self.music = None

    def close(self) -> None:
        if self.is_open:
            self.set_music(0)
            while self._chunks:
                self._mix.Mix_FreeChunk(self._chunks.popitem()[1])
            self._mix.Mix_CloseAudio()
            self.is_open = False

    def quit(self) -> None:
        self.close()
        if self._started:
            self._sdl.SDL_QuitSubSystem(_SDL_AUDIO)
