"""What is printed on the cloth: the outlines of piles and what they take, trays, counts, and the wheel."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from game.moves import DEAL
from game.position import Position
from game.rules.parts.description import statuses
from game.rules.parts.piles import Emblem, Role, Sign
from scenes.art.canvas import HEIGHT, WIDTH, Canvas
from scenes.art.cloth import Cloth
from scenes.art.decks import design_of
from scenes.art.design import CORNER_RADIUS, FaceStyle, paint_mark
from scenes.board import fans
from scenes.board.geometry import REDEAL, Geometry
from scenes.board.layout import Shape
from scenes.ui import shapes
from scenes.ui.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon, icon_image
from scenes.ui.text import LINE_SPACING
from scenes.ui.theme import GOLD, IVORY, SLATE, TextStyle

_COUNTED = (Role.STOCK, Role.RESERVE, Role.BRAID)
_SMALLEST_LETTERED = 40  # pixels of a card's width
_SPOKES = 16


class Markings:
    def __init__(self, geometry: Geometry, cloth: Cloth) -> None:
        self.geometry, self._game, self._ink = geometry, geometry.game, cloth.marking
        self._slots: dict[tuple[object, ...], pygame.Surface] = {}
        self._wheel_pieces: list[tuple[pygame.Surface, float, float]] = []
        self._hollow = shapes.box(geometry.card, CORNER_RADIUS * geometry.card[0] / WIDTH, "#00000028")
        self._lettered = geometry.card[0] >= _SMALLEST_LETTERED

    def draw_beneath(self, frame: Frame, position: Position, bare: set[str]) -> None:
        """`bare` names the piles on which no card is resting."""
        for shape in self.geometry.decorations:
            if draw := {"tray": self._draw_tray, "wheel": self._draw_wheel, "note": self._draw_note}.get(shape.kind):
                draw(frame, shape, position)
        for name, columns in self.geometry.columns.items():
            if columns > 1:
                self._draw_fold(frame, name, position)
        for name, room in self.geometry.rooms.items():
            if room.outlined and (name in bare or room.kind == "button"):
                place = fans.empty_place(self.geometry, name)
                frame.put(self._hollow, place.x, place.y, height=place.tucked or None)
                frame.put(self._slot(name, position), place.x, place.y, height=place.tucked or None)

    def draw_counts(self, frame: Frame, places: dict[str, list[fans.Place]]) -> None:
        style = TextStyle(Typeface.MEDIUM, self._type_size(frame, 13), IVORY)
        for role in _COUNTED if self._lettered else ():
            for name in self._game.names(role):
                if cards := places[name]:
                    top = self._units(frame, fans.outline(self.geometry, cards[-1]))
                    pill = FRect(0, 0, style.size * 2.9, style.size * 1.6)
                    pill.midbottom = (top.centerx, top.bottom + pill.h * 0.2)
                    frame.box(pill, SLATE, pill.h / 2, "#ffffff50")
                    frame.text(str(len(cards)), pill.center, style, 0.5)

    def _type_size(self, frame: Frame, units: float) -> float:
        return units * self.geometry.unit / frame.scale

    @staticmethod
    def _units(frame: Frame, rect: FRect) -> FRect:
        return FRect(*(value / frame.scale for value in rect))

    def _draw_tray(self, frame: Frame, tray: Shape, position: Position) -> None:
        rect, style = self._units(frame, tray.rect), TextStyle(Typeface.MEDIUM, self._type_size(frame, 11.5))
        frame.box(rect, "#00000026", self._type_size(frame, 11), "#ffffff14")
        if self._lettered:
            frame.text(tray.name.upper(), (rect.centerx, rect.y + style.size * 1.15), style.inked(IVORY + "b0"), 0.5)

    def _draw_note(self, frame: Frame, note: Shape, position: Position) -> None:
        if not self._lettered:
            return
        text = "\n".join(statuses(self._game, position))
        rect, style = self._units(frame, note.rect), TextStyle(Typeface.SERIF, self._type_size(frame, 23), GOLD)
        lines = frame.ruler.wrap(text.replace(" · ", "\n"), style, rect.w)
        for place, line in enumerate(lines):
            y = rect.centery + (place - (len(lines) - 1) / 2) * style.size * LINE_SPACING * 0.85
            frame.text(line, (rect.centerx, y), style, 0.5)

    def _draw_fold(self, frame: Frame, name: str, position: Position) -> None:
        geometry = self.geometry
        places = fans.places(geometry, name, position.piles[name])
        feet = {place.x: place.y + place.tucked for place in places if place.tucked}
        if feet:  # only the columns in use are framed, since a spare one would look like a free row
            used, whole = fans.extent(geometry, name, places), geometry.rooms[name].rect
            room = FRect(used.x, whole.y, used.w, whole.h).inflate(geometry.unit * 5, geometry.unit * 8)
            frame.box(self._units(frame, room), "#00000050", self._type_size(frame, 9), GOLD + "c0", 1.5)
        for x, foot in feet.items():
            arrow = icon_image(Icon.ONWARD, max(round(geometry.card[0] * 0.46), 1), GOLD)
            frame.put(arrow, x + (geometry.card[0] - arrow.width) / 2, foot)

    def _draw_wheel(self, frame: Frame, wheel: Shape, position: Position) -> None:
        if not self._wheel_pieces:
            self._wheel_pieces = self._cut_wheel(wheel.rect)
        for piece in self._wheel_pieces:
            frame.put(*piece)

    def _cut_wheel(self, rect: FRect) -> list[tuple[pygame.Surface, float, float]]:
        """The wheel as four quarters, which is a quarter of the drawing."""
        unit, across, down = self.geometry.unit, rect.w / 2, rect.h / 2
        size = (math.ceil(across + 30 * unit), math.ceil(down + 30 * unit))

        def ring(grown: float, width: float, opacity: float) -> str:
            radii = f'rx="{across + grown * unit}" ry="{down + grown * unit}"'
            return f'<ellipse {radii} stroke-width="{width * unit}" stroke-opacity="{opacity}"/>'

        turns = (2 * math.pi * spoke / _SPOKES for spoke in range(_SPOKES // 4 + 1))
        spokes = "".join(
            f"M0 0L{(across - 24 * unit) * math.cos(turn)} {(down - 24 * unit) * math.sin(turn)}" for turn in turns
        )
        svg = (
            f'<g fill="none" stroke="{GOLD}"><path d="{spokes}" stroke-width="{7 * unit}" stroke-opacity=".2"/>'
            f"{ring(0, 48, 0.16)}{ring(24, 2.5, 0.6)}{ring(-24, 2.5, 0.6)}"
            f'<circle r="{104 * unit}" stroke-width="{12 * unit}" stroke-opacity=".3"/>'
            f'<path d="M0 0H{across}" stroke-width="{40 * unit}" stroke-opacity=".3"/></g>'
        )
        quarter, (x, y) = shapes.drawing(svg, size, size), (round(rect.centerx), round(rect.centery))
        return [
            (pygame.transform.flip(quarter, left, up), x - size[0] * left, y - size[1] * up)
            for left in (False, True)
            for up in (False, True)
        ]

    def _slot(self, name: str, position: Position) -> pygame.Surface:
        pile = self._game.piles.get(name)
        if name == self.geometry.deal_spot:
            emblem: Emblem = Sign.NOTHING if self._game.refusal(position, DEAL) else REDEAL
        else:
            emblem = pile.emblem(position) or ("" if pile.role is Role.ROW else pile.role.value) if pile else ""
        mark = design_of(self._game.pack.deck).look(pile.suit, FaceStyle()).mark if pile and pile.suit else ""
        if (emblem, mark) not in self._slots:
            self._slots[emblem, mark] = _draw_slot(emblem, mark, self.geometry.card, self._ink)
        return self._slots[emblem, mark]


@lru_cache(maxsize=32)
def _draw_slot(emblem: Emblem, mark: str, size: shapes.Size, marking: str) -> pygame.Surface:
    canvas, ink = Canvas(), GOLD if emblem == REDEAL else marking[:7]
    canvas.add(
        f'<rect x="3" y="3" width="{WIDTH - 6}" height="{HEIGHT - 6}" rx="{CORNER_RADIUS}" fill="none" '
        f'stroke="{ink}" stroke-width="4"/>'
    )
    icon = Icon.RESTART if emblem == REDEAL else Icon.BARRED if emblem is Sign.NOTHING else None
    if icon:
        style = f'fill="none" stroke="{ink}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
        canvas.add(
            f'<g transform="translate(59 {90 if emblem == REDEAL else 109}) scale(5.5)" {style}>{icon.value}</g>'
        )
        if emblem == REDEAL:
            canvas.text("Redeal", WIDTH / 2, 258, 44, ink, Typeface.MEDIUM)
    elif mark:
        paint_mark(canvas, mark, WIDTH / 2, 228, 104, ink)
        canvas.text(str(emblem), WIDTH / 2, 108, 104, ink, Typeface.MEDIUM)
    elif emblem:
        text = "any card" if emblem is Sign.ANYTHING else str(emblem)
        word = text.islower()
        canvas.text(text, WIDTH / 2, HEIGHT / 2, 42 if word else 84, ink, Typeface.MEDIUM, 200)
    lines = canvas.render(size)
    if emblem != REDEAL:
        lines.fill(f"#ffffff{marking[7:]}", special_flags=pygame.BLEND_RGBA_MULT)
    return shapes.quick_to_blit(lines)
