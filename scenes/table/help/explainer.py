"""What a pause over the table shows: a card's name, a covered card whole, and what a pile takes."""

from pygame import FRect

from game.cards import Card
from game.messages import tr
from game.rules.parts.description import pile_description
from game.rules.parts.piles import Role
from scenes.board.board import Board, Spot
from scenes.board.highlights import TAKES, TARGET, ring_card
from scenes.ui import shapes
from scenes.ui.frame import Frame
from scenes.ui.theme import GOLD, IVORY, ON_CLOTH, TextStyle
from scenes.ui.widgets import draw_tip

PEEK_DELAY, NAME_DELAY, PILE_DELAY = 0.35, 0.6, 1.5


class Explainer:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._spot: Spot | None = None
        self._paused = 0.0

    def update(self, spot: Spot | None, seconds: float) -> bool:
        before = self._spot, self._stage
        if spot == self._spot:
            self._paused += seconds
        else:
            # Once a row is being read, running down it needs no pause at each card.
            reading = spot and self._spot and spot.pile == self._spot.pile
            self._spot, self._paused = spot, min(self._paused, NAME_DELAY) if reading else 0
        return before != (self._spot, self._stage)

    @property
    def _stage(self) -> int:
        return sum(self._paused >= delay for delay in (PEEK_DELAY, NAME_DELAY, PILE_DELAY)) if self._spot else 0

    def draw(self, frame: Frame, with_words: bool) -> None:
        spot, board = self._spot, self._board
        if spot is None or self._paused < PEEK_DELAY:
            return
        card = board.position.piles[spot.pile][-spot.depth] if spot.depth else None
        card = card if card and card.face_up else None
        rect, words = board.outline(spot), self._name(card) if card else []
        if card and spot.depth > 1:
            words += self._mark_partners(frame, card)
            rect = self._show_whole(frame, spot, card)
        elif card is None or self._paused >= PILE_DELAY:
            title, text = pile_description(board.geometry.game, board.position, spot.pile)
            words += [(title, ON_CLOTH.label.inked(GOLD)), (text, ON_CLOTH.small.inked(IVORY))]
        if with_words and self._paused >= NAME_DELAY:
            draw_tip(frame, FRect(*(value / frame.scale for value in rect)), words, beside=True)

    @staticmethod
    def _name(card: Card) -> list[tuple[str, TextStyle]]:
        native = [(card.face.native, ON_CLOTH.body.sized(17).inked(GOLD))] if card.face.native else []
        return [(card.face.name, ON_CLOTH.label), *native]

    def _show_whole(self, frame: Frame, spot: Spot, card: Card) -> FRect:
        board = self._board
        rect = FRect(board.place_of(spot)[:2], board.geometry.card).clamp(board.geometry.area.inflate(8, 8))
        reach = max(round(rect.w * 0.13), 1)
        frame.put_centred(shapes.halo(board.geometry.card, board.images.radius, reach, "#000000a0"), *rect.center)
        frame.put_centred(board.images.image(card), *rect.center)
        return rect

    def _mark_partners(self, frame: Frame, card: Card) -> list[tuple[str, TextStyle]]:
        board, found = self._board, set()
        game, position = board.geometry.game, board.position
        for name, cards in position.piles.items():
            fanned = game.cards_drawn if name == "waste" else len(cards) * bool(board.geometry.rooms[name].fan)
            for depth, other in enumerate(reversed(cards[-max(fanned, 1) :]), 1):
                for colour, upper, under in ((TARGET, card, other), (TAKES, other, card)):
                    if other.face_up and game.goes_on(position, upper, under):
                        ring_card(frame, board, Spot(name, depth), colour)
                        found.add(colour)
                        break  # a second ring would hide the first
        legend = {TARGET: tr("Gold: it could go on these"), TAKES: tr("Blue: it could take these")}
        if not game.names(Role.ROW):
            legend = {TARGET: tr("Gold: on a foundation, it follows these"), TAKES: tr("Blue: these follow it")}
        return [(text, ON_CLOTH.small.inked(colour)) for colour, text in legend.items() if colour in found]
