"""Draws a table with no window, for the picture command."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.commands.requests import WindowRequest
from game.errors import BadInput
from game.formats.records import Record
from game.languages import current_language
from game.messages import Message
from game.play.recording import session_of
from scenes.launch import opened
from scenes.table.scene import Manner, TableScene
from scenes.ui.compositor import Compositor
from scenes.ui.frame import Frame
from scenes.ui.shapes import Size


def draw_table(record: Record, size: Size, cardset: Path | None = None) -> pygame.Surface:
    """As a new player's window would show it. Nothing of the player's own is read or changed."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with (
        TemporaryDirectory() as folder,
        opened(
            WindowRequest(data_dir=Path(folder), cardset=cardset, language=current_language().code), False
        ) as manager,
    ):
        app, frame, picture = manager.app, Frame(size), pygame.Surface(size, depth=32)
        table = TableScene(app, session_of(record), size, Manner.PRACTICE)
        table.arrange(size)
        table.draw(frame)
        Compositor().draw(picture, frame)
    return picture


def save_picture(record: Record, size: Size, output: Path, cardset: Path | None = None) -> None:
    picture = draw_table(record, size, cardset)
    try:
        with output.open("wb") as file:
            pygame.image.save(picture, file, "png")
    except OSError as error:
        raise BadInput(Message("{path} cannot be written: {cause}", path=output, cause=error.strerror)) from None
