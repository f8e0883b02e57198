"""Rings of light round cards and piles."""

import math
from functools import lru_cache

import pygame
from pygame import FRect

from scenes.board import fans
from scenes.board.board import Board, Spot
from scenes.ui import shapes
from scenes.ui.frame import Frame

TARGET, FOCUS, TAKES = "#ffd24d", "#ffffff", "#4cc3ff"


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
    rect = fans.outline(board.geometry, place._replace(angle=0))
    if place.angle:
        if spot.depth > 1:
            shown = rect.h * 0.2
            shift = pygame.Vector2(0, (shown - rect.h) / 2).rotate(-place.angle)
            rect = rect.inflate(0, shown - rect.h).move(shift)
    elif spot.depth > 1:
        cover = board.place_of(Spot(spot.pile, spot.depth - 1))
        if cover.x == place.x or place.tucked:
            rect.h = cover.y - place.y if cover.x == place.x else place.tucked
        elif cover.x > place.x:
            rect.w = cover.x - place.x
        else:
            rect = FRect(cover.x + rect.w, rect.y, place.x - cover.x, rect.h)
    draw_ring(frame, board, rect, colour, place.angle)


def ring_run(frame: Frame, board: Board, spot: Spot, colour: str) -> None:
    """Ring a card with all that lies on it."""
    if spot.depth == 1:
        ring_card(frame, board, spot, colour)
    else:
        draw_ring(frame, board, fans.extent(board.geometry, spot.pile, board.places[spot.pile][-spot.depth :]), colour)
