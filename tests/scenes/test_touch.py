"""Touches, posted as SDL would report them."""

import pygame
import pytest
from devices import Finger
from extraction import extract
from player import drag_points
from proofs import faults, unpainted
from pygame import Vector2
from sample_games import WINS
from screens import SCREENS, lesson_step, push, seat, show
from tables import table

from game import GAMES, parse_move
from game.messages import Message
from game.play.settings import TextSize
from scenes.device_words import for_device
from scenes.gallery import GalleryScene
from scenes.pages.setting_rows import PAGES
from scenes.pages.settings import SettingsDialog
from scenes.table.summary import Summary
from scenes.ui.touches import FINGER
from scenes.ui.widgets import Slider


@pytest.fixture
def touch(start):
    def touch(game=None, **settings):
        player = start(game, **settings)
        pygame.event.clear()
        return player, Finger(player)

    with unpainted():
        yield touch


def test_touches_win_a_game_from_the_title(touch):
    record, (player, finger) = WINS["freecell"], touch()
    for name in ("Play", "FreeCell", "Menu", "Choose a deal", str(record.deal), "Deal"):
        finger.choose(name)
    assert player.session.number == record.deal
    for turn in player.until_won():
        finger.make(record.moves[turn])
    finger.tap((640, 400))
    finger.tap((640, 400))
    assert isinstance(player.scene, Summary) and not player.session.help


def test_a_wobbling_tap_is_a_tap_and_nothing_stays_hovered(touch):
    player, finger = touch("freecell")
    card = player.at("t1")
    finger.down(card)
    finger.move(card + Vector2(9, 9))
    assert not player.table.board.held
    finger.up(card + Vector2(-9, 9))
    assert player.session.cursor == 1
    finger.choose("Undo")
    player.wait(2)
    assert player.session.cursor == 0 and player.scene.pointed_at() is None and "Ctrl+Z" not in player.screen_text()


@pytest.mark.parametrize(
    ("game", "where", "shown"),
    [
        ("freecell", lambda player: player.at("t1"), "Six of Spades"),
        ("freecell", lambda player: player.centre("Rules"), "How this game is played"),
        ("cruel", lambda player: player.at(player.table.board.geometry.deal_spot), "A redeal would"),
    ],
)
def test_a_long_press_shows_what_hovering_would_and_does_not_act(touch, game, where, shown):
    player, finger = touch(game)
    player.wait(1)
    at = where(player)
    finger.down(at)
    player.wait(0.25)
    assert shown not in player.screen_text()
    player.wait(0.3)
    assert shown in player.screen_text()
    finger.up(at)
    assert shown not in player.screen_text() and player.scene is player.table and player.session.cursor == 0


def test_a_tap_redeals_and_a_card_can_be_dragged_after_a_pause(touch):
    player, finger = touch("cruel")
    start, end = drag_points(player.table.board, WINS["cruel"].moves[0])
    finger.down(start)
    player.wait(1)
    finger.move(end)
    finger.up(end)
    finger.make(parse_move("deal"))
    assert list(player.session.moves) == [WINS["cruel"].moves[0], parse_move("deal")]


def test_holding_the_stock_deals_on(touch):
    player, finger = touch("klondike")
    player.lay(table("klondike", stock="#9S #9D #9H #AS #9C #8C #QH #JD #10D", t1="5H")[1])
    finger.down(player.at("stock"))
    player.wait(2)
    assert player.session.cursor == 2  # by threes, up to the Ace


def test_send_up_has_a_button_only_for_a_finger(touch):
    player, finger = touch("freecell", deal=2)
    assert not player.widgets("Send up")
    finger.tap((640, 660))
    finger.choose("Send up")
    assert player.session.game.progress(player.session.position)[0] > 0
    player.click((640, 660))
    assert not player.widgets("Send up")


def test_a_list_follows_the_finger_coasts_and_is_stopped_by_a_touch_that_does_no_more(touch):
    player, finger = touch()
    finger.choose("Play")
    scroller, (x, y) = player.scene.scroller, player.centre("Klondike")
    finger.down((x, y))
    finger.move((x, y - 100))
    player.wait(0.3)
    finger.up((x, y - 100))
    player.wait(1)
    assert scroller.offset == pytest.approx(100)
    finger.down((x, 600))
    for height in (560, 520, 480):
        finger.move((x, height))
    finger.up((x, 480))
    player.wait(0.2)
    finger.tap((x, 400))
    stopped = scroller.offset
    player.wait(1)
    assert 400 < stopped == scroller.offset and isinstance(player.scene, GalleryScene)


