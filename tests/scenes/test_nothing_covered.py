"""Whatever the table says, in every game and at every size, it lies over no card and no label."""

from functools import lru_cache

import pygame
import pytest
from pygame import FRect

from game import GAMES, find_game
from game.messages import in_words
from game.moves import DEAL
from game.play.course import Course
from game.play.session import Session
from game.play.settings import TextSize
from scenes.art.card_images import CardImages
from scenes.board import slots
from scenes.board.board import Spot
from scenes.table.bar import BAR_HEIGHT
from scenes.table.help.lesson import LessonScene
from scenes.table.scene import Manner, TableScene
from scenes.ui.frame import Frame

SIZES = [(1024, 640), (1024, 768), (1280, 720), (1366, 768), (1920, 1080), (1720, 720)]
HINT = (
    "Move the Cavalier of Diamonds, with the cards on it, onto the Queen of Spades. That turns up a card in the row "
    "that hides the most, and keeps the empty row for the King of Hearts."
)


@pytest.fixture
def blank_cards(monkeypatch):
    """Only places matter here, and fifty tables of pictures would take minutes."""
    dot = pygame.Surface((1, 1))
    monkeypatch.setattr(CardImages, "image", lambda self, card: self._shadow)
    monkeypatch.setattr(slots, "outline", lru_cache(0)(lambda *look: dot))


class Marks(Frame):
    """Notes where text and its boxes go, without setting it."""

    def __init__(self, table):
        super().__init__(table.size, text_scale=table.app.settings.text_size.scale)
        self.marks = set()
        table.draw(self)

    def text(self, text, at, style, align=0):
        width, height = self.ruler.width(text, style), self.ruler.drawn_size(style)
        self.marks.add((text, at[0] - width * align, at[1] - height / 2, width, height))

    def box(self, rect, *look):
        self.marks.add(("", *rect))


def assert_says_clear_of_the_cards(table, quiet):
    """`quiet` holds the marks of the table when it has nothing to say."""
    frame, geometry = Marks(table), table.board.geometry
    said = [(text, FRect(rect)) for text, *rect in frame.marks - quiet if rect[1] > BAR_HEIGHT]
    taken = [frame.units(shape.rect) for shape in (*geometry.rooms.values(), *geometry.decorations)]
    assert any(text for text, _ in said), table.session.game
    assert [text for text, rect in said if rect.collidelist(taken) >= 0] == [], table.session.game
    assert [text for text, rect in said if text and not table.area.contains(rect)] == [], table.session.game


def seated(app, game, size):
    app.stack[:] = [table := TableScene(app, Session(game, 1), size, Manner.PRACTICE)]
    table.arrange(size)
    return table


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.sweep
def test_no_offer_remark_or_explanation_covers_anything(start, blank_cards, monkeypatch, size):
    app = start(text_size=TextSize.LARGEST if SIZES.index(size) % 2 else TextSize.NORMAL).app
    monkeypatch.setattr(app.backdrop, "draw", lambda *arguments: None)
    for game in GAMES:
        table = seated(app, game, size)
        quiet = Marks(table).marks
        table.assistance.offers_lesson = True  # which leaves the least room for the rest
        table.rebuild()
        assert_says_clear_of_the_cards(table, quiet)
        app.notices.say(HINT)
        assert_says_clear_of_the_cards(table, quiet)
        app.notices.dismiss()
        for pile in (group.names[-1] for group in game.groups):
            for seconds in 0, 2:
                table.explainer.update(Spot(pile, min(len(table.board.places[pile]), 1)), seconds)
            assert table.foot.show(table.explainer.words), (game, pile)
        assert_says_clear_of_the_cards(table, quiet)


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
@pytest.mark.parametrize("name", ["imperial-trumps", "wicked", "serpent", "tiger-tracks", "pyramid", "freecell"])
@pytest.mark.sweep
def test_a_lesson_fits_under_the_cards(start, blank_cards, monkeypatch, text_size, name):
    app = start(text_size=text_size).app
    monkeypatch.setattr(CardImages, "prepare", lambda *arguments: None)
    course = Course(find_game(name), app.settings, print)
    for place, step in enumerate(course.steps):
        course.place = place
        app.stack[:] = [table := LessonScene(app, course)]
        table.arrange((1280, 720))
        shown = " ".join(text for text, *_ in sorted(Marks(table).marks, key=lambda mark: mark[2]))
        assert in_words(step.text) in shown and f"STEP {place + 1} OF {len(course.steps)}" in shown
        assert not getattr(step, "is_pointed_out", False) or str(step.instruction) in shown
        widgets, table.widgets = table.widgets, []
        quiet, table.widgets = Marks(table).marks, widgets
        assert_says_clear_of_the_cards(table, quiet)


def test_a_short_remark_shares_the_foot_with_a_banner_and_a_long_one_borrows_it(start):
    player = start()
    player.app.go.play(find_game("klondike"))
    player.wait()
    player.app.notices.say("A short remark.")
    assert "A short remark." in player.screen_text() and "New to Klondike?" in player.screen_text()
    player.app.notices.say(HINT * 2)
    assert "New to Klondike?" not in player.screen_text() and player.widgets("Teach me")
    player.wait(30)
    assert "New to Klondike?" in player.screen_text()


def test_the_glow_of_a_hint_leaves_the_stocks_count_alone(start):
    table = start("klondike").table
    frame = Marks(table)
    pill = next(FRect(rect) for text, *rect in frame.marks if text == "24").inflate(8, 8)
    assert frame.units(table.board.outline(Spot("stock", 1))).contains(pill)


def test_a_braids_count_cannot_be_taken_for_a_rank_and_stays_on_its_card(start):
    table = start("rainbow-road").table
    frame = Marks(table)
    count = next(FRect(rect) for text, *rect in frame.marks if text == "20 left")
    assert frame.units(table.board.outline(Spot("braid", 1))).contains(count)


def test_the_count_on_a_face_up_stock_cannot_be_taken_for_a_rank(start):
    player = start("pyramid")
    player.make(DEAL)
    player.wait()
    assert "23 left" in player.screen_text()
