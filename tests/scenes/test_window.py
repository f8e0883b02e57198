"""Opening the window on systems that are not here, with SDL's answers patched."""

import os
import sys

import pygame
import pytest

import main
from game.errors import BadInput
from scenes.window import Window, fitted

HINT = "SDL_FRAMEBUFFER_ACCELERATION"


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setattr(os, "environ", {name: value for name, value in os.environ.items() if name != HINT})


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("cocoa", None), ("wayland", None), ("windows", None)])
def test_only_x11_gets_its_hint_whatever_display_says(monkeypatch, driver, hint):
    pygame.display.init()
    os.environ["DISPLAY"] = ":0"
    del os.environ["SDL_VIDEODRIVER"]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    Window((800, 500)).close()
    assert os.environ.get(HINT) == hint


def test_a_display_that_nothing_can_draw_on_is_named(monkeypatch):
    class Unusable(pygame.Window):
        def get_surface(self):
            raise pygame.error("Unknown window pixel format")

    monkeypatch.setattr(pygame, "Window", Unusable)
    with pytest.raises(BadInput, match=r"cannot be opened.*pixel format"):
        Window((800, 500))


@pytest.mark.parametrize(
    ("size", "desktop", "opened"),
    [
        ((1280, 720), (1920, 1080), (1280, 720)),
        ((1280, 720), (1280, 720), (1024, 576)),
        ((1900, 1000), (1920, 1080), (1900, 1000)),  # the player's own choice
        ((3000, 2000), (1920, 1080), (1530, 1020)),  # from a larger screen
    ],
)
def test_a_remembered_size_is_kept_if_it_fits(size, desktop, opened):
    assert fitted(size, desktop) == opened


@pytest.mark.parametrize(("arguments", "boxes"), [(["play", "chess"], 1), (["list"], 0)])
def test_with_no_console_an_error_goes_in_a_message_box(monkeypatch, arguments, boxes):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(text))
    monkeypatch.setattr(sys, "argv", ["Tarock Solitaire.exe", *arguments])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert bool(main.main()) == bool(boxes)
    assert len(shown) == boxes and all("chess" in text for text in shown)
