"""Makes an installer of a release's folder: a .deb of a Linux one, and with NSIS a setup program of a Windows one."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(__file__).resolve().parent
sys.path.insert(0, str(BUILD.parent))

from icons import ICON, ico, installer_panel

from game.commands.arguments import PROGRAM
from game.version import TITLE, VERSION

MOST_MEGABYTES = 40

# SDL loads the desktop's libraries as it starts, and does without those that are only recommended.
_CONTROL = """\
Package: {program}
Version: {version}
Architecture: {architecture}
Maintainer: The {title} project
Installed-Size: {kilobytes}
Depends: libc6 (>= {libc}), libgcc-s1, libstdc++6, libx11-6, libxext6
Recommends: libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1, libpulse0
Section: games
Priority: optional
Description: solitaires for the Tarock, French and East Asian decks
 Klondike, FreeCell, Spider and many rarer games, with deals that are proved
 winnable, hints and lessons.
"""


def report_download(file: Path) -> None:
    megabytes = file.stat().st_size / 10**6
    print(f"Download: {file} ({megabytes:.1f} MB)")
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"A download must be under {MOST_MEGABYTES} MB.")


def make_installer(folder: Path) -> bool:
    """It goes beside the folder. If the tool that makes it is missing, this says so and returns False."""
    tool, make = ("makensis", _windows_setup) if (folder / f"{TITLE}.exe").exists() else ("dpkg-deb", _debian_package)
    if not shutil.which(tool):
        print(f"No installer was made, because {tool} is not on the PATH.", file=sys.stderr)
        return False
    with tempfile.TemporaryDirectory() as scratch:
        report_download(make(folder, Path(scratch)))
    return True


def _kilobytes(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*")) // 1024


def _debian_package(folder: Path, root: Path) -> Path:
    def place(path: str) -> Path:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        return root / path

    by_hand = shutil.ignore_patterns("add-to-menu.sh", f"{PROGRAM}.desktop", f"{PROGRAM}.svg")
    shutil.copytree(folder, place(f"usr/lib/{PROGRAM}"), symlinks=True, ignore=by_hand)
    place(f"usr/bin/{PROGRAM}").symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    shutil.copy(BUILD / "linux" / f"{PROGRAM}.desktop", place(f"usr/share/applications/{PROGRAM}.desktop"))
    shutil.copy(ICON, place(f"usr/share/icons/hicolor/scalable/apps/{PROGRAM}.svg"))
    shutil.copy(folder / "LICENSE.txt", place(f"usr/share/doc/{PROGRAM}/copyright"))
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    facts = {"architecture": architecture, "kilobytes": _kilobytes(root), "libc": platform.libc_ver()[1]}
    place("DEBIAN/control").write_text(_CONTROL.format(program=PROGRAM, title=TITLE, version=VERSION, **facts))
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)  # for every user, whatever the builder's umask
    package = folder.with_name(f"{PROGRAM}_{VERSION}_{architecture}.deb")
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", root, package], check=True)
    return package


def _windows_setup(folder: Path, scratch: Path) -> Path:
    setup, icon, panel = folder.with_name(f"{PROGRAM}-{VERSION}-setup.exe"), scratch / "icon.ico", scratch / "panel.bmp"
    icon.write_bytes(ico())
    panel.write_bytes(installer_panel())
    facts = {"PROGRAM": PROGRAM, "TITLE": TITLE, "VERSION": VERSION, "KILOBYTES": _kilobytes(folder)}
    files = {"FOLDER": folder, "OUTPUT": setup, "ICON": icon, "PANEL": panel}
    definitions = [f"-D{name}={value}" for name, value in {**facts, **files}.items()]
    subprocess.run(["makensis", "-V2", "-WX", *definitions, BUILD / "installer.nsi"], check=True)
    return setup


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"such as dist/{PROGRAM}")
    if not ((release := parser.parse_args().folder.resolve()) / "_internal").is_dir():
        sys.exit(f"{release} is not the folder of a Linux or Windows release.")
    sys.exit(not make_installer(release))
