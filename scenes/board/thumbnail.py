"""A picture of a game's table as it is dealt, for the gallery and the rules."""

import pygame
from pygame import FRect

from game.cards import Deck
from game.rules import Game
from scenes.art.card_images import CardImages, Kind, Source
from scenes.art.cloth import cloth_image
from scenes.art.design import FaceStyle
from scenes.art.painter import Commission, Painter
from scenes.art.weaving import Cloth
from scenes.board import fans
from scenes.board.board import Board
from scenes.board.geometry import Geometry
from scenes.ui import shapes
from scenes.ui.compositor import draw_blits
from scenes.ui.frame import Frame

SHOWN_DEAL = 4


class _NoLongerWanted(Exception):
    pass


def dealt_outlines(geometry: Geometry) -> dict[str, FRect]:
    piles = geometry.game.deal(SHOWN_DEAL).piles
    return {
        name: fans.extent(geometry, name, fans.places(geometry, name, piles.get(name, ()))) for name in geometry.rooms
    }


def thumbnail_geometry(game: Game, size: shapes.Size) -> Geometry:
    """The room that rows might grow into is let fall outside the picture, so that the cards are larger."""
    inside = FRect((0, 0), size).inflate(-size[0] * 0.06, -size[0] * 0.06)
    for taller in (1.7, 1.5, 1.35, 1.2, 1.1, 1):
        geometry = Geometry(game, game.deal(SHOWN_DEAL), FRect(inside.topleft, (inside.w, inside.h * taller)))
        if all(rect.bottom <= inside.bottom + 1 for rect in dealt_outlines(geometry).values()):
            break
    return geometry


def commission_thumbnail(
    game: Game, size: shapes.Size, radius: float, cloth: Cloth, style: FaceStyle, source: Source
) -> Commission[pygame.Surface]:
    """If it is cancelled, it stops at its next card, so that a table's own cards do not wait behind it."""

    def while_wanted(deck: Deck, kind: Kind, style: FaceStyle, size: shapes.Size) -> pygame.Surface:
        if commission.cancelled:
            raise _NoLongerWanted
        return source(deck, kind, style, size)

    commission = Commission(lambda: _draw_thumbnail(game, size, radius, cloth, style, while_wanted))
    return commission


def _draw_thumbnail(
    game: Game, size: shapes.Size, radius: float, cloth: Cloth, style: FaceStyle, source: Source
) -> pygame.Surface:
    geometry, frame = thumbnail_geometry(game, size), Frame(size, scale=1)
    images = CardImages(Painter(), game.pack.deck, geometry.card, style, source)
    Board(game.deal(SHOWN_DEAL), geometry, images, cloth).draw_lying(frame, hurried=False)
    table = cloth_image(cloth, size)
    draw_blits(table, frame.blits)
    return shapes.rounded(table, radius)
