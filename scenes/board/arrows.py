"""An arrow that shows a move without making it."""

from functools import lru_cache

import pygame
from pygame import FRect, Vector2

from game.moves import DEAL, Move
from scenes.board import fans
from scenes.board.board import Board, Spot
from scenes.board.highlights import ring_card, ring_run
from scenes.ui import shapes
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon, icon_image
from scenes.ui.theme import INK

GOOD, BAD = "#3ddc84", "#ff6b5e"
_BADGE = 30  # across, where a card is 100 wide


def _bend(end: Vector2, unit: float) -> Vector2:
    """An arrow bows downward, away from the cards' indices."""
    side = end.normalize().rotate(90)
    return end / 2 + (side if side.y > 0 else -side) * min(end.length() * 0.2, 130 * unit)


@lru_cache(maxsize=32)
def _arrow(reach: tuple[int, int], unit: float, colour: str) -> tuple[pygame.Surface, Vector2]:
    """Its image, and where in that it starts."""
    end = Vector2(reach)
    bend = _bend(end, unit)
    heading = (end - bend).normalize() * 22 * unit
    neck = end - heading
    barbs = neck + heading.rotate(90) * 0.55, neck - heading.rotate(90) * 0.55
    box = FRect(0, 0, 0, 0).unionall([FRect(point, (0, 0)) for point in (bend, end, *barbs)])
    box.inflate_ip(16 * unit, 16 * unit)
    shaft = f"M0 0Q{bend.x} {bend.y} {neck.x} {neck.y}"
    head = f"M{end.x} {end.y}L{barbs[0].x} {barbs[0].y}L{barbs[1].x} {barbs[1].y}z"
    svg = "".join(
        f'<path d="{shaft}" fill="none" stroke="{ink}" stroke-width="{(6 + edge) * unit}" stroke-linecap="round"/>'
        f'<path d="{head}" fill="{ink}" stroke="{ink}" stroke-width="{(1 + edge) * unit}" stroke-linejoin="round"/>'
        for ink, edge in ((INK, 3.5), (colour, 0))
    )
    size = round(box.w), round(box.h)
    return shapes.drawing(f'<g transform="translate({-box.x} {-box.y})">{svg}</g>', size, size), -Vector2(box.topleft)


def _middle(board: Board, spot: Spot) -> Vector2:
    """Of what shows of a card."""
    outline = board.outline(spot)
    if spot.depth > 1:
        return Vector2(outline.centerx, outline.top + fans.strip_height(board.geometry) / 2)
    return Vector2(outline.center)


def draw_move(frame: Frame, board: Board, move: Move, colour: str, badge: Icon | None = None) -> None:
    """Ring the cards, and point to where they go. A badge tells two moves apart without their colours."""
    unit = board.geometry.unit
    if move == DEAL:
        spot = Spot(board.geometry.deal_spot or "", 1)
        ring_card(frame, board, spot, colour)
        middle = Vector2(board.outline(spot).midright)
    else:
        ring_run(frame, board, Spot(move.source, move.count), colour)
        middle = _middle(board, Spot(move.source, move.count))
        reach = _middle(board, Spot(move.target, 1)) - middle
        if reach.length() > 2:
            image, origin = _arrow((round(reach.x), round(reach.y)), unit, colour)
            frame.put(image, *(middle - origin))
            middle += _bend(reach, unit) / 2 + reach / 4
    if badge:
        side = round(_BADGE * unit)
        frame.put_centred(shapes.box((side, side), side / 2, colour, INK, 2 * unit), *middle)
        frame.put_centred(icon_image(badge, round(side * 0.72), INK), *middle)
