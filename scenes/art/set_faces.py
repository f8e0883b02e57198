"""The cards of a PySol set, cut to the shape of ours."""

import pygame

from game.cards import Card
from game.formats.card_sets import CardSet
from scenes.art.canvas import WIDTH, Canvas
from scenes.art.decks import design_of
from scenes.art.design import CORNER_RADIUS, FaceStyle, paint_edge, paint_index
from scenes.art.pictures import unpacked
from scenes.ui import shapes

_STOCK = "#fffefb"
_MOST_STRETCH = 1.14  # any further difference in shape is made up with margin


def check_pictures(card_set: CardSet) -> None:
    for name in (*card_set.faces.values(), card_set.back):
        unpacked(name, card_set.files[name], _STOCK)


def draw_set_card(card_set: CardSet, card: Card | None, style: FaceStyle, size: shapes.Size) -> pygame.Surface:
    """With no card, the back."""
    name = card_set.faces[card.suit, card.rank] if card else card_set.back
    picture, over = _fitted(unpacked(name, card_set.files[name], _STOCK), size), Canvas()
    if card and style.index_over_sets:
        _paint_tabs(over, card_set, card, style)
    paint_edge(over)
    picture.blit(over.render_shapes(size), (0, 0))
    return shapes.rounded(over.letter(picture), size[0] * CORNER_RADIUS / WIDTH)


def _fitted(picture: pygame.Surface, size: shapes.Size) -> pygame.Surface:
    trim = min(round(picture.width / 60), (min(picture.size) - 1) // 2)  # the set's own outline, for ours to replace
    picture = picture.subsurface(picture.get_rect().inflate(-2 * trim, -2 * trim))
    whole = picture.get_rect().fit((0, 0), size)
    place = pygame.Rect(0, 0, max(whole.w * _MOST_STRETCH, 1), max(whole.h * _MOST_STRETCH, 1)).clip((0, 0), size)
    card = pygame.Surface(size, depth=32)
    place.center = card.get_rect().center
    card.fill(pygame.transform.average_color(picture, (0, picture.height // 4, 1, max(picture.height // 2, 1))))
    card.blit(pygame.transform.smoothscale(picture, place.size), place)
    return card


def _paint_tabs(canvas: Canvas, card_set: CardSet, card: Card, style: FaceStyle) -> None:
    """Our index, on as little stock as it needs."""
    look, index = design_of(card_set.deck).look(card.suit, style), card.face.index
    numbered = card_set.deck.extra_suit is not None
    right = 112 if numbered and not index.isdigit() else 84 if len(index) > 1 else 62
    step = f"V54Q{right} 66 {right - 12} 66H62" if right > 62 else ""
    canvas.add(
        f'<path d="M-2-2H{right}{step}V98Q62 114 46 114H-2ZM252-2H179V50Q179 66 195 66H252Z" '
        f'fill="{look.strip or _STOCK}" stroke="var(--ink)" stroke-opacity=".4" stroke-width="1.5"/>'
    )
    paint_index(canvas, card, look, numbered)
