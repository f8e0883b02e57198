"""Launch, frames, rest, memory and long games, under Xvfb, beside a bare pygame program and Aisleriot. For Linux.

python tests/benchmarks/speed.py [--source] [PART ...]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import cached_property
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path[:0] = [str(HERE.parent), str(ROOT)]

from desktop import desktop
from speed_outside import cpu_seconds, launch, reactions

from game import GAMES, find_game
from game.moves import DEAL
from game.play.session import Session
from game.storage.store import Store

SOURCE = sys.executable, ROOT / "main.py"
BARE, SUBJECT = (sys.executable, HERE / "speed_bare.py"), (sys.executable, HERE / "speed_subject.py")
EXECUTABLE, AISLERIOT = ROOT / "dist" / "tarock-solitaire" / "tarock-solitaire", Path("/usr/games/sol")
HD, UHD = "1920x1080", "3840x2160"
LAUNCHES, REST_SECONDS = 11, 10
PARTS = ("launch", "opening", "memory", "solver", "dealing", "dragging", "resizing", "celebrating", "rest", "long")
AISLERIOT_SIZE = "[org/gnome/solitaire/window-state]\nwidth=1920\nheight=1080\n"
MENU_BUTTON, BARE_CLOTH = (18, 34), (1900, 1000)


def row(measure, target, form, ours, bare=None, aisleriot=None):
    """The ratio is to Aisleriot where that is given, and otherwise to the bare program."""
    figures = ["" if figure is None else form.format(figure) for figure in (ours, bare, aisleriot)]
    ratio = f"{ours / other:.2f}" if (other := aisleriot or bare) else ""
    return f"| {' | '.join((measure, target, *figures, ratio))} |"


class Bench:
    def __init__(self, screen, folder, from_source, parts):
        self.screen, self.folder, self.parts = screen, folder, parts
        self.is_built = EXECUTABLE.exists() and not from_source
        self._bare_frames = {}
        homes = {f"XDG_{kind.upper()}_HOME": str(folder / kind) for kind in ("config", "cache", "data")}
        screen.environment.update(homes, HOME=str(folder), GSETTINGS_BACKEND="keyfile")

    def data(self):
        return tempfile.mkdtemp(dir=self.folder)

    def figures(self, *command):
        output = subprocess.check_output(list(map(str, command)), env=self.screen.environment)
        return list(map(float, output.split()))

    def klondike(self):
        """The arguments for a table that is begun, so that it has no deal to show, and its clock runs."""
        data, session = self.data(), Session(find_game("klondike"), 1)
        session.play(DEAL)
        store = Store(Path(data))
        store.save(session)
        store.close()
        return "play", "klondike", "--deal", "1", "--size", HD, "--data-dir", data

    def launch(self):
        program, name = ((EXECUTABLE,), "of the executable") if self.is_built else (SOURCE, "from source")
        commands = [(*program, *self.klondike()), (*BARE, "idle", HD, "52")]
        if AISLERIOT.exists():
            settings = self.folder / "config" / "glib-2.0" / "settings" / "keyfile"
            settings.parent.mkdir(parents=True, exist_ok=True)
            settings.write_text(AISLERIOT_SIZE)
            commands.append((AISLERIOT,))
        # They take turns, so that a busy moment falls on all alike. The first turn fills the caches.
        _, *turns = ([launch(self.screen, *command) for command in commands] for _ in range(1 + LAUNCHES))
        programs = list(zip(*turns, strict=True))
        cloths = (statistics.median(each.cloth for each in times) for times in programs)
        yield row(f"Launch {name}, until the cloth is shown", "1.3 times", "{:.2f} s", *cloths)
        wholes = (statistics.median(each.whole for each in times) for times in programs)
        yield row("The same, until the whole table is drawn", "1.3 times", "{:.2f} s", *wholes)

    def tour(self, rounds):
        """As a new player each time, but with what earlier tours have left in the cache."""
        data, cache = Path(self.data()), self.folder / "tour-cache"
        if cache.exists():
            cache.rename(data / "cache")
        figures = self.figures(*SUBJECT, "tour", HD, data, rounds)
        (data / "cache").rename(cache)
        return figures

    @cached_property
    def first_tour(self):
        """With nothing in the cache folder."""
        return self.tour(2 if "memory" in self.parts else 1)

    def opening(self):
        for run, target, figures in ("first", "", self.first_tour), ("second", "250 ms", self.tour(1)):
            first, drawn, held = figures[:3]
            yield row(f"Opening a game in the program's {run} run: the first frame", "", "{:.0f} ms", first)
            yield row("The same, until every face is drawn", target, "{:.0f} ms", drawn)
            yield row("In all games, frames that wait for a face to be drawn", "", "{:.0f}", held)

    def memory(self):
        first, solver, second, _ = self.first_tour[3:]
        (bare,) = self.figures(*BARE, "memory", HD, 200)
        yield row(f"Memory of the window's process after all {len(GAMES)} games", "150 MB", "{:.0f} MB", first, bare)
        yield row("After a second round", "no more", "{:.0f} MB", second, bare)
        yield row("With the solver's process, after the first round", "", "{:.0f} MB", first + solver)

    def solver(self):
        (most,) = self.figures(*SUBJECT, "solver", HD, self.data())
        yield row("Memory of the solver's process, at its most in a longest search", "", "{:.0f} MB", most)

    def frames(self, doing, target=""):
        for size in HD, UHD:
            if size not in self._bare_frames:
                (self._bare_frames[size],) = self.figures(*BARE, "frames", size, 200)
            (ours,) = self.figures(*SUBJECT, doing, size, self.data())
            measure = f"Frame work while {doing} at {size}, 99th percentile"
            yield row(measure, target, "{:.1f} ms", ours, self._bare_frames[size])

    def dealing(self):
        return self.frames("dealing", "1.2 times")

    def dragging(self):
        return self.frames("dragging")

    def resizing(self):
        return self.frames("resizing", "1.5 times")

    def celebrating(self):
        return self.frames("celebrating")

    def rest(self):
        def shares(*processes):
            before = [cpu_seconds(process.pid) for process in processes]
            time.sleep(REST_SECONDS)
            return [(cpu_seconds(each.pid) - used) / REST_SECONDS for each, used in zip(processes, before, strict=True)]

        def started(*command, settling):
            process = self.screen.start(*command)
            time.sleep(settling)
            return process

        title = started(*SOURCE, "--size", HD, "--data-dir", self.data(), settling=3)
        self.screen.do("windowminimize", self.screen.window())
        bare = started(*BARE, "idle", HD, "52", settling=1)
        table = started(*SOURCE, *self.klondike(), settling=5)  # last, so that it has the focus
        still, sleeping, minimised = shares(table, bare, title)
        yield row("A still table with the clock running, as a share of a core", "1%", "{:.2%}", still, sleeping)
        yield row("The moving title, minimised", "1%", "{:.2%}", minimised)
        waits = [1000 * seconds for seconds in reactions(self.screen, MENU_BUTTON, BARE_CLOTH)]
        for process in title, bare, table:
            process.terminate()
        yield row("From input after a rest to the changed screen: median", "", "{:.1f} ms", statistics.median(waits))
        yield row(f"The same, slowest of {len(waits)}", "", "{:.1f} ms", max(waits))

    def long(self):
        targets = {"a move and its save": "", "an undo": "", "resuming": "50 ms"}
        for (doing, target), ours in zip(targets.items(), self.figures(*SUBJECT, "long", HD, self.data()), strict=True):
            yield row(f"With 10,000 moves played: {doing}, to its first frame", target, "{:.0f} ms", ours)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default: all")
    parser.add_argument("--source", action="store_true", help="launch main.py, even if dist/ has the executable")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    parts = arguments.parts or PARTS
    os.environ.update(SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's launch does not compile the source
    print("| Measure | Target | Tarock Solitaire | Bare pygame | Aisleriot | Ratio |\n|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, desktop(Path(folder), (3900, 2240)) as screen:
        bench = Bench(screen, Path(folder), arguments.source, parts)
        for part in parts:
            for line in getattr(bench, part)():
                print(line, flush=True)


if __name__ == "__main__":
    main()
