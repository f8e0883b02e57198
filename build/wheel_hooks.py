"""Hatchling's hooks. They put game/, scenes/ and assets/ under one package, so that an install adds one name."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

PACKAGE = "tarock_solitaire"

_OWN_IMPORT = re.compile(rb"^([ \t]*from )(?=(?:game|scenes)(?:\.\w+)* import )", re.MULTILINE)


def write_package(root: Path, package: Path) -> None:
    # The wheel is for every system, so the compiled solver stays out.
    left_out = shutil.ignore_patterns("__pycache__", "compiled", ".*")
    for folder in ("game", "scenes", "assets"):
        shutil.copytree(root / folder, package / folder, ignore=left_out)
    shutil.copy(root / "main.py", package / "__main__.py")
    (package / "__init__.py").write_text(f'"""Tarock Solitaire. Its API is {PACKAGE}.game."""\n')
    (package / "py.typed").touch()
    for module in package.rglob("*.py"):
        module.write_bytes(_OWN_IMPORT.sub(rb"\1" + PACKAGE.encode() + b".", module.read_bytes()))


class OnePackage(BuildHookInterface):  # type: ignore[type-arg]  # its parameters differ between versions of hatchling
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        package = Path(self.scratch.name) / PACKAGE
        write_package(Path(self.root), package)
        build_data["force_include"][str(package)] = PACKAGE

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        lines = (Path(self.root) / "requirements.txt").read_text().splitlines()
        metadata["dependencies"] = [line for line in lines if line and not line.startswith("#")]
