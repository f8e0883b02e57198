"""What comes up at the foot of the table: a banner with a few choices, or the guide's panel."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.parts.piles import Role
from scenes.board.layout import Fan
from scenes.page import Page
from scenes.pages.decks import DecksDialog
from scenes.table.help.assistance import Assistance
from scenes.table.help.guide import Guide
from scenes.table.help.watch import Watch
from scenes.table.play import Play
from scenes.ui.icons import Icon
from scenes.ui.theme import GOLD, ON_CLOTH, SLATE
from scenes.ui.widgets import Button, Emphasis

GUIDE_HEIGHT = 96


def lay_foot(page: Page, play: Play, assistance: Assistance, celebrating: bool) -> FRect:
    """Add whatever is due, and return the room that it takes."""
    app, game = page.app, play.game
    new = _strong(page.button("New deal", lambda: app.go.deal(game), Icon.NEW))
    if assistance.watch:
        return _lay_watch(play, page, assistance.watch, assistance.take_over)
    if play.session.won:
        return FRect() if celebrating else _lay_banner(play, page, "Every card is home.", new)
    if assistance.guide:
        return _lay_guide(play, page, assistance.guide, assistance.leave_guide)
    if assistance.offers_guide:
        accept = _strong(page.button("Guide me", lambda: app.go.guide(game), Icon.HINT))
        accept.tip = "Changes to an easy deal, with each move pointed out and each rule explained (T)"
        return _lay_banner(play, page, f"New to {game.name}?", page.button("No thanks", assistance.leave_guide), accept)
    if app.coach.stuck:
        back = page.button("Undo", assistance.undo, Icon.UNDO), page.button("Restart", play.restart, Icon.RESTART)
        return _lay_banner(play, page, "No move leads anywhere new.", *back, new)
    return FRect()


def _strong(button: Button) -> Button:
    button.emphasis = Emphasis.STRONG
    return button


def _lay_watch(play: Play, page: Page, watch: Watch, take_over: Callable[[], None]) -> FRect:
    solving = "If the solver finishes, this deal counts as lost." if watch.ready else "Solving…"
    text = "Watching a past game" if watch.recorded else solving
    label, icon = ("Play", Icon.PLAY) if watch.paused else ("Pause", Icon.PAUSE)
    leave = page.button("Close", page.close) if watch.recorded else page.button("Take over", take_over)
    return _lay_banner(
        play, page, text, page.button(label, watch.toggle, icon), page.button("Step", watch.step_once, Icon.STEP), leave
    )


def _lay_banner(play: Play, page: Page, text: str, *buttons: Button) -> FRect:
    text_width = page.ruler.width(text, ON_CLOTH.body)
    rect = FRect(0, 0, text_width + sum(button.rect.w + 8 for button in buttons) + 46, 58)
    places = (rect.move_to(centerx=page.area.centerx), rect.move_to(right=page.area.w - 14), rect.move_to(left=14))
    rect = min((place.move_to(bottom=page.area.bottom - 14) for place in places), key=partial(_hides, play, page))
    page.add_box(rect, SLATE, 14, GOLD + "90")
    page.write(text, ON_CLOTH.body, (rect.x + 22, rect.centery - 11), text_width + 10)
    page.line_up(list(buttons), (rect.right - 10, rect.y + 10), 1, gap=8)
    return rect


def _hides(play: Play, page: Page, banner: FRect) -> float:
    """How much it would cover of the cards that are in play. Rows seldom reach the foot."""
    covered, piles = FRect(*(value * page.ruler.scale for value in banner)), play.game.piles
    return sum(
        math.prod(covered.clip(room.rect).size)
        for name, room in play.board.geometry.rooms.items()
        if room.fan not in (Fan.DOWN, Fan.FOLD) and not (name in piles and piles[name].role is Role.FOUNDATION)
    )


def _lay_guide(play: Play, page: Page, guide: Guide, leave: Callable[[], None]) -> FRect:
    rect = FRect(0, page.area.bottom - GUIDE_HEIGHT, page.area.w + 1, GUIDE_HEIGHT + 1)
    page.add_box(rect, SLATE)
    page.add_box(FRect(rect.topleft, (rect.w, 1)), GOLD + "90")
    button = page.button("Leave the guide", leave, Icon.CLOSE)
    button.tip = "Play on by yourself (T)"
    button.emphasis = Emphasis.PLAIN if guide.has_more_to_teach else Emphasis.STRONG
    buttons = [button]
    if guide.introducing:
        deck = page.button("The deck", lambda: page.app.push(DecksDialog(page.app, play.game.pack.deck)), Icon.CARDS)
        button.label, button.rect.w = "", button.rect.h
        buttons = [deck, _strong(page.button("Begin", guide.begin, Icon.PLAY)), button]
    width = page.line_up(buttons, (rect.right - 24, rect.centery - 19), 1).left - 48
    top = page.write(guide.instruction, ON_CLOTH.heading, (24, rect.y + 6), width)
    fits = len(page.ruler.wrap(guide.explanation, ON_CLOTH.body, width)) <= 2
    page.write(guide.explanation, ON_CLOTH.body if fits else ON_CLOTH.body.sized(12.5), (24, top), width)
    return rect
