"""A real X desktop with a window manager, whose mouse, keyboard and screen a test can use."""

import os
import shutil
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

PROGRAMS = ("Xvfb", "openbox", "xdotool", "xclip", "setxkbmap")
# With mouse bindings, openbox holds each press back for a moment, and xdotool's next move can overtake it.
BINDINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/>
<keyboard><keybind key="W-Up"><action name="ToggleMaximize"/></keybind></keyboard></openbox_config>"""

_MISSING = [name for name in PROGRAMS if not shutil.which(name)]
needs_desktop = pytest.mark.skipif(bool(_MISSING) and not os.environ.get("CI"), reason=f"needs {', '.join(_MISSING)}")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


class Desktop:
    def __init__(self, folder, size, depth, running):
        self.size, self._running = size, running
        self.image_file = folder / "Xvfb_screen0"
        self.environment = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
        screen = ["-screen", "0", "{}x{}x{}".format(*size, depth), "-fbdir", folder, "-nolisten", "tcp"]
        server = self.start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.environment.pop("WAYLAND_DISPLAY", None)
        ready, config = folder / "ready", folder / "openbox.xml"
        config.write_text(BINDINGS)
        manager = ["openbox", "--config-file", config, "--startup", f"touch {ready}"]
        self.start(*manager, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(ready.exists)

    def start(self, *command, **options):
        process = self._running.enter_context(subprocess.Popen(command, env=self.environment, **options))
        self._running.callback(process.terminate)
        return process

    def output(self, *command):
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True, text=True).stdout

    def do(self, *commands):
        return self.output("xdotool", *commands)

    def window(self):
        return wait_for(lambda: self.do("getactivewindow").strip())

    def window_size(self):
        facts = dict(line.split("=") for line in self.do("getwindowgeometry", "--shell", self.window()).split())
        return int(facts.get("WIDTH", 0)), int(facts.get("HEIGHT", 0))

    def clipboard(self):
        return self.output("xclip", "-selection", "clipboard", "-o")

    def shows_cards(self):
        """Keys must wait for this, not for the cloth: SDL gives early ones the modifiers that are down now."""
        colour_at, (width, height) = self.screenshot(), self.size
        points = [(x, y) for x in range(0, width, 8) for y in range(height // 4, height // 2, 8)]
        return sum(min(colour_at(point)) > 200 for point in points) > 20  # more than the pointer

    def screenshot(self):
        """As a function from a point to its red, green and blue."""
        image = self.image_file.read_bytes()
        header = struct.unpack(">25I", image[:100])
        start, line, width, masks = header[0] + 12 * header[19], header[12], header[11] // 8, header[14:17]

        def colour_at(point):
            at = start + point[1] * line + point[0] * width
            pixel = int.from_bytes(image[at : at + width], "little")
            return tuple((pixel & mask) * 255 // mask for mask in masks)

        return colour_at


@contextmanager
def desktop(folder, size, depth=24):
    with ExitStack() as running:
        yield Desktop(folder, size, depth, running)
