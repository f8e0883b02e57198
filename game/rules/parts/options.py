"""The choices that a game offers. Each option is a field of the game's declaration."""

from collections.abc import Mapping
from dataclasses import field

from game.errors import BadInput, quoted
from game.frozen import frozen
from game.messages import Message, all_of, one_of

Value = bool | int | str


def _written(value: Value) -> str:
    return str(value).lower()


def value_title(value: Value) -> Message:
    if isinstance(value, bool):
        return Message("On") if value else Message("Off")
    if isinstance(value, int):
        return Message("{number}", number=value)
    return Message(value.capitalize(), context="value of an option")


@frozen
class Option:
    key: str
    title: str
    values: tuple[Value, ...]  # the default first
    meaning: str
    asked_first: bool = False  # it changes the game so much that a newcomer is asked before the first deal

    def read(self, given: object) -> Value:
        """Accept one of the values, or its spelling in any letter case."""
        for value in self.values:
            if (type(given) is type(value) and given == value) or (
                isinstance(given, str) and given.strip().lower() == _written(value)
            ):
                return value
        fault = Message("option {key} cannot be {value}: use {choices}")
        raise BadInput(fault.using(key=self.key, value=quoted(given), choices=one_of(map(_written, self.values))))


def chosen_values(game_name: str, offers: tuple[Option, ...], given: Mapping[str, object]) -> dict[str, Value]:
    """The value of every option: as given, or else its default."""
    offered = {option.key: option for option in offers}
    values = {key: option.values[0] for key, option in offered.items()}
    for key, value in given.items():
        option = offered.get(key.strip().lower())
        if not offered:
            raise BadInput(Message("{game} has no option {key}: it has none", game=Message(game_name), key=quoted(key)))
        if option is None:
            fault = Message("{game} has no option {key}: it has {keys}")
            raise BadInput(fault.using(game=Message(game_name), key=quoted(key), keys=all_of(offered)))
        values[option.key] = option.read(value)
    return values


@frozen
class Preset:
    """A well-known way to play a game. Its results are counted apart."""

    id: str  # in stored results, so it never changes
    name: str
    options: Mapping[str, Value] = field(default_factory=dict, hash=False)
    scoring: str = "standard"
