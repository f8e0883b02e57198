"""Where each card of a pile lies, within the pile's room."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.position import Cards
from scenes.art.canvas import HEIGHT
from scenes.art.design import LARGE_STRIP_HEIGHT, STRIP_HEIGHT
from scenes.board.geometry import Geometry
from scenes.board.layout import Fan
from scenes.ui.easing import clamp
from scenes.ui.frame import Point

_CARDS_TO_A_LAYER, _MOST_LAYERS = 4, 6  # of a squared pile's thickness
_PLAIT_CARDS, _PLAIT_SWAY, _PLAIT_ANGLE = 20, 0.33, 15


class Place(NamedTuple):
    x: int
    y: int
    angle: float = 0
    tucked: int = 0  # at the foot of a folded column, only this much of the card shows


def places(geometry: Geometry, name: str, cards: Cards) -> list[Place]:
    room = geometry.rooms[name]
    match room.fan:
        case Fan.DOWN:
            return _down(geometry, room.rect, cards)
        case Fan.FOLD:
            return _folded(geometry, name, cards)
        case Fan.RIGHT:
            return _top_spread(geometry, room.rect, len(cards), geometry.game.piles[name].group.fanned)
        case Fan.PAIR:
            return _side_by_side(geometry, room.rect, len(cards))
        case Fan.PLAIT:
            return _plait(geometry, len(cards))
    return _squared(geometry, room.rect, len(cards))


def empty_place(geometry: Geometry, name: str) -> Place:
    """Where a pile's outline is."""
    room = geometry.rooms[name]
    if room.fan in (Fan.PAIR, Fan.PLAIT):
        return Place(round(room.rect.centerx - geometry.card[0] / 2), round(room.rect.centery - geometry.card[1] / 2))
    return Place(round(room.rect.x), round(room.rect.y))


def outline(geometry: Geometry, place: Place) -> FRect:
    """The upright box round what shows of a card."""
    width, height = geometry.card
    rect = FRect(place.x, place.y, width, place.tucked or height)
    sine, cosine = abs(math.sin(math.radians(place.angle))), math.cos(math.radians(place.angle))
    return rect.inflate(width * (cosine - 1) + height * sine, height * (cosine - 1) + width * sine)


def extent(geometry: Geometry, name: str, cards: list[Place]) -> FRect:
    """The box round a pile's cards, or its outline if it has none."""
    first, *rest = (outline(geometry, place) for place in set(cards) or [empty_place(geometry, name)])
    return first.unionall(rest)


def covers(geometry: Geometry, place: Place, point: Point) -> bool:
    rect = outline(geometry, place._replace(angle=0))
    return rect.collidepoint(rect.center + (Vector2(point) - rect.center).rotate(place.angle))


def strip_height(geometry: Geometry) -> float:
    return geometry.card[1] * (LARGE_STRIP_HEIGHT if geometry.large_index else STRIP_HEIGHT) / HEIGHT


def _squared(geometry: Geometry, room: FRect, count: int) -> list[Place]:
    step = geometry.unit * 0.9
    layers = (min(index // _CARDS_TO_A_LAYER, _MOST_LAYERS) for index in range(count))
    return [Place(round(room.x) - round(layer * step * 0.4), round(room.y) - round(layer * step)) for layer in layers]


def _down(geometry: Geometry, room: FRect, cards: Cards) -> list[Place]:
    height, strip = geometry.card[1], strip_height(geometry)
    spare = room.h - height
    shown = sum(card.face_up for card in cards[:-1])
    hidden = len(cards[:-1]) - shown
    # Face-down cards give up their room first, since there is nothing on them to read.
    roomy = clamp(spare / 9, strip * 1.05, max(height * 0.33, strip * 1.2))
    back_step = clamp((spare - shown * roomy) / max(hidden, 1), height * 0.03, height * 0.09)
    face_step = min(roomy, (spare - hidden * back_step) / max(shown, 1))
    offsets = accumulate((face_step if card.face_up else back_step for card in cards[:-1]), initial=0.0)
    return [Place(round(room.x), round(room.y + offset)) for offset in offsets][: len(cards)]


def _folded(geometry: Geometry, name: str, cards: Cards) -> list[Place]:
    room, columns = geometry.rooms[name].rect, geometry.columns[name]
    step, spare = strip_height(geometry), room.h - geometry.card[1]
    full_height = room.h - geometry.card[0] * 0.45  # of a column that goes on; the rest is for its arrow
    while (columns - 1) * int(full_height / step) + int(spare / step) + 1 < len(cards):
        step *= 0.98
    found: list[Place] = []
    column = room.copy()
    for _ in range(columns - 1):
        left = len(cards) - len(found)
        if left <= int(spare / step) + 1:
            break
        count = min(int(full_height / step), left - 1)
        found += [Place(round(column.x), round(room.y + index * step)) for index in range(count)]
        # The last few would otherwise stick out beneath the cut.
        cut = round(room.y + count * step)
        found[-count:] = [place._replace(tucked=min(cut - place.y, geometry.card[1])) for place in found[-count:]]
        column.x += geometry.column_pitch
    return found + _down(geometry, column, cards[len(found) :])


def _top_spread(geometry: Geometry, room: FRect, count: int, fanned: int) -> list[Place]:
    stack = _squared(geometry, room, max(count - fanned + 1, min(count, 1)))
    step = min((room.w - geometry.card[0]) / max(fanned - 1, 1), geometry.card[0] * 0.42)
    return stack + [stack[-1]._replace(x=stack[-1].x + round(step * (1 + more))) for more in range(count - len(stack))]


def _side_by_side(geometry: Geometry, room: FRect, count: int) -> list[Place]:
    step = min((room.w - geometry.card[0]) / max(count - 1, 1), geometry.card[0] * 0.42)
    left = room.centerx - (geometry.card[0] + step * (count - 1)) / 2
    return [Place(round(left + step * index), round(room.y)) for index in range(count)]


def _along(path: list[Point], share: float) -> Vector2:
    legs = [(Vector2(start), Vector2(end)) for start, end in pairwise(path)]
    way = share * sum(start.distance_to(end) for start, end in legs)
    for start, end in legs:
        if way <= start.distance_to(end):
            return start.move_towards(end, way)
        way -= start.distance_to(end)
    return Vector2(path[-1])


def _plait(geometry: Geometry, count: int) -> list[Place]:
    width, height = geometry.card
    found = []
    for index in range(count):
        centre, side = _along(geometry.path, index / (max(count, _PLAIT_CARDS) - 1)), 1 if index % 2 else -1
        x = centre.x + side * width * _PLAIT_SWAY - width / 2
        found.append(Place(round(x), round(centre.y - height / 2), -side * _PLAIT_ANGLE))
    return found
