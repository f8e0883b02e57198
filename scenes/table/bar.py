"""The slim bar along the top of the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.deals.winnable import Grade, winnable_deals
from game.messages import Message, tr
from game.play.analyst import Standing
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.step import Step
from game.position import Position
from game.rules.parts.dealing import DealToRows, DrawToWaste
from game.wording import clock_time, full_date, money, number, short_day
from scenes.actions import Action, Offers
from scenes.page import Page
from scenes.table.view import TableView
from scenes.ui.easing import clamp
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.theme import GOLD, LOST, ON_CLOTH, UNSURE, WON
from scenes.ui.widgets import Button, Drawing, Emphasis

BAR_HEIGHT = 46
_CONTROL_HEIGHT = 36
_TOP = (BAR_HEIGHT - _CONTROL_HEIGHT) / 2
_CAPTION, _NAME = ON_CLOTH.caption.sized(9.5), ON_CLOTH.heading.sized(18)
_LEAST_FOR_DEAL = 150
# Where words are long, the controls with the best known icons give up their labels first.
_TO_ICONS = ((Icon.UNDO, Icon.REDO), (Icon.MENU,), (Icon.RESTART, Icon.RULES), (Icon.NEW, Icon.HINT))
_Read = Callable[[], tuple[str, str]]  # a caption and a figure
_GRADES = {
    Grade.EASY: Message("easy", context="grade of a deal"),
    Grade.MEDIUM: Message("medium", context="grade of a deal"),
    Grade.HARD: Message("hard", context="grade of a deal"),
}
_NO_VERDICT = Message("No verdict has been reached. This button has the solver think for longer.")
_WON, _SOLVED = Message("Won", context="outcome of one deal"), Message("Solved", context="by the solver")
_STANDINGS = {
    Standing.WINNABLE: (Message("Winnable", context="verdict"), Icon.TICK, WON, Message("This game can still be won.")),
    Standing.LOST_SINCE: (
        Message("Lost: rewind"),
        Icon.REWIND,
        LOST,
        Message("This game cannot be won. This button goes back to where it could."),
    ),
    Standing.LOST: (
        Message("Lost", context="verdict"),
        Icon.BARRED,
        LOST,
        Message("This game cannot be won from here."),
    ),
    Standing.UNWINNABLE_DEAL: (
        Message("Cannot be won"),
        Icon.BARRED,
        LOST,
        Message("This deal cannot be won, however it is played."),
    ),
    Standing.THINKING: (Message("Thinking", context="verdict"), Icon.UNKNOWN, UNSURE, _NO_VERDICT),
    Standing.NOT_KNOWN: (Message("Not known"), Icon.UNKNOWN, UNSURE, _NO_VERDICT),
}


def control(page: Page, offers: Offers, action: Action, icon_alone: Icon | None = None) -> Button:
    label, icon = ("", icon_alone) if icon_alone else (action.label, action.icon)
    width = (
        Button.width_for(page.ruler, page.theme, label, icon, padding=9) if label else page.roomy(_CONTROL_HEIGHT + 4)
    )
    run, enabled = offers[action]
    button = Button(FRect(0, 0, width, _CONTROL_HEIGHT), label, run, icon, Emphasis.BARE, enabled, tip=action.tip)
    button.tip_names_it = action.value.meaning is None
    return button


def corner_controls(page: Page, offers: Offers) -> list[Button]:
    """For the right end. Settings is among them where there is no menu to have it."""
    screen = control(page, offers, Action.FULLSCREEN, Icon.WINDOWED if page.app.window.fullscreen else Icon.FULLSCREEN)
    return [screen] if Action.MENU in offers else [control(page, offers, Action.SETTINGS, Icon.SETTINGS), screen]


def more_control(page: Page, offers: Offers, action: Action) -> Button:
    """A narrow arrow, for the choices that go with the control before it."""
    button = control(page, offers, action, action.icon)
    button.rect.w, button.size = page.roomy(24), 11
    return button


def score_in_words(session: Session, step: Step, earlier_vegas: int | None = None) -> tuple[str, str]:
    """A caption and a figure. A game with no score shows its progress. Give `earlier_vegas` for a running total."""
    score = session.score_at(step)
    if score is None:
        return _progress(session, step.position)
    if session.scoring is not Scoring.VEGAS:
        return tr("Score"), number(score)
    return tr("Vegas"), money(score if earlier_vegas is None else earlier_vegas + (session.earned_at(step) or 0))


def _draw_figure(read: _Read, frame: Frame, rect: FRect) -> None:
    caption, figure = read()
    frame.text(caption.upper(), (rect.centerx, 14), _CAPTION, 0.5)
    frame.text(figure, (rect.centerx, 31), ON_CLOTH.label, 0.5)


def _progress(session: Session, position: Position) -> tuple[str, str]:
    done, total = session.game.progress(position)
    return str(session.game.aim.label), f"{done}/{total}"


def _deals_left(session: Session) -> tuple[str, str] | None:
    """None where there is nothing to run out of."""
    game, dealing = session.game, session.game.dealing
    if isinstance(dealing, DealToRows):
        return tr("Deals", context="still to come from the stock"), str(dealing.deals_left(session.position))
    if isinstance(dealing, DrawToWaste) and dealing.redeals:
        return tr("Redeals", context="still to come from the stock"), str(game.redeals_left(session.position))
    return None


def _figures(page: Page, view: TableView, earlier_vegas: int | None, with_score: bool) -> list[tuple[float, _Read]]:
    """Those that this game has and the player wants, from the right, each with its width."""
    settings, session = page.app.settings, view.session
    figures: list[tuple[float, _Read]] = []
    if with_score and session.score is not None:
        figures.append((58, lambda: score_in_words(session, view.step_shown, earlier_vegas)))
    figures.append((64, lambda: _progress(session, view.step_shown.position)))
    if deals := _deals_left(session):
        figures.append((58, lambda: deals))
    if settings.show_clock:
        figures.append((54, lambda: (tr("Time"), clock_time(session.seconds))))
    if settings.show_moves:
        figures.append((52, lambda: (tr("Moves"), number(view.step_shown.move_count))))
    return [(max(least, page.ruler.width(read()[0].upper(), _CAPTION) + 10), read) for least, read in figures]


def room_wanted(page: Page, view: TableView) -> float:
    """Between the controls, for the game's name and the figures."""
    name = page.ruler.width(tr(view.game.name), _NAME) * 0.85
    return max(name, _LEAST_FOR_DEAL) + sum(width for width, _ in _figures(page, view, None, True))


