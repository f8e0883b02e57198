"""A layout fitted to a window: the size of the cards, and the room that each pile has."""

from dataclasses import replace
from itertools import groupby

from pygame import FRect

from game.position import Position
from game.rules import Game
from scenes.board.layout import CARD_HEIGHT, CARD_WIDTH, Fan, Shape, load_layout
from scenes.ui.frame import Point, scale_for
from scenes.ui.shapes import Size

REDEAL = "redeal"  # the button of a game that deals without a stock
DEAL_BUTTON = "deal"  # beside a stock whose top card is in play
_SIDE_MARGIN, _END_MARGIN = 12, 10


def table_area(size: Size, head: float, foot: float = 0) -> FRect:
    """The pixels left for the cards, between a head and a foot of so many layout units."""
    scale = scale_for(size)
    between = FRect(0, head * scale, size[0], size[1] - (head + foot) * scale)
    return between.inflate(-2 * _SIDE_MARGIN * scale, -2 * _END_MARGIN * scale)


class Geometry:
    """All in pixels. The deal decides which rows are given the room to fold."""

    def __init__(
        self, game: Game, deal: Position, area: FRect, left_handed: bool = False, large_index: bool = False
    ) -> None:
        self.game, self.deal, self.area, self.large_index = game, deal, area, large_index
        self._layout = layout = load_layout(game.layout)
        self._mirrored = left_handed
        width = int(CARD_WIDTH * min(area.w / layout.bounds.w, area.h / layout.bounds.h))
        self.card = (max(width, 4), max(round(width * CARD_HEIGHT / CARD_WIDTH), 6))
        self.unit = self.card[0] / CARD_WIDTH
        self._spacing = (
            min(area.w / layout.bounds.w, self.unit * layout.stretch[0]),
            min(area.h / layout.bounds.h, self.unit * layout.stretch[1]),
        )
        # Rows that reach the foot of the map take whatever height is left over; otherwise the table is centred.
        fans = (shape.rect for shape in layout.shapes if shape.fan in (Fan.DOWN, Fan.FOLD))
        self._rows = [rect for rect in fans if rect.h > 2 * CARD_HEIGHT]
        hanging = any(map(self._hangs, layout.shapes))
        self._top = area.y + (0 if hanging else (area.h - layout.bounds.h * self._spacing[1]) / 2)
        shapes = [replace(shape, rect=self._fitted(shape)) for shape in layout.shapes]
        self.rooms = {shape.name: shape for shape in shapes if shape.kind in ("pile", "button")}
        if missing := [name for name in game.piles if name not in self.rooms]:
            raise ValueError(f"the layout {game.layout}.tmx has no pile called {missing[0]}, which {game.name} needs")
        self.layers = {
            name: layer for layer, name in enumerate(self.rooms)
        }  # of piles that overlap, the later is on top
        self.decorations = [shape for shape in shapes if shape.name not in self.rooms]
        # Only the games that are played for streaks have one.
        self.streak_room = next((shape.rect for shape in shapes if shape.kind == "streak"), None)
        self.path = [self._point(point) for point in layout.path]
        self.columns: dict[str, int] = {}
        self.column_pitch = 0.0
        if left_handed:
            self._restore_reading_order()
        self._share_columns(deal)

    @property
    def deal_spot(self) -> str | None:
        return next((name for name in (DEAL_BUTTON, "stock", REDEAL) if name in self.rooms), None)

    def _hangs(self, shape: Shape) -> bool:
        return shape.rect.bottom >= self._layout.bounds.bottom and shape.rect.collidelist(self._rows) >= 0

    def _point(self, point: Point) -> Point:
        bounds, across = self._layout.bounds, -1 if self._mirrored else 1
        return (
            self.area.centerx + across * (point[0] - bounds.centerx) * self._spacing[0],
            self._top + (point[1] - bounds.y) * self._spacing[1],
        )

    def _fitted(self, shape: Shape) -> FRect:
        source, (across, down) = shape.rect, self._spacing
        rect = FRect(0, 0, source.w * across, source.h * down)
        rect.center = self._point(source.center)
        if shape.kind in ("pile", "button") and shape.fan is not Fan.FOLD:
            # Spacing widens; cards do not.
            rect.inflate_ip(CARD_WIDTH * (self.unit - across), 0)
            if shape.fan not in (Fan.DOWN, Fan.PLAIT):
                rect.inflate_ip(0, source.h * (self.unit - down))
        if self._hangs(shape):
            rect.h = self.area.bottom - rect.y
        return rect

    def _restore_reading_order(self) -> None:
        """A mirrored table still numbers each line of like piles from the left."""

        def line(shape: Shape) -> tuple[int, int]:
            pile = self.game.piles.get(shape.name)
            return self.game.groups.index(pile.group) if pile else -1, round(shape.rect.y)

        for _, members in groupby(sorted(self.rooms.values(), key=line), line):
            shapes = list(members)
            for shape, opposite in zip(shapes, reversed(shapes), strict=True):
                self.rooms[shape.name] = replace(shape, rect=opposite.rect)

    def _share_columns(self, deal: Position) -> None:
        folding = [shape for shape in self.rooms.values() if shape.fan is Fan.FOLD]
        if not folding:
            return
        self.columns = {shape.name: 1 for shape in folding}
        for _ in range(self._layout.spare_columns):
            self.columns[max(self.columns, key=lambda name: len(deal.piles[name]) / self.columns[name])] += 1
        band = folding[0].rect.unionall([shape.rect for shape in folding])
        self.column_pitch = band.w / sum(self.columns.values())
        x, gap = band.x, self.column_pitch - self.card[0]
        for shape in folding:
            width = self.columns[shape.name] * self.column_pitch
            self.rooms[shape.name] = replace(shape, rect=FRect(x + gap / 2, band.y, width - gap, band.h))
            x += width
