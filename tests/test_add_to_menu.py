"""The menu entry that add-to-menu.sh writes is started by GLib, as a desktop would start it."""

import os
import shutil
import subprocess

import pytest
from desktop import wait_for

from game.paths import ASSETS

pytestmark = pytest.mark.skipif(not shutil.which("gio") and not os.environ.get("CI"), reason="needs gio")


@pytest.mark.parametrize("name", ["my games", "\"q\" 'q' `id` $HOME \\n \\", "100%f", "a=b", "two\nExec=lines", "-Tổ"])
def test_the_entry_starts_the_game_from_a_folder_of_any_name(tmp_path, name):
    folder = shutil.copytree(ASSETS.parent / "build" / "linux", tmp_path / name)
    (folder / "tarock-solitaire").write_text('#!/bin/sh\ntouch "$XDG_DATA_HOME/started with $# arguments"\n')
    (folder / "tarock-solitaire").chmod(0o755)
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(["sh", "--", f"{name}/add-to-menu.sh"], cwd=tmp_path, env=environment, check=True)
    entry = tmp_path / "applications" / "tarock-solitaire.desktop"
    subprocess.run(["gio", "launch", entry], env=environment, check=True)
    wait_for((tmp_path / "started with 0 arguments").exists, 20)
