from itertools import combinations

import pygame
import pytest
from glyphs import missing_glyphs

from game.decks import DECKS, FRENCH, TAROCK
from scenes.art.canvas import Canvas
from scenes.art.card_images import CardImages
from scenes.art.decks import back_canvas, design_of, face_canvas
from scenes.art.design import FaceStyle, paint_mark
from scenes.art.inks import PALETTE
from scenes.art.painter import Painter
from scenes.ui.fonts import Typeface, font_path

SMALL = (50, 70)

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHT = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}


def seen(colour, sight):
    """As CIELAB."""
    channels = pygame.Color(PALETTE.get(colour.removeprefix("var(--").rstrip(")"), colour)).normalized[:3]
    linear = pygame.Vector3([each / 12.92 if each < 0.04 else ((each + 0.055) / 1.055) ** 2.4 for each in channels])
    linear = pygame.Vector3([max(linear.dot(row), 0) for row in SIGHT[sight]])
    rows = (0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)
    x, y, z = (each ** (1 / 3) if each > 0.009 else 7.787 * each + 16 / 116 for each in map(linear.dot, rows))
    return pygame.Vector3(116 * y - 16, 500 * (x - y), 200 * (y - z))


def pixels(canvas, size=SMALL):
    return pygame.image.tobytes(canvas.render(size), "RGBA")


def test_no_character_is_a_missing_glyph():
    assert missing_glyphs(font_path) == set()


def test_a_font_without_the_characters_would_be_noticed():
    assert (Typeface.CJK, "龍") in missing_glyphs(lambda typeface: font_path(Typeface.SANS))


@pytest.mark.parametrize("deck", DECKS, ids=repr)
def test_every_card_has_a_picture_of_its_own_with_every_ink_filled_in(deck):
    pictures = set()
    for card in deck.cards():
        design_of(deck).paint_picture(canvas := Canvas(), card, FaceStyle())
        whole = "".join(face_canvas(deck, card, FaceStyle()).shapes)
        assert {ink.partition(")")[0] for ink in whole.split("var(--")[1:]} <= set(PALETTE), card
        pictures.add(pixels(canvas))
    assert len(pictures) == len(deck.cards())


def test_each_deck_has_its_own_back():
    assert len({pixels(back_canvas(deck)) for deck in DECKS}) == len(DECKS)


@pytest.mark.parametrize("deck", DECKS, ids=repr)
def test_suit_marks_differ_in_shape_at_the_size_of_an_index(deck):
    def silhouette(suit):
        paint_mark(canvas := Canvas(), design_of(deck).look(suit, FaceStyle()).mark, 125, 175, 50, "#000")
        return pygame.mask.from_surface(canvas.render((100, 140)))

    for first, second in combinations(deck.suits, 2):
        one, other = silhouette(first), silhouette(second)
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8, (first, second)


@pytest.mark.parametrize("sight", SIGHT)
@pytest.mark.parametrize(
    ("deck", "four"), [*((deck, False) for deck in DECKS), (FRENCH, True), (TAROCK, True)], ids=repr
)
def test_suits_stay_apart_and_indices_readable_for_the_colour_blind(deck, four, sight):
    looks = {suit: design_of(deck).look(suit, FaceStyle(four_colour=four)) for suit in deck.suits}
    colours = {suit: (seen(look.ink, sight), seen(look.strip or look.stock, sight)) for suit, look in looks.items()}
    for suit, (ink, ground) in colours.items():
        assert abs(ink.x - ground.x) > 35, suit
    for first, second in combinations(deck.suits, 2):
        if four or first.colour is None or first.colour is not second.colour:
            assert max(map(pygame.Vector3.distance_to, colours[first], colours[second])) > 15, (first, second)


def test_a_face_is_drawn_when_first_needed_and_only_once():
    drawn = []

    def source(deck, kind, style, size):
        drawn.append(kind)
        return pygame.Surface(size)

    images, (first, second) = CardImages(Painter(), FRENCH, SMALL, FaceStyle(), source), FRENCH.cards()[:2]
    assert images.image(first) is images.image(first) is not images.image(second)
    assert len(drawn) == 2
