"""The window with nothing but its cloth, which is shown while the rest of the game is imported."""

import pygame

from game.commands.requests import WindowRequest
from game.storage.places import FILE_NAME, data_folder
from game.storage.preferences import glimpse
from scenes.art.weaving import CLOTHS, weave
from scenes.window import Window


class BareTable:
    def __init__(self, request: WindowRequest) -> None:
        settings = glimpse(data_folder(request.data_dir) / FILE_NAME)
        if request.size:
            self.window = Window(request.size, request.fullscreen)
        else:
            size = settings.window_width, settings.window_height
            fullscreen = request.fullscreen or settings.fullscreen
            self.window = Window(size, fullscreen, settings.maximised, within_desktop=True)
        self.cloth = CLOTHS.get(settings.cloth)  # None for a photograph, which is too slow to wait for
        self.image: pygame.Surface | None = None

    def lay_cloth(self) -> None:
        """Weaving it is as quick as reading it from the cache."""
        if self.cloth:
            self.image = weave(self.cloth, self.window.surface.size)
            self.window.surface.blit(self.image, (0, 0))
            self.window.present()
