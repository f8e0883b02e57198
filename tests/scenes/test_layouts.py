"""No card leaves the window or covers another pile, at any size and at any point in a game."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import pytest
from pygame import FRect

from game import GAMES, Record, find_game
from game.advice.lessons import teaching_deal
from game.deals.winnable import winning_line
from game.formats.records import positions_of
from game.rules.parts.piles import Role
from scenes.board import fans
from scenes.board.geometry import Geometry, table_area
from scenes.table.bar import BAR_HEIGHT
from scenes.table.foot import foot_height
from scenes.ui.frame import scale_for

SIZES = [(1024, 640), (1024, 768), (1280, 720), (1920, 1080), (2560, 1080), (2880, 2160), (3440, 1440), (3840, 2160)]


def heaped(game, number, length=120):
    """Play that sends nothing up and piles cards on the longest pile that takes them."""
    chance, position, moves = random.Random(number), game.deal(number), []
    for _ in range(length):
        legal = [move for move in game.legal_moves(position) if move.target not in game.names(Role.FOUNDATION)]
        if not legal:
            break
        moves.append(max(legal, key=lambda move: len(position.piles.get(move.target, "....")) * chance.random()))
        position = game.play(position, moves[-1])
    return Record(game, number, tuple(moves))


@cache
def piles_seen(game):
    """For a won game and a heaped one: the deal, and each pile at every length and depth of face-down cards."""
    _, number = teaching_deal(game)
    found = []
    for record in Record(game, number, winning_line(game, number) or ()), heaped(game, 7):
        shapes = {
            (name, len(cards), sum(card.face_up for card in cards)): (name, cards)
            for position in positions_of(record)
            for name, cards in position.piles.items()
        }
        found.append((game.deal(record.deal), list(shapes.values())))
    return found


def reach(geometry, piles):
    """For each pile, the box round everywhere that its cards have lain."""
    boxes = {name: fans.extent(geometry, name, []) for name in geometry.rooms}
    for name, cards in piles:
        boxes[name].union_ip(fans.extent(geometry, name, fans.places(geometry, name, cards)))
    return boxes


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_cards_stay_in_the_window_and_off_other_piles(game):
    for turn, size in enumerate(SIZES):
        foot = foot_height(turn % 4 == 3)
        top = BAR_HEIGHT * scale_for(size)
        window = FRect(0, top, size[0], size[1] - top - foot * scale_for(size))
        for deal, piles in piles_seen(game):
            geometry = Geometry(game, deal, table_area(size, BAR_HEIGHT, foot), turn % 2 == 1, turn % 3 == 1)
            boxes = reach(geometry, piles)
            assert [name for name, box in boxes.items() if not window.contains(box)] == [], size
            assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])] == [], size


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_layout_has_a_room_for_every_pile_and_fills_the_window(game):
    area = table_area((1280, 720), BAR_HEIGHT)
    geometry = Geometry(game, game.deal(1), area)
    assert set(geometry.rooms) - {"redeal"} == set(game.piles)
    first, *rest = (room.rect for room in geometry.rooms.values())
    used = first.unionall(rest)
    assert geometry.card[0] >= 60 and used.w > 0.85 * area.w and used.h > 0.85 * area.h


@pytest.mark.parametrize("game", [game for game in GAMES if game.family.id == "snake"], ids=repr)
def test_the_longest_rows_are_folded_so_that_every_index_shows(game):
    deal = max(map(game.deal, range(1, 200)), key=lambda deal: max(map(len, deal.piles.values())))
    geometry = Geometry(game, deal, table_area((1280, 720), BAR_HEIGHT))
    name = max(deal.piles, key=lambda name: len(deal.piles[name]))
    places = fans.places(geometry, name, deal.piles[name])
    steps = [over.y - under.y for under, over in pairwise(places) if over.x == under.x]
    assert len(places) > 60 and min(steps) >= int(fans.index_size(geometry)[1])


def test_a_layout_that_lacks_a_pile_says_which():
    game = replace(find_game("freecell"), cells=5)
    with pytest.raises(ValueError, match=r"freecell\.tmx has no pile called c5"):
        Geometry(game, game.deal(1), table_area((1280, 720), BAR_HEIGHT))
