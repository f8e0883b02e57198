"""A scene as it is told to somebody who cannot see it: a tree of nodes, which no library has a part in."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import field
from enum import Enum, auto

from game.frozen import frozen

Bounds = tuple[float, float, float, float]  # left, top, width and height, in pixels


class Kind(Enum):
    PAGE = auto()
    DIALOG = auto()
    GROUP = auto()
    HEADING = auto()
    TEXT = auto()
    PICTURE = auto()
    BUTTON = auto()
    CHOICE = auto()  # one of a set
    SWITCH = auto()
    SLIDER = auto()
    FIELD = auto()
    TABLE = auto()  # of cards
    PILE = auto()
    CARD = auto()


CARDS = (Kind.PILE, Kind.CARD)  # what changes in these is told by the news of the move


@frozen
class Node:
    kind: Kind
    name: str
    detail: str = ""  # said after the name
    value: str = ""  # of a field or a slider
    level: tuple[int, int] | None = None  # of a slider: where it stands, and its highest
    enabled: bool = True
    chosen: bool | None = None
    focused: bool = False
    is_news: bool = False  # it is spoken when it first appears
    bounds: Bounds = (0, 0, 0, 0)
    key: Hashable = None  # tells it from its siblings, from one description to the next
    children: tuple["Node", ...] = ()
    press: Callable[[], object] | None = field(default=None, compare=False)
    take_focus: Callable[[], object] | None = field(default=None, compare=False)
    step: Callable[[int], object] | None = field(default=None, compare=False)  # up by 1, or down by -1

    def walk(self) -> Iterator["Node"]:
        """In reading order."""
        yield self
        for child in self.children:
            yield from child.walk()

    def way_to_focus(self) -> list["Node"]:
        """From this node down to the focused one; empty if it holds none."""
        below = next(filter(None, (child.way_to_focus() for child in self.children)), [])
        return [self, *below] if below or self.focused else []
