"""How speed.py measures a program from outside: by the X server's own screen, and by the kernel's accounts."""

import mmap
import random
import struct
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

LOOK_EVERY, SETTLED_SECONDS, PATIENCE = 0.004, 0.7, 30
REACTIONS, REST_SECONDS = 9, 1.7
_GRID = 20  # pixels between the points that are watched
_SPECKS = 5  # so many of them may be the pointer, or a clock


class Launch(NamedTuple):
    """Seconds from starting the process."""

    cloth: float  # until half of the window is as it will stay
    whole: float  # until all of it is


class Screen:
    """How green its pixels are."""

    def __init__(self, image):
        header = struct.unpack(">25I", image[:100])
        self._image, self._start, self._line = image, header[0] + 12 * header[19] + 1, header[12]
        self._rows = range(self._start, self._start + header[5] * self._line, _GRID * self._line)

    def at(self, x, y):
        return self._image[self._start + y * self._line + 4 * x]

    def grid(self):
        return b"".join(self._image[row : row + self._line : 4 * _GRID] for row in self._rows)


@contextmanager
def watching(desktop):
    with open(desktop.image_file, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as image:
        yield Screen(image)


def _differences(one, other):
    if one == other:
        return 0
    return len(one) - (int.from_bytes(one) ^ int.from_bytes(other)).to_bytes(len(one)).count(0)


def launch(desktop, *command):
    with watching(desktop) as screen:
        while len(empty := screen.grid()) - empty.count(0) > _SPECKS:  # the last window has yet to go
            time.sleep(0.02)
        seen, start = [(0.0, empty)], time.perf_counter()
        process = desktop.start(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while True:
            time.sleep(LOOK_EVERY)
            picture, now = screen.grid(), time.perf_counter() - start
            if _differences(picture, seen[-1][1]) > _SPECKS:
                seen.append((now, picture))
            elif now - seen[-1][0] > SETTLED_SECONDS and (area := _differences(picture, empty)) > 1000:
                break
            if now > PATIENCE or process.poll() is not None:
                raise RuntimeError(f"{command[0]} showed no table")
    process.terminate()
    process.wait()
    undrawn = [(when, _differences(then, picture)) for when, then in seen]
    return Launch(*(next(when for when, count in undrawn if count <= most) for most in (area / 2, _SPECKS)))


def reactions(desktop, button, elsewhere):
    """Seconds from moving the pointer onto a button, after a rest, until the screen shows it lit."""
    hand = desktop.start("xdotool", "-", stdin=subprocess.PIPE, text=True, bufsize=1)
    desktop.do("mousemove", "--window", desktop.window(), *button)
    x, y = (int(fact[2:]) for fact in desktop.do("getmouselocation").split()[:2])
    away, chance = (x + elsewhere[0] - button[0], y + elsewhere[1] - button[1]), random.Random(1)
    with watching(desktop) as screen:
        for _ in range(REACTIONS):
            print("mousemove", *away, file=hand.stdin)
            time.sleep(REST_SECONDS + chance.random() / 10)
            unlit, start = screen.at(x, y), time.perf_counter()
            print("mousemove", x + 30, y, file=hand.stdin)  # clear of the pixel that is watched
            while screen.at(x, y) == unlit:
                if time.perf_counter() - start > PATIENCE:
                    raise RuntimeError("the button was never lit")
                time.sleep(0.0003)
            yield time.perf_counter() - start


def cpu_seconds(pid):
    """Of all its threads, to the nanosecond."""
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def megabytes(pid, kind="VmRSS"):
    """Resident now, or with VmHWM at the most."""
    facts = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(facts[kind].split()[0]) * 1024 / 1e6
