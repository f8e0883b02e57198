"""Gathers what goes into the executable: a copy of the source, the compiled solver, the fonts and the icons."""

import ast
import io
import logging
import shutil
import string
import struct
import sys
from pathlib import Path

from compile_solver import CompileError, compile_solver
from fontTools import subset

from game import native
from game.paths import ASSETS
from scenes.ui.fonts import Typeface, font_path

ROOT = ASSETS.parent

ICO_SIDES = (16, 24, 32, 48, 64, 256)
ICNS_SIDES = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def stage(folder: Path) -> None:
    for name in ("game", "scenes", "assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", native.FOLDER))
    shutil.copy(ROOT / "main.py", folder)
    _stage_solver(folder)
    _stage_fonts(folder / "fonts")
    (folder / "icon.ico").write_bytes(_ico())
    (folder / "icon.icns").write_bytes(_icns())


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


def _icon_png(side: int) -> bytes:
    import pygame  # after scenes, which silences its greeting

    png = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "icon.svg", (side, side)), png, "icon.png")
    return png.getvalue()


def _ico() -> bytes:
    pictures = list(map(_icon_png, ICO_SIDES))
    directory, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _icon_png(side)) for kind, side in ICNS_SIDES.items()))
