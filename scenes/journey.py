"""The journey: the map with its stops, and under it the chosen stop's three seals."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import FRect

from game.decks import DECKS
from game.languages import current_catalogue
from game.lessons.examples import has_lesson
from game.messages import Message, in_words, title_of, tr, tr_counted
from game.progress.feats import FEAT_SLOT, feat_of
from game.progress.journey import Journey, Seal, region, stops
from game.rules import Game
from scenes.actions import Action, Offer, Offers, Prompts
from scenes.art.gifts import gift_of
from scenes.art.inks import PALETTE
from scenes.art.journey_map import draw_map, load_map
from scenes.art.painter import Commission
from scenes.art.seals import SEAL_NAMES, draw_seal, seals_earned, stop_image
from scenes.journey_names import NAME, NAME_WIDTH, STOP, Name, Wanted, placed_names
from scenes.page import Page
from scenes.pages.rules import RulesDialog
from scenes.scene import App
from scenes.ui.fonts import Typeface
from scenes.ui.frame import Frame, Point
from scenes.ui.icons import Icon
from scenes.ui.nodes import Kind, Node
from scenes.ui.shapes import Size
from scenes.ui.text import Ruler
from scenes.ui.theme import GOLD, INK, IVORY, RED, SLATE, TextStyle, Theme
from scenes.ui.widgets import Button, Drawing, Emphasis, State, Widget

_MARGIN, _PANEL_HEIGHT, _GAP = 10, 92, 8
_REGION_WIDTH = 230  # in the map's units, as are the styles
_DECK = TextStyle(Typeface.ITALIC, 15, PALETTE["wine"], grows=False)
_CITY = TextStyle(Typeface.SERIF, 21, RED, grows=False)
_CITIES = {"vienna": Message("Vienna"), "kyoto": Message("Kyoto")}
_LONG_REGION = 3  # stops, from which a region's name is set large


@dataclass(eq=False)
class Stop(Button):
    """Its label is the game's name."""

    number: int = 0
    seals: frozenset[Seal] = frozenset()
    name: Name | None = None

    def describe(self, ruler: Ruler) -> Node:
        name = tr("{number}. {game}", number=self.number, game=self.label)
        return Node(Kind.BUTTON, name, in_words([self.tip, seals_earned(self.seals)]))

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        zoom, chosen = self.rect.w / STOP, self.emphasis is Emphasis.STRONG
        if chosen or state.hovered:
            halo = self.rect.inflate(9 * zoom, 9 * zoom)
            frame.box(halo, INK if chosen else IVORY, halo.w / 2, IVORY if state.focused else "", 2)
        image = stop_image(self.seals, round(self.rect.w * frame.scale))
        frame.put_centred(image, self.rect.centerx * frame.scale, self.rect.centery * frame.scale)
        style = NAME.sized(NAME.size * zoom)
        frame.text(str(self.number), self.rect.center, style, 0.5)
        if name := self.name:
            if chosen:
                frame.box(name.rect.inflate(8 * zoom, 3 * zoom), INK, 5 * zoom)
            frame.lines(name.lines, name.rect.center, name.style.inked(IVORY if chosen else INK), 0.5)


@dataclass(eq=False)
class SealButton(Button):
    """Its `aside` says what the seal asks for."""

    seal: Seal = Seal.WIN
    earned: bool = False

    def describe(self, ruler: Ruler) -> Node:
        return replace(super().describe(ruler), value=tr("Earned") if self.earned else "")

    def draw(self, frame: Frame, theme: Theme, state: State) -> None:
        rect, due = self.rect, self.emphasis is Emphasis.STRONG
        fill = theme.pressed if state.pressed else theme.hover if state.hovered else "#ffffff10"
        edge = theme.focus if state.focused else GOLD if due else theme.line
        frame.box(rect, fill, 9, edge, 2 if due or state.focused else 1)
        draw_seal(frame, self.seal, (rect.x + 30, rect.centery), 42, "" if self.earned else theme.quiet + "b0")
        left, small = rect.x + 58, TextStyle(Typeface.SANS, 12, theme.quiet, grows=False)
        width = rect.right - 8 - left
        lines, small = frame.ruler.fitted_lines(self.aside or "", small, width, 3)
        top = rect.centery - 8 * len(lines) - 1
        frame.text_within(self.label, FRect(left, top - 9, width, 18), theme.label.inked(GOLD if due else theme.text))
        for place, line in enumerate(lines):
            frame.text(line, (left, top + 19 + 15 * place), small)


