from itertools import combinations

import pygame
import pytest
from glyphs import missing_glyphs

from game.cards import Card
from game.decks import DECKS, FRENCH, TAROCK
from scenes.art.backs import BACKS
from scenes.art.canvas import Canvas
from scenes.art.card_images import CardImages, draw_card
from scenes.art.decks import back_canvas, design_of, face_canvas
from scenes.art.design import LARGE_STRIP_HEIGHT, FaceStyle, paint_mark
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


def ink_box(face, area):
    """The box round whatever differs from the ground at the area's top right corner."""
    ground = face.get_at((area.right - 1, area.top))
    ink = pygame.mask.from_threshold(face.subsurface(area), ground, (60, 60, 60, 255))
    ink.invert()
    first, *rest = ink.get_bounding_rects()
    return first.unionall(rest).move(area.topleft)


def unlike_its_reverse(card):
    """The share of its pixels that change when it is turned round."""
    reverse = pygame.transform.rotate(card, 180)
    alike = pygame.mask.from_threshold(card, "black", (70, 70, 70, 255), reverse)
    return 1 - alike.count() / (card.width * card.height)


@pytest.mark.parametrize("deck", DECKS, ids=repr)
def test_a_large_index_fills_its_strip_and_is_taller_still_on_an_open_card(deck):
    for suit in deck.suits:
        for rank in (1, suit.length):
            face = face_canvas(deck, Card(suit, rank), FaceStyle(large_index=True)).render((250, 350))
            in_strip = ink_box(face, pygame.Rect(6, 4, 80, LARGE_STRIP_HEIGHT - 2))
            assert in_strip.h >= 72 and in_strip.bottom <= LARGE_STRIP_HEIGHT - 6, (suit, rank)
            assert ink_box(face, pygame.Rect(88, 100, 156, 240)).h >= 134, (suit, rank)


def test_clubs_and_spades_differ_in_a_strip_of_sixteen_pixels():
    def mark(letter):
        face = face_canvas(FRENCH, Card(FRENCH.suit(letter), 5), FaceStyle()).render((60, 84))
        return pygame.mask.from_threshold(face.subsurface(42, 1, 17, 15), PALETTE["ink"], (110, 110, 110, 255))

    club, spade = mark("C"), mark("S")
    shared = club.overlap_area(spade, (0, 0))
    assert shared / (club.count() + spade.count() - shared) < 0.68


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("rank", range(2, 11))
def test_pips_are_centred(rank, plain):
    face = face_canvas(FRENCH, Card(FRENCH.suit("S"), rank), FaceStyle(plain=plain)).render((250, 350))
    field = face.subsurface(54, 68, 142, 214)
    pips = pygame.mask.from_threshold(field, PALETTE["ink"], (20, 20, 20, 255))
    assert pips.centroid()[0] + 54 == pytest.approx(125, abs=1.5)


def test_a_plain_face_reads_the_same_either_way_up():
    for card in (Card(FRENCH.suit("H"), 10), Card(FRENCH.suit("S"), 12)):
        assert unlike_its_reverse(draw_card(FRENCH, (card.suit, card.rank), FaceStyle(plain=True), (100, 140))) < 0.02
        assert unlike_its_reverse(draw_card(FRENCH, (card.suit, card.rank), FaceStyle(), (100, 140))) > 0.1


def test_every_deck_can_wear_each_back_which_has_round_corners_and_no_way_up():
    worn = set()
    for back in BACKS:
        one, other = (draw_card(deck, None, FaceStyle(back=back), (100, 140)) for deck in (DECKS[0], DECKS[-1]))
        assert pygame.image.tobytes(one, "RGBA") == pygame.image.tobytes(other, "RGBA")
        assert one.get_at((0, 0)).a == 0 and unlike_its_reverse(one) < 0.05, back
        worn.add(pygame.image.tobytes(one, "RGBA"))
    assert len(worn) >= 6


def test_a_face_is_drawn_when_first_needed_and_only_once():
    drawn = []

    def source(deck, kind, style, size):
        drawn.append(kind)
        return pygame.Surface(size)

    images, (first, second) = CardImages(Painter(), FRENCH, SMALL, FaceStyle(), source), FRENCH.cards()[:2]
    assert images.image(first) is images.image(first) is not images.image(second)
    assert len(drawn) == 2
