"""No card leaves the table or covers another pile, and no index is cut, at any size and at any point in a game."""

from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest
from long_games import piles_seen
from pygame import FRect
from sample_games import arranged

from game import GAMES, find_game
from game.rules.parts.covering import Uncovered
from scenes.art.decks import face_canvas
from scenes.art.design import FaceStyle
from scenes.board import fans
from scenes.board.board import Spot
from scenes.board.geometry import Geometry, table_area
from scenes.board.layout import Fan
from scenes.table.bar import BAR_HEIGHT
from scenes.table.foot import foot_height
from scenes.ui.frame import scale_for

SIZES = [(1024, 640), (1024, 768), (1280, 720), (1366, 768), (1920, 1080), (2880, 2160), (3440, 1440), (3840, 2160)]
AREA = table_area((1280, 720), BAR_HEIGHT, foot_height(for_lesson=False))


def reach(geometry, piles):
    """For each pile, the box round everywhere that its cards have lain; and the boxes of the words on the cloth."""
    boxes = {name: fans.extent(geometry, name, []) for name in geometry.rooms}
    for name, cards in piles:
        boxes[name].union_ip(fans.extent(geometry, name, fans.places(geometry, name, cards)))
    return boxes | {shape.name: shape.rect for shape in geometry.decorations if shape.kind in ("note", "streak")}


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_cards_stay_between_the_bar_and_the_foot_and_off_other_piles(game):
    heaped = next((set(group.names) for group in game.groups if group.find(Uncovered)), set())
    for turn, size in enumerate(SIZES):
        foot = foot_height(turn % 4 == 3, 1.3 if turn % 3 == 0 else 1)
        top = BAR_HEIGHT * scale_for(size)
        window = FRect(0, top, size[0], size[1] - top - foot * scale_for(size))
        for deal, piles in piles_seen(game):
            geometry = Geometry(game, deal, table_area(size, BAR_HEIGHT, foot), turn % 2 == 1, turn % 3 == 1)
            boxes = reach(geometry, piles)
            pairs = [(a, b) for a, b in combinations(boxes, 2) if not {a, b} <= heaped]
            assert [name for name, box in boxes.items() if not window.contains(box)] == [], size
            assert [(a, b) for a, b in pairs if boxes[a].colliderect(boxes[b])] == [], size


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("game", [game for game in GAMES if game.find(Uncovered)], ids=repr)
def test_a_place_lies_under_those_that_cover_it_with_its_index_clear(game, left_handed):
    geometry = Geometry(game, game.deal(1), AREA, left_handed)
    for name, covers in game.find(Uncovered).overlaps:
        under = geometry.rooms[name].rect
        for cover in covers:
            over = geometry.rooms[cover].rect
            assert over.colliderect(under) and over.y - under.y > fans.strip_height(geometry)
            assert geometry.layers[cover] > geometry.layers[name]


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_layout_has_a_room_for_every_pile_and_fills_the_window(game):
    geometry = Geometry(game, game.deal(1), AREA)
    assert set(geometry.rooms) - {"redeal", "deal"} == set(game.piles)
    first, *rest = (room.rect for room in geometry.rooms.values())
    used = first.unionall(rest)
    assert geometry.card[0] >= 75 and used.w > 0.85 * AREA.w and used.h > 0.85 * AREA.h