class JourneyScene(Page):
    def __init__(self, app: App, game: Game | None = None) -> None:
        super().__init__(app)
        self._journey: Journey = app.store.journey()
        self.game = next(
            (stop for stop in stops() if game and stop.id == game.id), self._journey.next_stop or stops()[0]
        )
        self._sheet, self._zoom = FRect(), 1.0
        self._place_names: list[Name] = []  # in the map's units
        self._picture: tuple[Size, Commission[pygame.Surface]] | None = None
        self._due: Widget | None = None  # the button of the first seal that the chosen stop lacks

    def arrange(self, size: Size) -> None:
        self._journey = self.app.store.journey()
        super().arrange(size)

    def close(self) -> None:
        self.app.go.title()

    def offers(self) -> Offers:
        app = self.app
        return {
            Action.RULES: Offer(lambda: app.push(RulesDialog(app, app.as_chosen(self.game)))),
            Action.NEXT_STOP: Offer(partial(self._step, 1)),
            Action.PREVIOUS_STOP: Offer(partial(self._step, -1)),
        }

    @property
    def caption(self) -> str:
        return Action.JOURNEY.label

    def _placed(self, point: Point) -> Point:
        return self._sheet.x + point[0] * self._zoom, self._sheet.y + point[1] * self._zoom

    def build(self) -> None:
        chart, panel_height = load_map(), _PANEL_HEIGHT * self.ruler.text_scale**0.5
        room = self.area.inflate(-2 * _MARGIN, -2 * _MARGIN - panel_height - _GAP)
        self._sheet = FRect((0, 0), chart.size).fit(room).move(0, -(panel_height + _GAP) / 2)
        self._zoom = self._sheet.w / chart.size[0]
        self._place_names = list(self._lettering())
        self.add(Drawing(self._sheet, self._draw_map))
        self._build_panel(FRect(self._sheet.x, self._sheet.bottom + _GAP, self._sheet.w, panel_height))
        places = {feature.name: feature.rect.topleft for feature in chart.of_kind("stop")}
        names = self._stops_names(places)
        for number, game in enumerate(stops(), 1):
            if game.id in places:
                rect = FRect(0, 0, STOP * self._zoom, STOP * self._zoom).move_to(center=self._placed(places[game.id]))
                stop = Stop(rect, tr(game.name), partial(self._choose, game), tip=tr(game.summary), number=number)
                stop.seals, stop.name = self._journey.seals(game), names[game.id]
                if game is self.game:
                    stop.emphasis, self.focus = Emphasis.STRONG, stop
                self.add(stop)

    def _stops_names(self, places: dict[str, Point]) -> dict[str, Name]:
        chosen = {feature.name: feature.rect.topleft for feature in load_map().of_kind("name")}
        wanted = {
            game.id: Wanted(tr(game.name), at, chosen.get(game.id) or (at[0], at[1] + STOP / 2 + 11))
            for game in stops()
            if (at := places.get(game.id))
        }
        fixed = tuple(tuple(name.rect) for name in self._place_names)
        placed = placed_names(self.ruler, self._zoom, current_catalogue(), tuple(wanted.values()), fixed)
        return {game_id: self._on_sheet(name) for game_id, name in zip(wanted, placed, strict=True)}

    def _on_sheet(self, name: Name) -> Name:
        return name._replace(rect=name.rect.scale_by(self._zoom).move_to(center=self._placed(name.rect.center)))

    def _choose(self, game: Game) -> None:
        """To choose the chosen stop again is to go on to its seals."""
        if game is self.game:
            self.focus = self._due
        else:
            self.game, self.focus = game, None
            self.rebuild()

    def _step(self, onward: int) -> None:
        self._choose(stops()[(stops().index(self.game) + onward) % len(stops())])

    def prompts(self) -> Prompts:
        return {
            **super().prompts(),
            **dict.fromkeys((Action.PREVIOUS_STOP, Action.NEXT_STOP), Action.NEXT_STOP.meaning),
        }

    def step_focus(self, step: int) -> None:
        """The fifty stops take one turn among the controls."""
        for stop in (widget for widget in self.widgets if isinstance(widget, Stop)):
            stop.enabled = stop.emphasis is Emphasis.STRONG
        super().step_focus(step)

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        if isinstance(widget, Stop):
            self.game = stops()[widget.number - 1]
        self.rebuild()

    def _build_panel(self, panel: FRect) -> None:
        game, theme = self.game, self.theme
        self.add_box(panel, SLATE, 10, GOLD + "60")
        back = FRect(panel.x + 8, panel.centery - 20, 40, 40)
        self.add(Button(back, "", self.close, Icon.BACK, Emphasis.BARE, tip=tr("Back (Esc)"), by_arrows=False))
        buttons, right = self._seal_buttons(), panel.right - 10
        for button in reversed(buttons):
            button.rect.update(right - button.rect.w, panel.y + 10, button.rect.w, panel.h - 20)
            right = button.rect.x - _GAP
        for button in buttons:
            self.add(button)
        due = next((button for button in buttons if not button.earned), None)
        self._due = due or next(button for button in buttons if button.seal is Seal.WIN)
        if due:
            due.emphasis = Emphasis.STRONG
        left, width = back.right + 8, right - back.right - 12
        top = panel.y + 6
        for text, style in (
            (tr("{number}. {game}", number=stops().index(game) + 1, game=tr(game.name)), theme.heading.sized(24)),
            (tr(game.summary), theme.body.sized(14)),
            (self._region_in_words(), theme.small),
        ):
            fixed = TextStyle(style.typeface, style.size * self.ruler.text_scale**0.5, style.colour, grows=False)
            with self.read_as(text, announced=False):  # the stop has said it
                top = self.write(text, self.ruler.fitted(text, fixed, width - 2), (left, top), width)

    def _seal_buttons(self) -> list[SealButton]:
        app, game, seals = self.app, self.game, self._journey.seals(self.game)

        def button(seal: Seal, asks: str, action: Callable[[], object], width: float) -> SealButton:
            label, earned = str(SEAL_NAMES[seal]), seal in seals
            return SealButton(FRect(0, 0, width, 0), label, action, aside=asks, seal=seal, earned=earned)

        buttons = []
        if has_lesson(game):
            asks = tr("Take it again.") if Seal.LESSON in seals else tr("Learn by playing.")
            buttons.append(button(Seal.LESSON, asks, partial(app.go.lesson, game), 180))
        wins = self._journey.wins.get(game.id)
        asks = tr_counted("{count} win so far.", "{count:,} wins so far.", wins) if wins else tr("Win any deal.")
        if game.id in app.store.in_progress():
            asks = tr("Go on with your deal.")
        buttons.append(button(Seal.WIN, asks, partial(app.go.play, game), 190))
        if feat := feat_of(game):
            buttons.append(button(Seal.FEAT, str(feat.aim), partial(app.go.feat, game), 284))
            if game.id in app.store.in_progress(FEAT_SLOT):
                buttons[-1].label = tr("Feat, in progress")
        return buttons

    def _region_in_words(self) -> str:
        deck, journey = self.game.pack.deck, self._journey
        if not (gift := gift_of(deck)):
            return ""
        if journey.has_finished(deck):
            return tr("This region is finished, and {gift} is yours, in Settings.", gift=gift.name)
        return tr_counted(
            "Win here, and keep {gift}.",
            "Win all {count} of this region to keep {gift}: {won} so far.",
            len(region(deck)),
            gift=gift.name,
            won=journey.won_in(deck),
        )

    def _draw_map(self, frame: Frame, rect: FRect) -> None:
        size = frame.pixels(rect).size
        if self._picture is None or self._picture[0] != size:
            if self._picture:
                self._picture[1].cancel()
            self._picture = size, Commission(partial(draw_map, size))
        if picture := self.app.painter.need(self._picture[1]):
            frame.image(picture, rect.topleft)
        else:
            frame.box(rect, PALETTE["cream"], 8)
        for name in self._place_names:
            frame.lines(name.lines, self._placed(name.rect.center), name.style, 0.5)

    def _lettering(self) -> Iterator[Name]:
        def letter(words: object, at: Point, style: TextStyle, room: float = _REGION_WIDTH) -> Name:
            text = str(words)
            style = self.ruler.fitted(text, style.sized(style.size * self._zoom), room * self._zoom)
            rect = FRect(0, 0, self.ruler.width(text, style) / self._zoom, style.size * 0.8 / self._zoom)
            return Name([text], style, rect.move_to(center=at))

        chart, decks = load_map(), {deck.id: deck for deck in DECKS}
        for label in chart.of_kind("deck"):
            deck = decks[label.name]
            if len(region(deck)) >= _LONG_REGION:
                yield letter(tr("The {deck} deck", deck=deck), label.rect.topleft, _DECK.sized(27))
            else:
                yield letter(title_of(deck), label.rect.topleft, _DECK, NAME_WIDTH)
        for label in chart.of_kind("city"):
            yield letter(_CITIES[label.name], label.rect.topleft, _CITY)
        seals = tr("{earned} of {all} seals", earned=self._journey.seal_count, all=len(Seal) * len(stops()))
        for cartouche in chart.of_kind("cartouche"):
            (x, y), room = cartouche.rect.center, cartouche.rect.w - 24
            yield letter(tr("The Journey"), (x, y - 20), _CITY.sized(29).inked(INK), room)
            yield letter(tr("from Vienna to Kyoto"), (x, y + 6), _DECK.sized(16), room)
            yield letter(seals, (x, y + 26), NAME, room)
