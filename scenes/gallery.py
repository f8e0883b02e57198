"""Game select: a tile for each game, with a picture of its table."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.cards import Deck
from game.deals.odds import odds_in_brief
from game.decks import DECKS
from game.rules import GAMES, Game
from game.rules.parts.description import redeals_in_words
from game.rules.parts.game import Skill
from game.wording import counted
from scenes.art.painter import Commission
from scenes.board.thumbnail import draw_thumbnail
from scenes.page import Page
from scenes.pages.options import OptionsDialog
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.keys import with_command
from scenes.ui.shapes import Size
from scenes.ui.theme import GOLD, Theme
from scenes.ui.widgets import Button, Emphasis, Field, State, Widget, draw_focus

_MARGIN, _GAP, _HEAD = 32, 14, 122
_NARROWEST_TILE, _PICTURE_SHAPE, _TILE_TEXT, _INSET = 226, 0.6, 126, 6
_LONGEST_SEARCH = 40


def _plain(text: str) -> str:
    """Without case, accents or punctuation, so that "to tom" finds Tổ Tôm."""
    return "".join(each for each in unicodedata.normalize("NFD", text.casefold()) if each.isalnum() or each == " ")


@dataclass(eq=False)
class Tile(Widget):
    game: Game
    action: Callable[[], None]
    picture: Callable[[Size], pygame.Surface | None]
    in_progress: bool

    @property
    def active(self) -> bool:
        return True

    def activate(self) -> None:
        self.action()

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        game, rect, grown = self.game, self.rect, frame.ruler.text_scale
        frame.box(rect, "#000000a8" if state.pressed else "#00000080" if state.hovered else "#00000058", 13)
        inner = FRect(rect.x + _INSET, rect.y + _INSET, rect.w - 2 * _INSET, rect.h - _TILE_TEXT * grown - _INSET)
        if picture := self.picture(frame.pixels(inner).size):
            frame.image(picture, inner.topleft)
        else:
            frame.box(inner, "#ffffff12", 8)
        left, width, small = rect.x + 12, rect.w - 24, theme.small.sized(12)
        frame.text(
            game.name,
            (left, inner.bottom + 20 * grown),
            theme.heading.sized(21).inked(GOLD if state.hovered else theme.text),
        )
        for place, line in enumerate(frame.ruler.wrap(game.summary, small, width)):
            frame.text(line, (left, inner.bottom + (44 + 16 * place) * grown), small.inked(theme.text))
        facts = (
            f"{game.pack.deck.name} · {counted(game.pack.copies, 'pack')} · {game.skill}",
            redeals_in_words(game).capitalize(),
            odds_in_brief(game),
        )
        for place, fact in enumerate(facts):
            frame.text(
                frame.ruler.shorten(fact, small.sized(11), width),
                (left, inner.bottom + (81 + 15 * place) * grown),
                small.sized(11),
            )
        if self.in_progress:
            badge = FRect(inner.x + 7, inner.bottom - 29, 90 * grown, 22)
            frame.box(badge, GOLD, 11)
            frame.text("In progress", badge.center, theme.caption.inked(theme.on_accent), 0.5)
        frame.box(rect, "", 13, GOLD if state.hovered else "#ffffff22", 1.5 if state.hovered else 1)
        if state.focused:
            draw_focus(frame, rect, theme, 13)


class GalleryScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.search = ""
        self._deck: Deck | None = None
        self._skill: Skill | None = None
        self._pictures: dict[str, Commission[pygame.Surface]] = {}
        self._pictured_as: object = None
        self._unfinished: list[str] = []

    def arrange(self, size: Size) -> None:
        self._unfinished = self.app.store.in_progress()
        super().arrange(size)

    def leave(self) -> None:
        self.search = ""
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
        if look != self._pictured_as:
            self._forget_pictures(keeping_drawn=False)
            self._pictured_as = look
        for each in GAMES if game.id not in self._pictures else ():
            if each.id not in self._pictures:
                self._pictures[each.id] = Commission(partial(draw_thumbnail, each, *look, app.miniatures))
                app.painter.prepare(self._pictures[each.id])
        return app.painter.need(self._pictures[game.id])

    def _matches(self, game: Game) -> bool:
        about = _plain(f"{game.name} {game.family.name} {game.pack.deck.name}")
        found = all(word in about for word in _plain(self.search).split())
        return found and self._deck in (None, game.pack.deck) and self._skill in (None, game.skill)

    def _sections(self) -> dict[str, list[Game]]:
        games, settings = [game for game in GAMES if self._matches(game)], self.app.settings
        if self.search.strip():
            name = _plain(self.search).strip()
            return {"Found": sorted(games, key=lambda game: (_plain(game.name) != name, name not in _plain(game.name)))}
        sections = {
            "Favourites": [game for game in games if game.id in settings.favourites],
            "Recent": [game for game_id in settings.recent for game in games if game.id == game_id],
        }
        for game in games:
            sections.setdefault(game.family.name, []).append(game)
        return sections

    def build(self) -> None:
        self._build_head()
        self.scroller.window = FRect(0, _HEAD, self.area.w, self.area.h - _HEAD)
        room = self.area.w - 2 * _MARGIN + _GAP
        columns = int(room // (_NARROWEST_TILE * self.ruler.text_scale + _GAP))
        width = room / columns - _GAP
        height = width * _PICTURE_SHAPE + _TILE_TEXT * self.ruler.text_scale
        top, bottom, used = 0.0, _HEAD + 10.0, columns
        for heading, games in filter(lambda section: section[1], self._sections().items()):
            if used + len(games) > columns:  # otherwise it shares a line with the one before
                top, used = bottom, 0
            self.write(heading, self.theme.heading, (_MARGIN + used * (width + _GAP), top), room, scrolled=True)
            for place, game in enumerate(games, used):
                row, column = divmod(place, columns)
                rect = FRect(_MARGIN + column * (width + _GAP), top + 38 + row * (height + _GAP), width, height)
                self._add_tile(game, rect)
            bottom, used = rect.bottom + _GAP, used + len(games)
        if self.focus is None:
            self.write("No game matches.", self.theme.title, (0, self.area.centery), self.area.w, 0.5)

    def _build_head(self) -> None:
        self.add_box(FRect(0, 0, self.area.w + 1, _HEAD), "#00000060")
        self.add_box(FRect(0, _HEAD - 1, self.area.w + 1, 1), GOLD + "40")
        self.add(Button(FRect(_MARGIN - 10, 18, 40, 40), "", self.close, Icon.BACK, Emphasis.BARE, tip="Back (Esc)"))
        self.write("Choose a game", self.theme.title, (_MARGIN + 38, 11), 400)
        right = self.area.w - _MARGIN
        self.add(Field(FRect(right - 300, 19, 300, 38), self.search, "Type to search", Icon.SEARCH))
        skills = [("Any skill", None), *((skill.capitalize(), skill) for skill in Skill)]
        width = sum(Button.width_for(self.ruler, self.theme, name) + 6 for name, _ in skills)
        self.add_choice(FRect(right - 324 - width, 22, width, 32), skills, self._skill, partial(self._filter, "_skill"))
        decks = [("All decks", None), *((deck.name, deck) for deck in DECKS)]
        self.add_choice(FRect(_MARGIN, 74, right - _MARGIN, 32), decks, self._deck, partial(self._filter, "_deck"))

    def _filter(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self.scroller.to_top()
        self.rebuild()

    def _add_tile(self, game: Game, rect: FRect) -> None:
        app, chosen = self.app, self.app.as_chosen(game)
        tile = Tile(rect, chosen, partial(app.go.play, game), partial(self._picture, game), game.id in self._unfinished)
        self.add(tile, scrolled=True)
        self.focus = self.focus or tile
        favourite = game.id in app.settings.favourites
        extras: list[tuple[Icon, str, Callable[[], None]]] = [
            (Icon.FULL_STAR if favourite else Icon.STAR, "Favourite (Ctrl+D)", partial(self._toggle_favourite, game)),
            (Icon.RULES, "Rules (F1)", lambda: app.push(RulesDialog(app, chosen))),
        ]
        if game.offers:
            extras.append((Icon.SETTINGS, "Options (Ctrl+O)", lambda: app.push(OptionsDialog(app, chosen))))
        for place, (icon, tip, action) in enumerate(extras):
            corner = FRect(rect.right - 35 - place * 27, rect.bottom - 35, 27, 28)
            colour = GOLD if icon is Icon.FULL_STAR else self.theme.quiet
            button = Button(corner, "", action, icon, Emphasis.BARE, size=13, colour=colour, tip=tip, by_arrows=False)
            self.add(button, scrolled=True)

    def _toggle_favourite(self, game: Game) -> None:
        favourites = self.app.settings.favourites
        self.app.settings.favourites = [each for each in favourites if each != game.id] + [game.id] * (
            game.id not in favourites
        )
        self.app.store.save_settings()
        self.rebuild()

    def _search(self, text: str) -> None:
        self.focus = None
        self._filter("search", text.lstrip()[:_LONGEST_SEARCH])

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            if self.search or event.text.strip():
                self._search(self.search + event.text)
        else:
            super().handle(event)

    def take_key(self, event: pygame.Event) -> None:
        app, game = self.app, self.focus.game if isinstance(self.focus, Tile) else None
        if self.search and event.key in (pygame.K_BACKSPACE, pygame.K_ESCAPE):
            self._search(self.search[:-1] if event.key == pygame.K_BACKSPACE else "")
        elif game and event.key == pygame.K_F1:
            app.push(RulesDialog(app, game))
        elif game and event.key == pygame.K_d and with_command(event):
            self._toggle_favourite(game)
        elif game and game.offers and event.key == pygame.K_o and with_command(event):
            app.push(OptionsDialog(app, game))
        elif event.key != pygame.K_SPACE or not self.search:
            super().take_key(event)
