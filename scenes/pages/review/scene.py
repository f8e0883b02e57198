"""The review screen: the table at any move of a game, a timeline, and what was found."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.messages import Message, tr
from game.play.recording import record_of
from game.play.review import Review
from game.play.session import Help, Session
from game.play.verdicts import Verdicts
from game.rules.parts.description import instruction
from game.solver import Verdict
from game.speech.piles import pile_in_full
from game.wording import full_date
from scenes.actions import Action, Offer, Offers, Prompts
from scenes.board.arrows import BAD, GOOD, draw_move
from scenes.board.board import Board
from scenes.board.geometry import Geometry, table_area
from scenes.board.pile_nodes import table_node
from scenes.page import Page
from scenes.pages.openers import settings_page
from scenes.pages.review.account import Account, Side, account_of
from scenes.pages.review.timeline import Timeline
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.nodes import Kind, Node
from scenes.ui.shapes import Size
from scenes.ui.theme import GOLD, IVORY, SLATE, TextStyle
from scenes.ui.widgets import Button, Drawing, Emphasis, Label

_HEAD, _PANEL, _MARGIN, _BUTTONS, _GAP = 46, 152, 20, 196, 14
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.PAGE_UP: -10, Action.PAGE_DOWN: 10}


class ReviewScene(Page):
    board: Board

    def __init__(self, app: App, session: Session, known: Verdicts | None = None) -> None:
        super().__init__(app)
        if known is None:
            known = Verdicts(session.game, session.steps[0])
            known.update(session.steps)
            if proof := app.deal_picker.proof(session.game, session.steps[0].position):
                known.record(0, Verdict.WON, proof)
        self.review = Review(session, known, app.scheduler)
        self.place = 0 if self.review.won else len(self.review.moves)  # a win ends with nothing to look at
        self._is_led = True  # to the telling position, until the player goes elsewhere
        self._shown: object = None

    def arrange(self, size: Size) -> None:
        app, settings, steps = self.app, self.app.settings, self.review.steps
        area = table_area(size, _HEAD, _PANEL * settings.text_size.scale)
        geometry = Geometry(self.review.game, steps[0].position, area, settings.left_handed, settings.large_index)
        images = app.card_images(self.review.game.pack.deck, geometry.card)
        self.board = Board(steps[self.place].position, geometry, images, app.cloth)
        self.board.tempo = app.tempo
        super().arrange(size)

    def leave(self) -> None:
        self.review.leave()

    def go_to(self, place: int) -> None:
        self._is_led = False
        self._show(place)

    def _show(self, place: int) -> None:
        if (place := min(max(place, 0), len(self.review.moves))) != self.place:
            self.place = place
            self.board.follow(self.review.steps[place].position)
            self.rebuild()

    @property
    def _telling_place(self) -> int | None:
        """The last position that is known to be winnable, in a game that was not won."""
        return None if self.review.won else self.review.bounds.last_winnable

    def build(self) -> None:
        self._build_head()
        height = _PANEL * self.ruler.text_scale
        panel = FRect(0, self.area.h - height, self.area.w, height)
        self.add_box(panel.inflate(2, 0).union(panel.move(0, 1)), SLATE)
        self.add_box(FRect(panel.topleft, (panel.w + 1, 1)), GOLD + "90")
        self._build_timeline(FRect(_MARGIN, panel.y + 10, panel.w - 2 * _MARGIN, 32))
        width = _BUTTONS * self.ruler.text_scale
        room = FRect(_MARGIN, panel.y + 54, panel.w - 2 * _MARGIN - width - _GAP, panel.h - 66)
        self._build_account(account_of(self.review), room)
        for row, button in enumerate(self._buttons()):
            self.add(button).rect = FRect(room.right + _GAP, room.y + row * (room.h + 8) / 2, width, room.h / 2 - 4)

    def describe(self) -> Node:
        page, review, more = super().describe(), self.review, [table_node(self.board, pile_in_full)]
        if self.place < len(review.moves):  # which is drawn as an arrow
            move = instruction(review.game, self.board.position, review.moves[self.place])
            more.insert(0, Node(Kind.TEXT, tr("Played next: “{move}”", move=move), is_news=True, key="next"))
        return replace(page, children=(*page.children, *more))

    def _build_head(self) -> None:
        self.add_box(FRect(0, 0, self.area.w + 1, _HEAD), "#00000060")
        self.add_box(FRect(0, _HEAD, self.area.w + 1, 1), GOLD + "40")
        back = self.button(tr("Back"), self.close, Icon.BACK, 36)
        back.tip, back.tip_names_it = tr("Back (Esc)"), True
        settings = self.button("", self._open_settings, Icon.SETTINGS, 36)
        settings.tip = Action.SETTINGS.tip
        for button in (back, settings):
            button.emphasis, button.by_arrows = Emphasis.BARE, False
        self.line_up([back], (6, 5))
        self.line_up([settings], (self.area.w - 6, 5), 1)
        session, game = self.review.session, tr(self.review.game.name)
        title = tr("Review of {game}, deal {number}", game=game, number=session.number)
        if session.layout:
            title = tr("Review of {game}", game=game)
        elif session.daily:
            title = tr("Review of {game}, a daily deal of {date}", game=game, date=full_date(session.daily))
        style = self.theme.heading.sized(20)
        self.write(title, style, (0, (_HEAD - self.ruler.line_height(style)) / 2), self.area.w, 0.5)

    def _open_settings(self) -> None:
        self.app.push(settings_page(self.app))

    def _build_timeline(self, line: FRect) -> None:
        last, width = len(self.review.moves), _BUTTONS * self.ruler.text_scale
        buttons = [
            self.button("", lambda: self.go_to(self.place - 1), Icon.BACK, line.h),
            self.button("", lambda: self.go_to(self.place + 1), Icon.FORWARD, line.h),
        ]
        buttons[0].tip, buttons[1].tip = tr("One move back (Left)"), tr("One move on (Right)")
        left = self.line_up(buttons, line.topleft, gap=self.roomy(line.h + 6) - line.h).right + _GAP
        track = FRect(left, line.y, line.right - width - _GAP - left, line.h)
        self.focus = self.add(Timeline(track, self.review.bounds, self.place, self.go_to))
        words = (
            tr("After move {move:,} of {moves:,}", move=self.place, moves=last)
            if self.place
            else tr("The deal", context="before the first move")
        )
        style = self.ruler.fitted(words, self.theme.label, width)
        self.write(words, style, (line.right - width, line.centery - self.ruler.line_height(style) / 2), width, 0.5)

    def _build_account(self, account: Account, room: FRect) -> None:
        width = (room.w - 2 * _GAP) * 0.36 if account.sides else room.w
        heading = self.ruler.fitted(account.heading, self.theme.heading, width)
        top = self.write(account.heading, heading, (room.x, room.y - 4), width)
        self._write_within(account.text, self.theme.body, FRect(room.x, top, width, room.bottom - top + 6))
        marks = [("", None), (GOOD, None)] if self.review.won else [(BAD, Icon.CLOSE), (GOOD, Icon.TICK)]
        box = FRect(room.x + width + _GAP, room.y, (room.w - width) * 0.4 - _GAP, room.h)
        for side, (colour, icon) in zip(account.sides, marks, strict=False):
            self._build_side(side, box, colour or self.theme.quiet, icon)
            box = FRect(box.right + _GAP, box.y, room.right - box.right - _GAP, box.h)

    def _build_side(self, side: Side, box: FRect, colour: str, icon: Icon | None) -> None:
        self.add_box(box, colour + "1c", 8, colour + "a0")
        inner, caption = box.inflate(-24, -14), self.theme.caption.inked(colour)
        indent, height = 20 if icon else 0, self.ruler.line_height(caption)
        if icon:
            mark = FRect(inner.topleft, (15, height))
            self.add(Drawing(mark, lambda frame, rect: frame.icon(icon, rect.center, rect.w, colour)))
        top = self.write(side.caption.upper(), caption, (inner.x + indent, inner.y), inner.w - indent) + 2
        self._write_within(side.text, self.theme.body.sized(14), FRect(inner.x, top, inner.w, box.bottom - top - 2))

    def _write_within(self, text: str, style: TextStyle, room: FRect) -> None:
        sizes = (style.sized(style.size - less) for less in range(6))
        labels = [Label.wrapped(self.ruler, text, size, room.topleft, room.w) for size in sizes]
        if text:
            self.add(next((label for label in labels if label.rect.h <= room.h), labels[-1]))

    def _buttons(self) -> list[Button]:
        review, bounds = self.review, self.review.bounds
        play_on = self.button(tr("Try from here"), self._try_from_here, Icon.PLAY)
        play_on.enabled = not review.game.is_won(review.steps[self.place].position)
        is_lost = bounds.first_lost is not None and self.place >= bounds.first_lost
        play_on.emphasis = Emphasis.STRONG if play_on.enabled and not (is_lost or review.won) else Emphasis.PLAIN
        play_on.tip = tr("Play on from this position. A win will count as helped.")
        if review.shortest and len(review.shortest) < len(review.moves):
            record = replace(record_of(review.session), moves=review.shortest)
            watch = partial(self.app.go.replay, record, review.session.scoring)
            return [play_on, self.button(tr("Watch the shortest"), watch, Icon.WATCH)]
        if bounds.unknown and not review.searching:
            return [play_on, self.button(tr("Think for longer"), review.think_longer, Icon.SEARCH)]
        if bounds.losing_place not in (None, self.place):
            back = partial(self.go_to, bounds.losing_place or 0)
            return [play_on, self.button(tr("To the losing move"), back, Icon.REWIND)]
        return [play_on]

    def _try_from_here(self) -> None:
        self._count_as_help()
        self.app.go.offer(self.review.session_at(self.place))

    def _count_as_help(self) -> None:
        session = self.review.session
        if Help.REVIEW not in session.help:
            session.help.add(Help.REVIEW)
            self.app.store.save(session)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.go_to(self.place + (-1 if event.y > 0 else 1 if event.y else 0))
        else:
            super().handle(event)

    def offers(self) -> Offers:
        places = {action: self.place + step for action, step in _STEPS.items()}
        places |= {Action.TO_START: 0, Action.TO_END: len(self.review.moves)}
        steps = {action: Offer(partial(self.go_to, place)) for action, place in places.items()}
        return {**steps, Action.SETTINGS: Offer(self._open_settings)}

    def prompts(self) -> Prompts:
        return {**super().prompts(), **dict.fromkeys((Action.PAGE_UP, Action.PAGE_DOWN), Message("Ten moves"))}

    def update(self, seconds: float) -> bool:
        review = self.review
        changes = [super().update(seconds), self.board.update(seconds)]
        review.think()
        if (shown := (review.bounds.unknown, review.searching)) == self._shown:
            return any(changes)
        self._shown = shown
        if review.judgement:  # the winning move is a hint for any later try
            self._count_as_help()
        if self._is_led and self._telling_place is not None and not review.bounds.next_probe():
            self._show(self._telling_place)
        self.rebuild()
        return True

    def draw_ground(self, frame: Frame) -> None:
        super().draw_ground(frame)
        review, board = self.review, self.board
        board.draw_lying(frame, hurried=self.app.painter.in_background)
        board.draw_flying(frame)
        if not board.at_rest or self.place == len(review.moves):
            return
        if self.place != review.bounds.losing_place:
            draw_move(frame, board, review.moves[self.place], IVORY)
            return
        draw_move(frame, board, review.moves[self.place], BAD, Icon.CLOSE)
        if review.judgement:
            draw_move(frame, board, review.judgement.instead.move, GOOD, Icon.TICK)
