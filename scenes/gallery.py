"""The gallery: shelves of games, with a search and filters."""

from collections.abc import Callable
from enum import Enum
from functools import partial

import pygame
from pygame import FRect

from game.languages import current_language
from game.messages import Message, tr
from game.progress.catalogue import (
    DeckGroup,
    Difficulty,
    Length,
    deck_group_of,
    difficulty_of,
    found,
    length_of,
    shelves,
)
from game.progress.journey import Journey
from game.rules import GAMES, Game
from scenes.actions import Action, Offer, Offers
from scenes.art.painter import Commission
from scenes.board.thumbnail import commission_thumbnail
from scenes.gallery_tile import Tile, narrowest_tile, tile_height
from scenes.page import Page
from scenes.pages.options import OptionsDialog
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.ui.icons import Icon
from scenes.ui.shapes import Size
from scenes.ui.theme import GOLD
from scenes.ui.widgets import Button, Emphasis, Field

_MARGIN, _GAP, _HEAD = 32, 14, 122
_BETWEEN_FILTERS = 30
_LONGEST_SEARCH = 40
# Each kind of filter, with its label while nothing is chosen, and what it asks of a game.
_FILTERS: dict[type[Enum], tuple[Message, Callable[[Game], Enum | None]]] = {
    DeckGroup: (Message("All decks"), deck_group_of),
    Length: (Message("Any length"), length_of),
    Difficulty: (Message("Any difficulty"), difficulty_of),
}


class GalleryScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.search = ""
        self._composing = ""  # in an input method, and not yet part of the search
        self._filters: dict[type[Enum], Enum | None] = {}
        self._journey = Journey()
        self._pictures: dict[str, Commission[pygame.Surface]] = {}
        self._pictured_as: object = None
        self._unfinished: list[str] = []

    def arrange(self, size: Size) -> None:
        self._unfinished, self._journey = self.app.store.in_progress(), self.app.store.journey()
        super().arrange(size)

    def leave(self) -> None:
        self.search = self._composing = ""
        self._forget_pictures(keeping_drawn=True)

    def close(self) -> None:
        self.app.go.title()

    def _forget_pictures(self, keeping_drawn: bool) -> None:
        for game_id, commission in list(self._pictures.items()):
            if not (keeping_drawn and commission.result):
                self._pictures.pop(game_id).cancel()

    def _picture(self, game: Game, size: Size) -> pygame.Surface | None:
        app = self.app
        look = (size, 8 * self.ruler.scale, app.cloth, app.face_style)
        if (look, current_language()) != self._pictured_as:
            self._forget_pictures(keeping_drawn=False)
            self._pictured_as = look, current_language()
        for each in GAMES if game.id not in self._pictures else ():
            if each.id not in self._pictures:
                self._pictures[each.id] = commission_thumbnail(each, *look, app.miniatures)
                app.painter.prepare(self._pictures[each.id])
        return app.painter.need(self._pictures[game.id])

    def _matches(self, game: Game) -> bool:
        return all(self._filters.get(kind) in (None, asks(game)) for kind, (_, asks) in _FILTERS.items())

    def _sections(self) -> list[tuple[str, list[Game]]]:
        games, settings = list(filter(self._matches, GAMES)), self.app.settings
        if self.search.strip():
            return [(tr("Found", context="heading over games"), found(games, self.search))]
        sections = [
            (tr("Favourites"), [game for game in games if game.id in settings.favourites]),
            (
                tr("Recent", context="heading over games"),
                [game for game_id in settings.recent for game in games if game.id == game_id],
            ),
        ]
        if not any(self._filters.values()):
            sections += [(str(heading), shelf) for heading, shelf in shelves().items()]
        for family in dict.fromkeys(game.family for game in games):
            sections.append((tr(family.name), [game for game in games if game.family == family]))
        return sections

    def build(self) -> None:
        self._build_head()
        self.scroller.window = FRect(0, _HEAD, self.area.w, self.area.h - _HEAD)
        room = self.area.w - 2 * _MARGIN + _GAP
        columns = int(room // (narrowest_tile(self.ruler, self.theme) + _GAP))
        width = room / columns - _GAP
        height = tile_height(width, self.ruler.text_scale)
        top, bottom, used, heading_end = 0.0, _HEAD + 10.0, columns, 0.0
        for heading, games in filter(lambda section: section[1], self._sections()):
            shares_a_line = used + len(games) <= columns and heading_end <= _MARGIN + used * (width + _GAP)
            if not shares_a_line:
                top, used = bottom, 0
            self.write(heading, self.theme.heading, (_MARGIN + used * (width + _GAP), top), room, scrolled=True)
            heading_end = _MARGIN + used * (width + _GAP) + self.ruler.width(heading, self.theme.heading) + _GAP
            for place, game in enumerate(games, used):
                row, column = divmod(place, columns)
                rect = FRect(_MARGIN + column * (width + _GAP), top + 38 + row * (height + _GAP), width, height)
                with self.grouped(heading):
                    self._add_tile(game, rect)
            bottom, used = rect.bottom + _GAP, used + len(games)
        if self.focus is None:
            self.write(tr("No game matches."), self.theme.title, (0, self.area.centery), self.area.w, 0.5)

    def _build_head(self) -> None:
        self.add_box(FRect(0, 0, self.area.w + 1, _HEAD), "#00000060")
        self.add_box(FRect(0, _HEAD - 1, self.area.w + 1, 1), GOLD + "40")
        back = FRect(_MARGIN - 10, 18, 40, 40)
        self.add(Button(back, "", self.close, Icon.BACK, Emphasis.BARE, tip=tr("Back (Esc)")))
        self.write(tr("Choose a game"), self.theme.title, (_MARGIN + 38, 11), 600)
        right = self.area.w - _MARGIN
        self.line_up([self.button(Action.JOURNEY.label, self.app.go.journey, Icon.MAP)], (right - 312, 19), 1)
        self.add(
            Field(FRect(right - 300, 19, 300, 38), self.search + self._composing, tr("Type to search"), Icon.SEARCH)
        )
        self._build_filters(FRect(_MARGIN, 74, right - _MARGIN, 32))

    def _build_filters(self, line: FRect) -> None:
        choices: dict[type[Enum], list[tuple[str, Enum | None]]] = {
            kind: [(str(everything), None), *((str(each.value), each) for each in kind)]
            for kind, (everything, _) in _FILTERS.items()
        }
        widths = {kind: sum(self.button(label, self.close).rect.w for label, _ in choices[kind]) for kind in choices}
        stretch, left = (line.w - _BETWEEN_FILTERS * (len(choices) - 1)) / sum(widths.values()), line.x
        for kind in choices:
            rect = FRect(left, line.y, widths[kind] * stretch, line.h)
            self.add_choice(rect, choices[kind], self._filters.get(kind), partial(self._filter, kind))
            left = rect.right + _BETWEEN_FILTERS

    def _filter(self, kind: type[Enum], choice: Enum | None) -> None:
        self._filters[kind] = choice
        self.scroller.to_top()
        self.rebuild()

    def _offers_for(self, game: Game) -> Offers:
        app, chosen = self.app, self.app.as_chosen(game)
        return {
            Action.FAVOURITE: Offer(partial(self._toggle_favourite, game)),
            Action.RULES: Offer(lambda: app.push(RulesDialog(app, chosen))),
            **({Action.OPTIONS: Offer(lambda: app.push(OptionsDialog(app, chosen)))} if game.offers else {}),
        }

    def offers(self) -> Offers:
        return self._offers_for(self.focus.game) if isinstance(self.focus, Tile) else {}

    def _add_tile(self, game: Game, rect: FRect) -> None:
        app = self.app
        play, picture = partial(app.go.play, game), partial(self._picture, game)
        tile = Tile(rect, app.as_chosen(game), play, picture, game.id in self._unfinished, self._journey)
        tile.wins_on_picture = app.by_touch  # buttons for a finger take their room in the foot
        self.add(tile, scrolled=True)
        self.focus, pitch = self.focus or tile, self.roomy(25)
        for place, (action, offer) in enumerate(self._offers_for(game).items()):
            corner = FRect(rect.right - 8 - (place + 1) * pitch, rect.bottom - 34, pitch, 28)
            button = Button(corner, "", offer.run, action.icon, Emphasis.BARE, size=13, by_arrows=False)
            button.tip = tr("{meaning} ({key})", meaning=action.label, key=action.key_names[0])
            button.colour = self.theme.quiet
            button.spoken = tr("{action}, {game}", action=action.value.label, game=tr(game.name))
            button.chosen = game.id in app.settings.favourites if action is Action.FAVOURITE else None
            if action is Action.FAVOURITE and game.id in app.settings.favourites:
                button.icon, button.colour = Icon.FULL_STAR, GOLD
            self.add(button, scrolled=True)

    def _toggle_favourite(self, game: Game) -> None:
        favourites = self.app.settings.favourites
        self.app.settings.favourites = [each for each in favourites if each != game.id] + [game.id] * (
            game.id not in favourites
        )
        self.app.store.save_settings()
        self.rebuild()

    def _search(self, text: str) -> None:
        self.search, self.focus = text.lstrip()[:_LONGEST_SEARCH], None
        self.scroller.to_top()
        self.rebuild()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text
            self.rebuild()
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            if self.search or event.text.strip():
                self._search(self.search + event.text)
        else:
            super().handle(event)

    def focus_offers(self) -> Offers:
        offers = dict(super().focus_offers())
        if self.search:
            del offers[Action.PRESS]  # a space is being typed
            offers[Action.DELETE] = Offer(partial(self._search, self.search[:-1]))
            offers[Action.CLOSE] = Offer(partial(self._search, ""))
        return offers
