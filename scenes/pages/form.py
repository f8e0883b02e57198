"""A dialog of labelled choices, one to a line, each beside what it means."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from pygame import FRect

from scenes.dialog import Dialog
from scenes.ui.theme import TextStyle
from scenes.ui.widgets import Drawing

Value = TypeVar("Value")

LINE_HEIGHT = 44
_LABEL_WIDTH, _CHOICES_WIDTH, _GAP = 142, 340, 18


class FormDialog(Dialog):
    line = FRect()  # where the next line goes

    def start_column(self, x: float, y: float, width: float) -> None:
        self.line = FRect(x, y, width, 34)

    def heading(self, text: str) -> None:
        self.line.y = self.write(text, self.theme.heading, self.line.topleft, self.line.w) + 4

    def choice(
        self,
        label: str,
        choices: Iterable[tuple[str, Value]],
        chosen: Value,
        choose: Callable[[Value], object],
        meaning: str = "",
    ) -> None:
        line, scale = self.line.copy(), self.ruler.text_scale
        self.line.y += LINE_HEIGHT
        buttons = FRect(line.x + _LABEL_WIDTH * scale, line.y, _CHOICES_WIDTH * scale, line.h)
        beside = FRect(buttons.right + _GAP, line.y, line.right - buttons.right - _GAP, line.h)
        with self.grouped(label, meaning):
            self._draw_words(label, self.theme.body, FRect(line.topleft, (buttons.x - line.x - 6, line.h)))
            self.add_choice(buttons, choices, chosen, choose)
            self._draw_words(meaning, self.theme.small, beside.inflate(0, LINE_HEIGHT - line.h - 2))

    def _draw_words(self, text: str, style: TextStyle, room: FRect) -> None:
        """Not as a label, since a listener hears them with the buttons."""
        if text:
            self.add(Drawing(room, lambda frame, rect: frame.text_within(text, rect, style)))