def cut_indices(geometry, name, cards):
    """The cards of a fan that show part of an index, or too little of a back, or that are hidden without cause."""
    game, sideways = geometry.game, geometry.rooms[name].fan in (Fan.LEFTWARD, Fan.RIGHTWARD, Fan.SPREAD)
    places, needed = fans.places(geometry, name, cards), fans.index_size(geometry)[not sideways]
    for index, (place, cover) in enumerate(pairwise(places)):
        card = cards[index]
        shown = abs(cover.x - place.x) if sideways else cover.y - place.y if cover.x == place.x else place.tucked
        if geometry.rooms[name].fan is Fan.SPREAD and index < len(cards) - game.cards_drawn:
            continue
        if not card.face_up:
            is_right = shown >= int(geometry.card[1] * 0.06)
        elif place.closed:
            run = cards[index - 1 : index + 2]
            is_settled = len(run) == 3 and all(over.rank % 13 == (under.rank - 1) % 13 for under, over in pairwise(run))
            is_right = is_settled and shown <= geometry.card[0] * 0.04 + 1
        else:
            is_right = shown + 1 >= needed * place.squeeze and place.squeeze > (0.35 if geometry.large_index else 0.55)
        if not is_right:
            yield name, str(card), shown


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_index_is_whole_in_long_played_games(game):
    for size, large_index in ((1024, 640), False), ((1280, 720), False), ((1920, 1080), True):
        area = table_area(size, BAR_HEIGHT, foot_height(for_lesson=False))
        for deal, piles in piles_seen(game):
            geometry = Geometry(game, deal, area, large_index=large_index)
            fanned = [
                (name, cards) for name, cards in piles if geometry.rooms[name].fan not in (Fan.SQUARED, Fan.PLAIT)
            ]
            assert [cut for pile in fanned for cut in cut_indices(geometry, *pile)] == [], size


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("name", ["spider", "wheel-of-fortune"])
def test_the_room_that_is_kept_for_an_index_holds_its_letters(start, name, large_index):
    start()  # for the fonts
    game = find_game(name)
    geometry = Geometry(game, game.deal(1), AREA, large_index=large_index)
    width, height = fans.index_size(geometry)
    for card in game.pack.cards()[:13]:
        canvas = face_canvas(game.pack.deck, card, FaceStyle(large_index=large_index))
        canvas.lettering = [letters for letters in canvas.lettering if letters.y < 70 and letters.x < 125]
        ink = canvas.letter(pygame.Surface(geometry.card, pygame.SRCALPHA)).get_bounding_rect(128)
        assert ink.h > height / 2 and ink.right <= width + 1 and ink.bottom <= height + 1, card


def test_a_spider_row_of_twenty_is_neither_closed_up_nor_squeezed():
    row = "#2C #3C #4C #5C #6C KH 4S 9D 2H QS 7C AD JH 5S 10C 3D 8H 6S KC 9S"
    game, position = arranged("spider", t1=row)
    places = fans.places(Geometry(game, position, AREA), "t1", position.piles["t1"])
    assert {(place.closed, place.squeeze) for place in places[5:]} == {(False, 1)}


def test_a_row_closes_up_its_runs_of_one_suit_first():
    mixed, in_suit = "KH QS JH 10S 9H 8S 7H 6S 5H 4S 3H 2S", "KC QC JC 10C 9C 8C 7C 6C 5C 4C 3C 2C"
    game, position = arranged("spider", t1=f"{mixed} {in_suit} AD")
    cards = position.piles["t1"]
    places = fans.places(Geometry(game, position, AREA), "t1", cards)
    closed = {str(card) for card, place in zip(cards, places, strict=True) if place.closed}
    assert closed and closed <= set(in_suit.split()[1:-1])


def test_a_row_that_fans_to_the_left_shows_each_index(start):
    player = start("beleaguered-castle")
    board, screen = player.table.board, player.app.window.surface
    index, margin = pygame.Rect((3, 3), fans.index_size(board.geometry)), board.images.margin
    for depth, card in enumerate(reversed(player.session.position.piles["t1"][:-1]), 2):
        cover = board.outline(Spot("t1", depth - 1))
        seen = screen.subsurface(index.move(cover.topright).inflate(-8, -4))
        printed = board.images.image(card).subsurface(index.move(margin, margin).inflate(-8, -4))
        assert pygame.transform.average_color(seen)[:3] == pytest.approx(
            pygame.transform.average_color(printed)[:3], abs=6
        )


@pytest.mark.parametrize("game", [game for game in GAMES if game.family.id == "snake"], ids=repr)
def test_the_longest_rows_are_folded_so_that_every_index_shows(game):
    deal = max(map(game.deal, range(1, 200)), key=lambda deal: max(map(len, deal.piles.values())))
    geometry = Geometry(game, deal, AREA)
    name = max(deal.piles, key=lambda name: len(deal.piles[name]))
    places = fans.places(geometry, name, deal.piles[name])
    steps = [over.y - under.y for under, over in pairwise(places) if over.x == under.x and not under.closed]
    assert len(places) > 60 and min(steps) >= 18


def test_a_layout_that_lacks_a_pile_says_which():
    game = replace(find_game("freecell"), cells=5)
    with pytest.raises(ValueError, match=r"freecell\.tmx has no pile called c5"):
        Geometry(game, game.deal(1), AREA)
