"""Cards and cloths come from the cache in a second run, are never stale, and no card is ever shown blank."""

from dataclasses import fields, replace

import pygame
import pytest
from card_sets import as_folder, picture, set_files
from player import playing

from game import Record, find_game
from game.decks import DECKS, FRENCH
from game.formats.card_sets import read_card_set
from game.storage.cache import Cache
from game.storage.edition import PROGRAM_FILES
from scenes.art import card_images, cloth, kept_pictures
from scenes.art.card_images import CardImages, card_key
from scenes.art.cloth import Backdrop, cloth_of_picture
from scenes.art.design import FaceStyle
from scenes.art.painter import Painter
from scenes.art.weaving import CLOTHS
from scenes.board.thumbnail import commission_thumbnail
from scenes.picture import draw_table
from scenes.ui.frame import Frame

pytestmark = pytest.mark.usefixtures("settled_program")

SIZE = (50, 70)
KING = FRENCH.cards()[-1]


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


@pytest.fixture
def in_a_run(tmp_path):
    def run(draw):
        cache = Cache(tmp_path / "cache", PROGRAM_FILES, pytest.fail)
        drawn = draw(Painter(cache=cache))
        assert cache._writer.wait(60)
        return pixels(drawn)

    return run


def king(style, size=SIZE):
    return lambda painter: CardImages(painter, FRENCH, size, style).image(KING)


def backdrop(look):
    def draw(painter):
        Backdrop(painter).draw(frame := Frame((90, 60)), look)
        return frame.blits[0].image

    return draw


def test_a_second_run_shows_the_same_table_at_once_and_draws_nothing(tmp_path, monkeypatch):
    def table():
        return playing(tmp_path, (800, 500), background=True, record=Record(find_game("freecell"), 1, ()))

    def faces(player):
        return [pixels(player.table.board.images.image(card)) for card in FRENCH.cards()]

    with table() as player:
        player.wait_until(lambda: not player.app.painter.busy)
        first = faces(player)
        assert player.app.store.cache._writer.wait(60)
    assert len(set(first)) == 52
    monkeypatch.setattr(card_images, "face_canvas", None)
    monkeypatch.setattr(card_images, "back_canvas", None)
    monkeypatch.setattr(cloth, "weave", None)
    monkeypatch.setattr(Painter, "_work", lambda painter: None)
    with table() as player:
        assert faces(player) == first


def test_a_kept_picture_is_the_one_that_would_be_drawn_whatever_was_kept_before(in_a_run, tmp_path):
    sets = [set_files(), set_files() | {f"13{letter}.gif": picture((1, 2, 3)) for letter in "cshd"}]
    sets = [read_card_set(as_folder(tmp_path / str(number), files)) for number, files in enumerate(sets)]
    styles = [FaceStyle(), FaceStyle(large_index=True), FaceStyle(plain=True), FaceStyle(four_colour=True)]
    styles += [FaceStyle(card_sets=(each,)) for each in sets]
    draws = [*map(king, styles), king(FaceStyle(), (55, 77)), *map(backdrop, CLOTHS.values())]
    expected = [pixels(draw(Painter())) for draw in draws]
    assert list(map(in_a_run, draws)) == list(map(in_a_run, draws)) == expected
    assert len(list((tmp_path / "cache").iterdir())) == len(draws)


def test_every_card_and_every_choice_of_style_has_a_key_of_its_own():
    cards = [(deck, (card.suit, card.rank), FaceStyle()) for deck in DECKS for card in deck.cards()]
    choices = [each.name for each in fields(FaceStyle) if each.name != "card_sets"]
    cards += [(FRENCH, None, replace(FaceStyle(), **{name: "other"})) for name in choices]
    assert len({card_key(*card, SIZE) for card in cards}) == len(cards)


def test_a_cloth_whose_picture_is_replaced_is_drawn_again(in_a_run, tmp_path):
    path, seen = tmp_path / "lawn.png", []
    for colour, side in ((0, 90, 0), 40), ((90, 0, 0), 400):
        path.write_bytes(picture(colour, (side, side), "png"))
        seen += [tuple(in_a_run(backdrop(cloth_of_picture(path)))[:3]) for _ in range(2)]
    assert seen == [(0, 90, 0)] * 2 + [(90, 0, 0)] * 2


def test_another_font_or_pygame_has_cards_drawn_again(in_a_run, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_pictures, "font_path", lambda typeface: tmp_path / "font")
    counts = []
    for font, version in ("one", "1"), (None, "1"), ("another", "1"), (None, "2"):
        if font:
            (tmp_path / "font").write_text(font)
        monkeypatch.setattr(pygame.version, "ver", version)
        in_a_run(king(FaceStyle()))
        counts.append(len(list((tmp_path / "cache").iterdir())))
    assert counts == [1, 1, 2, 3]


def test_a_card_is_face_down_until_drawn_and_keeps_its_face_through_a_change(monkeypatch):
    true = CardImages(Painter(), FRENCH, SIZE, FaceStyle())
    monkeypatch.setattr(Painter, "_work", lambda painter: None)
    waiting, larger = (CardImages(Painter(True), FRENCH, size, FaceStyle()) for size in (SIZE, (100, 140)))
    assert pixels(waiting.image(KING)) == pixels(true.image(KING.turned(False)))
    face = true.image(KING)
    larger.replace(true)
    assert pixels(larger.image(KING)) == pixels(pygame.transform.scale(face, larger.outer_size))


def test_a_cancelled_picture_of_a_table_stops_at_its_next_card():
    def source(*card):
        drawn.append(card)
        if len(drawn) == 3:
            commission.cancel()
        return card_images.draw_card(*card)

    drawn, commission = (
        [],
        commission_thumbnail(find_game("freecell"), (200, 120), 4, CLOTHS["baize"], FaceStyle(), source),
    )
    commission.carry_out()
    assert len(drawn) == 3


def test_the_picture_command_uses_no_cache(monkeypatch):
    used = []
    monkeypatch.setattr(Cache, "_path", lambda cache, key: used.append(key))
    draw_table(Record(find_game("golf"), 1, ()), (800, 500))
    assert used == []
