"""The choices that a game offers. Each option is a field of the game's declaration."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.errors import BadInput
from game.wording import listed

Value = bool | int | str


def _written(value: Value) -> str:
    return str(value).lower()


@dataclass(frozen=True)
class Option:
    key: str
    title: str
    values: tuple[Value, ...]  # the default first
    meaning: str

    def read(self, given: object) -> Value:
        """Accept one of the values, or its spelling in any letter case."""
        for value in self.values:
            if (type(given) is type(value) and given == value) or (
                isinstance(given, str) and given.strip().lower() == _written(value)
            ):
                return value
        choices = listed([_written(value) for value in self.values], "or")
        raise BadInput(f"option {self.key} cannot be {json.dumps(given, default=str):.40}: use {choices}")


@dataclass(frozen=True)
class Preset:
    """A well-known way to play a game. Its results are counted apart."""

    name: str
    options: Mapping[str, Value] = field(default_factory=dict, hash=False)
    scoring: str = "standard"
