"""A virtual controller, which SDL reports as it would a real one."""

import pygame
import pytest
from devices import D_PAD, Pad, pump
from made_up_language import MadeUp
from proofs import Proof, faults, unpainted
from sample_games import WINS
from screens import SCREENS, played_out, show

from game import GAMES, find_game
from game.languages import set_language, use_catalogue
from game.play.session import Session
from game.play.settings import TextSize
from scenes.actions import Action
from scenes.board.board import Spot
from scenes.gallery import GalleryScene
from scenes.pages.review.scene import ReviewScene
from scenes.prompts import draw_prompts, prompts_of
from scenes.table.scene import TableScene
from scenes.table.summary import Summary
from scenes.title import TitleScene
from scenes.ui.pads import Make, PadButton, Pads, make_of
from scenes.ui.widgets import Slider

A, B, X, Y, LB, RB, LT, RT, BACK, START, *_ = PadButton
LEFT, RIGHT, UP, DOWN = D_PAD
STICK_X, STICK_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


@pytest.fixture
def plug(start):
    """Plugs a pad in, and takes it up with a press that does nothing."""
    pads = []

    def plug(player):
        player.wait(1)
        pads.append(pad := Pad(player))
        pad.press(PadButton.LEFT_STICK)
        return pad

    with unpainted():
        yield plug
    for pad in pads:
        pad.unplug()
    pygame.event.clear()


def prompts(player):
    return {prompt.words: prompt.buttons for prompt in prompts_of(player.scene) if prompt.enabled}


def test_a_pad_wins_a_game_from_the_title(start, plug):
    record, player = WINS["freecell"], start()
    pad = plug(player)
    pad.choose("Play")
    pad.choose("FreeCell")
    pad.press(START)
    pad.choose("Choose a deal")
    for digit in f"{record.deal}7":
        pad.choose(digit)
    pad.press(X, START)
    assert player.session.number == record.deal
    for turn in player.until_won():
        pad.make(record.moves[turn])
    assert not player.session.help
    pad.press(A, A)  # hurry the last cards, and skip the celebration
    assert isinstance(player.scene, Summary)
    pad.choose("All games")
    assert isinstance(player.scene, GalleryScene)


def test_a_pad_plays_a_stretch_of_every_family(start, plug):
    records = {record.game.family: record for record in WINS.values()}
    assert set(records) == {game.family for game in GAMES}
    player = start(reduced_motion=True)
    pad = plug(player)
    for record in records.values():
        player.app.go.seat(Session(record.game, record.deal))
        player.send()
        for move in record.moves[:12]:
            pad.make(move)
        assert list(player.session.moves) == list(record.moves[:12]), record.game.id


def test_the_d_pad_reaches_every_pile_of_every_game(start, plug):
    player = start(reduced_motion=True)
    pad, missed = plug(player), {}
    for game in GAMES:
        player.app.go.seat(Session(game, 1))
        player.send()
        missed[game.id] = set(player.table.keyboard._stops()) - {spot.pile for spot in pad.table_routes()}
    assert {game: piles for game, piles in missed.items() if piles} == {}


def unreachable(player, pad):
    """The d-pad must reach a page's controls, but for those that are meant for the shoulders alone."""
    page = player.scene
    if isinstance(page, TableScene):
        pad.press(BACK)
    elif page.focus is None:
        pad.press(DOWN)
    missed = {place for place, widget in enumerate(page.widgets) if widget.active}
    if not isinstance(page, TableScene | ReviewScene):
        missed -= set(pad.page_routes())
        if astray := [page.widgets[place] for place in missed if page.widgets[place].by_arrows]:
            return astray
    for _ in page.widgets:
        missed.discard(page.widgets.index(page.focus))
        if missed:
            pad.press(RB if Action.NEXT_STOP not in page.offers() else B)
        if page is not player.scene:  # the map's Back is what B does
            return []
    return [page.widgets[place] for place in missed]


