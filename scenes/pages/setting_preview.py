"""A corner of a table, as the settings now have it."""

import pygame
from pygame import FRect, Vector2

from game.cards import Card, Deck
from game.decks import FRENCH
from game.messages import tr
from scenes.art.canvas import HEIGHT
from scenes.art.card_images import CardImages
from scenes.art.cloth import cloth_image
from scenes.art.design import LARGE_STRIP_HEIGHT, STRIP_HEIGHT
from scenes.art.weaving import Cloth
from scenes.scene import App
from scenes.ui import shapes
from scenes.ui.easing import clamp
from scenes.ui.frame import Frame
from scenes.ui.theme import ON_CLOTH

_CARD, _PITCH, _BAR, _RADIUS = (80, 112), 92, 46, 10
_GLIDE_SECONDS = 0.45
_DIMMING = "#0b101873"


def _rows(deck: Deck) -> list[list[Card]]:
    """The last card of each is free. A rank of nought is the highest, and one below that the next."""

    def card(letter: str, rank: int) -> Card:
        suit = deck.suit(letter)
        return Card(suit, rank if rank > 0 else suit.length + rank)

    back = card("S", 1).turned(False)
    return [
        [back],
        [card("S", 0), card("H", -1)],
        [back, card("C", 3), card("S", 10), card("D", 7)],
        [card("H", 4), card("T", 17) if deck.extra_suit else card("S", 1)],
    ]


class Preview:
    def __init__(self, app: App) -> None:
        self._app = app
        self.deck: Deck = FRENCH
        self._images: CardImages | None = None
        self._ground: tuple[Cloth, pygame.Surface] | None = None
        self._tempo, self._glided = app.tempo, 1.0

    def update(self, seconds: float) -> bool:
        """A change of speed is shown by dealing a card."""
        if self._tempo != self._app.tempo:
            self._tempo, self._glided = self._app.tempo, 0.0
        moving = self._glided < 1
        self._glided = clamp(self._glided + seconds / (_GLIDE_SECONDS * self._tempo)) if self._tempo else 1
        return moving

    def draw(self, frame: Frame, rect: FRect) -> None:
        frame.image(self._cloth(frame, rect), rect.topleft)
        self._draw_bar(frame, FRect(rect.topleft, (rect.w, _BAR)))
        settings, images, rows = self._app.settings, self._card_images(frame), _rows(self.deck)
        step = _CARD[1] * (LARGE_STRIP_HEIGHT if settings.large_index else STRIP_HEIGHT * 1.35) / HEIGHT
        side = -1 if settings.left_handed else 1
        heads = [
            Vector2(rect.centerx + side * (column - (len(rows) - 1) / 2) * _PITCH, rect.y + _BAR + 20 + _CARD[1] / 2)
            for column in range(len(rows))
        ]
        for head, row in zip(heads, rows, strict=True):
            centre = head.copy()
            for card in row:
                free = card is row[-1]
                place = heads[0].smoothstep(centre, self._glided) if card is rows[-1][-1] else centre
                frame.put_centred(images.image(card), *place * frame.scale)
                if settings.dim_unmovable and card.face_up and not free and row is not rows[1]:
                    frame.put_centred(shapes.box(images.size, images.radius, _DIMMING), *place * frame.scale)
                centre.y += step if card.face_up else 12

    def _draw_bar(self, frame: Frame, bar: FRect) -> None:
        settings = self._app.settings
        frame.box(bar.inflate(-8, -8), "#00000060", _RADIUS - 3)
        frame.text(tr("Preview"), (bar.x + 16, bar.centery), ON_CLOTH.heading.sized(18))
        figures = [(tr("Time"), "2:14")] * settings.show_clock + [(tr("Moves"), "37")] * settings.show_moves
        for place, (caption, figure) in enumerate(figures):
            x = bar.right - 44 - 66 * place
            frame.text(caption.upper(), (x, bar.y + 15), ON_CLOTH.caption.sized(9.5), 0.5)
            frame.text(figure, (x, bar.y + 31), ON_CLOTH.label, 0.5)

    def _cloth(self, frame: Frame, rect: FRect) -> pygame.Surface:
        cloth, size = self._app.cloth, frame.pixels(rect).size
        if self._ground is None or (self._ground[0], self._ground[1].size) != (cloth, size):
            self._ground = cloth, shapes.rounded(cloth_image(cloth, size), _RADIUS * frame.scale)
        return self._ground[1]

    def _card_images(self, frame: Frame) -> CardImages:
        size, style, last = frame.pixels(FRect((0, 0), _CARD)).size, self._app.face_style, self._images
        if last and (last.deck, last.size, last.style) == (self.deck, size, style):
            return last
        self._images = CardImages(self._app.painter, self.deck, size, style)
        if last:
            self._images.replace(last)
        return self._images
