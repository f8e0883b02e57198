"""Card-sized drawings for piles: the outline of an empty one, the button that deals, and a foundation's tag."""

from functools import lru_cache
from typing import Literal

import pygame

from game.rules.parts.piles import Sign
from scenes.art.canvas import HEIGHT, WIDTH, Canvas
from scenes.art.design import CORNER_RADIUS, SuitLook, paint_mark
from scenes.art.inks import PALETTE
from scenes.ui import shapes
from scenes.ui.fonts import Typeface
from scenes.ui.icons import Icon
from scenes.ui.text import Ruler, line_image
from scenes.ui.theme import GOLD, ON_CLOTH, TextStyle

TAG_ROOM = pygame.FRect(26, 262, 198, 76)
_LEAST_CHROMA = 48  # both of 255
_TINT_BRIGHTNESS = 155
_SILVER = "#c4cac8"
_LINE_PITCH = 1.25
_ROOM_FOR_MARK = 1.25  # times its size


def _frame(canvas: Canvas, height: float, stroke: str, fill: str = "none", width: float = 4) -> None:
    canvas.add(
        f'<rect x="3" y="3" width="{WIDTH - 6}" height="{height - 6}" rx="{CORNER_RADIUS}" fill="{fill}" '
        f'stroke="{stroke}" stroke-width="{width}"/>'
    )


def _icon(canvas: Canvas, icon: Icon, x: float, y: float, size: float, ink: str, weight: float = 1.7) -> None:
    style = f'fill="none" stroke="{ink}" stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"'
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / 24})"
    canvas.add(f'<g transform="{place}" {style}>{icon.value}</g>')


def _write(image: pygame.Surface, words: str, room: pygame.FRect, style: TextStyle) -> pygame.Surface:
    """Words in the player's language, as large as fits. `room` is in a card's units."""
    ruler = Ruler(image.width / WIDTH)
    style = style.sized(style.size * min(1, 0.96 * room.w / ruler.narrowest(words, style)))
    lines = ruler.wrap(words, style, room.w)
    if len(lines) * style.size * _LINE_PITCH > room.h:
        lines, style = [words], style.sized(min(style.size, style.size * room.w / ruler.width(words, style)))
    for place, line in enumerate(lines):
        ink, middle = line_image(line, style.typeface, ruler.type_size(style), style.colour)
        y = room.centery + (place - (len(lines) - 1) / 2) * style.size * _LINE_PITCH
        image.blit(ink, (round(room.centerx * ruler.scale - ink.width / 2), round(y * ruler.scale - middle)))
    return image


def _colour(ink: str) -> str:
    return PALETTE.get(ink.removeprefix("var(--").removesuffix(")"), ink)


def _tint(look: SuitLook) -> str:
    """The suit's colour, lightened until it reads on a dark cloth. A black, white or grey suit is silver."""
    inks = (look.ink, look.strip or look.stock)
    colours = [pygame.Color(_colour(ink)) for ink in inks]
    colour = max(colours, key=_chroma)
    if _chroma(colour) < _LEAST_CHROMA:
        return _SILVER
    hue, saturation, _, _ = colour.hsla
    shades = (pygame.Color.from_hsla(hue, min(saturation, 60), lightness, 100) for lightness in range(50, 101, 2))
    colour = next(shade for shade in shades if shade.grayscale().r >= _TINT_BRIGHTNESS)
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


def _chroma(colour: pygame.Color) -> int:
    return max(colour.r, colour.g, colour.b) - min(colour.r, colour.g, colour.b)


@lru_cache(maxsize=4)
def _bare_outline(size: shapes.Size, shown: int, ink: str, barred: bool) -> pygame.Surface:
    canvas, height = Canvas(), HEIGHT * shown / size[1]
    _frame(canvas, height, ink)
    if barred:
        _icon(canvas, Icon.BARRED, WIDTH / 2, height / 2, 132, ink)
    return canvas.render(size)


@lru_cache(maxsize=16)
def _mark(look: SuitLook, side: int) -> pygame.Surface:
    """In the middle of a square, with room for whatever juts out."""
    canvas = Canvas()
    paint_mark(canvas, look.mark, WIDTH / 2, WIDTH / 2, WIDTH / _ROOM_FOR_MARK, _tint(look))
    return canvas.render((side, round(side * HEIGHT / WIDTH))).subsurface(0, 0, side, side)


