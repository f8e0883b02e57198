"""In a clean environment, installs and uses the last commit by its git URL, then a wheel built with no C compiler.

The first must have the compiled solver, and the second the plain one. Needs a display.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from try_program import try_commands, try_window
from wheel_hooks import PACKAGE

ROOT = Path(__file__).resolve().parent.parent

ADDED_NAMES = f"""
from importlib.metadata import files
print(*{{file.parts[0] for file in files("{PACKAGE}") if ".." not in file.parts and ".dist-info" not in str(file)}})
"""
START_WORKER = f"""
import subprocess
from {PACKAGE}.game.paths import own_command
subprocess.run([*own_command(), "solver-worker"], input=b"", check=True)
"""


def check_install(scripts: Path, source: str, solver: str) -> None:
    def python(*arguments: str) -> str:
        return subprocess.check_output([scripts / "python", *arguments], cwd=scripts, text=True).strip()

    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", source)
    if (added := python("-c", ADDED_NAMES)) != PACKAGE:
        sys.exit(f"The install adds {added}, and should add only {PACKAGE}.")
    python("-c", START_WORKER)
    try_commands(scripts / "tarock-solitaire", solver)
    try_window(scripts / "tarock-solitaire")
    python("-m", "pip", "uninstall", "--quiet", "--yes", PACKAGE)
    print(f"{source} plays, draws and solves, with the {solver} solver.")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch]
        subprocess.run(build, cwd=ROOT, env=os.environ | {"CC": "no-such-compiler"}, check=True)
        subprocess.run([sys.executable, "-m", "venv", Path(scratch, "clean")], check=True)
        scripts = Path(scratch, "clean", "Scripts" if sys.platform == "win32" else "bin")
        os.environ["MYPYC_OPT_LEVEL"] = "0"  # the result is thrown away, so it may as well be made quickly
        check_install(scripts, f"git+{ROOT.as_uri()}", "compiled")
        check_install(scripts, str(next(Path(scratch).glob("*-any.whl"))), "plain Python")


if __name__ == "__main__":
    main()