def prompt_faults(player):
    proof, app = Proof(player), player.app
    found = faults(player, proof)
    proof.texts.clear()
    draw_prompts(proof, player.scene, Make.XBOX, app.prompts_height)
    strip = pygame.Rect(0, player.scene.size[1], app.window.surface.width, app.prompts_height)
    assert proof.texts and strip.bottom == app.window.surface.height
    return found | {ink.text for ink in proof.texts if not strip.contains(ink.rect)}


def test_every_screen_has_prompts_that_fit_controls_in_reach_and_a_way_out(start, plug):
    player = start(text_size=TextSize.LARGEST, reduced_motion=True, show_verdict=True)
    pad, found = plug(player), {}
    for screen in SCREENS:
        show(player, screen)
        Proof(player)  # some screens wait until they have been drawn
        player.wait(0.1)
        if not player.app.pad:  # it was opened with the mouse or the keys
            pad.press(PadButton.SCROLL_UP)
        page = player.scene
        found[screen] = [*prompt_faults(player), *unreachable(player, pad)]
        for button in (B, B, START):
            if player.scene is page:
                pad.press(button)
        assert player.scene is not page, screen
    assert {screen: wrong for screen, wrong in found.items() if wrong} == {}


def test_the_longest_prompts_fit_in_a_language_of_long_words(start, plug):
    player = start("klondike", text_size=TextSize.LARGEST)
    pad = plug(player)
    pad.press(*pad.table_routes()[Spot("t1", 1)], A)
    try:
        use_catalogue(MadeUp())
        assert len(prompts_of(player.scene)) == 9 and prompt_faults(player) == set()
    finally:
        set_language("en")


def test_prompts_follow_the_hand_and_go_when_the_mouse_is_used(start, plug):
    player = start("freecell")
    assert player.scene.size == (1280, 720)
    pad = plug(player)
    assert player.scene.size[1] < 720
    pad.press(*pad.table_routes()[Spot("t1", 1)])
    assert prompts(player) == {"Pick up": [A], "Send up": [Y], "Hint": [RT], "To the buttons": [BACK], "Menu": [START]}
    pad.press(A, RB)
    assert prompts(player)["Put down"] == [A]
    assert prompts(player)["Places that fit"] == [LB, RB]
    pad.press(A)
    assert prompts(player)["Undo"] == [LT]
    pad.press(LT)
    assert player.session.cursor == 0
    player.press((640, 600))
    assert player.scene.size[1] < 720  # nothing shifts under a press
    player.release((640, 600))
    assert player.scene.size == (1280, 720)


def test_a_stick_has_a_dead_zone_presses_once_however_it_trembles_and_repeats_when_held(start, plug):
    player = start("freecell")
    pad, keyboard = plug(player), player.table.keyboard
    pad.press(*pad.table_routes()[Spot("t1", 1)])
    pad.tilt(STICK_X, 0.4)
    player.wait(1)
    assert keyboard.spot.pile == "t1"
    for share in (0.6, 0.5, 0.6, 0.45, 0.9):
        pad.tilt(STICK_X, share)
    pad.tilt(STICK_Y, 0.7)
    assert keyboard.spot == Spot("t2", 1)
    player.wait(1)
    pad.tilt(STICK_Y, 0)
    pad.tilt(STICK_X, 0)
    player.wait(1)
    assert keyboard.spot == Spot("t5", 1)


def test_unplugging_lets_go_of_the_cards_and_another_pad_plays_on(start, plug):
    player = start("freecell")
    idle, second, first = plug(player), plug(player), plug(player)
    first.press(*first.table_routes()[Spot("t1", 1)], A)
    first.hold(RIGHT)
    idle.unplug()
    pump(player)
    assert player.table.hand.spot and not player.notice
    first.unplug()
    pump(player)
    player.wait(1)
    assert not player.table.hand.spot and player.misplaced() == [] and "disconnected" in player.notice
    assert player.table.keyboard.spot.pile == "t2" and player.scene.size == (1280, 720)
    second.press(A, RB, A)
    assert player.session.moves[0].source == "t2"


