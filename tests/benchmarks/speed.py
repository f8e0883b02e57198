"""Launch, frames, idling, memory and long games, under Xvfb, beside a bare pygame program. For Linux.

python tests/benchmarks/speed.py [launch] [opening] [frames] [idle] [memory] [long]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from desktop import desktop

MAIN = HERE.parents[1] / "main.py"
BARE, SUBJECT = HERE / "speed_bare.py", HERE / "speed_subject.py"
HD, UHD = "1920x1080", "3840x2160"
LAUNCHES, IDLE_SECONDS = 9, 20

# Runs main.py as it is, but says when the first frame has been shown.
FIRST_FRAME = f"""
import os, runpy, sys
sys.path.insert(0, {str(MAIN.parent)!r})
from scenes.window import Window
show = Window.present
Window.present = lambda window: (show(window), print(flush=True), os._exit(0))
runpy.run_path({str(MAIN)!r}, run_name="__main__")
"""


class Bench:
    def __init__(self, screen, folder):
        self.screen, self.folder = screen, folder

    def data(self):
        return tempfile.mkdtemp(dir=self.folder)

    def figures(self, script, *arguments):
        command = [sys.executable, script, *map(str, arguments)]
        return list(map(float, subprocess.check_output(command, env=self.screen.environment).split()))

    def subject(self, measure, size):
        return self.figures(SUBJECT, measure, size, self.data())

    def launch(self):
        def seconds(*arguments):
            start = time.perf_counter()
            process = self.screen.start(sys.executable, *arguments, stdout=subprocess.PIPE)
            process.stdout.readline()
            taken = time.perf_counter() - start
            process.wait()
            return taken

        def median(*arguments):
            return f"{statistics.median(seconds(*arguments) for _ in range(LAUNCHES)):.2f} s"

        ours = ["--size", HD, "--data-dir", self.data()]
        yield (
            "Launch to the title's first frame",
            "0.4 s",
            median("-c", FIRST_FRAME, *ours),
            median(BARE, "once", HD, "7"),
        )
        table = median("-c", FIRST_FRAME, "play", "klondike", *ours)
        yield "Launch to a Klondike table that takes input", "0.6 s", table, median(BARE, "once", HD, "52")

    def opening(self):
        first, drawn = self.subject("opening", HD)
        yield "Opening a game, deck not drawn: first frame, slowest of 38", "150 ms", f"{first:.0f} ms", ""
        yield "The same, until every face on the table is drawn", "", f"{drawn:.0f} ms", ""

    def frames(self):
        for size, target in (HD, "8 ms"), (UHD, "16 ms"):
            (bare,) = self.figures(BARE, "frames", size, 200)
            doings = ("dealing", "dragging", "resizing", "celebrating")
            for doing, figure in zip(doings, self.subject("frames", size), strict=True):
                yield f"Frame work at {size}, 99th percentile: {doing}", target, f"{figure:.1f} ms", f"{bare:.1f} ms"

    def idle(self):
        def share(*arguments, minimised=False):
            process = self.screen.start(sys.executable, *arguments)
            time.sleep(5)
            if minimised:
                self.screen.do("windowminimize", self.screen.window())
            before = cpu_seconds(process.pid)
            time.sleep(IDLE_SECONDS)
            used = cpu_seconds(process.pid) - before
            process.terminate()
            return f"{used / IDLE_SECONDS:.1%}"

        bare = share(BARE, "idle", HD, "52")
        table = share(MAIN, "play", "klondike", "--size", HD, "--data-dir", self.data())
        yield "A still table, as a share of a core", "1%", table, bare
        title = share(MAIN, "--size", HD, "--data-dir", self.data(), minimised=True)
        yield "The moving title, minimised", "1%", title, ""

    def memory(self):
        first, second = self.subject("memory", HD)
        (bare,) = self.figures(BARE, "memory", HD, 200)
        yield "Memory after visiting all 38 games", "150 MB", f"{first:.0f} MB", f"{bare:.0f} MB"
        yield "After a second round", "no more", f"{second:.0f} MB", ""

    def long(self):
        for doing, figure in zip(("a move and its save", "an undo", "resuming"), self.subject("long", HD), strict=True):
            yield f"With 10,000 moves played: {doing}, to its first frame", "unseen", f"{figure:.0f} ms", ""


def cpu_seconds(pid):
    """Of all its threads, to the nanosecond."""
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def main(measures):
    os.environ.update(SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's launch does not compile the source
    print("| Measure | Target | Tarock Solitaire | Bare pygame |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, desktop(Path(folder), (3900, 2240)) as screen:
        for measure in measures or ("launch", "opening", "frames", "idle", "memory", "long"):
            for row in getattr(Bench(screen, folder), measure)():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
