import re
from itertools import combinations
from statistics import correlation

import pygame
import pytest

from game.cards import Card
from game.decks import COLOURS, MONEY_SUIT, TAM_CUC, TIGERS, TO_TOM, UNSUN_KARUTA, ZODIAC
from scenes.art.canvas import Canvas
from scenes.art.decks import design_of, face_canvas
from scenes.art.design import FaceStyle
from scenes.art.inks import PALETTE


def outlines(deck, card):
    """The shapes of a card's picture, whatever their colours and places."""
    design_of(deck).paint_picture(canvas := Canvas(), card, FaceStyle())
    return set(re.findall(r' d="([^"]+)"', "".join(canvas.shapes)))


def assert_each_is_mostly_its_own_drawing(deck, cards):
    drawings = {card: outlines(deck, card) for card in cards}
    for first, second in combinations(cards, 2):
        assert len(drawings[first] & drawings[second]) < len(drawings[first]) / 2, (first, second)


def test_any_two_money_paintings_differ_over_a_quarter_of_their_area():
    paintings = {
        card: face_canvas(MONEY_SUIT, card, FaceStyle()).render((50, 70)).subsurface(2, 26, 46, 42).copy()
        for card in MONEY_SUIT.cards()
    }
    for first, second in combinations(paintings, 2):
        alike = pygame.mask.from_threshold(paintings[first], "black", (40, 40, 40, 255), paintings[second])
        assert alike.count() < 0.75 * 46 * 42, (first, second)


def test_the_ground_of_a_money_painting_tells_its_suit():
    hues = {"C": range(30, 56), "S": range(190, 236), "M": [*range(340, 360), *range(16)]}
    round_the_subject = [(x, 16) for x in range(15, 47)] + [(46, y) for y in range(17, 40)]
    for card in MONEY_SUIT.cards():
        face = face_canvas(MONEY_SUIT, card, FaceStyle()).render((50, 70))
        found = [int(face.get_at(point).hsva[0]) for point in round_the_subject]
        shares = {letter: sum(hue in hues[letter] for hue in found) for letter in hues}
        assert max(shares, key=shares.__getitem__) == card.suit.letter, card


def test_no_myriad_is_put_together_from_the_parts_of_another():
    assert_each_is_mostly_its_own_drawing(MONEY_SUIT, [card for card in MONEY_SUIT.cards() if card.suit.letter == "M"])


def test_no_unsun_court_is_another_in_new_colours():
    assert_each_is_mostly_its_own_drawing(UNSUN_KARUTA, [card for card in UNSUN_KARUTA.cards() if card.rank >= 10])


@pytest.mark.parametrize("deck", [TO_TOM, COLOURS, TAM_CUC], ids=repr)
def test_no_picture_is_another_in_new_colours(deck):
    assert_each_is_mostly_its_own_drawing(deck, [card for card in deck.cards() if not card.suit.extra])


def test_no_tigers_card_is_put_together_from_the_parts_of_another():
    assert_each_is_mostly_its_own_drawing(TIGERS, TIGERS.cards())


def test_tigers_of_different_suits_differ_in_colour_from_across_the_room():
    def blur(card):
        face = face_canvas(TIGERS, card, FaceStyle()).render((50, 70))
        return pygame.Vector3(pygame.transform.average_color(face, (5, 25, 40, 40))[:3])

    colours = {card: blur(card) for card in TIGERS.cards() if not card.suit.extra}
    for first, second in combinations(colours, 2):
        if first.suit is not second.suit:
            assert colours[first].distance_to(colours[second]) > 35, (first, second)


@pytest.mark.parametrize("suit", COLOURS.suits, ids=lambda suit: suit.name)
def test_a_colours_card_is_its_colour_within_an_ivory_margin(suit):
    face = face_canvas(COLOURS, Card(suit, 4), FaceStyle()).render((250, 350))
    for edge in ((5, 34), (36, 5), (244, 175), (125, 345)):
        assert face.get_at(edge) == pygame.Color(PALETTE["ivory"])
    round_the_rank = [(x, 13) for x in range(20, 60)] + [(13, y) for y in range(20, 66)]
    assert {tuple(face.get_at(point)) for point in round_the_rank} == {tuple(face.get_at((80, 30)))}


def test_a_zodiac_animal_looks_different_in_each_element_even_without_colour():
    def pattern(card):
        picture = face_canvas(ZODIAC, card, FaceStyle()).render((50, 70)).subsurface(4, 24, 42, 42)
        return [picture.get_at((x, y)).grayscale().r for x in range(42) for y in range(42)]

    for rank in range(1, 13):
        patterns = {suit: pattern(Card(suit, rank)) for suit in ZODIAC.suits}
        for first, second in combinations(patterns, 2):
            assert abs(correlation(patterns[first], patterns[second])) < 0.75, (rank, first, second)


def test_a_picture_that_runs_past_the_card_is_cut_off_at_its_round_corners():
    for card in ZODIAC.cards():
        face = face_canvas(ZODIAC, card, FaceStyle()).render((100, 140))
        assert [face.get_at((x, y)).a for x in (0, 99) for y in (0, 139)] == [0] * 4, card
        assert face.get_at((97, 100)) == pygame.Color(PALETTE["ivory"]), card
