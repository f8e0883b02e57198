"""Synthesises assets/sounds, the same every time.

    python build/make_sounds.py [FOLDER]

A file is called SOUND-STEP-TAKE.wav. Takes differ a little, so that repeats do not grate. The foundation's bell
and the streak's ladder have steps, which rise. make_music.py makes the music from the same parts.
"""

import math
import random
import struct
import sys
import wave
from collections.abc import Callable, Iterator
from pathlib import Path

Samples = list[float]

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44_100
PENTATONIC = (0, 2, 4, 7, 9)  # semitones
LOWEST_BELL = 293.66  # Hz, the D above middle C
BELL_STEPS = 13
STREAK_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)  # semitones: a major scale, since every step is heard


def times(seconds: float) -> Iterator[float]:
    return (index / RATE for index in range(round(seconds * RATE)))


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Parts, each given with its start in seconds and its peak."""
    mix = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, peak, samples in parts:
        for index, sample in enumerate(scaled(samples, peak), round(start * RATE)):
            mix[index] += sample
    return mix


def filtered(samples: Samples, start: float, end: float, damping: float, band: bool = True) -> Samples:
    """Through a band-pass or low-pass state-variable filter, whose frequency glides from start to end."""
    result, first, second = [], 0.0, 0.0
    for index, sample in enumerate(samples):
        gain = math.tan(math.pi * start * (end / start) ** (index / len(samples)) / RATE)
        middle = (first + gain * (sample - second)) / (1 + gain * (gain + damping))
        low = second + gain * middle
        first, second = 2 * middle - first, 2 * low - second
        result.append(middle if band else low)
    return result


def softened(samples: Samples, cutoff: float) -> Samples:
    return filtered(samples, cutoff, cutoff, math.sqrt(2), band=False)


def faded(samples: Samples, rise: float, fall: float) -> Samples:
    """From silence and back to it, since a sudden edge is heard as a click."""

    def ramp(index: int, seconds: float) -> float:
        return math.sin(min(index / (seconds * RATE), 1) * math.pi / 2) ** 2

    last = len(samples) - 1
    return [sample * ramp(index, rise) * ramp(last - index, fall) for index, sample in enumerate(samples)]


def note(step: int) -> float:
    octave, degree = divmod(step, len(PENTATONIC))
    return LOWEST_BELL * math.pow(2, octave + PENTATONIC[degree] / 12)


class Take:
    """One performance of a sound."""

    def __init__(self, seed: str) -> None:
        self.chance = random.Random(seed)

    def about(self, value: float, spread: float = 0.12) -> float:
        return value * (1 + self.chance.uniform(-spread, spread))

    def noise(self, seconds: float) -> Samples:
        return [self.chance.uniform(-1, 1) for _ in times(seconds)]

    def snap(self, pitch: float, decay: float) -> Samples:
        """The edge of a card let go: a burst of noise, ringing in the card."""
        burst = [sample * math.exp(-index / RATE / decay) for index, sample in enumerate(self.noise(7 * decay))]
        pitch = self.about(pitch)
        return faded(softened(filtered(burst, pitch, pitch * 0.7, 0.8), 6500), 0.0007, 2 * decay)

    def slide(self, seconds: float, start: float, end: float, swell: float = 0.4) -> Samples:
        """Card over card: noise with a grain to it, loudest after the share `swell` of its length."""
        seconds = self.about(seconds)
        grain = scaled(softened(self.noise(seconds), 140), 0.6)
        rough = [sample * (1 + bump) for sample, bump in zip(self.noise(seconds), grain, strict=True)]
        sweep = softened(filtered(rough, self.about(start), self.about(end), 1.0), 6000)
        return faded(sweep, seconds * swell, seconds * (1 - swell))

    def ring(self, pitch: float, seconds: float, modes: tuple[tuple[float, float, float], ...]) -> Samples:
        """Dying sines, each given as a multiple of the pitch, a strength, and a share of the length to die in."""
        drawn = [(math.tau * pitch * ratio, self.about(level, 0.2), seconds * life) for ratio, level, life in modes]
        return [
            sum(level * math.exp(-time / life) * math.sin(speed * time) for speed, level, life in drawn)
            for time in times(seconds)
        ]

    def thud(self, pitch: float) -> Samples:
        """A table under felt."""
        body = self.ring(self.about(pitch), 0.1, ((1, 1, 0.16), (1.58, 0.6, 0.11), (2.7, 0.35, 0.07)))
        return mixed((0, 1, faded(body, 0.003, 0.04)), (0, 0.6, self.snap(pitch * 3.5, 0.011)))

    def bell(self, step: int, seconds: float) -> Samples:
        """A small bell and a soft beater. The second mode is a hair sharp, so that the note shimmers."""
        modes = ((1, 1, 0.3), (1.005, 0.25, 0.36), (2, 0.28, 0.17), (3.01, 0.08, 0.1), (4.17, 0.05, 0.05))
        return faded(self.ring(note(step), seconds, modes), 0.004, seconds * 0.45)


def shuffle(take: Take) -> Samples:
    """A riffle that gathers speed, then the halves pushed together and knocked square."""
    parts, time = [], 0.0
    for card in range(34):
        share = card / 33
        level = take.about(0.35 + 0.65 * math.sin(math.pi * share), 0.3)
        parts.append((time, level, take.snap(1900 + 900 * share + 400 * (card % 2), 0.004)))
        time += take.about(0.021 - 0.013 * share, 0.25)
    return mixed(
        *parts,
        (0, 0.18, take.slide(time, 1200, 2200)),
        (time + 0.02, 0.5, take.slide(0.17, 2600, 1300)),
        (time + 0.19, 0.6, take.thud(210)),
    )


def deal(take: Take) -> Samples:
    flight = take.about(0.045)
    return mixed((0, 0.6, take.slide(0.075, 3400, 1800)), (flight, 1, take.snap(1700, 0.007)))


def flip(take: Take) -> Samples:
    turn = take.about(0.04)
    return mixed(
        (0, 0.35, take.slide(0.05, 900, 2400, 0.7)), (turn, 1, take.snap(2700, 0.005)), (turn, 0.25, take.thud(280))
    )


def pick_up(take: Take) -> Samples:
    return mixed((0, 0.55, take.snap(2200, 0.003)), (0.004, 1, take.slide(0.085, 1400, 3300, 0.3)))


def place(take: Take) -> Samples:
    return mixed((0, 0.65, take.snap(1500, 0.007)), (0.002, 1, take.thud(175)), (0, 0.15, take.slide(0.08, 1900, 1000)))


def foundation(take: Take, step: int) -> Samples:
    # The ear favours the high notes, so they are struck more gently.
    return mixed((0, 0.55, take.thud(200)), (0.006, 1 - 0.03 * step, take.bell(step, 0.48)))


def refusal(take: Take) -> Samples:
    """Two muffled knocks, the second lower: a shake of the head, not a buzzer."""
    pitch, wood = take.about(262, 0.03), ((1, 1, 0.2), (2, 0.3, 0.12), (3.9, 0.08, 0.05))
    first, second = (faded(take.ring(pitch * ratio, 0.13, wood), 0.004, 0.05) for ratio in (1, 5 / 6))
    return mixed((0, 1, first), (take.about(0.095), 0.85, second))


def win(take: Take) -> Samples:
    """The bells run up the scale and come to rest on a chord."""
    run = (*take.chance.sample((3, 4), 1), 5, 6, 7, 8)
    parts = [(0.095 * beat, take.about(0.55), take.bell(step, 0.7)) for beat, step in enumerate(run)]
    chord = [(0.52 + 0.018 * voice, take.about(0.55), take.bell(step, 1.3)) for voice, step in enumerate((0, 5, 7, 10))]
    return mixed(*parts, *chord)


def streak(take: Take, semitones: int) -> Samples:
    """A wooden bar: shorter than the bell, since they come quickly."""
    modes = ((1, 1, 0.26), (2, 0.12, 0.15), (3.98, 0.22, 0.07))
    bar = faded(take.ring(LOWEST_BELL * 2 ** (1 + semitones / 12), 0.28, modes), 0.002, 0.12)
    return mixed((0, 0.3, take.thud(240)), (0.003, 1 - 0.015 * semitones, bar))


def pair(take: Take) -> Samples:
    """Two cards meet, ring a fourth apart, and are swept away."""
    chimes = [(0.01 + 0.06 * beat, 0.6, take.bell(step, 0.3)) for beat, step in enumerate((8, 10))]
    return mixed((0, 0.7, take.snap(2100, 0.005)), *chimes, (0.05, 0.5, take.slide(0.3, 1100, 4200, 0.35)))


def cleared_peak(take: Take) -> Samples:
    """A quick run to the top of the bells, lighter than a win."""
    run = [(0.055 * beat, take.about(0.5), take.bell(step, 0.35)) for beat, step in enumerate((5, 7, 8, 10))]
    return mixed(*run, (0.24, 0.6, take.bell(12, 0.7)), (0.25, 0.4, take.bell(8, 0.7)))


# What plays it, how many takes, and its peak as a share of full scale.
CARD_SOUNDS: tuple[tuple[Callable[[Take], Samples], int, float], ...] = (
    (shuffle, 3, 0.3),
    (deal, 4, 0.2),
    (flip, 4, 0.26),
    (pick_up, 4, 0.13),
    (place, 4, 0.32),
    (refusal, 3, 0.2),
    (pair, 2, 0.22),
)


def write(path: Path, samples: Samples, rate: int = RATE) -> None:
    kept = faded(samples, 0.001, 0.005)[:: RATE // rate]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(kept)}h", *(round(sample * 32_767) for sample in kept)))


def make_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for play, takes, peak in CARD_SOUNDS:
        for number in range(takes):
            name = f"{play.__name__}-00-{number}.wav"
            write(folder / name, scaled(play(Take(name)), peak))
    # Bells have nothing above 7 kHz, so half the rate holds them.
    for number in range(2):
        name = f"win-00-{number}.wav"
        write(folder / name, scaled(win(Take(name)), 0.3), RATE // 2)
        name = f"peak-00-{number}.wav"
        write(folder / name, scaled(cleared_peak(Take(name)), 0.25), RATE // 2)
        for step in range(BELL_STEPS):
            name = f"foundation-{step:02}-{number}.wav"
            write(folder / name, [0.15 * sample for sample in foundation(Take(name), step)], RATE // 2)
    for step, semitones in enumerate(STREAK_SCALE):
        name = f"streak-{step:02}-0.wav"
        write(folder / name, [0.17 * sample for sample in streak(Take(name), semitones)], RATE // 2)


if __name__ == "__main__":
    make_sounds(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