@lru_cache(maxsize=32)
def outline(
    emblem: str | Literal[Sign.NOTHING] | None, look: SuitLook | None, size: shapes.Size, shown: int, marking: str
) -> pygame.Surface:
    """`shown` is the height in pixels, which for a pocket is less than a card's."""
    canvas, ink, height = Canvas(), marking[:7], HEIGHT * shown / size[1]
    if emblem is Sign.NOTHING:
        look = None
    elif look and shown < size[1]:
        canvas.text(emblem or "", 78, height / 2, 92, ink, Typeface.MEDIUM, 90)
    elif look:
        canvas.text(emblem or "", WIDTH / 2, 108, 104, ink, Typeface.MEDIUM)
    elif emblem:
        canvas.text(emblem, WIDTH / 2, height / 2, min(84, height / 2), ink, Typeface.MEDIUM, 200)
    lines = canvas.letter(_bare_outline(size, shown, ink, emblem is Sign.NOTHING).copy())
    lines.fill(f"#ffffff{marking[7:]}", special_flags=pygame.BLEND_RGBA_MULT)
    if look:  # The mark is drawn apart, since the cloth would muddy it if it were as faint as the lines.
        x, y, across = (
            pygame.Vector3((166, height / 2, 76) if shown < size[1] else (WIDTH / 2, 228, 104)) * size[0] / WIDTH
        )
        mark = _mark(look, max(round(across * _ROOM_FOR_MARK), 1))
        lines.blit(mark, (round(x - mark.width / 2), round(y - mark.height / 2)))
    return lines


@lru_cache(maxsize=16)
def worded_outline(words: str, size: shapes.Size, shown: int, marking: str) -> pygame.Surface:
    height = HEIGHT * shown / size[1]
    room, style = pygame.FRect(16, 8, WIDTH - 32, height - 16), TextStyle(Typeface.MEDIUM, 42, marking[:7], grows=False)
    lines = _write(_bare_outline(size, shown, marking[:7], False).copy(), words, room, style)
    lines.fill(f"#ffffff{marking[7:]}", special_flags=pygame.BLEND_RGBA_MULT)
    return lines


@lru_cache(maxsize=4)
def redeal(label: str, size: shapes.Size) -> pygame.Surface:
    canvas = Canvas()
    _frame(canvas, HEIGHT, GOLD)
    _icon(canvas, Icon.RESTART, WIDTH / 2, 156, 132, GOLD)
    style = TextStyle(Typeface.MEDIUM, 44, GOLD, grows=False)
    return _write(canvas.render(size), label, pygame.FRect(14, 210, WIDTH - 28, 112), style)


@lru_cache(maxsize=8)
def button(label: str, icon: Icon, enabled: bool, size: shapes.Size, shown: int) -> pygame.Surface:
    canvas, height = Canvas(), HEIGHT * shown / size[1]
    ink = ON_CLOTH.on_accent if enabled else ON_CLOTH.quiet
    _frame(canvas, height, GOLD if enabled else ink, GOLD if enabled else "none", 2)
    _icon(canvas, icon, 204, height / 2, 50, ink, 2.6)
    style = TextStyle(Typeface.BOLD, 44, ink, grows=False)
    return _write(canvas.render(size), label, pygame.FRect(20, 6, 162, height - 12), style)


@lru_cache(maxsize=32)
def wanted_tag(label: str, ranks: str, look: SuitLook, size: shapes.Size) -> pygame.Surface:
    """For the foot of a foundation: the rank that it takes next, in its suit's colour."""
    canvas, (x, y, width, height) = Canvas(), TAG_ROOM
    canvas.add(
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{height / 2}" fill="{look.strip or look.stock}" '
        f'stroke="{look.ink}" stroke-width="5"/>'
    )
    if len(ranks) > 2:
        canvas.text(ranks, WIDTH / 2, 300, 52, look.ink, Typeface.BOLD, 166)
        return canvas.render(size)
    canvas.text(ranks, 170, 300, 62, look.ink, Typeface.BOLD, 70)
    style = TextStyle(Typeface.MEDIUM, 36, _colour(look.ink), grows=False)
    return _write(canvas.render(size), label, pygame.FRect(42, 272, 90, 56), style)


@lru_cache(maxsize=4)
def finished_seal(size: shapes.Size) -> pygame.Surface:
    canvas = Canvas()
    canvas.add(f'<rect width="{WIDTH}" height="{HEIGHT}" rx="{CORNER_RADIUS}" fill="#0b1018" fill-opacity=".5"/>')
    _frame(canvas, HEIGHT, GOLD, width=6)
    canvas.add(f'<circle cx="{WIDTH / 2}" cy="{HEIGHT / 2}" r="58" fill="{GOLD}"/>')
    _icon(canvas, Icon.TICK, WIDTH / 2, HEIGHT / 2, 84, ON_CLOTH.on_accent, 3)
    return canvas.render(size)
