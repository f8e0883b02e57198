"""Tarock Solitaire. The scenes are imported only when asked for, so the headless commands need no pygame."""

import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.commands.requests import PictureRequest, WindowRequest


@contextmanager
def collector_off() -> Iterator[None]:
    """Importing makes many objects and next to no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def show(request: "WindowRequest | PictureRequest") -> int:
    from game.commands.requests import WindowRequest

    if isinstance(request, WindowRequest):
        with collector_off():  # until the scenes are imported
            from scenes.launch import run_window

            return run_window(request)
    from scenes.picture import save_picture

    save_picture(request.record, request.size, request.output, request.cardset)
    return 0


def run_command() -> int:
    with collector_off():
        from game.commands.running import run

        gc.freeze()
    return run(sys.argv[1:], show)


def run_with_no_console() -> int:
    """As the Windows program does after a double click. What it would have printed as it failed goes in a box."""
    with redirect_stderr(io.StringIO()) as errors:
        status = run_command()
    if status and errors.getvalue():
        from scenes.launch import show_in_message_box

        show_in_message_box(errors.getvalue().strip())
    return status


def main() -> int:
    return run_command() if sys.stderr else run_with_no_console()


if __name__ == "__main__":
    sys.exit(main())
