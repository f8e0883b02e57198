"""The part of a page that scrolls."""

from pygame import FRect

from scenes.ui.easing import approach, clamp
from scenes.ui.frame import Frame, Point
from scenes.ui.theme import Theme


class Scroller:
    def __init__(self) -> None:
        self.window = FRect()
        self.offset = 0.0
        self._goal = 0.0
        self._range = 0.0
        self._grip: float | None = None  # where the thumb is held, from its top

    def fit(self, content_bottom: float) -> None:
        self._range = max(content_bottom - self.window.bottom, 0) if self.window else 0
        self.offset = clamp(self.offset, 0, self._range)
        self.scroll(0)

    def scroll(self, distance: float) -> None:
        self._goal = clamp(self._goal + distance, 0, self._range)

    def to_top(self) -> None:
        self.offset = self._goal = 0

    def reveal(self, rect: FRect) -> None:
        wanted = rect.inflate(0, 100).move(0, -self._goal)
        self.scroll(min(wanted.top - self.window.top, 0) or max(wanted.bottom - self.window.bottom, 0))

    def shows(self, rect: FRect) -> bool:
        return self.window.inflate(0, 24).colliderect(rect.move(0, -self.offset))

    def update(self, seconds: float, smoothly: bool) -> bool:
        gap = self._goal - self.offset
        self.offset = self.offset + gap * approach(seconds, 18) if smoothly and abs(gap) > 0.5 else self._goal
        return bool(gap)

    @property
    def _thumb(self) -> FRect:
        track = self.window.h - 12
        length = max(track * self.window.h / (self.window.h + self._range), 36)
        return FRect(
            self.window.right - 11, self.window.y + 6 + (track - length) * self.offset / self._range, 6, length
        )

    def press(self, point: Point) -> bool:
        """Take hold of the scroll bar, if the point is on it."""
        if not self._range or not self.window.collidepoint(point) or point[0] < self.window.right - 18:
            return False
        within = point[1] - self._thumb.top
        self._grip = within if 0 <= within <= self._thumb.h else self._thumb.h / 2
        self.drag(point)
        return True

    def drag(self, point: Point) -> None:
        if self._grip is not None and self._range:
            share = (point[1] - self._grip - self.window.y - 6) / (self.window.h - 12 - self._thumb.h)
            self.offset = self._goal = clamp(share) * self._range

    def release(self) -> None:
        self._grip = None

    def draw(self, frame: Frame, theme: Theme) -> None:
        if self._range:
            frame.box(self._thumb, theme.quiet + "90", 3)
