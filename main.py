"""Tarock Solitaire. The scenes are imported only when asked for, so the headless commands need no pygame."""

import sys

from game.commands.requests import PictureRequest, WindowRequest
from game.commands.running import run


def show(request: WindowRequest | PictureRequest) -> int:
    from scenes.launch import run_window, save_picture

    if isinstance(request, WindowRequest):
        return run_window(request)
    save_picture(request.record, request.size, request.output)
    return 0


def main() -> int:
    return run(sys.argv[1:], show)


if __name__ == "__main__":
    sys.exit(main())
