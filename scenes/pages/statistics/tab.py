"""What the parts of the statistics share."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import ClassVar

from pygame import FRect

from game.messages import Message
from game.storage.statistics import Outcome
from game.wording import clock_time, number
from scenes.dialog import Dialog
from scenes.ui.frame import Frame
from scenes.ui.theme import GREEN, RED, TextStyle

NO_FIGURE = "–"
BRASS = "#b98a22"


class Tab(ABC):
    title: ClassVar[Message]

    def __init__(self, page: Dialog) -> None:
        self.page, self.app, self.theme = page, page.app, page.theme

    def refresh(self) -> None:  # noqa: B027
        """What is stored may have changed: read whatever is too slow to read for every build."""

    @abstractmethod
    def build(self, room: FRect) -> None: ...


class Mark(Enum):
    WON = Message("Won", context="outcome of one deal"), GREEN
    HELPED = Message("Won with help"), BRASS
    LOST = Message("Lost", context="outcome of one deal"), RED
    UNFINISHED = Message("Unfinished"), "#8b877e"

    def __init__(self, words: Message, colour: str) -> None:
        self.words, self.colour = words, colour

    @classmethod
    def of(cls, outcome: Outcome, helped: bool) -> "Mark":
        if outcome is Outcome.WON:
            return cls.HELPED if helped else cls.WON
        return cls.LOST if outcome is Outcome.LOST else cls.UNFINISHED


def number_text(figure: float | None) -> str:
    return NO_FIGURE if figure is None else number(figure)


def time_text(seconds: float | None) -> str:
    return NO_FIGURE if seconds is None else clock_time(seconds)


def draw_cell(frame: Frame, text: str, cell: FRect, style: TextStyle, align: float = 0) -> None:
    style = frame.ruler.fitted(text, style, cell.w)
    frame.text(frame.ruler.shorten(text, style, cell.w), (cell.x + cell.w * align, cell.centery), style, align)
