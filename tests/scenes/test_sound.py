"""The speaker is heard through SDL's disk driver, which writes what a sound card would have played."""

import cmath
import math
import os
import runpy
import subprocess
import sys
import threading
import time
import wave
from array import array

import pygame
import pytest

from game.paths import ASSETS
from game.play.settings import Settings
from scenes import sound
from scenes.sound import Sound, Speaker

FILES = sorted((ASSETS / "sounds").glob("*.wav"))
RATE = 44_100


def samples_of(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


def peak(samples):
    return max(map(abs, samples), default=0)


def pitch(samples, rate):
    """The strongest semitone, counted from the lowest bell."""
    ringing = samples[rate // 10 : rate // 5]

    def strength(semitone):
        turn = -1j * math.tau * 293.66 * 2 ** (semitone / 12) / rate
        return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(ringing)))

    return max(range(33), key=strength)


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "3")
    monkeypatch.setattr(sound, "_LATEST_SECONDS", 60)  # a busy machine is no reason to fail
    return tmp_path / "tape"


def left_channel(tape):
    data = tape.read_bytes() if tape.exists() else b""
    return array("h", data[: len(data) // 4 * 4])[::2]


def heard(tape, cues, **settings):
    tape.unlink(missing_ok=True)
    speaker = Speaker(Settings(**settings))
    for cue in cues:
        speaker.play(*cue)
    wait_until(lambda: any(samples := left_channel(tape)) and not any(samples[-RATE // 4 :]))
    speaker.close()
    samples = left_channel(tape)
    return samples[next(index for index, sample in enumerate(samples) if sample) :]


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(ASSETS.parent / "build" / "make_sounds.py"))["make_sounds"](tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [path.name for path in FILES]
    for path in FILES:
        shipped, made = samples_of(path)[0], samples_of(tmp_path / path.name)[0]
        assert peak(a - b for a, b in zip(shipped, made, strict=True)) <= 1  # maths libraries round differently


def test_the_files_are_small_quiet_short_and_free_of_clicks():
    assert sum(path.stat().st_size for path in FILES) < 1_500_000
    for path in FILES:
        samples, rate = samples_of(path)
        assert 2000 < peak(samples) < 11_000, path
        assert len(samples) / rate < (2 if path.name.startswith(("win", "shuffle", "peak")) else 0.5), path
        assert peak(samples[:2] + samples[-20:]) < 30, path


def test_the_bell_climbs_a_pentatonic_scale():
    pitches = [pitch(*samples_of(path)) for path in FILES if path.match("foundation-*-0.wav")]
    assert pitches == [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28]


def test_a_streak_climbs_a_major_scale():
    takes, rises = sound._Takes(), [note / (sound.STREAK_NOTES - 1) for note in range(sound.STREAK_NOTES)]
    pitches = [pitch(*samples_of(takes.choose(sound._Cue(Sound.STREAK, rise, 1, 0)))) for rise in rises]
    assert pitches == [12, 14, 16, 17, 19, 21, 23, 24, 26, 28, 29, 31]


def test_a_streak_is_heard(tape):
    assert pitch(heard(tape, [(Sound.STREAK, 1)]), RATE) == 31


@pytest.mark.parametrize("kind", [kind for kind in Sound if kind is not Sound.STREAK])
def test_each_sound_is_heard_and_no_take_comes_twice_running(tape, kind):
    assert 2000 < peak(heard(tape, [(kind,)], volume=100)) < 11_500
    takes = sound._Takes()
    chosen = [takes.choose(sound._Cue(kind, 0, 1, 0)).read_bytes() for _ in range(20)]
    assert all(map(bytes.__ne__, chosen, chosen[1:]))


@pytest.mark.parametrize(("rise", "semitone"), [(-1, 0), (0.5, 14), (1, 28), (7, 28)])
def test_the_foundation_rises(tape, rise, semitone):
    assert pitch(heard(tape, [(Sound.FOUNDATION, rise)]), RATE) == semitone


def test_volume_scales_the_sound(tape):
    loud, soft = (peak(heard(tape, [(Sound.PLACE,)], volume=volume)) for volume in (100, 25))
    assert soft == pytest.approx(loud / 8, rel=0.05)


def test_a_burst_is_no_louder_than_one(tape):
    one = peak(heard(tape, [(Sound.PLACE,)]))
    assert peak(heard(tape, [(Sound.PLACE,)] * 200)) < 1.2 * one


def test_the_device_stays_shut_until_there_is_something_to_hear(tape):
    settings = Settings(muted=True)
    speaker = Speaker(settings)
    speaker.play(Sound.WIN)
    settings.muted, settings.volume = False, 0
    speaker.play(Sound.WIN)
    speaker.close()
    assert not tape.exists()
    settings.volume = 50
    speaker.play(Sound.WIN)
    wait_until(lambda: any(left_channel(tape)))
    speaker.close()


def test_the_device_is_closed_after_a_quiet_spell_and_opened_again(tape, monkeypatch):
    monkeypatch.setattr(sound, "QUIET_SECONDS", 0.3)
    closed, close = threading.Event(), sound._Mixer.close
    monkeypatch.setattr(sound._Mixer, "close", lambda mixer: (close(mixer), closed.set()))
    speaker = Speaker(Settings())
    speaker.play(Sound.FLIP)
    assert closed.wait(10)
    tape.unlink()
    speaker.play(Sound.FLIP)
    wait_until(lambda: any(left_channel(tape)))
    speaker.close()


def test_the_music_is_what_its_script_makes(monkeypatch):
    monkeypatch.syspath_prepend(ASSETS.parent / "build")
    made = runpy.run_path(str(ASSETS.parent / "build" / "make_music.py"))["module"]()
    shipped = (ASSETS / "sounds" / "music.xm").read_bytes()
    assert len(made) == len(shipped) < 300_000
    assert sum(map(int.__ne__, made, shipped)) < 100  # maths libraries round differently


def test_music_is_off_until_it_is_asked_for_and_has_a_volume_of_its_own(tape, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")

    def opening(**settings):
        tape.unlink(missing_ok=True)
        speaker = Speaker(Settings(music=True, **settings))
        speaker.follow_settings()
        wait_until(lambda: len(left_channel(tape)) > 4 * RATE)
        speaker.close()
        return peak(left_channel(tape)[2 * RATE : 4 * RATE])

    for settings in (Settings(), Settings(music=True, muted=True)):
        speaker = Speaker(settings)
        speaker.follow_settings()
        speaker.close()
        assert not tape.exists()
    loud = opening(music_volume=100, volume=0)
    assert 1500 < loud < 11_000
    assert opening(music_volume=25, volume=100) == pytest.approx(loud / 8, rel=0.2)


def test_music_outlasts_a_quiet_spell_and_stops_when_it_is_turned_off(tape, monkeypatch):
    monkeypatch.setattr(sound, "QUIET_SECONDS", 0.1)
    closed, close = threading.Event(), sound._Mixer.close
    monkeypatch.setattr(sound._Mixer, "close", lambda mixer: (close(mixer), closed.set()))
    speaker = Speaker(settings := Settings(music=True))
    speaker.follow_settings()
    wait_until(lambda: any(left_channel(tape)))
    assert not closed.wait(0.4)
    settings.music = False
    speaker.follow_settings()
    assert closed.wait(10)
    assert not any(left_channel(tape)[-100:])
    speaker.close()


def test_the_window_plays_its_music_until_it_is_minimised(tape, start):
    player = start(music=True)
    wait_until(lambda: any(left_channel(tape)))
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    wait_until(lambda: not any(left_channel(tape)[-RATE:]))


def run_script(script, **environment):
    prelude = "from game.play.settings import Settings; from scenes.sound import *; speaker = Speaker(Settings())\n"
    return subprocess.run(
        [sys.executable, "-c", prelude + script],
        env=os.environ | environment,
        cwd=ASSETS.parent,
        capture_output=True,
        text=True,
        timeout=30,
    )


def test_no_sound_device_means_silence():
    done = run_script("speaker.play(Sound.WIN); speaker.play(Sound.FLIP); speaker.close()", SDL_AUDIODRIVER="none")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_device_that_is_slow_to_open_does_not_hold_up_the_table(tape):
    os.mkfifo(tape)  # opening it waits for a reader, and only the main thread will be one
    script = f"import pygame; speaker.play(Sound.WIN); time.sleep(0.5); open({str(tape)!r}, 'rb').read(4); os._exit(0)"
    assert run_script(script).returncode == 0
