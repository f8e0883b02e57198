"""The design of each deck. A design is imported only when its deck is first drawn."""

from functools import cache
from importlib import import_module

from game.cards import Card, Deck
from game.decks import FRENCH
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, draw_back, draw_face
from scenes.art.plain import draw_plain_face


@cache
def design_of(deck: Deck) -> DeckDesign:
    """The `DESIGN` of the module here that is named for the deck."""
    design: DeckDesign = import_module(f"{__name__}.{deck.id.replace('-', '_')}").DESIGN
    return design


def face_canvas(deck: Deck, card: Card, style: FaceStyle) -> Canvas:
    if style.plain and deck is FRENCH and not style.large_index:
        return draw_plain_face(card, style)
    # Where trumps meet the suits, the letters A, J, C, Q and K must be comparable with numbers.
    return draw_face(design_of(deck), card, style, numbered=deck.extra_suit is not None)


def back_canvas(deck: Deck) -> Canvas:
    return draw_back(design_of(deck))
