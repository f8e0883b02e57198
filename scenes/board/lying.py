"""Draws the cards that lie on the table: no more of each than shows, and with its index whole."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from scenes.art.card_images import CardImages
from scenes.board import strips
from scenes.board.fans import Place
from scenes.board.layout import Fan
from scenes.board.sprites import CardSprite, TurningAllowance
from scenes.ui import shapes
from scenes.ui.frame import Frame

_DIM, _CLOSED = "#0b101873", "#d9a520a0"


class Lying(NamedTuple):
    sprite: CardSprite
    height: int | None = None  # that need be drawn, from the top; None for all of it
    strip: pygame.Surface | None = None  # in place of its image
    tint: str = ""


def lying_in_pile(
    sprites: Sequence[CardSprite], places: list[Place], fan: Fan, images: CardImages, blocked: int
) -> Iterator[Lying]:
    """`sprites` leaves out those in the hand. The lowest `blocked` of them are dimmed."""
    for index, sprite in enumerate(sprites):
        if not sprite.resting:
            if sprite.airborne_since is None:
                yield Lying(sprite)
            continue
        place = places[index]
        dim = _DIM if index < blocked and sprite.turn == 1 else ""
        if index + 1 == len(sprites) or not sprites[index + 1].resting:
            yield Lying(sprite, place.tucked or None, None, dim)
        elif (cover := places[index + 1])[:3] != place[:3]:
            strip = _strip(sprite, place, cover, fan, images)
            yield Lying(sprite, _height(place, cover, images), strip, _CLOSED if place.closed else dim)


def _height(place: Place, cover: Place, images: CardImages) -> int | None:
    if cover.x != place.x or cover.y < place.y or place.angle:
        return place.tucked or None
    needed = cover.y - place.y + round(images.radius) + 1
    return min(needed, place.tucked or needed)


def _strip(sprite: CardSprite, place: Place, cover: Place, fan: Fan, images: CardImages) -> pygame.Surface | None:
    if place.closed or (place.squeeze == 1 and fan is not Fan.LEFTWARD):
        return None
    image = images.image(sprite.side)
    if place.squeeze < 1:
        sideways = cover.y == place.y
        image = strips.squeezed(image, images.margin, *((place.squeeze, 1) if sideways else (1, place.squeeze)))
    if fan is Fan.LEFTWARD:
        image = strips.index_at_right(image, images.margin, images.radius, place.x - cover.x)
    return image


def draw_lying(frame: Frame, lying: Iterable[Lying], images: CardImages, allowance: TurningAllowance) -> None:
    # Of cards waiting in one place, as in a deal, only the top one shows.
    tops = {}
    for each in sorted(lying, key=lambda each: each.sprite.depth):
        sprite = each.sprite
        tops[sprite.corner.x, sprite.corner.y, sprite.turn in (0, 1) or id(sprite)] = each
    for sprite, height, strip, tint in sorted(tops.values(), key=lambda each: each.sprite.depth):
        sprite.draw(frame, images, allowance, height, strip)
        if tint:
            shade = _shade(images.size, images.radius, round(sprite.angle), tint)
            corner = sprite.corner + (pygame.Vector2(images.size) - shade.size) / 2
            frame.put(shade, corner.x, corner.y, height=height)


@lru_cache(maxsize=8)
def _shade(size: shapes.Size, radius: float, angle: int, tint: str) -> pygame.Surface:
    shade = shapes.box(size, radius, tint)
    return pygame.transform.rotozoom(shade, angle, 1) if angle else shade
