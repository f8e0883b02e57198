"""Which banner is due at the foot of the table: an offer, a dead end, or a waiting suit."""

from game.messages import Message, in_words, tr
from game.play.settings import Speed
from scenes.actions import Action
from scenes.page import Page
from scenes.table.feat import feat_banner
from scenes.table.foot import Banner
from scenes.table.help.assistance import Assistance
from scenes.table.help.watch import Watch
from scenes.table.input.waiting_suits import WaitingSuits
from scenes.table.view import TableView
from scenes.ui.widgets import Button, Emphasis

_SPEEDS = {
    Speed.SLOW: Message("Speed: slow"),
    Speed.NORMAL: Message("Speed: normal"),
    Speed.FAST: Message("Speed: fast"),
}


def due_banner(
    page: Page, view: TableView, assistance: Assistance, suits: WaitingSuits, celebrating: bool
) -> Banner | None:
    if assistance.watch:
        return _watching(page, assistance.watch)
    if view.session.won:
        buttons = [page.button_for(Action.REVIEW), _new_deal(page)]
        return None if celebrating else Banner(tr("This game is won."), buttons, halts_play=True)
    if risk := suits.question:
        anyway = page.button(tr("Send it up"), suits.send_anyway)
        text = tr("{risk} Moving it again sends it up all the same.", risk=risk)
        return Banner(text, [anyway, _strong(page.button(tr("Keep it"), suits.keep))], halts_play=True)
    if assistance.offers_lesson:
        accept = _strong(page.button_for(Action.LESSON, tr("Teach me")))
        accept.tip = tr("A lesson of about three minutes. This deal waits for you.")
        decline = page.button(tr("No thanks"), assistance.withdraw_lesson)
        return Banner(tr("New to {game}?", game=tr(view.game.name)), [decline, accept])
    if view.controller.analyst.stuck:
        cause = view.controller.analyst.outlook.cause or tr("No move leads anywhere new.")
        buttons = [*map(page.button_for, (Action.UNDO, Action.REVIEW, Action.RESTART)), _new_deal(page)]
        return Banner(str(cause), buttons, halts_play=True)
    return next((Banner(str(reason)) for reason in suits.risks.values()), None) or feat_banner(page, view.session)


def _new_deal(page: Page) -> Button:
    return _strong(page.button_for(Action.NEW, str(Action.NEW.meaning)))


def _strong(button: Button) -> Button:
    button.emphasis = Emphasis.STRONG
    return button


def _watching(page: Page, watch: Watch) -> Banner:
    warning = Message("If the solver finishes, this deal counts as lost.")
    if watch.recorded:
        text = tr("Watching a past game")
    else:
        text = in_words([warning if watch.warns else None, watch.reason or Message("Solving…")])
    speed = page.button_for(Action.WATCH_SPEED, str(_SPEEDS[page.app.settings.watch_speed]))
    speed.tip = Action.WATCH_SPEED.tip
    speed.rect.w = max(page.button(str(label), watch.change_speed).rect.w for label in _SPEEDS.values())
    leave = Action.CLOSE_REPLAY if watch.recorded else Action.TAKE_OVER
    actions = Action.PLAY_ON if watch.paused else Action.PAUSE, Action.STEP, leave
    return Banner(text, [speed, *map(page.button_for, actions)], halts_play=True)
