"""The slim bar along the top of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.deals.winnable import winnable_deals
from game.play.coach import Verdict
from game.play.scoring import Scoring
from game.play.session import Session
from game.wording import clock_time, money
from scenes.page import Page
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.theme import GOLD, LOST, ON_CLOTH, UNSURE, WON
from scenes.ui.widgets import Button, Drawing, Emphasis

BAR_HEIGHT = 46
_CONTROL_HEIGHT = 36
_TOP = (BAR_HEIGHT - _CONTROL_HEIGHT) / 2
_SEES_ALL = "The solver sees the hidden cards, so it may know more than you can."


def control(page: Page, label: str, icon: Icon, action: Callable[[], object], tip: str, enabled: bool = True) -> Button:
    width = Button.width_for(page.ruler, page.theme, label, icon, padding=9) if label else _CONTROL_HEIGHT + 4
    return Button(FRect(0, 0, width, _CONTROL_HEIGHT), label, action, icon, Emphasis.BARE, enabled, tip=tip)


def score_in_words(session: Session, earlier_vegas: int = 0) -> tuple[str, str]:
    """A caption and a figure. A game with no score counts its cards home."""
    score = session.score
    if score is None:
        return "Home", f"{session.game.cards_home(session.position)}/{session.game.pack.size}"
    return ("Vegas", money(score + earlier_vegas)) if session.scoring is Scoring.VEGAS else ("Score", f"{score:,}")


def _draw_figure(read: Callable[[], tuple[str, str]], frame: Frame, rect: FRect) -> None:
    caption, figure = read()
    frame.text(caption.upper(), (rect.centerx, 14), ON_CLOTH.caption.sized(9.5), 0.5)
    frame.text(figure, (rect.centerx, 31), ON_CLOTH.label, 0.5)


def add_figures(page: Page, session: Session, right: float, earlier_vegas: int) -> float:
    """Add moves, time, redeals and score, which keep themselves up to date; and return their left edge."""

    def redeals() -> tuple[str, str]:
        left = session.game.redeals_left(session.position)
        return "Redeals", "any" if left is None else str(left)

    figures: list[tuple[float, Callable[[], tuple[str, str]]]] = [
        (68, partial(score_in_words, session, earlier_vegas)),
        *([(58.0, redeals)] if session.game.dealing else []),
        (58, lambda: ("Time", clock_time(session.seconds))),
        (54, lambda: ("Moves", f"{session.cursor:,}")),
    ]
    for width, read in figures:
        right = page.add(Drawing(FRect(right - width, 0, width, BAR_HEIGHT), partial(_draw_figure, read))).rect.left
    return right


def add_deal(page: Page, session: Session, left: float, right: float, choose: Callable[[], None]) -> None:
    game = session.game
    name = game.name + (f" · {game.preset.name}" if game.preset else "")
    deal = f"{'Daily deal' if session.daily else 'Deal'} {session.number}"
    deal += "".join(f" · {proved.grade}" for proved in winnable_deals(game) if proved.number == session.number)
    name_style, deal_style = ON_CLOTH.heading.sized(18), ON_CLOTH.small.sized(11.5)
    if page.ruler.width(name, name_style) > right - left - 24:
        name = game.name
    rect = FRect(
        0, 2, min(max(page.ruler.width(name, name_style), page.ruler.width(deal, deal_style)) + 24, right - left), 42
    )
    rect.centerx = (left + right) / 2

    def draw(frame: Frame, place: FRect) -> None:
        frame.text(frame.ruler.shorten(name, name_style, place.w), (place.centerx, 13), name_style, 0.5)
        frame.text(frame.ruler.shorten(deal, deal_style, place.w), (place.centerx, 35), deal_style, 0.5)

    page.add(Button(rect, "", choose, emphasis=Emphasis.BARE, tip="Choose a deal by its number (G)"))
    page.add(Drawing(rect, draw))


def verdict_control(verdict: Verdict, thinking: bool, act: Callable[[], None]) -> Button:
    label, icon, colour, meaning = {
        Verdict.WON: ("Winnable", Icon.TICK, WON, "This game can still be won."),
        Verdict.LOST: (
            "Lost: rewind",
            Icon.REWIND,
            LOST,
            "This game cannot be won. Click to go back to where it could.",
        ),
        Verdict.UNKNOWN: (
            "Thinking" if thinking else "Not known",
            Icon.UNKNOWN,
            UNSURE,
            "No verdict has been reached.",
        ),
    }[verdict]
    rect = FRect(0, 0, 124, _CONTROL_HEIGHT)
    return Button(rect, label, act, icon, size=13, colour=colour, tip=f"{meaning} {_SEES_ALL}")


def lay_bar(page: Page, left: list[Button], right: list[Button]) -> tuple[float, float]:
    """Place the controls at the two ends, and return the edges of the room between."""
    page.add_box(FRect(0, 0, page.area.w + 1, BAR_HEIGHT), "#00000060")
    page.add_box(FRect(0, BAR_HEIGHT, page.area.w + 1, 1), GOLD + "40")
    return page.line_up(left, (6, _TOP), gap=0).right, page.line_up(right, (page.area.w - 6, _TOP), 1, gap=4).left - 6
