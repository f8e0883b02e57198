import pytest

from game.decks import ZODIAC
from scenes.art.decks import design_of
from scenes.art.design import FaceStyle
from scenes.art.weaving import CLOTHS
from scenes.board import slots
from scenes.board.board import Spot


def colour_of_mark(letter):
    suit = next(suit for suit in ZODIAC.suits if suit.letter == letter)
    look = design_of(ZODIAC).look(suit, FaceStyle())
    slot = slots.outline("2", look, (250, 350), 350, CLOTHS["baize"].marking)
    return max((slot.get_at((125, y)) for y in range(180, 280)), key=lambda colour: colour.a)


@pytest.mark.parametrize("letter, channel", [("F", 0), ("W", 1), ("A", 2)])
def test_an_empty_foundation_shows_its_mark_in_the_suits_colour_lighter_than_the_cloth(letter, channel):
    colour = colour_of_mark(letter)
    assert colour[channel] == max(colour[:3]) > min(colour[:3]) + 60
    assert colour.grayscale().r > 140


def test_the_mark_of_a_black_suit_is_a_solid_pale_grey():
    colour = colour_of_mark("M")
    assert colour.a == 255 and min(colour[:3]) > 180 and max(colour[:3]) - min(colour[:3]) < 12


def test_an_empty_piles_outline_reaches_the_window_as_bright_as_it_was_drawn(start):
    player = start("freecell")
    board, window = player.table.board, player.app.window.surface
    place, (_, height) = board.place_of(Spot("c1", 0)), board.geometry.card
    slot = slots.worded_outline("cell", board.geometry.card, height, player.app.cloth.marking)
    edge = max(range(6), key=lambda x: slot.get_at((x, height // 4)).a)
    ink, left, y = slot.get_at((edge, height // 4)), round(place.x), round(place.y) + height // 4
    beneath = window.get_at((left + 10, y))
    line = max(window.get_at((left + x, y)).g for x in range(-1, 7))
    assert line == pytest.approx(beneath.lerp(ink, ink.a / 255).g, abs=6) and line > beneath.g + 25
