"""The title screen: the name, a fan of cards that keeps turning to other decks, and the ways in."""

import random
from collections.abc import Callable

from pygame import FRect, Vector2

from game.cards import Card, Deck
from game.decks import COLOURS, FRENCH, MONEY_SUIT, TAM_CUC, TAROCK, TO_TOM, UNSUN_KARUTA, UTA_KARUTA, ZODIAC
from game.messages import tr
from game.rules import GAMES
from game.version import TITLE
from scenes.actions import Action, Offer, Offers
from scenes.art.card_images import CardImages
from scenes.art.design import FaceStyle
from scenes.board.flourishes import spark
from scenes.board.sprites import CardSprite, Leg, TurningAllowance
from scenes.page import Page
from scenes.pages import openers
from scenes.scene import App, Scene
from scenes.ui.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.shapes import Size
from scenes.ui.theme import GOLD, IVORY, TextStyle
from scenes.ui.widgets import Button, Drawing, Emphasis

_CARD = (170, 238)
_SPREAD, _ARC_RADIUS = 5.2, 1750  # degrees between cards, and the size of the circle that they stand on
_SECONDS_BETWEEN_TURNS = 1.5
# Each place in the fan shows these in turn.
_SHOWCASE: tuple[tuple[tuple[Deck, str, int], ...], ...] = (
    ((ZODIAC, "F", 5), (TAM_CUC, "R", 12), (ZODIAC, "A", 3)),
    ((TAROCK, "H", 13), (UNSUN_KARUTA, "O", 12), (FRENCH, "S", 1)),
    ((TAROCK, "T", 18), (TAROCK, "T", 10), (TAROCK, "T", 1)),
    ((TAROCK, "T", 19), (TAROCK, "T", 22), (TAROCK, "T", 21)),
    ((TAROCK, "T", 17), (TAROCK, "T", 11), (TAROCK, "T", 7)),
    ((TAROCK, "S", 12), (COLOURS, "Y", 5), (MONEY_SUIT, "M", 25)),
    ((UTA_KARUTA, "B", 9), (TO_TOM, "S", 10), (UNSUN_KARUTA, "D", 14)),
)


class TitleScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._turns = [0] * len(_SHOWCASE)
        self._sprites = [CardSprite(self._card(place).turned(False)) for place in range(len(_SHOWCASE))]
        self._card_size = _CARD
        self._sets: dict[Deck, CardImages] = {}
        self._now, self._next_turn = 0.0, 2.5
        self._face_down: int | None = None

    def _deck(self, place: int, ahead: int = 0) -> Deck:
        return _SHOWCASE[place][(self._turns[place] + ahead) % len(_SHOWCASE[place])][0]

    def _card(self, place: int, ahead: int = 0) -> Card:
        deck, letter, rank = _SHOWCASE[place][(self._turns[place] + ahead) % len(_SHOWCASE[place])]
        return Card(deck.suit(letter), rank)

    def _images(self, deck: Deck) -> CardImages:
        last = self._sets.get(deck)
        if last is None or last.size != self._card_size:
            self._sets[deck] = CardImages(self.app.painter, deck, self._card_size, FaceStyle())
            if last:
                self._sets[deck].replace(last)
        return self._sets[deck]

    def arrange(self, size: Size) -> None:
        opening, resized = self.size == (0, 0), size != self.size
        super().arrange(size)
        if not resized:
            return
        card = self._card_size = (round(_CARD[0] * self.ruler.scale), round(_CARD[1] * self.ruler.scale))
        self._face_down, middle = None, len(self._sprites) // 2
        for place, sprite in enumerate(self._sprites):
            sprite.stop()
            if opening and self.app.tempo:
                sprite.corner = Vector2(self._leg(middle, 0).to) + Vector2(0, card[1] * 0.12)
                sprite.send(self._leg(place, 0.9, delay=0.25 + 0.1 * abs(place - middle)))
                self._images(self._deck(place)).prepare([self._card(place)])
            else:
                sprite.send(self._leg(place, 0))
            sprite.update(self._now)

    def _leg(self, place: int, seconds: float, delay: float = 0, raised: bool = False) -> Leg:
        angle = (place - len(_SHOWCASE) // 2) * _SPREAD
        centre = Vector2(0, -_ARC_RADIUS - 26 * raised).rotate(angle)
        corner = centre + Vector2(self.area.centerx, self.area.centery - 40 + _ARC_RADIUS) - Vector2(_CARD) / 2
        corner *= self.ruler.scale
        return Leg(self._now + delay, seconds, (corner.x, corner.y), -angle, face_up=not raised)

    def _opener(self, dialog: Callable[[App], Scene]) -> Callable[[], None]:
        return lambda: self.app.push(dialog(self.app))

    def offers(self) -> Offers:
        return {
            Action.JOURNEY: Offer(self.app.go.journey),
            Action.STATISTICS: Offer(self._opener(openers.statistics_page)),
            Action.SETTINGS: Offer(self._opener(openers.settings_page)),
            Action.HELP: Offer(self._opener(openers.help_page)),
        }

    def build(self) -> None:
        app, middle = self.app, self.area.centery
        self.add(Drawing(FRect(0, middle - 320, self.area.w, 130), self._draw_name))
        unfinished = [game for game_id in app.store.in_progress() for game in GAMES if game.id == game_id]
        journey = app.store.journey()
        stop = journey.next_stop if journey.seal_count else None  # to a newcomer, it would read as a game's name
        onward = tr("Journey to {game}", game=tr(stop.name)) if stop else Action.JOURNEY.label
        main = [
            (tr("Play"), app.go.gallery, Icon.GAMES),
            (onward, app.go.journey, Icon.MAP),
            (tr("Daily deal"), self._opener(openers.daily_page), Icon.CALENDAR),
        ]
        if unfinished:
            label = tr("Continue {game}", game=tr(unfinished[0].name))
            main.insert(0, (label, lambda: app.go.play(unfinished[0]), Icon.PLAY))
        buttons = [
            Button(FRect(0, 0, max(self.button(*entry).rect.w * 1.3, 210), 54), *entry, size=18) for entry in main
        ]
        squeeze = min((self.area.w - 140) / sum(button.rect.w for button in buttons), 1)
        for button in buttons:
            button.rect.w, button.size = button.rect.w * squeeze, button.size * squeeze
        buttons[0].emphasis, self.focus = Emphasis.STRONG, buttons[0]
        self.line_up(buttons, (self.area.centerx, middle + 186), 0.5, gap=16)
        lesser = [
            self.button(tr("Puzzles"), self._opener(openers.puzzles_page), Icon.UNKNOWN),
            self.button(tr("Decks"), self._opener(openers.decks_page), Icon.CARDS),
            *map(self.button_for, (Action.STATISTICS, Action.SETTINGS, Action.HELP, Action.FULLSCREEN, Action.QUIT)),
        ]
        for button in lesser:
            button.emphasis = Emphasis.BARE
        self.line_up(lesser, (self.area.centerx, middle + 268), 0.5, gap=6)

    def _draw_name(self, frame: Frame, rect: FRect) -> None:
        name, line = TextStyle(Typeface.SERIF, 92, IVORY), TextStyle(Typeface.ITALIC, 23, GOLD)
        frame.text(TITLE, (rect.centerx, rect.y + 51), name.inked("#00000060"), 0.5)
        frame.text(TITLE, (rect.centerx, rect.y + 48), name, 0.5)
        text, y = tr("{count} games of patience, from Vienna to Kyoto", count=len(GAMES)), rect.y + 112
        frame.text(text, (rect.centerx, y), line, 0.5)
        reach = frame.ruler.width(text, line) / 2 + 26
        for side in (-1, 1):
            frame.box(FRect(rect.centerx + side * (reach + 58) - 42, y + 1, 84, 1), GOLD + "a0")
            frame.put_centred(
                spark(round(15 * frame.scale)), (rect.centerx + side * reach) * frame.scale, (y + 1.5) * frame.scale
            )

    def focus_offers(self) -> Offers:
        return {action: offer for action, offer in super().focus_offers().items() if action is not Action.CLOSE}

    def update(self, seconds: float) -> bool:
        self._now += seconds
        moving = any(not sprite.resting for sprite in self._sprites)
        for sprite in self._sprites:
            sprite.update(self._now)
        if not moving and self._face_down is not None:
            self._turn_up(self._face_down)
        elif self._now >= self._next_turn and self.on_top and self.app.tempo and self.app.focused:
            self._turn_down(
                random.choice([place for place, turns in enumerate(self._turns) if turns == min(self._turns)])
            )
        return super().update(seconds) or moving

    def _turn_down(self, place: int) -> None:
        self._face_down, self._next_turn = place, self._now + _SECONDS_BETWEEN_TURNS + 1
        self._sprites[place].send(self._leg(place, 0.5, raised=True))
        self._images(self._deck(place, 1)).prepare([self._card(place, 1)])

    def _turn_up(self, place: int) -> None:
        self._face_down = None
        self._turns[place] += 1
        self._sprites[place].show(self._card(place).turned(False))
        self._sprites[place].send(self._leg(place, 0.6))

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        border = self.area.inflate(-28, -28)
        for inset, ink in ((0, GOLD + "70"), (5, GOLD + "38")):
            edge = border.inflate(-2 * inset, -2 * inset)
            for side in (
                FRect(edge.topleft, (edge.w, 1)),
                FRect(edge.bottomleft, (edge.w, 1)),
                FRect(edge.topleft, (1, edge.h)),
                FRect(edge.topright, (1, edge.h)),
            ):
                frame.box(side, ink)
        allowance = TurningAllowance(hurried=any(not sprite.resting for sprite in self._sprites))
        for place in range(len(self._sprites)):
            # Every card has the one back, so that a deck can change unseen.
            deck = self._deck(place) if self._sprites[place].side.face_up else TAROCK
            self._sprites[place].draw(frame, self._images(deck), allowance)
