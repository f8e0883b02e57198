"""Asks for the number of a deal."""

from functools import partial

import pygame
from pygame import FRect

from game.errors import BadInput, cause_in_full
from game.messages import tr
from game.play.session import Session
from game.rules import Game
from game.shuffle import CLASSIC_DEALS, deal_number
from game.wording import folded
from scenes.actions import Action, Offer, Offers
from scenes.dialog import Dialog
from scenes.scene import App
from scenes.ui.icons import Icon
from scenes.ui.widgets import Button, Emphasis, Field

_LONGEST, _GAP = 24, 6
_NUMBER_ROW, _NUMBER_PAD = ("1234567890<",), ("123", "456", "789", " 0<")
_SHORTCUT = "g"  # the key that opens this dialog arrives as text just after it


def _whose_numbers(game: Game) -> str:
    if game.classic_deals > CLASSIC_DEALS:
        return tr(
            "A number means the same deal for everyone. Up to {last:,}, it is Microsoft FreeCell's deal.",
            last=game.classic_deals - 1,
        )
    return tr("A number means the same deal for everyone, here and in the program PySolFC.")


class DealNumberDialog(Dialog):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._game = session.game
        self._prompt = tr("Its number") if session.layout else tr("This deal is {number}", number=session.number)
        self._typed = self._complaint = ""

    def build(self) -> None:
        has_pad = self.app.pad is not None or self.app.by_touch
        rows, pitch = (_NUMBER_PAD, 54) if has_pad else (_NUMBER_ROW, 44)
        room = self.lay_sheet(tr("Choose a deal"), 460 if has_pad else 560, 286 + len(rows) * pitch)
        self.add(Field(FRect(room.topleft, (room.w, 42)), self._typed, self._prompt, Icon.NUMBER))
        keys = self._add_keys(rows, FRect(room.x, room.y + 52, room.w, pitch))
        note = self._complaint or _whose_numbers(self._game)
        style = self.theme.small.inked(self.theme.accent) if self._complaint else self.theme.small
        self.write(note, style, (room.x, keys[-1].rect.bottom + 16), room.w)
        self.focus = deal = self.button(tr("Deal", context="start the chosen deal"), self._deal, Icon.NEW)
        deal.emphasis = Emphasis.STRONG
        self.line_up([self.button(tr("Cancel"), self.close), deal], (room.right, room.bottom - 38), 1)
        if self.app.pad:
            self.focus = keys[0]

    def _add_keys(self, rows: tuple[str, ...], line: FRect) -> list[Button]:
        keys, pitch = [], (line.w + _GAP) / len(rows[0])
        for down, row in enumerate(rows):
            for across, mark in enumerate(row):
                rect = FRect(line.x + across * pitch, line.y + down * line.h, pitch - _GAP, line.h - _GAP)
                if mark.isdigit():
                    keys.append(Button(rect, mark, partial(self._type, self._typed + mark), size=rect.h * 0.37))
                elif mark == "<":
                    keys.append(Button(rect, "", self.offers()[Action.DELETE].run, Icon.BACK, tip=Action.DELETE.label))
        return [self.add(key) for key in keys]

    def _type(self, text: str) -> None:
        self._typed, self._complaint = text[:_LONGEST], ""
        self.rebuild()

    def _deal(self) -> None:
        try:
            number = deal_number(self._typed, self._game.classic_deals)
        except BadInput as error:
            self._complaint = cause_in_full(error) if self._typed else tr("Type a number first.")
            self.rebuild()
        else:
            self.app.go.deal(self._game, number)

    def offers(self) -> Offers:
        return {Action.DELETE: Offer(partial(self._type, self._typed[:-1])), Action.PLAY_DEAL: Offer(self._deal)}

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            typed = folded(event.text).strip()  # an input method's digits are wide
            self._type((self._typed + typed).lstrip(_SHORTCUT))
        else:
            super().handle(event)
