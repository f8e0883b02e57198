"""Rings of light round cards and piles, and the sparks of a finished foundation."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from scenes.art.french_suits import TRUMP_LOOK
from scenes.board.board import Board, Spot
from scenes.ui import shapes
from scenes.ui.easing import ease_out
from scenes.ui.frame import Frame
from scenes.ui.theme import GOLD

TARGET, FOCUS, TAKES = "#ffd24d", "#ffffff", "#4cc3ff"
FLOURISH_SECONDS = 0.9
_SPARKS = 14


@lru_cache(maxsize=24)
def _ring(size: shapes.Size, unit: float, colour: str, angle: float) -> pygame.Surface:
    reach = math.ceil(9 * unit)
    whole = (size[0] + 2 * reach, size[1] + 2 * reach)
    ring = pygame.Surface(whole, pygame.SRCALPHA)
    for out, width, alpha in ((9, 9, "22"), (7, 7, "2c"), (5, 5, "44"), (2.5, 3.5, "ff")):
        grown = round(out * unit)
        line = shapes.box(
            (size[0] + 2 * grown, size[1] + 2 * grown), (6.4 + out) * unit, "", colour + alpha, width * unit
        )
        ring.blit(line, (reach - grown, reach - grown))
    return pygame.transform.rotozoom(ring, angle, 1) if angle else ring


def draw_ring(frame: Frame, board: Board, rect: FRect, colour: str, angle: float = 0) -> None:
    frame.put_centred(_ring((round(rect.w), round(rect.h)), board.geometry.unit, colour, angle), *rect.center)


def ring_card(frame: Frame, board: Board, spot: Spot, colour: str) -> None:
    """Ring as much of a card as shows, or an empty pile's outline."""
    place = board.place_of(spot)
    rect = FRect(place[:2], board.geometry.card)
    if place.angle:
        if spot.depth > 1:
            shown = rect.h * 0.2
            shift = pygame.Vector2(0, (shown - rect.h) / 2).rotate(-place.angle)
            rect = rect.inflate(0, shown - rect.h).move(shift)
    elif spot.depth > 1:
        cover = board.place_of(Spot(spot.pile, spot.depth - 1))
        if cover.x == place.x or place.tucked:
            rect.h = cover.y - place.y if cover.x == place.x else place.tucked
        else:
            rect.w = cover.x - place.x
    draw_ring(frame, board, rect, colour, place.angle)


@lru_cache(maxsize=16)
def spark(size: int, colour: str = GOLD) -> pygame.Surface:
    return shapes.drawing(
        f'<g fill="{colour}" transform="translate(54 54)">{TRUMP_LOOK.mark}</g>', (108, 108), (size, size)
    )


def draw_flourish(frame: Frame, board: Board, pile: str, share: float) -> None:
    rect, fading = board.outline(Spot(pile, 1)), round(255 * (1 - share**2))
    if share < 0.6:
        draw_ring(frame, board, rect, TARGET)
    for number in range(_SPARKS):
        way = pygame.Vector2(0, -1).rotate(360 * number / _SPARKS + 30 * share)
        reach = 0.4 + ease_out(share) * (0.55 if number % 2 else 0.32)
        image = spark(round(rect.w * (0.22 if number % 2 else 0.14)))
        frame.put_centred(
            image, rect.centerx + way.x * rect.w * reach * 1.15, rect.centery + way.y * rect.h * reach, fading
        )
