"""Colours and type. Controls lie either on the cloth or on a sheet of paper."""

from dataclasses import replace
from functools import cached_property

from game.frozen import frozen
from scenes.ui.fonts import Typeface

IVORY = "#fbf6e9"
INK = "#1b2233"
GOLD = "#e8c36a"
RED = "#a81e29"
GREEN = "#2c7a52"
SLATE = "#141b22f5"  # behind tooltips and notices
WON, LOST, UNSURE = "#6fdc9c", "#ff8f85", "#c9cfc9"  # on dark grounds


@frozen
class TextStyle:
    typeface: Typeface
    size: float
    colour: str = IVORY
    grows: bool = True  # with the player's size of text
    language: str = ""  # where it is not the window's

    def inked(self, colour: str) -> "TextStyle":
        return replace(self, colour=colour)

    def sized(self, size: float) -> "TextStyle":
        return replace(self, size=size)


@frozen
class Theme:
    text: str
    quiet: str
    accent: str
    accent_hover: str
    on_accent: str
    control: str
    hover: str
    pressed: str
    line: str
    focus: str

    @cached_property
    def title(self) -> TextStyle:
        return TextStyle(Typeface.SERIF, 36, self.text)

    @cached_property
    def heading(self) -> TextStyle:
        return TextStyle(Typeface.SERIF, 23, self.accent)

    @cached_property
    def body(self) -> TextStyle:
        return TextStyle(Typeface.SANS, 15, self.text)

    @cached_property
    def label(self) -> TextStyle:
        return TextStyle(Typeface.MEDIUM, 14, self.text)

    @cached_property
    def small(self) -> TextStyle:
        return TextStyle(Typeface.SANS, 12.5, self.quiet)

    @cached_property
    def caption(self) -> TextStyle:
        return TextStyle(Typeface.MEDIUM, 11, self.quiet)


ON_CLOTH = Theme(
    text=IVORY,
    quiet="#c9d2c6",
    accent=GOLD,
    accent_hover="#f6d98d",
    on_accent="#231a08",
    control="#00000040",
    hover="#ffffff26",
    pressed="#00000078",
    line="#fbf6e938",
    focus="#ffffff",
)
ON_PAPER = Theme(
    text=INK,
    quiet="#64615b",
    accent=RED,
    accent_hover="#c22b36",
    on_accent=IVORY,
    control="#f2e9d2",
    hover="#e9dab4",
    pressed="#dbc896",
    line="#d5c59c",
    focus="#1f5fc0",
)
