"""Compiles the solver's search with mypyc, which makes it several times faster.

    python build/compile_solver.py [SOLVER_FOLDER]

The result is the folder game/solver/compiled, which an executable must carry at the same place. The solver uses it
until the source changes. Without mypy or a C compiler this says so and still succeeds: the solver runs as plain Python.
"""

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOLVER = Path(__file__).resolve().parent.parent / "game" / "solver"

SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

modules = mypycify({files!r}, opt_level="3", debug_level="0", group_name={group!r})
for module in modules if sys.platform == "linux" else ():
    # Otherwise even a list look-up is a call that cannot be inlined.
    module.extra_compile_args = [*module.extra_compile_args, "-fno-semantic-interposition"]
setup(name="solver", packages=[], ext_modules=modules)
"""


def compile_solver(solver: Path = SOLVER) -> bool:
    native = runpy.run_path(str(solver / "native.py"))
    target = solver / native["FOLDER"]
    root = next(folder for folder in solver.parents if not (folder / "__init__.py").exists())
    package = solver.relative_to(root)

    with tempfile.TemporaryDirectory() as scratch:
        # Only the compiled modules are copied, so mypyc has nothing else to check.
        work = Path(scratch)
        (work / package).mkdir(parents=True)
        for folder in [package, *package.parents[:-1]]:
            (work / folder / "__init__.py").touch()
        files = [str(package / f"{name}.py") for name in native["MODULES"]]
        for file in files:
            shutil.copy(root / file, work / file)
        (work / "setup.py").write_text(SETUP.format(files=files, group=".".join([*package.parts, "all"])))
        command = [sys.executable, "setup.py", "-q", "build_ext", "--build-lib", "out", "-j", str(os.cpu_count() or 1)]
        result = subprocess.run(command, cwd=work, capture_output=True, text=True, check=False)
        if result.returncode:
            cause = "\n".join((result.stdout + result.stderr).strip().splitlines()[-10:])
            print(f"The solver stays plain Python, because compiling it failed:\n{cause}", file=sys.stderr)
            return False
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(work / "out" / package, target)
        (target / ".gitignore").write_text("*\n")
        (target / native["STAMP"]).write_text(native["fingerprint"](work / package))
    return True


if __name__ == "__main__":
    compile_solver(*(Path(folder).resolve() for folder in sys.argv[1:2]))
