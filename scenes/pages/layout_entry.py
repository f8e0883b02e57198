"""Enter a layout: the player fills the table by clicking or typing cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.cards import Card
from game.errors import BadInput
from game.formats.card_text import card_spellings, plain_letters, read_card
from game.messages import Message, tr, tr_counted
from game.play.layout_draft import LayoutDraft
from game.play.recording import session_of
from game.rules import Game
from game.rules.parts.piles import Role
from game.speech.piles import pile_in_full
from game.wording import folded
from scenes.actions import ARROW_KEYS, Action, Offer, Offers, Prompts
from scenes.art.card_images import CardImages
from scenes.board import fans
from scenes.board.board import Board, Spot
from scenes.board.geometry import Geometry, table_area
from scenes.board.highlights import TARGET, draw_ring
from scenes.board.pile_nodes import table_node
from scenes.page import Page
from scenes.pages.card_picker import CardTile, card_tiles, picker_width
from scenes.pages.question import QuestionDialog
from scenes.scene import App
from scenes.sound import Sound
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.keys import neighbour
from scenes.ui.nodes import Node
from scenes.ui.theme import GOLD, LOST
from scenes.ui.widgets import Emphasis, Field

_HEAD, _FOOT, _MARGIN = 58, 58, 14


class LayoutEntryScene(Page):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.draft = app.layout_drafts.setdefault(game, LayoutDraft(game))
        self._deck = game.pack.deck
        self._images: CardImages | None = None
        self._typed = self._complaint = ""

    def build(self) -> None:
        area, draft, deck = self.area, self.draft, self._deck
        width = picker_width(deck)
        side = FRect(area.w - _MARGIN - width, _HEAD + _MARGIN, width, area.h - _HEAD - 2 * _MARGIN)
        self._lay_table(side.w + 1.5 * _MARGIN)
        self.add_box(FRect(0, 0, area.w + 1, _HEAD), "#00000060")
        self.add_box(FRect(0, _HEAD, area.w + 1, 1), GOLD + "40")
        self.line_up([self.button(tr("Back"), self.close, Icon.BACK)], (_MARGIN, 10))
        clear = self.button(tr("Clear", context="empty the table"), self._ask_to_clear, Icon.RESTART)
        play = self.button(tr("Play it"), self._play, Icon.PLAY)
        play.enabled = not draft.cards_left
        play.emphasis = Emphasis.STRONG if play.enabled else Emphasis.PLAIN
        ends = self.line_up([clear, play], (area.w - _MARGIN, 10), 1)
        title = tr("Enter a layout of {game}", game=tr(draft.game.name))
        self.write(title, self.theme.heading, (area.w - ends.left, 14), 2 * ends.left - area.w, 0.5)
        left = tr_counted("{count} card to go", "{count} cards to go", draft.cards_left)
        self.add(Field(FRect(side.topleft, (side.w, 38)), self._typed, left, Icon.KEYBOARD))
        grid = FRect(side.x, side.y + 48, side.w, side.h - 48)
        for tile in card_tiles(deck, self.app.face_style, grid, draft.pile_of, self._pick):
            self.add(tile)
            self.focus = self.focus or (tile if self.app.pad else None)
        style = self.theme.body.sized(14).inked(LOST if self._complaint else self.theme.text)
        words, room = self._complaint or self._advice(), min(side.x - 3 * _MARGIN, 760 * self.ruler.text_scale)
        self.write_within(words, style, FRect((side.x - room) / 2, area.h - _FOOT, room, _FOOT - 4), 0.5)

    def describe(self) -> Node:
        """The keys' focus is on the pile that is being filled, unless it is on a control."""
        page, draft = super().describe(), self.draft

        def adapted(node: Node, spot: Spot) -> Node:
            is_pile = spot.depth <= 1
            choose = partial(self._change, partial(draft.choose, spot.pile))
            return replace(node, focused=is_pile and not self.focus and spot.pile == draft.pile, press=choose)

        controls = (node if self.focus else replace(node, focused=False) for node in page.children)
        return replace(page, children=(*controls, table_node(self.board, pile_in_full, adapted)))

    def _advice(self) -> str:
        draft = self.draft
        if not draft.cards_left:
            return tr("Every card is on the table. To change one, choose it in the list.")
        if draft.game.piles[draft.pile].role is Role.FOUNDATION and draft.game.building:
            return tr("Give a foundation's top card, and those beneath it follow.")
        if self.app.pad or self.app.by_touch:
            return tr("Choose each card in the list, beginning with the buried one. To take one back, choose it again.")
        return tr(
            "Click or type each card, such as 10H or QS, beginning with the buried one. To fill another pile, click it "
            "or use the arrows. To take a card back, press Backspace or click it again in the list."
        )

    def _lay_table(self, side_width: float) -> None:
        draft, settings = self.draft, self.app.settings
        area = table_area(self.size, _HEAD, _FOOT)
        area.w -= side_width * self.ruler.scale
        geometry = Geometry(draft.game, draft.deal, area, settings.left_handed, settings.large_index)
        geometry.rooms = {name: room for name, room in geometry.rooms.items() if name in draft.piles}  # no buttons
        if self._images is None or self._images.size != geometry.card:
            self._images = CardImages(self.app.painter, self._deck, geometry.card, self.app.face_style)
            self._images.prepare(self._deck.cards())
        position, cards = draft.position, draft.piles[draft.pile]
        stand_in = Card(self._deck.suits[0], 1, serial=-1, face_up=draft.index == len(cards))
        with_next = (*cards[: draft.index], stand_in, *cards[draft.index :])
        if not stand_in.face_up:  # a card's back holds open a gap within a pile
            position = replace(position, piles={**position.piles, draft.pile: with_next})
        self.board = Board(position, geometry, self._images, self.app.cloth)
        places = fans.places(geometry, draft.pile, with_next)
        self._next_place = fans.outline(geometry, places[draft.index])
        if not stand_in.face_up:
            cover = fans.outline(geometry, places[draft.index + 1])
            if cover.y > self._next_place.y and cover.x == self._next_place.x:
                self._next_place.h = cover.y - self._next_place.y

    def _change(self, change: Callable[[], object]) -> None:
        self._typed = self._complaint = ""
        try:
            change()
        except BadInput as error:
            self._complaint = str(error)
            self.app.speaker.play(Sound.REFUSAL)
        if not (self.app.keyboard_in_use and isinstance(self.focus, CardTile)):
            self.focus = None  # so that the arrows and Enter go on working the table
        self.rebuild()

    def _pick(self, card: Card) -> None:
        self._change(partial(self.draft.take if self.draft.pile_of(card) else self._put, card))

    def _put(self, card: Card) -> None:
        self.draft.put(card)
        self.app.narrator.say(tr("{card} is entered.", card=card))
        self.app.speaker.play(Sound.PLACE)

    def _ask_to_clear(self) -> None:
        text, clear = (
            tr("Every card that you have entered goes back to the list."),
            partial(self._change, self.draft.clear),
        )
        self.app.push(
            QuestionDialog(self.app, tr("Clear the table?"), text, tr("Clear", context="empty the table"), clear)
        )

    def _play(self) -> None:
        self._change(lambda: self.app.go.offer(session_of(self.draft.record(), self.app.settings.scoring)))

    def _type(self, letter: str) -> None:
        typed, spellings = self._typed + plain_letters(letter), card_spellings(self._deck)
        self.focus = None
        if typed not in spellings and any(spelling.startswith(typed) for spelling in spellings):
            self._typed, self._complaint = typed, ""
            self.rebuild()
        else:
            self._change(lambda: self._put(read_card(self._deck, typed)))

    def _pile_at(self, point: tuple[float, float]) -> str | None:
        if spot := self.board.spot_at(point):
            return spot.pile
        return next(
            (name for name in self.draft.piles if self.board.geometry.rooms[name].rect.collidepoint(point)), None
        )

    def handle(self, event: pygame.Event) -> None:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if event.type == pygame.TEXTINPUT:
            for letter in folded(event.text).replace(",", "").strip():
                self._type(letter)
        elif is_click and (pile := self._pile_at(self.app.pointer)):
            self._change(partial(self.draft.choose, pile))
        else:
            super().handle(event)

    def offers(self) -> Offers:
        draft = self.draft
        runs = {Action.DELETE: partial(self._change, draft.take_last if not self._typed else lambda: None)}
        if self.app.pad:  # which cannot type, so its arrows stay with the list
            runs |= {Action.PREVIOUS_PILE: partial(self._step_pile, -1), Action.NEXT_PILE: partial(self._step_pile, 1)}
        elif not self.focus:
            runs |= {action: partial(self._go_to_pile, key) for action, key in ARROW_KEYS.items()}
            runs[Action.CHOOSE] = partial(self._change, draft.end_pile) if draft.cards_left else partial(self._play)
        return {action: Offer(run) for action, run in runs.items()}

    def prompts(self) -> Prompts:
        return {**super().prompts(), **dict.fromkeys((Action.PREVIOUS_PILE, Action.NEXT_PILE), Message("Another pile"))}

    def _step_pile(self, step: int) -> None:
        names = list(self.draft.piles)
        self._change(partial(self.draft.choose, names[(names.index(self.draft.pile) + step) % len(names)]))

    def _go_to_pile(self, key: int) -> None:
        draft = self.draft
        slots = {name: fans.extent(self.board.geometry, name, []) for name in draft.piles}
        self._change(partial(draft.choose, neighbour(slots[draft.pile], key, slots.items()) or draft.pile))

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds) | super().update(seconds)

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        board, piles = self.board, self.draft.piles
        empty = {name for name, cards in board.position.piles.items() if not cards}
        rows = self.draft.game.names(Role.ROW)
        board.markings.draw_beneath(frame, board.position, board.places, empty.difference(rows))
        for name in rows:  # bare, since what an empty row takes in play does not matter here
            if name in empty:
                self._draw_place(frame, board.extent(name), "#00000028", self.app.cloth.marking)
        board.draw_piles(frame, piles)
        if self.draft.cards_left:
            self._draw_place(frame, self._next_place, GOLD + "30")
            draw_ring(frame, board, self._next_place, TARGET)

    def _draw_place(self, frame: Frame, place: FRect, fill: str, border: str = "") -> None:
        frame.box(frame.units(place), fill, self.board.images.radius / frame.scale, border, 1.5)
