"""Larger text is larger everywhere, and still whole: none is cut short, leaves its sheet or runs into other text."""

from itertools import combinations

import pygame
import pytest
from sample_games import UNLUCKY
from tables import table

from game import find_game, parse_move
from game.play.settings import TextSize
from game.progress.puzzles import book
from scenes.actions import Action
from scenes.page import Dialog
from scenes.pages.glossary import GlossaryDialog
from scenes.pages.lesson_end import LessonEndDialog
from scenes.pages.options import OptionsDialog
from scenes.pages.setting_rows import PAGES
from scenes.pages.settings import SettingsDialog
from scenes.table.summary import Summary
from scenes.ui.frame import Frame


class Proof(Frame):
    """Notes where the ink of each line of text falls."""

    def __init__(self, player):
        super().__init__(player.scene.size, text_scale=player.app.settings.text_size.scale)
        self.lines = []
        player.scene.draw(self)
        if not (player.scene.overlay or player.scene.shows_notices):
            player.app.notices.draw(self)

    def text(self, text, *place_and_style):
        drawn = len(self.blits)
        super().text(text, *place_and_style)
        for image, bounds, start, _ in self.blits[drawn:]:
            ink = image.get_bounding_rect(64).move(bounds[0] - start[0], bounds[1] - start[1])
            shown = ink.clip(bounds)
            if shown:
                self.lines.append((text, shown, ink.w))


def faults(player):
    lines = Proof(player).lines
    room = player.scene.sheet.inflate(-16, -16) if isinstance(player.scene, Dialog) else player.scene.area
    found = {f"cut short: {text}" for text, _, _ in lines if text.endswith("…") and "kept in" not in text}
    found |= {f"outside: {text}" for text, ink, width in lines if not room.contains(ink) or ink.w < width}
    pairs = (pair for pair in combinations(lines, 2) if pair[0][0] != pair[1][0])  # a title has a shadow
    return found | {f"{one[0]} / {other[0]}" for one, other in pairs if one[1].inflate(2, 0).colliderect(other[1])}


def key(which):
    return lambda player: player.key(which)


def choose(name):
    return lambda player: player.choose(name)


def push(dialog):
    return lambda player: player.app.push(dialog(player))


def reviewing(player):
    player.lay(table("klondike", **UNLUCKY)[1])
    player.make(parse_move("t7-t4"))
    player.key(pygame.K_v)
    player.wait_until(lambda: player.scene.review.judgement)


SCREENS = {
    "title": (None, lambda player: None),
    "journey": (None, lambda player: player.app.go.journey(find_game("black-hole"))),
    "feat": (None, lambda player: player.app.go.feat(find_game("yukon"))),
    "gallery": (None, choose("Play")),
    **{name: (None, choose(name)) for name in ("Daily deal", "Puzzles", "Decks", "Statistics", "Help")},
    **{page: (None, push(lambda player, page=page: SettingsDialog(player.app, page))) for page in PAGES},
    "table": ("klondike", lambda player: player.app.notices.warn("A long remark, " * 12)),
    "braid": ("the-way-of-shrimps", lambda player: None),
    "lesson": ("imperial-trumps", key(pygame.K_t)),
    "lesson's end": ("klondike", push(lambda player: LessonEndDialog(player.app, player.session.game, print, print))),
    "glossary": (None, push(lambda player: GlossaryDialog(player.app))),
    "first choice": (None, lambda player: player.app.go.play(find_game("spider"))),
    "menu": ("klondike", key(pygame.K_ESCAPE)),
    "longest menu": ("freecell", key(pygame.K_ESCAPE)),
    "layout": ("bakers-game", lambda player: player.app.perform(Action.ENTER_LAYOUT)),
    "other formats": ("freecell", lambda player: player.app.perform(Action.COPY_FOR_OTHERS)),
    "rules": ("braid", key(pygame.K_F1)),
    "new deal": ("klondike", choose("New deal: easy, medium or hard")),
    "deal number": ("klondike", key(pygame.K_g)),
    "options": ("klondike", push(lambda player: OptionsDialog(player.app, player.session.game))),
    "review": ("klondike", reviewing),
    "puzzle": (None, lambda player: player.app.go.puzzle(book()[0])),
    "summary": ("klondike", push(lambda player: Summary(player.app, player.session, player.table.offers()))),
}


def opened(start, screen, size):
    game, open_it = SCREENS[screen]
    player = start(game, text_size=size, reduced_motion=True)
    open_it(player)
    player.wait(0.5)
    return player


@pytest.mark.parametrize("screen", SCREENS)
def test_the_largest_text_is_whole_in_the_smallest_layout(start, screen):
    assert faults(opened(start, screen, TextSize.LARGEST)) == set()


def test_the_bar_grows(start):
    def width(size, words):
        return next(width for text, _, width in Proof(opened(start, "table", size)).lines if text.strip() == words)

    assert width(TextSize.LARGEST, "Undo") > 1.2 * width(TextSize.NORMAL, "Undo")


def test_the_window_draws_text_at_the_chosen_size(start):
    def pixels(size):
        player = start(text_size=size, reduced_motion=True)
        player.app.notices.warn("A remark.")
        player.wait(0.5)
        return pygame.image.tobytes(player.app.window.surface.subsurface(540, 668, 200, 26), "RGB")

    assert pixels(TextSize.NORMAL) == pixels(TextSize.NORMAL) != pixels(TextSize.LARGE)
