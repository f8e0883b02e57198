"""Synthesises assets/sounds/music.xm, the same every time.

    python build/make_music.py [FOLDER]

It is a slow waltz for harp and bell, in the key of the foundations' bells. A tracker module holds one note of each
instrument and the score, so three minutes take a quarter of a megabyte, and SDL_mixer plays it in a loop.
"""

import random
import struct
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from make_sounds import FOLDER, LOWEST_BELL, Samples, Take, faded, scaled

HARP, BELL = 1, 2
ROWS_IN_A_BAR, BARS_IN_A_PATTERN, CHANNELS = 6, 8, 16
SPEED, TEMPO = 12, 63  # a row is a quaver, at 63 crotchets a minute
_SAMPLED_NOTE = 49  # the module's number for the note that an instrument was sampled at: the D above middle C
_TUNING = (-28, 17)  # in 128ths of a semitone and in semitones: from the format's 8,363 samples a second to 22,050

# Pitches are semitones from that D. A chord is the harp's six quavers, of which the last may be a rest.
CHORDS = {
    "D": (-12, -5, 0, 4, 0, -5),
    "Em": (-10, -3, 2, 5, 2, -3),
    "F#m": (-8, -1, 4, 7, 4, -1),
    "G": (-19, -12, -3, 0, 4, 0),
    "A": (-17, -10, -5, 0, 2, -5),
    "Bm": (-15, -8, -3, 0, 4, 0),
}
SCALE = {"A,": 7, "B,": 9, "D": 12, "E": 14, "F#": 16, "A": 19, "B": 21, "D'": 24}

# Eight bars each: the chords, and the tune, in which a bar is three crotchets and a dot holds the note before.
_OPENING = ("D G D G Bm G Em A", "")
_FIRST = ("D Bm G A D Bm G A", "F# . A | F# . D | E . D | E . . | F# . A | B . A | F# E D | E . .")
_ANSWER = ("D F#m G D Em Bm A D", "A . F# | A . E | D . B, | A, . . | B, D E | F# . D | E . . | D . .")
_MIDDLE = ("Bm G D A Bm G Em A", "B . . | A . B | D' . A | E . . | F# . B | A F# D | E . F# | E . .")
_STILL = ("G D G D Em F#m G A", ". . B | A . . | . . E | F# . . | . . B, | E . . | . . D | E . .")
FORM = (_OPENING, _FIRST, _ANSWER, _MIDDLE, _ANSWER, _STILL, _FIRST, _ANSWER)


class Note(NamedTuple):
    row: int
    instrument: int
    pitch: int
    loudness: float  # from 0 to 64


def harp() -> Samples:
    modes = ((1, 1, 0.3), (2, 0.42, 0.17), (3, 0.16, 0.1), (4.01, 0.07, 0.06), (5.02, 0.03, 0.04))
    return faded(Take("harp").ring(LOWEST_BELL, 2.8, modes), 0.012, 1.2)


def bell() -> Samples:
    """Sampled an octave up, where its tune lies."""
    modes = ((1, 1, 0.34), (1.003, 0.3, 0.4), (2, 0.14, 0.16), (4.02, 0.03, 0.04))
    return faded(Take("bell").ring(2 * LOWEST_BELL, 2.8, modes), 0.008, 1.3)


def score() -> Iterator[Note]:
    touch = Take("touch")
    for section, (chords, tune) in enumerate(FORM):
        start = section * BARS_IN_A_PATTERN * ROWS_IN_A_BAR
        for bar, chord in enumerate(chords.split()):
            breathes = bar % 4 == 3 or (chords, tune) in (_OPENING, _STILL)
            for quaver, pitch in enumerate(CHORDS[chord][: 4 if breathes else None]):
                yield Note(start + bar * ROWS_IN_A_BAR + quaver, HARP, pitch, touch.about(24 if quaver else 38))
        for beat, name in enumerate(tune.replace("|", "").split()):
            if name != ".":
                loudness = touch.about(26 if beat % 3 else 32)
                yield Note(start + 2 * beat, BELL, SCALE[name] - 12, loudness)
                yield Note(start + 2 * beat + 1, BELL, SCALE[name] - 12, loudness / 6)  # an echo


def _patterns(notes: list[Note]) -> Iterator[bytes]:
    """Each note takes the channel that was struck longest ago, so that it cuts off nothing that still rings."""
    rows, placing = BARS_IN_A_PATTERN * ROWS_IN_A_BAR, random.Random(0)
    cells = {}
    for turn, note in enumerate(sorted(notes)):
        volume, pan = 0x10 + round(note.loudness), 128 + 3 * note.pitch + placing.randint(-24, 24)
        cells[note.row, turn % CHANNELS] = bytes((_SAMPLED_NOTE + note.pitch, note.instrument, volume, 8, pan))
    for start in range(0, len(FORM) * rows, rows):
        places = ((row, channel) for row in range(start, start + rows) for channel in range(CHANNELS))
        data = b"".join(cells.get(place, b"\x80") for place in places)
        yield struct.pack("<IBHH", 9, 0, rows, len(data)) + data


def _instrument(samples: Samples) -> bytes:
    levels = [round(sample) for sample in scaled(samples, 16_000)[::2]]
    steps = struct.pack(f"<{len(levels)}h", *(after - before for before, after in pairwise([0, *levels])))
    header = struct.pack("<I22sBHI", 263, b"", 0, 1, 40).ljust(263, b"\0")
    sixteen_bit, fine, coarse = 0x10, *_TUNING
    return header + struct.pack("<IIIBbBBbB22s", len(steps), 0, 0, 64, fine, sixteen_bit, 128, coarse, 0, b"") + steps


def module() -> bytes:
    """In FastTracker 2's format."""
    instruments = [_instrument(harp()), _instrument(bell())]
    title = struct.pack("<17s20sB20sH", b"Extended Module: ", b"Patience", 0x1A, b"Tarock Solitaire", 0x0104)
    plan = struct.pack("<I8H", 276, len(FORM), 0, CHANNELS, len(FORM), len(instruments), 1, SPEED, TEMPO)
    order = bytes(range(len(FORM))).ljust(256, b"\0")
    return b"".join((title, plan, order, *_patterns(list(score())), *instruments))


if __name__ == "__main__":
    (Path(sys.argv[1] if sys.argv[1:] else FOLDER) / "music.xm").write_bytes(module())
