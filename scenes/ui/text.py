"""Measuring, wrapping and drawing text, in any mixture of Latin letters and Chinese characters."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

import pygame

from scenes.ui.easing import clamp
from scenes.ui.fonts import Typeface, font, typeface_for
from scenes.ui.theme import TextStyle

LINE_SPACING, _CLOSEST_SPACING = 1.45, 1.25
_BODY_SIZE, _TITLE_SIZE = 15, 36
_SMALLEST_EVEN_TYPE = 36  # below this, hinting spaces the letters unevenly, so they are set larger and reduced


def _enlargement(size: int) -> int:
    return math.ceil(_SMALLEST_EVEN_TYPE / size)


def _runs(text: str, typeface: Typeface, size: int) -> list[tuple[pygame.Font, str]]:
    """Never none, and never one of no width: pygame refuses to draw that, or a control character."""
    visible = filter(lambda character: character.isprintable() or character.isspace(), text)
    scripts = groupby(visible, lambda character: typeface_for(character, typeface))
    runs = [(font(face, size), "".join(characters)) for face, characters in scripts]
    return [(face, run) for face, run in runs if face.size(run)[0]] or [(font(typeface, size), " " * bool(text))]


@lru_cache(maxsize=4096)
def _pixel_width(text: str, typeface: Typeface, size: int) -> int:
    times = _enlargement(size)
    return math.ceil(sum(face.size(run)[0] for face, run in _runs(text, typeface, size * times)) / times)


@lru_cache(maxsize=512)
def line_image(text: str, typeface: Typeface, size: int, colour: str) -> tuple[pygame.Surface, int]:
    """The line, and how far down it the middle of a capital is."""
    times = _enlargement(size)
    runs = _runs(text, typeface, size * times)
    ascent = math.ceil(max(face.get_ascent() for face, _ in runs) / times)  # so the baseline falls between pixels
    parts = [(face.render(run, True, colour[:7]), ascent * times - face.get_ascent()) for face, run in runs]
    width = math.ceil(sum(part.width for part, _ in parts) / times)
    height = math.ceil(max(part.height + top for part, top in parts) / times)
    image, x = pygame.Surface((width * times, height * times), pygame.SRCALPHA), 0
    image.fill(f"{colour[:7]}00")
    for part, top in parts:
        x += image.blit(part, (x, top), special_flags=pygame.BLEND_RGBA_MAX).width
    if times > 1:
        image = pygame.transform.smoothscale(image, (width, height))
    if len(colour) > 7:
        image.fill(f"#ffffff{colour[7:]}", special_flags=pygame.BLEND_RGBA_MULT)
    capital = 0.65 if typeface in (Typeface.SERIF, Typeface.ITALIC) else 0.72
    return image, round(ascent - size * capital / 2)


@dataclass(frozen=True)
class Ruler:
    """Measures in layout units, of which there are `scale` pixels to each."""

    scale: float
    text_scale: float = 1  # the player's choice

    def drawn_size(self, style: TextStyle) -> float:
        """Small type grows by the whole of the player's choice, headings by less, and titles not at all."""
        share = clamp((_TITLE_SIZE - style.size) / (_TITLE_SIZE - _BODY_SIZE)) if style.grows else 0
        return style.size + min(style.size, _BODY_SIZE) * (self.text_scale - 1) * share

    def type_size(self, style: TextStyle) -> int:
        return max(round(self.drawn_size(style) * self.scale), 1)

    def line_height(self, style: TextStyle) -> float:
        """Enlarged text uses up some of the space between its lines before it takes more room."""
        return max(style.size * LINE_SPACING, self.drawn_size(style) * _CLOSEST_SPACING)

    def fitted(self, text: str, style: TextStyle, width: float) -> TextStyle:
        """For a line with no room to grow: the style, enlarged only as far as fits."""
        size = self.drawn_size(style)
        fitting = style
        while size > style.size and self.width(text, fitting) > width:
            size = max(size - 0.5, style.size)
            fitting = replace(style, size=size, grows=False)
        return fitting

    def width(self, text: str, style: TextStyle) -> float:
        return _pixel_width(text, style.typeface, self.type_size(style)) / self.scale

    def wrap(self, text: str, style: TextStyle, width: float) -> list[str]:
        lines: list[str] = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split(" "):
                if line and self.width(f"{line} {word}", style) > width:
                    lines.append(line)
                    line = ""
                line = f"{line} {word}" if line else word
                while len(line) > 1 and self.width(line, style) > width:  # a long path, say
                    fits = self._fitting(line, style, width)
                    lines.append(line[:fits])
                    line = line[fits:]
            lines.append(line)
        return lines

    def shorten(self, text: str, style: TextStyle, width: float) -> str:
        if self.width(text, style) <= width:
            return text
        return text[: self._fitting(text, style, width - self.width("…", style))].rstrip() + "…"

    def _fitting(self, text: str, style: TextStyle, width: float) -> int:
        count = 1
        while count < len(text) and self.width(text[: count + 1], style) <= width:
            count += 1
        return count
