"""What reaches the screen a part at a time is what a whole frame would have shown, at any rate of frames."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes import presenter
from scenes.ui import shapes
from scenes.ui.compositor import Compositor
from scenes.ui.fade import Fade
from scenes.ui.frame import Frame

SIZE = (160, 300)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def whole(frame, size=None):
    Compositor().draw(surface := pygame.Surface(size or frame.size, depth=32), frame)
    return surface


class Monitor:
    """Has only what the window has presented."""

    def __init__(self, player):
        self.player, self.parts = player, []
        self.picture = player.app.window.surface.copy()
        self._present, player.app.window.present = player.app.window.present, self.present

    def present(self, parts=None):
        surface = self.player.app.window.surface
        self._present(parts)
        if self.picture.size != surface.size:
            self.picture = pygame.Surface(surface.size, depth=32)
        parts = parts or [surface.get_rect()]
        self.parts += parts
        self.picture.blits([(surface, part, part) for part in parts])

    def is_true(self):
        self.player.scene.draw(frame := Frame(self.player.scene.size))
        return pixels(self.picture) == pixels(whole(frame))


def frame_of(things):
    frame = Frame(SIZE)
    frame.fill("#206040")
    for colour, x, y, alpha in things:
        frame.put(shapes.box((50, 140), 9, colour), x, y, alpha)
    return frame


THING = st.tuples(
    st.sampled_from(["#ff0000", "#0000ff80"]),
    st.sampled_from([-20, 10, 40, 130]),
    st.sampled_from([-200, -30, 100, 250]),
    st.sampled_from([255, 90]),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.lists(THING, max_size=5), st.sampled_from([1, 1, 0.3])), max_size=8))
def test_the_parts_that_changed_make_up_the_whole_frame(frames):
    compositor, fade = Compositor(), None
    surface, screen, spare = (pygame.Surface(SIZE, depth=32) for _ in range(3))
    for things, share in [([], 1), *frames]:
        if share < 1:
            fade = fade or Fade(surface, spare)
        parts = compositor.draw(fade.goal if fade else surface, frame := frame_of(things))
        if fade:
            fade.follow(parts)
            parts, fade = fade.mix(share), fade if share < 1 else None
        for part in parts:
            assert surface.get_rect().contains(part)
            screen.blit(surface, part, part)
        assert pixels(screen) == pixels(surface)
        assert share < 1 or pixels(screen) == pixels(whole(frame))


def test_a_second_copy_of_an_image_in_one_place_is_drawn():
    glass, compositor, surface = ("#0000ff80", 10, 100, 255), Compositor(), pygame.Surface(SIZE, depth=32)
    for count in 1, 2, 1:
        compositor.draw(surface, frame := frame_of([glass] * count))
        assert pixels(surface) == pixels(whole(frame))


def test_a_deal_a_drag_a_dialog_and_a_resize_all_reach_the_screen(start):
    player = start("klondike", size=(800, 500))
    monitor = Monitor(player)
    player.key(pygame.K_n, pygame.KMOD_CTRL)
    player.wait(0.2)
    for _ in range(16):
        player.send(seconds=0.08)
        assert monitor.is_true()
    player.press(player.at("t7"))
    for step in range(8):
        player.point((700 - 90 * step, 200 + 40 * step))
        assert monitor.is_true()
    player.release((1, 499))
    for _ in range(2):
        player.key(pygame.K_ESCAPE)
        for _ in range(14):
            player.send()
    player.wait()
    assert player.scene is player.table and monitor.is_true()
    player.resize((900, 560))
    assert monitor.picture.size == (900, 560) and monitor.is_true()


def test_a_tick_of_the_clock_presents_only_the_clock(start):
    player = start("klondike")
    player.key(pygame.K_SPACE)
    player.wait(3)
    monitor = Monitor(player)
    player.wait(1)
    assert 0 < sum(part.w * part.h for part in monitor.parts) < 60 * 40
    assert monitor.is_true()


def test_an_uncovered_window_is_presented_whole(start):
    monitor = Monitor(player := start("klondike"))
    monitor.picture.fill("black")
    player.send(pygame.Event(pygame.WINDOWEXPOSED))
    assert monitor.is_true()


@pytest.mark.parametrize("rate", [24, 60, 120, 144])
def test_a_fade_is_half_done_in_half_its_time(start, rate):
    player = start("klondike", size=(800, 500))
    spot, surface = (150, 380), player.app.window.surface
    before = surface.get_at(spot)
    player.key(pygame.K_F1)
    for _ in range(rate // 12):
        player.send(seconds=1 / rate)
    between = surface.get_at(spot)
    player.wait(presenter.FADE_SECONDS / 2)
    after = surface.get_at(spot)
    assert after.r - before.r > 100
    assert (between.r - before.r) / (after.r - before.r) == pytest.approx(1 / 12 / presenter.FADE_SECONDS, abs=0.04)


@pytest.mark.parametrize("pause", [1 / 60, 1])
def test_a_slow_first_frame_is_shown_by_the_next_and_leaves_nothing_stale(start, monkeypatch, pause):
    monitor = Monitor(player := start("klondike", size=(800, 500)))
    monkeypatch.setattr(presenter, "SLOW_DRAWING", -1)
    player.manager.presenter.spreads_work = True
    player.key(pygame.K_n, pygame.KMOD_CTRL)
    player.send()
    assert not monitor.parts
    player.send(seconds=pause)
    assert monitor.parts and monitor.is_true() == (pause > presenter.FADE_SECONDS)
    player.wait()
    assert monitor.is_true()


def test_a_deal_is_as_far_on_after_half_a_second_at_any_rate(start):
    def corners(rate):
        player.app.go.deal(player.session.game, 7 + rate)
        for _ in range(rate // 2):
            player.send(seconds=1 / rate)
        board = player.table.board
        assert not board.at_rest
        return [tuple(round(board.sprites[card.serial].corner, 2)) for card in player.session.dealing_order]

    player = start("klondike", size=(800, 500))
    assert corners(60) == corners(120) == corners(144)


def test_a_resized_window_stays_stretched_until_its_new_frame_is_ready(start, monkeypatch):
    monitor = Monitor(player := start("klondike", size=(800, 500)))
    monkeypatch.setattr(presenter, "WARM_UP_SECONDS", -1)  # as if on the slowest of machines
    player.manager.presenter.spreads_work = True
    stretched = pixels(pygame.transform.scale(monitor.picture, (1000, 600)))
    player.app.window.resize((1000, 600))
    player.send(*pygame.event.get())
    for _ in range(12):
        player.send()
        assert pixels(monitor.picture) == stretched
    assert player.scene.size == (1000, 600)
    player.wait(presenter.LONGEST_WARM_UP)
    player.wait(0.3)
    assert monitor.is_true()
