"""Small cards for the pictures of tables. Each is drawn once and reduced, since every picture has a size of its own."""

import pygame

from game.cards import Deck
from scenes.art.card_images import Kind, draw_card
from scenes.art.design import FaceStyle
from scenes.ui.shapes import Size

_MASTER_SIZE = (60, 84)


class Miniatures:
    def __init__(self) -> None:
        self._masters: dict[tuple[Deck, Kind], pygame.Surface] = {}
        self._style = FaceStyle()

    def __call__(self, deck: Deck, kind: Kind, style: FaceStyle, size: Size) -> pygame.Surface:
        if size[0] > _MASTER_SIZE[0]:
            return draw_card(deck, kind, style, size)
        if style != self._style:
            self._masters, self._style = {}, style
        if (deck, kind) not in self._masters:
            self._masters[deck, kind] = draw_card(deck, kind, style, _MASTER_SIZE)
        return pygame.transform.smoothscale(self._masters[deck, kind], size)
