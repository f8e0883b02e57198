"""Uses a built or installed program from another folder, as a player would, and stops at the first thing that fails."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

WINDOW_SECONDS = 4


def try_commands(program: Path, solver: str = "compiled") -> None:
    with tempfile.TemporaryDirectory() as folder:

        def output(*arguments: str, given: str = "") -> str:
            command = [str(program), *arguments]
            done = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True, timeout=120)
            if done.returncode:
                sys.exit(f"{' '.join(command)} ended with status {done.returncode}:\n{done.stderr}")
            return done.stdout

        if f"Solver: {solver}" not in (version := output("--version")):
            sys.exit(f"{program} should have the {solver} solver, and says:\n{version}")
        solutions = output("solve", "freecell", "--deal", "1-2", "--jobs", "2", "--seconds", "30")
        if [json.loads(line)["won"] for line in output("replay", "-", given=solutions).splitlines()] != [True, True]:
            sys.exit(f"{program} did not win two easy deals:\n{solutions}")
        output("solver-worker")
        # Each deck's design is a module that is imported by name, which is the kind that a build loses.
        for game in {game["deck"]: game["id"] for game in json.loads(output("list", "--json"))}.values():
            output("picture", game, "--size", "1024x640", "--output", f"{game}.png")
            if not Path(folder, f"{game}.png").read_bytes().startswith(b"\x89PNG"):
                sys.exit(f"{program} drew no picture of {game}.")


def try_window(program: Path) -> None:
    """Needs a display."""
    with tempfile.TemporaryDirectory() as folder:
        command = [str(program), "play", "klondike", "--deal", "1", "--data-dir", folder]
        with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as window:
            try:
                window.wait(WINDOW_SECONDS)
            except subprocess.TimeoutExpired:
                window.terminate()
            else:
                sys.exit(f"{program} closed its window by itself:\n{window.communicate()[1]}")
            errors = window.communicate()[1]
        logs = "".join(log.read_text(encoding="utf-8") for log in Path(folder).glob("*.log"))
        if "Traceback" in errors + logs:
            sys.exit(f"{program} failed in its window:\n{errors}{logs}")
