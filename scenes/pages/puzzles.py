"""The book of puzzles: a row for each game, with what is solved."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.deals.winnable import Grade
from game.messages import Message, tr
from game.progress.puzzles import Puzzle, book
from game.progress.solving import PuzzleProgress, next_unsolved
from game.rules import GAMES, Game
from scenes.dialog import Dialog
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.nodes import Node
from scenes.ui.text import Ruler
from scenes.ui.theme import GREEN, IVORY, Theme
from scenes.ui.widgets import RADIUS, Button, Emphasis, State, draw_focus

GRADES = {Grade.EASY: Message("Easy"), Grade.MEDIUM: Message("Medium"), Grade.HARD: Message("Hard")}
_TILE, _GAP, _NAMES = 44, 6, 214


@dataclass(eq=False)
class PuzzleTile(Button):
    number: int = 0
    pips: int = 1  # its grade
    solved: bool = False

    def describe(self, ruler: Ruler) -> Node:
        name = tr("Puzzle {number}", number=self.number)
        return replace(super().describe(ruler), name=name, value=tr("Solved") if self.solved else "")

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        rect, ink = self.rect, IVORY if self.solved else theme.text
        fill = GREEN if self.solved else theme.hover if state.hovered else theme.control
        frame.box(rect, fill, RADIUS, theme.text if state.hovered else "" if self.solved else theme.line)
        frame.text(self.label, (rect.centerx, rect.centery - 4), theme.label.inked(ink), 0.5)
        if self.solved:
            frame.icon(Icon.TICK, (rect.centerx, rect.bottom - 10), 13, ink)
        for pip in range(0 if self.solved else self.pips):
            x = rect.centerx + 8 * (pip - (self.pips - 1) / 2)
            frame.box(FRect(x - 2.5, rect.bottom - 12, 5, 5), theme.accent, 2.5)
        if state.focused:
            draw_focus(frame, rect, theme)


class PuzzlesDialog(Dialog):
    def __init__(self, app: App, last: Puzzle | None = None) -> None:
        """It opens at `last`."""
        super().__init__(app)
        self._progress, self._last = app.store.puzzle_progress(), last
        self._grade: Grade | None = None

    def build(self) -> None:
        room, theme = self.lay_sheet(tr("Puzzles"), 1100, 680), self.theme
        about = tr("Endings with every card shown. The obvious move loses, and only one or two moves win.")
        top = self.write(about, theme.body, (room.x, room.y - 12), room.w) + 12
        grades: list[tuple[str, Grade | None]] = [(tr("All", context="puzzles"), None)]
        grades += [(str(name), grade) for grade, name in GRADES.items()]
        self.add_choice(FRect(room.x, top, 380, 38), grades, self._grade, self._choose)
        shown = [puzzle for puzzle in book() if self._grade in (None, puzzle.grade)]
        right = room.right
        if unsolved := next_unsolved(self._progress, grade=self._grade):
            self.focus = play = self.button(tr("Next unsolved"), partial(self.app.go.puzzle, unsolved), Icon.PLAY)
            play.emphasis = Emphasis.STRONG
            right = self.line_up([play], (right, top), 1).left - 18
        count = tr("{solved} of {count} solved", solved=sum(map(self._is_solved, shown)), count=len(shown))
        self.write(count, theme.label, (right - 260, top + 19 - self.ruler.line_height(theme.label) / 2), 260, 1)
        self.scroller.window = FRect(room.x - 8, top + 52, room.w + 22, room.bottom - top - 44)
        top += 60
        for game in GAMES:
            if puzzles := [puzzle for puzzle in shown if puzzle.game.id == game.id]:
                with self.grouped(tr(game.name)):
                    top = self._add_row(game, puzzles, FRect(room.x, top, room.w, _TILE)) + 12

    def arrange(self, size: tuple[int, int]) -> None:
        super().arrange(size)
        if self._last:
            tiles = (widget for widget in self.widgets if isinstance(widget, PuzzleTile))
            self.move_focus(next(tile for tile in tiles if tile.number == self._last.number))
            self._last = None

    def _add_row(self, game: Game, puzzles: list[Puzzle], room: FRect) -> float:
        """Returns its bottom."""
        names = _NAMES * self.ruler.text_scale
        top = self.write(tr(game.name), self.theme.label.sized(16), room.topleft, names, scrolled=True)
        deck = tr("{deck} deck", deck=game.pack.deck)
        with self.read_as(deck, announced=False):
            bottom = self.write(deck, self.theme.small, (room.x, top - 2), names, scrolled=True)
        across = int((room.w - names + _GAP) // (_TILE + _GAP))
        for place, puzzle in enumerate(puzzles):
            row, column = divmod(place, across)
            rect = FRect(room.x + names + column * (_TILE + _GAP), room.y + row * (_TILE + _GAP), _TILE, _TILE)
            tile = PuzzleTile(rect, str(puzzle.number), partial(self.app.go.puzzle, puzzle), number=puzzle.number)
            tile.pips, tile.solved = list(Grade).index(puzzle.grade) + 1, self._is_solved(puzzle)
            tile.tip = tr("{grade}, par {par}", grade=GRADES[puzzle.grade], par=puzzle.par)
            bottom = max(bottom, self.add(tile, scrolled=True).rect.bottom)
        return bottom

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return self._progress.get(puzzle.id, PuzzleProgress()).solved

    def _choose(self, grade: Grade | None) -> None:
        self._grade = grade
        self.rebuild()
