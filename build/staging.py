"""Gathers what goes into the executable: a copy of the source, the compiled solver, the fonts and the icons."""

import ast
import logging
import shutil
import string
import sys
from pathlib import Path

from compile_solver import CompileError, compile_solver
from fontTools import subset
from icons import icns, ico

from game import native
from game.paths import ASSETS
from scenes.ui.fonts import Typeface, font_path

ROOT = ASSETS.parent


def stage(folder: Path) -> None:
    for name in ("game", "scenes", "assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", native.FOLDER))
    shutil.copy(ROOT / "main.py", folder)
    _stage_solver(folder)
    _stage_fonts(folder / "fonts")
    (folder / "icon.ico").write_bytes(ico())
    (folder / "icon.icns").write_bytes(icns())


def _stage_solver(folder: Path) -> None:
    """The checkout's own, compiled now if it is not current. A release never goes without."""
    try:
        compile_solver(native.GAME)
    except CompileError as error:
        sys.exit(f"There is no release, because the solver did not compile:\n{error}")
    for file in [native.stamp_file(native.GAME), *(native.GAME / native.FOLDER).rglob(f"*{native.SUFFIX}")]:
        target = folder / file.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)


def _stage_fonts(folder: Path) -> None:
    """Each goes in a folder named for its package, which is where the game looks for it."""
    for typeface in Typeface:
        target = folder.joinpath(*typeface.value)
        target.parent.mkdir(parents=True, exist_ok=True)
        if typeface is Typeface.CJK:
            _cut_down(font_path(typeface), target)
        else:
            shutil.copy(font_path(typeface), target)


def _cut_down(source: Path, target: Path) -> None:
    modules = [module for name in ("game", "scenes") for module in (ROOT / name).rglob("*.py")]
    nodes = (node for module in modules for node in ast.walk(ast.parse(module.read_bytes())))
    strings = (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    logging.getLogger("fontTools").setLevel(logging.WARNING)  # PyInstaller turns on every library's chatter
    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    subsetter, font = subset.Subsetter(options), subset.load_font(source, options)
    subsetter.populate(text=string.printable + "".join(strings))
    subsetter.subset(font)
    subset.save_font(font, target, options)
