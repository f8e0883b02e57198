"""Compiles the modules that each package of game/ names in its compiled.txt, with mypyc, into game/compiled."""

import argparse
import ast
import json
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

GAME = Path(__file__).resolve().parent.parent / "game"
# Read and not imported: importing `game` would need the packages that a wheel's build does not have.
native = SimpleNamespace(**runpy.run_path(str(GAME / "native.py")))

_SETUP = """
from mypyc.build import mypycify
from setuptools import setup

arguments = ["--ignore-missing-imports", "--follow-imports=silent", "--platform={platform}", *{files!r}]
modules = mypycify(arguments, opt_level={level!r}, debug_level="0", group_name={group!r})
for module in modules:
    # A newer compiler's new warning is no reason to go without.
    module.extra_compile_args = [flag for flag in module.extra_compile_args if flag != "-Werror"]
    if {platform!r} == "linux":  # otherwise even a list look-up is a call that cannot be inlined
        module.extra_compile_args.append("-fno-semantic-interposition")
setup(name="compiled", packages=[], ext_modules=modules)
"""


class CompileError(Exception):
    pass


@dataclass(frozen=True)
class Target:
    """The Python that the modules are for. By default, this one."""

    platform: str = sys.platform
    suffix: str = native.SUFFIX
    options: tuple[str, ...] = ()  # of setuptools' build_ext
    environment: dict[str, str] = field(default_factory=dict)
    optimisation: str = "3"


def windows_target(python: Path) -> Target:
    """For a Windows Python of this one's version, by way of mingw-w64."""
    version, compiler = f"{sys.version_info.major}{sys.version_info.minor}", "x86_64-w64-mingw32-gcc"
    if not (python / "libs" / f"python{version}.lib").exists():
        raise CompileError(f"{python} is not a Windows Python of the same version as this one")
    suffix = f".cp{version}-win_amd64.pyd"
    options = ("-I", str(python / "include"), "-L", str(python / "libs"), "-l", f"python{version}", "-D", "MS_WIN64")
    tools = {"CC": compiler, "LDSHARED": f"{compiler} -shared -static-libgcc -s", "SETUPTOOLS_EXT_SUFFIX": suffix}
    return Target("win32", suffix, options, tools)


def has_compiler() -> bool:
    """Asked without running one, since a Mac that has none would open a dialog."""
    if sys.platform == "win32":
        finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio", "Installer", "vswhere.exe")
        wanted = ["-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Tools.x86.x64", "-property", "id"]
        return finder.exists() and bool(subprocess.run([finder, *wanted], capture_output=True).stdout.strip())
    if sys.platform == "darwin":
        return subprocess.run(["/usr/bin/xcode-select", "--print-path"], capture_output=True).returncode == 0
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return bool(shutil.which(command.split()[0])) and Path(sysconfig.get_path("include"), "Python.h").exists()


def listed_modules(game: Path) -> list[Path]:
    return [
        file.with_name(f"{name}.py")
        for file in sorted(game.rglob(native.LIST))
        for line in file.read_text(encoding="utf-8").splitlines()
        if (name := line.partition("#")[0].strip())
    ]


def sources_of(game: Path) -> list[str]:
    """The listed modules and all of ours that they import, however indirectly: mypyc builds in their constants."""
    found: set[Path] = set()
    waiting = listed_modules(game)
    while waiting:
        if (module := waiting.pop()) not in found:
            found.add(module)
            waiting += _imported_by(module, game)
    return sorted(module.relative_to(game).as_posix() for module in found)


def _imported_by(module: Path, game: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(module.read_bytes(), module)):
        if isinstance(node, ast.ImportFrom) and node.module:
            source = _import_root(game).joinpath(*node.module.split("."))
            for alias in node.names if source.is_relative_to(game) else ():
                candidates = (source / f"{alias.name}.py", source.with_suffix(".py"), source / "__init__.py")
                yield from [file for file in candidates if file.exists()][:1]


