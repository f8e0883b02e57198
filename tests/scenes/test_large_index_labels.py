"""A pile's count and a foundation's tag keep off the large index of the card that they lie on."""

import pygame
import pytest

from game.decks import DECKS
from scenes.art.decks import face_canvas
from scenes.art.design import LARGE_LABEL_ROOM, FaceStyle
from scenes.board.markings import Markings
from scenes.ui.frame import Frame


@pytest.mark.parametrize("deck", DECKS, ids=repr)
def test_a_large_index_leaves_the_room_for_a_label_blank(deck):
    for card in deck.cards():
        room = face_canvas(deck, card, FaceStyle(large_index=True)).render((250, 350)).subsurface(LARGE_LABEL_ROOM)
        blank = pygame.mask.from_threshold(room, room.get_at((0, 0)), (8, 8, 8, 255))
        assert blank.count() == room.width * room.height, card


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ja", "zh", "vi"])
@pytest.mark.parametrize(("game", "pile"), [("pyramid", "stock"), ("canfield", "reserve"), ("isshu-kaido", "f1")])
def test_a_label_keeps_to_that_room(start, game, pile, language):
    board = start(game, 3, large_index=True, language=language).table.board
    geometry, top = board.geometry, board.places[pile][-1]
    frame, surface = Frame(size := (1280, 720)), pygame.Surface(size, pygame.SRCALPHA)
    Markings(geometry, board.cloth, board.images.style).draw_above(frame, board.position, {pile: [top]})
    surface.blits([(blit.image, blit.bounds[:2]) for blit in frame.blits])
    room = pygame.FRect([side * geometry.card[0] / 250 for side in LARGE_LABEL_ROOM]).move(top[:2])
    label = surface.get_bounding_rect(64)
    assert label.w > room.w / 2 and room.inflate(3, 3).contains(label)
