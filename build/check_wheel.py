"""Installs the wheel, then the last commit by its git URL, in a clean environment, and uses each. Needs a display."""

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


def check_install(scripts: Path, source: str) -> None:
    def python(*arguments: str) -> str:
        return subprocess.check_output([scripts / "python", *arguments], cwd=scripts, text=True).strip()

    python("-m", "pip", "install", "--quiet", "--disable-pip-version-check", source)
    if (added := python("-c", ADDED_NAMES)) != PACKAGE:
        sys.exit(f"The install adds {added}, and should add only {PACKAGE}.")
    python("-c", START_WORKER)
    try_commands(scripts / "tarock-solitaire")
    try_window(scripts / "tarock-solitaire")
    python("-m", "pip", "uninstall", "--quiet", "--yes", PACKAGE)
    print(f"{source} plays, draws and solves.")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch], cwd=ROOT, check=True)
        subprocess.run([sys.executable, "-m", "venv", Path(scratch, "clean")], check=True)
        scripts = Path(scratch, "clean", "Scripts" if sys.platform == "win32" else "bin")
        check_install(scripts, str(next(Path(scratch).glob("*.whl"))))
        check_install(scripts, f"git+{ROOT.as_uri()}")


if __name__ == "__main__":
    main()
