"""What comes up at the foot of the table: a banner with a few choices, or the guide's panel."""

import math
from functools import partial

from pygame import FRect

from game.messages import tr
from game.rules.parts.piles import Role
from scenes.actions import Action
from scenes.board.layout import Fan
from scenes.page import Page
from scenes.table.help.assistance import Assistance
from scenes.table.help.guide import Guide
from scenes.table.help.watch import Watch
from scenes.table.view import TableView
from scenes.ui.icons import Icon
from scenes.ui.theme import GOLD, ON_CLOTH, SLATE
from scenes.ui.widgets import Button, Emphasis

GUIDE_HEIGHT = 96


def lay_banner(page: Page, view: TableView, assistance: Assistance, celebrating: bool) -> FRect:
    """Add whatever is due, and return the room that it takes."""
    new = _strong(page.button_for(Action.NEW, str(Action.NEW.meaning)))
    if assistance.watch:
        return _lay_watch(view, page, assistance.watch)
    if view.session.won:
        return FRect() if celebrating else _lay_choices(view, page, tr("This game is won."), new)
    if assistance.guide:
        return _lay_guide(page, assistance.guide)
    if assistance.offers_guide:
        accept = _strong(page.button_for(Action.GUIDE, tr("Guide me")))
        accept.tip = tr("Changes to an easy deal, with each move pointed out and each rule explained")
        decline = page.button(tr("No thanks"), assistance.leave_guide)
        return _lay_choices(view, page, tr("New to {game}?", game=tr(view.game.name)), decline, accept)
    if view.controller.analyst.stuck:
        back = page.button_for(Action.UNDO), page.button_for(Action.RESTART)
        cause = view.controller.analyst.outlook.cause or tr("No move leads anywhere new.")
        return _lay_choices(view, page, str(cause), *back, new)
    return FRect()


def _strong(button: Button) -> Button:
    button.emphasis = Emphasis.STRONG
    return button


def _lay_watch(view: TableView, page: Page, watch: Watch) -> FRect:
    if watch.recorded:
        text = tr("Watching a past game")
    elif not watch.ready:
        text = tr("Solving…")
    elif watch.risks_a_loss:
        text = tr("If the solver finishes, this deal counts as lost.")
    else:
        text = tr("Watching the solver")
    leave = Action.CLOSE_REPLAY if watch.recorded else Action.TAKE_OVER
    actions = Action.PLAY_ON if watch.paused else Action.PAUSE, Action.STEP, leave
    return _lay_choices(view, page, text, *map(page.button_for, actions))


def _lay_choices(view: TableView, page: Page, text: str, *buttons: Button) -> FRect:
    text_width = page.ruler.width(text, ON_CLOTH.body)
    rect = FRect(0, 0, text_width + sum(button.rect.w + 8 for button in buttons) + 46, 58)
    places = (rect.move_to(centerx=page.area.centerx), rect.move_to(right=page.area.w - 14), rect.move_to(left=14))
    rect = min((place.move_to(bottom=page.area.bottom - 14) for place in places), key=partial(_hides, view, page))
    page.add_box(rect, SLATE, 14, GOLD + "90")
    page.write(text, ON_CLOTH.body, (rect.x + 22, rect.centery - 11), text_width + 10)
    page.line_up(list(buttons), (rect.right - 10, rect.y + 10), 1, gap=8)
    return rect


def _hides(view: TableView, page: Page, banner: FRect) -> float:
    """How much it would cover of the cards that are in play. Rows seldom reach the foot."""
    covered, piles = FRect(*(value * page.ruler.scale for value in banner)), view.game.piles
    return sum(
        math.prod(covered.clip(room.rect).size)
        for name, room in view.board.geometry.rooms.items()
        if room.fan not in (Fan.DOWN, Fan.FOLD) and not (name in piles and piles[name].role is Role.FOUNDATION)
    )


def _lay_guide(page: Page, guide: Guide) -> FRect:
    rect = FRect(0, page.area.bottom - GUIDE_HEIGHT, page.area.w + 1, GUIDE_HEIGHT + 1)
    page.add_box(rect, SLATE)
    page.add_box(FRect(rect.topleft, (rect.w, 1)), GOLD + "90")
    button = page.button_for(Action.LEAVE_GUIDE)
    button.tip = Action.LEAVE_GUIDE.tip
    button.emphasis = Emphasis.PLAIN if guide.has_more_to_teach else Emphasis.STRONG
    buttons = [button]
    if guide.introducing:
        deck = page.button_for(Action.DECK, tr("The deck"))
        button.label, button.rect.w = "", button.rect.h
        buttons = [deck, _strong(page.button(tr("Begin"), guide.begin, Icon.PLAY)), button]
    width = page.line_up(buttons, (rect.right - 24, rect.centery - 19), 1).left - 48
    top = page.write(guide.instruction, ON_CLOTH.heading, (24, rect.y + 6), width)
    fits = len(page.ruler.wrap(guide.explanation, ON_CLOTH.body, width)) <= 2
    page.write(guide.explanation, ON_CLOTH.body if fits else ON_CLOTH.body.sized(12.5), (24, top), width)
    return rect