def add_figures(page: Page, view: TableView, right: float, earlier_vegas: int | None, with_score: bool = True) -> float:
    """Returns their left edge."""
    for width, read in _figures(page, view, earlier_vegas, with_score):
        right = page.add(Drawing(FRect(right - width, 0, width, BAR_HEIGHT), partial(_draw_figure, read))).rect.left
    return right


def add_deal(page: Page, offers: Offers, session: Session, left: float, right: float) -> None:
    game, title = session.game, tr(session.game.name)
    name = tr("{game} · {preset}", game=title, preset=tr(game.preset.name)) if game.preset else title
    deal = Message("Deal {number}", number=session.number)
    if session.layout:
        deal = Message("Your own layout")
    elif session.daily:
        deal = Message("Daily deal · {date}", date=short_day(session.daily))
    elif grade := next((proved.grade for proved in winnable_deals(game) if proved.number == session.number), None):
        deal = Message("{deal} · {grade}", deal=deal, grade=_GRADES[grade])
    which = str(deal)
    name_style, deal_style = _NAME, ON_CLOTH.small.sized(11.5)
    if page.ruler.width(name, name_style) > right - left - 24:
        name = title
    rect = FRect(
        0, 2, min(max(page.ruler.width(name, name_style), page.ruler.width(which, deal_style)) + 24, right - left), 42
    )
    rect.centerx = (left + right) / 2

    def draw(frame: Frame, place: FRect) -> None:
        frame.text_within(name, FRect(place.x, 2, place.w, 22), name_style, 0.5)
        frame.text_within(which, FRect(place.x, 28, place.w, 14), deal_style, 0.5)

    choose = offers[Action.CHOOSE_DEAL].run
    page.add(Button(rect, "", choose, emphasis=Emphasis.BARE, tip=Action.CHOOSE_DEAL.tip))
    page.add(Drawing(rect, draw))


def deal_in_full(session: Session) -> str:
    name = tr(session.game.name)
    if session.layout:
        return tr("{game}, from a layout of your own", game=name)
    if session.daily:
        return tr("{game}, a daily deal of {date}", game=name, date=full_date(session.daily))
    return tr("{game}, deal {number}", game=name, number=session.number)


def verdict_control(page: Page, offers: Offers, standing: Standing, session: Session) -> Button:
    label, icon, colour, meaning = _STANDINGS[standing]
    tip = tr("{meaning} The solver sees the hidden cards, so it may know more than you can.", meaning=meaning)
    if session.won:  # it stays, or the figures beside it would shift
        label, icon, colour, tip = _SOLVED if session.watched else _WON, Icon.TICK, WON, ""
    style = replace(page.theme.label, size=12, grows=False)
    widest = max(page.ruler.width(str(words), style) for words, *_ in _STANDINGS.values())
    rect = FRect(0, 0, clamp(widest + 36, 136, 170), _CONTROL_HEIGHT)
    run, enabled = offers[Action.REWIND]
    return Button(rect, str(label), run, icon, enabled=enabled, size=13, colour=colour, tip=tip)


def lay_bar(page: Page, left: list[Button], right: list[Button], wanted: float = 0) -> tuple[float, float]:
    """Place the controls at the two ends, and return the edges of the room between, of which so much is wanted."""
    for icons in _TO_ICONS:
        if page.area.w - sum(button.rect.w for button in (*left, *right)) - 26 < wanted:
            for button in (button for button in left if button.icon in icons):
                button.label, button.rect.w = "", _CONTROL_HEIGHT + 4
    page.add_box(FRect(0, 0, page.area.w + 1, BAR_HEIGHT), "#00000060")
    page.add_box(FRect(0, BAR_HEIGHT, page.area.w + 1, 1), GOLD + "40")
    return page.line_up(left, (6, _TOP), gap=0).right, page.line_up(right, (page.area.w - 6, _TOP), 1, gap=4).left - 6
