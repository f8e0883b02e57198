"""Each poem has a print of its own, and the deck's page says what it shows."""

from itertools import combinations
from math import dist

import pygame

from game.decks import FRENCH
from game.decks.eastern import UTA_KARUTA
from game.decks.poems import poem_number, subject_of
from scenes.art.canvas import Canvas
from scenes.art.decks import face_canvas
from scenes.art.decks.uta_karuta import paint_print
from scenes.art.design import FaceStyle

CARDS = UTA_KARUTA.cards()
PATCHES = (6, 8)


def glance(poem):
    """The print alone, without the mark and rank that would tell any two cards apart, as a few patches of colour."""
    paint_print(canvas := Canvas(), poem)
    window = canvas.render((50, 70)).subsurface(2, 14, 46, 54)
    return pygame.image.tobytes(pygame.transform.smoothscale(window, PATCHES), "RGB")


def test_no_two_prints_are_alike_at_a_glance():
    glances = {poem: glance(poem) for poem in range(1, 101)}
    for first, second in combinations(glances, 2):
        difference = dist(glances[first], glances[second]) / len(glances[first]) ** 0.5
        assert difference > 25, (first, second)  # root mean square, of 255


def test_each_print_fills_the_cards_width_and_stays_within_its_mount():
    plain = pygame.mask.from_surface(face_canvas(FRENCH, FRENCH.cards()[1], FaceStyle()).render_shapes((100, 140)), 40)
    mounts = set()
    for card in CARDS:
        face = face_canvas(UTA_KARUTA, card, FaceStyle()).render_shapes((100, 140))
        paint_print(alone := Canvas(), poem_number(card))
        picture = alone.render_shapes((100, 140))
        for edge in ((5, 60), (5, 120), (94, 30), (94, 120), (50, 134)):
            assert picture.get_at(edge).a > 250 and dist(face.get_at(edge), picture.get_at(edge)) < 6, (card, edge)
        shape = pygame.mask.from_surface(face, 40)
        assert shape.overlap_area(plain, (0, 0)) == shape.count(), card
        mounts.add(pygame.image.tobytes(face.subsurface(10, 0, 80, 24), "RGB"))
    assert len(mounts) == len(UTA_KARUTA.suits)


def test_each_card_bears_no_lettering_but_its_rank():
    for poem, card in enumerate(CARDS, 1):
        (rank,) = face_canvas(UTA_KARUTA, card, FaceStyle()).lettering
        assert rank.text == str(card.rank)
        assert poem_number(card) == poem


def test_each_poem_has_a_subject_of_its_own_and_other_decks_have_none():
    assert len({str(subject_of(card)) for card in CARDS if subject_of(card)}) == 100
    assert subject_of(FRENCH.cards()[0]) is None


def test_the_decks_page_gives_the_number_and_subject_of_the_card_pointed_at(start):
    player = start()
    player.choose("Decks")
    player.choose("Uta Karuta")
    assert "Fuji" not in player.screen_text()
    fourth = next(widget for widget in player.scene.widgets if getattr(widget, "card", None) and widget.card.rank == 4)
    player.point(pygame.Vector2(player.scene.shown_at(fourth).center) * player.scene.ruler.scale)
    player.wait(0.1)
    assert "4. Snow falling on Fuji" in player.screen_text()
