"""What differs between desktops and keyboards, by the events that SDL would send."""

import pygame
import pytest
from pygame import Event
from sample_games import WINS

from game import Record, parse_move, write_record
from scenes.ui import keys
from scenes.ui.input_events import InputEvents

CTRL, FRAME = pygame.KMOD_CTRL, 1 / 60


def key(kind, code, mod=0):
    return Event(kind, key=code, mod=mod, scancode=0)


def presses_in(seconds, events, start=0.0):
    frames = [start + FRAME * frame for frame in range(1, round(seconds / FRAME))]
    return sum(len(events.normalised([], now)) for now in frames)


@pytest.mark.parametrize(
    ("code", "mod", "repeats"),
    [
        *((code, 0, True) for code in (*keys.ARROWS, pygame.K_TAB, pygame.K_BACKSPACE)),
        *((pygame.K_z, mod, True) for mod in (CTRL, CTRL | pygame.KMOD_SHIFT, pygame.KMOD_GUI)),
        (pygame.K_y, CTRL, True),
        *((code, 0, False) for code in (pygame.K_F11, pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_z)),
        *((code, CTRL, False) for code in (pygame.K_n, pygame.K_v)),
    ],
)
def test_only_some_keys_repeat(code, mod, repeats):
    events = InputEvents()
    events.normalised([key(pygame.KEYDOWN, code, mod)], 0)
    assert presses_in(0.3, events) == 0
    assert presses_in(0.7, events, start=0.3) in (range(8, 13) if repeats else [0])


def test_a_slow_frame_makes_one_repeat_of_a_held_key_and_none_of_a_tapped_one():
    events = InputEvents()
    events.normalised([key(pygame.KEYDOWN, pygame.K_BACKSPACE)], 0)
    assert len(events.normalised([], 1)) == 1
    assert [event.type for event in events.normalised([key(pygame.KEYUP, pygame.K_BACKSPACE)], 2)] == [pygame.KEYUP]


@pytest.mark.parametrize(
    "end",
    [
        key(pygame.KEYUP, pygame.K_z, CTRL),
        key(pygame.KEYUP, pygame.K_LCTRL),
        key(pygame.KEYDOWN, pygame.K_h, CTRL),
        Event(pygame.WINDOWFOCUSLOST),
    ],
    ids=["the key goes up", "Ctrl goes up", "another key", "another window"],
)
def test_repeating_ends(end):
    events = InputEvents()
    events.normalised([key(pygame.KEYDOWN, pygame.K_z, CTRL), end], 0)
    assert presses_in(1, events) == 0


def turn_wheel(player, steps, precise):
    buttons = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] if steps else []
    clicks = [Event(kind, pos=(640, 500), button=4 if steps > 0 else 5) for kind in buttons]
    player.send(*clicks, Event(pygame.MOUSEWHEEL, y=steps, precise_y=precise))


def test_the_wheel_does_not_stop_a_watched_game(start):
    player = start("klondike")
    player.key(pygame.K_w)
    player.wait_until(lambda: player.session.cursor > 0)
    turn_wheel(player, -1, -1.0)
    turn_wheel(player, 1, 1.0)
    player.wait(1)
    reached = player.session.cursor
    player.wait_until(lambda: player.wait(1) or player.session.cursor > reached)


@pytest.mark.parametrize(
    ("turns", "steps_scrolled"),
    [
        ([(-1, -1.0)], 1),
        ([(-1, -1.5)], 1.5),
        ([(0, -0.25)], 0.25),
        ([(0, -0.4), (0, -0.4), (-1, -0.4)], 1.2),
        ([(-1, -0.1), (-1, -0.1)], 2),  # all that pygame passes on of twenty small turns
        ([(-2, -2.5), (1, 0.1)], 1.5),
    ],
)
def test_a_page_scrolls_by_the_precise_amount(start, turns, steps_scrolled):
    player = start(reduced_motion=True)
    player.app.go.gallery()
    for steps, precise in turns:
        turn_wheel(player, steps, precise)
    assert player.scene.scroller.offset == pytest.approx(90 * steps_scrolled)


@pytest.mark.parametrize(("on_mac", "button"), [(True, pygame.BUTTON_RIGHT), (False, pygame.BUTTON_LEFT)])
def test_a_click_with_ctrl_is_a_right_click_on_a_mac(monkeypatch, on_mac, button):
    monkeypatch.setattr(keys, "ON_MAC", on_mac)
    events, buttons = InputEvents(), []
    for kind, mods in (pygame.MOUSEBUTTONDOWN, CTRL), (pygame.MOUSEBUTTONUP, 0), (pygame.MOUSEBUTTONDOWN, 0):
        monkeypatch.setattr(pygame.key, "get_mods", lambda mods=mods: mods)
        buttons += [event.button for event in events.normalised([Event(kind, button=pygame.BUTTON_LEFT)], 0)]
    assert buttons == [button, button, pygame.BUTTON_LEFT]


def test_ctrl_cmd_f_is_fullscreen(start):
    player = start("klondike")
    player.key(pygame.K_f, CTRL)
    assert not player.app.window.fullscreen
    player.key(pygame.K_f, CTRL | pygame.KMOD_GUI)
    assert player.app.window.fullscreen


def test_text_input_is_on_only_where_there_is_a_field(start, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player = start("klondike")
    assert switched == ["off"]
    player.key(pygame.K_g)
    player.wait(0.5)
    assert switched == ["off", "on"]
    player.key(pygame.K_ESCAPE)
    assert switched == ["off", "on", "off"]


def test_dropped_text_is_read_as_a_paste_though_it_comes_line_by_line(start):
    player, won = start(), WINS["cruel"]
    lines = write_record(Record(won.game, won.deal, won.moves[:5])).replace(", ", ",\n").splitlines()
    player.send(*(Event(pygame.DROPTEXT, text=line) for line in lines))
    assert player.session.moves == won.moves[:5]


@pytest.mark.parametrize("at_once", [True, False])
def test_forty_dropped_files_ask_one_question(start, tmp_path, at_once):
    player, drops = start("klondike"), []
    player.make(parse_move("t6-f3"))
    for deal in range(2, 42):
        (file := tmp_path / f"{deal}.json").write_text(write_record(Record(player.session.game, deal)))
        drops.append(Event(pygame.DROPFILE, file=str(file)))
    for events in [drops] if at_once else [[drop] for drop in drops]:
        player.send(*events)
    assert len(player.app.stack) == 2
    assert ("Only the first" in player.notice) == at_once
    player.choose("Play this one")
    assert player.session.number == (2 if at_once else 41)
