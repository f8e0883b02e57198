"""The rows that choose a back, a cloth, and the faces of a deck."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from game.cards import Deck
from game.decks import FRENCH
from game.messages import Message, tr
from scenes.art.card_images import draw_card
from scenes.art.cloth import cloth_image
from scenes.art.design import FaceStyle
from scenes.art.painter import Commission, Painter
from scenes.art.weaving import Cloth
from scenes.page import Page
from scenes.pages.setting_kinds import Row, choice_buttons, flow
from scenes.scene import App
from scenes.ui import shapes
from scenes.ui.frame import Frame
from scenes.ui.theme import Theme
from scenes.ui.widgets import Button, Emphasis, State, Widget, draw_focus

_BACK_SIZE, _CLOTH_SIZE, _GAP, _RADIUS = (55, 77), (96, 62), 10, 5


@dataclass(eq=False)
class Swatch(Button):
    """A choice that is shown as a picture. Its tip names it."""

    picture: Callable[[shapes.Size], pygame.Surface | None] = lambda size: None

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        if self.emphasis is Emphasis.STRONG:
            frame.box(self.rect.inflate(9, 9), "", _RADIUS + 4, theme.accent, 3)
        elif state.hovered:
            frame.box(self.rect.inflate(9, 9), theme.pressed, _RADIUS + 4)
        if image := self.picture(frame.pixels(self.rect).size):
            frame.image(image, self.rect.topleft)
        else:
            frame.box(self.rect, theme.control, _RADIUS)
        if state.focused:
            draw_focus(frame, self.rect.inflate(6, 6), theme, _RADIUS + 3)


@lru_cache(maxsize=64)
def _commission(look: Cloth | FaceStyle, size: shapes.Size, painter: Painter) -> Commission[pygame.Surface]:
    """Kept, since the page is built afresh at every change; and for one painter, in whose queue it waits."""
    if isinstance(look, Cloth):
        return Commission(lambda: shapes.rounded(cloth_image(look, size), _RADIUS * size[0] / _CLOTH_SIZE[0]))
    return Commission(partial(draw_card, FRENCH, None, look, size))


def _swatch(row: Row, page: Page, key: str, name: object, look: Cloth | FaceStyle, size: tuple[int, int]) -> Widget:
    painter = page.app.painter
    swatch = Swatch(FRect((0, 0), size), "", partial(row.choose, page, key), tip=str(name))
    swatch.picture = lambda pixels: painter.need(_commission(look, pixels, painter))
    swatch.emphasis = Emphasis.STRONG if key == row.value(page.app) else Emphasis.PLAIN
    swatch.chosen = key == row.value(page.app)
    return swatch


class Backs(Row):
    def controls(self, page: Page, room: FRect) -> list[Widget]:
        names = {"": Message("Each deck's own")} | {key: back.name for key, back in page.app.looks.backs().items()}
        sets = page.app.face_style.card_sets
        styles = {key: FaceStyle(back=key) if key else FaceStyle(card_sets=sets) for key in names}
        swatches = [_swatch(self, page, key, name, styles[key], _BACK_SIZE) for key, name in names.items()]
        flow(swatches, room, _GAP)
        return swatches


class Cloths(Row):
    def keep(self, app: App, value: str) -> None:
        app.looks.choose_cloth(value)

    def controls(self, page: Page, room: FRect) -> list[Widget]:
        cloths = page.app.looks.cloths()
        swatches = [_swatch(self, page, key, cloth.name, cloth, _CLOTH_SIZE) for key, cloth in cloths.items()]
        flow(swatches, room, _GAP)
        return swatches


@dataclass(frozen=True)
class Faces(Row):
    """A choice is the place of a card set; or, for our own faces, whether they are the plain ones."""

    deck: Deck

    def value(self, app: App) -> Path | bool | None:
        return app.looks.place_of_set(self.deck) if app.face_style.set_for(self.deck) else self._plain(app)

    def _plain(self, app: App) -> bool:
        return self.deck is FRENCH and app.settings.plain_faces

    def keep(self, app: App, value: Path | bool) -> None:
        if isinstance(value, Path):
            app.looks.choose_card_set(value)
            return
        app.looks.choose_our_cards(self.deck)
        if self.deck is FRENCH:
            app.settings.plain_faces = value

    def controls(self, page: Page, room: FRect) -> list[Widget]:
        choices: dict[Path | bool, object] = {False: tr("Illustrated", context="faces of cards")}
        if self.deck is FRENCH:
            choices[True] = tr("Plain", context="faces of cards")
        # A set that cannot be read is offered all the same, so that a click can say what is wrong with it.
        choices |= {path: name for path, name, deck in page.app.looks.card_sets() if (deck or FRENCH) is self.deck}
        return choice_buttons(self, page, room, choices)