def test_shoulders_turn_the_settings_and_the_d_pad_works_a_slider(start, plug):
    player = start()
    pad = plug(player)
    pad.press(START)
    for _ in range(8):
        if not (sliders := [place for place, widget in enumerate(player.scene.widgets) if isinstance(widget, Slider)]):
            pad.press(RB)
    pad.press(*pad.page_routes()[sliders[0]])
    before = player.scene.focus.value
    pad.press(LEFT, LEFT)
    assert player.scene.focus.value == before - 20
    pad.press(B, B)
    assert isinstance(player.scene, TitleScene)


def test_the_focus_stays_in_sight_when_a_trigger_turns_the_gallery(start, plug):
    player = start()
    pad = plug(player)
    pad.press(A, RT, RT)
    player.wait(1)
    gallery = player.scene
    assert gallery.scroller.offset > 1000 and gallery.scroller.window.contains(gallery.shown_at(gallery.focus))
    game = gallery.focus.game
    pad.press(X)
    assert player.app.settings.favourites == [game.id]


def test_a_focus_that_rests_shows_its_tip(start, plug):
    player = start()
    pad = plug(player)
    pad.choose("Daily deal")
    player.wait(1)
    assert "The month before" not in player.screen_text()
    pad.press(*pad.page_routes()[player.scene.widgets.index(player.widgets("The month before")[0])])
    player.wait(1)
    assert "The month before" in player.screen_text()


def test_a_pad_enters_a_layout(start, plug):
    player = start("freecell")
    pad = plug(player)
    pad.press(START)
    pad.choose("Enter a layout")
    pad.press(A, DOWN, A, RB, RIGHT, A, DOWN, A, X)
    assert [len(player.scene.draft.piles[row]) for row in ("t1", "t2")] == [2, 1]


def test_a_pad_answers_the_foot_and_steps_through_a_lesson(start, plug):
    player = start()
    pad = plug(player)
    pad.press(A, A, BACK, RIGHT, A)
    course = player.scene.course
    pad.press(A)
    assert course.place == 1
    pad.press(LT)
    assert course.place == 0
    pad.press(B)
    assert type(player.scene) is TableScene


def test_a_pad_steps_through_a_replay_and_a_review(start, plug):
    player = start(reduced_motion=True)
    pad = plug(player)
    show(player, "replay")
    pad.press(A)
    before = player.session.cursor
    player.wait(2)
    pad.press(X)
    player.wait(2)
    assert player.session.cursor == before + 1
    player.app.go.review(played_out(find_game("golf")))
    player.send()
    assert player.scene.place == 0
    pad.press(RT, RT, LT, LEFT, LEFT, RIGHT)
    assert player.scene.place == 9


def test_help_opens_at_the_controller_for_one_who_holds_it(start, plug):
    player = start()
    pad = plug(player)
    pad.press(Y)
    assert "Controller at the table" in player.words()
    pad.press(LB)
    assert "Playing with the keys" in player.words()


def test_controllers_are_looked_for_only_after_the_first_frame(start, monkeypatch):
    order = []
    monkeypatch.setattr("scenes.window.Window.present", lambda *window_and_parts: order.append("frame"))
    monkeypatch.setattr(Pads, "start", lambda pads: order.append("pads"))
    start().wait(1)
    assert order[0] == "frame" and "pads" in order


@pytest.mark.parametrize(
    ("guid", "name", "make"),
    [
        ("030000004c050000e60c000000000000", "Wireless Controller", Make.PLAYSTATION),
        ("050000007e0500000920000001800000", "Pro Controller", Make.NINTENDO),
        ("03000000d620000011a7000011010000", "PowerA Nintendo Switch Controller", Make.NINTENDO),
        ("030000005e0400008e02000010010000", "Xbox 360 Controller", Make.XBOX),
    ],
)
def test_a_make_is_known_by_its_vendor_or_its_name(guid, name, make):
    assert make_of(guid, name) is make