def _import_root(game: Path) -> Path:
    return next(folder for folder in game.parents if not (folder / "__init__.py").exists())


def compile_solver(game: Path = GAME, target: Target | None = None) -> None:
    """Does nothing if what is there is current. Raises CompileError, and then the plain source runs."""
    target = target or Target()
    if native.is_current(game, target.suffix):
        return
    with tempfile.TemporaryDirectory() as scratch:
        # From a copy, so that an edit made meanwhile leaves the result stale, and not wrong.
        work = Path(scratch)
        copy = work / game.relative_to(_import_root(game))
        try:
            sources = sources_of(game)
        except (OSError, SyntaxError) as error:
            raise CompileError(str(error)) from None
        _copy_sources(game, sources, copy, work)
        names = [".".join(module.relative_to(copy).with_suffix("").parts) for module in listed_modules(copy)]
        stamp = {"modules": names, "sources": sources, "checksum": native.checksum(copy, sources)}
        _install(_run_mypyc(work, copy, target), game, target.suffix, json.dumps(stamp))
    if target.suffix == native.SUFFIX:
        _try_importing(game)


def _copy_sources(game: Path, sources: list[str], copy: Path, work: Path) -> None:
    """Only these, so that mypyc can read nothing that the checksum leaves out."""
    for name in [*map(Path, sources), *(file.relative_to(game) for file in game.rglob(native.LIST))]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(game / name, copy / name)
    for folder in list(filter(Path.is_dir, work.rglob("*"))):
        (folder / "__init__.py").touch()


def _run_mypyc(work: Path, copy: Path, target: Target) -> Path:
    package = copy.relative_to(work)
    files = [str(module.relative_to(work)) for module in listed_modules(copy)]
    group = ".".join([*package.parts, native.FOLDER, "all"])
    setup = _SETUP.format(files=files, group=group, platform=target.platform, level=target.optimisation)
    (work / "setup.py").write_text(setup, encoding="utf-8")
    build = ["setup.py", "-q", "build_ext", "--build-lib", "out", "-j", str(os.cpu_count() or 1), *target.options]
    _run_python(build, work, os.environ | target.environment)
    return work / "out" / package


def _run_python(arguments: list[str], folder: Path, environment: dict[str, str]) -> None:
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise CompileError("\n".join((done.stdout + done.stderr).strip().splitlines()[-20:]))


def _install(built: Path, game: Path, suffix: str, stamp: str) -> None:
    """The stamp goes first and comes last, so that half of a result is never used. Other Pythons' files stay."""
    folder = game / native.FOLDER
    native.stamp_file(game, suffix).unlink(missing_ok=True)
    for old in list(folder.rglob(f"*{suffix}")):
        old.unlink()
    for file in built.rglob(f"*{suffix}"):
        place = folder / file.relative_to(built / native.FOLDER if file.parent.name == native.FOLDER else built)
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, place)
    native.stamp_file(game, suffix).write_text(stamp, encoding="utf-8")


def _try_importing(game: Path) -> None:
    root = _import_root(game)
    package = ".".join(game.relative_to(root).parts)
    complaint = f"A package with a {native.LIST} does not call use_compiled_modules, or the source has just changed."
    script = f"from {package}.native import runs_compiled; raise SystemExit(0 if runs_compiled() else {complaint!r})"
    try:
        _run_python(["-B", "-c", script], root, os.environ | {"TAROCK_PLAIN_SOLVER": ""})
    except CompileError:
        native.stamp_file(game).unlink()
        raise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--for-windows", type=Path, metavar="PYTHON_FOLDER", help="cross-compile, with mingw-w64")
    windows = parser.parse_args().for_windows
    try:
        compile_solver(GAME, windows and windows_target(windows.resolve()))
    except CompileError as error:
        sys.exit(f"The solver stays plain Python, because compiling it failed:\n{error}")


if __name__ == "__main__":
    main()