def test_a_slider_follows_a_finger(touch):
    player, finger = touch()

    def sliders():
        return [widget for widget in player.scene.widgets if isinstance(widget, Slider)]

    for page in PAGES:
        if not sliders():
            push(SettingsDialog, page)(player)
            player.send()
    rect = sliders()[0].rect
    finger.down(rect.center)
    finger.move(rect.midleft)
    player.wait(1)
    assert sliders()[0].value == 0
    finger.move(rect.midright)
    finger.up(rect.midright)
    assert sliders()[0].value == 100


def test_a_palm_does_nothing_and_a_second_finger_does_not_spoil_a_drag(touch):
    player, finger = touch("freecell")
    card = player.at("t1")
    finger.down(card)
    finger.another(pygame.FINGERDOWN, player.at("t2"))
    finger.up(card)
    assert player.session.cursor == 0
    start, end = drag_points(player.table.board, move := parse_move("t1-c3"))
    finger.down(start)
    finger.move(end)
    for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
        finger.another(kind, player.at("t2"))
    finger.up(end)
    assert list(player.session.moves) == [move]


def test_a_tap_beside_a_dialog_closes_it_but_a_palm_does_not(touch):
    player, finger = touch("freecell")
    finger.choose("Menu")
    player.wait(1)
    finger.down((20, 600))
    finger.another(pygame.FINGERDOWN, (40, 640))
    finger.up((20, 600))
    assert player.scene is not player.table
    finger.tap((20, 600))
    assert player.scene is player.table


def test_every_card_and_every_button_that_deals_is_large_enough_for_a_finger(touch):
    player, _ = touch(reduced_motion=True)
    for game in GAMES:
        seat(player, game)
        board = player.table.board
        assert min(min(board.extent(name).size) for name in board.geometry.rooms) >= FINGER, game.id


def too_small(player):
    """The controls that do not answer a finger over its whole width and height, as the page itself judges a touch."""
    page, reach = player.scene, FINGER / 2 - 0.5
    for widget in [widget for widget in page.widgets if widget.active][:70]:  # the rest of a long list is alike
        if widget in page._scrolled:
            page.move_focus(widget)
        page.scroller.update(1, smoothly=False)
        for offset in ((-reach, 0), (reach, 0), (0, -reach), (0, reach)):
            player.app.pointer = (Vector2(page.shown_at(widget).center) + offset) * page.ruler.scale
            if page.pointed_at() is not widget:
                yield type(widget).__name__, getattr(widget, "label", "") or widget.tip, offset
                break


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
def test_every_control_is_large_enough_for_a_finger(touch, text_size):
    (player, _), found = touch(reduced_motion=True, show_verdict=True, text_size=text_size), {}
    for screen in SCREENS:
        show(player, screen)
        player.app.by_touch = True
        player.send()
        found[screen] = [*faults(player), *too_small(player)]
    assert {screen: wrong for screen, wrong in found.items() if wrong} == {}


def test_send_up_stands_beside_a_lessons_buttons_when_there_is_a_move_to_make(touch):
    player, finger = touch(reduced_motion=True)
    lesson_step("freecell", 0)(player)
    finger.tap((640, 400))
    place = player.widgets("Next")[0].rect
    assert not player.widgets("Send up")
    player.scene._go_to(len(player.scene.course.steps) - 1)
    player.send()
    assert player.widgets("Send up") and player.widgets("Next")[0].rect == place and not faults(player)


def test_nothing_asks_a_finger_to_click(touch):
    player, finger = touch("klondike")
    finger.tap(player.centre("Menu"))
    messages = (Message(template, context=context) for context, template in extract())
    said = (for_device(player.app, message).template for message in messages)
    about_the_mouse = ["Click", "Right click", "Click or type each card"]  # the help page, and one with its own variant
    assert sorted(words.split(",")[0] for words in said if "click" in words.lower()) == sorted(about_the_mouse)
    player.app.push(SettingsDialog(player.app, "play"))
    player.send()
    assert "One tap" in player.screen_text() and "click" not in player.screen_text()
