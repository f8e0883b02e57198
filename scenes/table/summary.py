"""The summary at the end of a game, won or lost."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.deals.daily import DailyKind
from game.formats.deal_tags import deal_tag
from game.formats.records import write_record
from game.messages import Message, tr
from game.play.controller import Controller
from game.play.recording import record_of
from game.play.scoring import Scoring
from game.play.session import Session
from game.progress.feats import feat_played_for, has_done_feat
from game.shuffle import LAST_DEAL
from game.storage.statistics import statistics_key
from game.wording import clock_time, money, number
from scenes import clipboard
from scenes.actions import Action, Offer, Offers
from scenes.dialog import Dialog
from scenes.pages import openers
from scenes.scene import App
from scenes.table.bar import deal_in_full, score_in_words
from scenes.table.notable import Line, Shortfall, how_it_counts, notable_in
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.widgets import Button, Drawing, Emphasis, Label

Figure = tuple[str, str, str]  # its name, itself, and a note

_WIDTH = 720
_LOOK_SECONDS = 1.5


class DeadEnd:
    """Says when a loss is to be summed up: once at a table, and after a moment to look at the cards."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._stuck_for = 0.0
        self._was_due = False

    def is_due(self, seconds: float) -> bool:
        controller = self._controller
        if self._was_due or not (controller.has_played and controller.analyst.stuck) or controller.session.won:
            self._stuck_for = 0.0
            return False
        controller.ask_for_search()  # so that Rewind will be ready
        self._stuck_for += seconds
        self._was_due = self._stuck_for > _LOOK_SECONDS
        return self._was_due


class SummarySheet(Dialog):
    """Three figures, what was notable, a remark, and the ways on."""

    closes_on_outside_click = False  # the last clicks of a game would dismiss it unseen

    @abstractmethod
    def buttons(self) -> tuple[list[Button], list[Button]]:
        """Those that look back, and those that lead on, of which the last is the main one."""

    def lay_summary(
        self, title: str, subject: str, figures: Sequence[Figure], notable: Sequence[Line], remark: str
    ) -> None:
        theme, width = self.theme, _WIDTH * self.ruler.text_scale - 72
        lines = [Label.wrapped(self.ruler, str(line), theme.label.sized(15), (0, 0), width - 34) for line in notable]
        last = Label.wrapped(self.ruler, remark, theme.body.inked(theme.quiet), (0, 0), width)
        room = self.lay_sheet(title, _WIDTH, 326 + sum(line.rect.h + 8 for line in lines) + last.rect.h)
        self.write(subject, theme.body, (room.x, room.y - 12), room.w)
        drop = 0 if any(note for _, _, note in figures) else 10
        for place, (name, figure, note) in enumerate(figures):
            tile = FRect(room.x + place * (room.w + 12) / 3, room.y + 24, (room.w - 24) / 3, 108)
            self.add_box(tile, theme.control, 10, theme.line)
            self.write(name.upper(), theme.caption, (tile.x, tile.y + 12 + drop), tile.w, 0.5)
            self.write(figure, theme.label.sized(28), (tile.x, tile.y + 32 + drop), tile.w, 0.5)
            self.write(note, theme.small, (tile.x, tile.y + 78), tile.w, 0.5)
        top = room.y + 148
        for line, said in zip(lines, notable, strict=True):
            star = FRect(room.x, top, 22, line.rect.h / len(line.lines))
            self.add(Drawing(star, partial(self._draw_star, not isinstance(said, Shortfall))))
            self.add(line).rect.topleft = room.x + 30, top
            top = line.rect.bottom + 8
        self.add(last).rect.topleft = room.x, top
        back, onward = self.buttons()
        for button in back:
            button.emphasis = Emphasis.BARE
        self.focus, onward[-1].emphasis = onward[-1], Emphasis.STRONG
        for button in reversed(back):  # where words are long, these make do with their icons
            if sum(each.rect.w + 8 for each in (*back, *onward)) > room.w + 26:
                button.label, button.tip, button.rect.w = "", button.label, button.rect.h
        if back:
            self.line_up(back, (room.x - 10, room.bottom - 42), gap=0)
        self.line_up(
            onward, (room.right, room.bottom - 42), 1, gap=8, most=room.w + 6 - sum(each.rect.w for each in back)
        )

    def _draw_star(self, is_earned: bool, frame: Frame, rect: FRect) -> None:
        icon, colour = (Icon.FULL_STAR, "#cf9f3a") if is_earned else (Icon.STAR, self.theme.quiet)
        frame.icon(icon, rect.center, 16, colour)

    def way(self, label: str, action: Callable[[], object], icon: Icon | None = None) -> Button:
        return self.button(label, self.then(action), icon, 42)

    def ways_from_day(self, day: date, show_calendar: Callable[[], object]) -> list[Button]:
        """To the calendar, and to the next of the day's games that is not won."""
        from scenes.pages.daily import games_on

        results = self.app.store.daily_results()
        waiting = [kind for kind in DailyKind if (day, kind) not in results]
        ways = [self.way(tr("Calendar"), show_calendar, Icon.CALENDAR)]
        for kind in waiting[:1]:
            label = tr("The puzzle") if kind is DailyKind.PUZZLE else tr(games_on(day)[kind].name)
            ways.append(self.way(label, partial(self.app.go.daily, day, kind), Icon.PLAY))
        return ways


class Summary(SummarySheet):
    """Of a win, or else of a dead end. `offers` are the table's."""

    def __init__(self, app: App, session: Session, offers: Offers) -> None:
        super().__init__(app)
        self._session, self._table_offers = session, offers
        app.store.recall(session)  # another window may have helped
        self._best = app.store.statistics(statistics_key(session.game))
        self._notable = notable_in(app, session)
        self._remark = how_it_counts(app, session) if session.won else self._loss_in_words()

    def offers(self) -> Offers:
        passed_on = (Action.UNDO, Action.NEW, Action.RESTART, Action.REVIEW, Action.REWIND)
        table = self._table_offers
        offers = {action: Offer(self.then(table[action].run), table[action].enabled) for action in passed_on}
        return offers | {Action.COPY_DEAL: Offer(self._share)}

    def build(self) -> None:
        session = self._session
        title = (
            tr("A dead end")
            if not session.won
            else tr("Solved", context="by the solver")
            if session.watched
            else tr("You won")
        )
        self.lay_summary(title, deal_in_full(session), self._figures(), self._notable, str(self._remark))

    def _figures(self) -> list[Figure]:
        session, best, notes = self._session, self._best, ["", "", ""]
        if session.won and best.best_time is not None:
            notes[:2] = (
                tr("best {time}", time=clock_time(best.best_time)),
                tr("fewest {moves:,}", moves=best.fewest_moves),
            )
        if session.scoring is Scoring.VEGAS and self.app.settings.vegas_total:
            notes[2] = tr("{money} in all", money=money(self.app.store.vegas_total()))
        elif session.scoring is not Scoring.VEGAS and session.score is not None and best.best_score is not None:
            notes[2] = tr("best {score}", score=number(best.best_score))
        if session.score is not None and (scheme := session.game.scheme) and scheme.low_is_good:
            notes[2] = tr("{best}; lower is better", best=notes[2]) if notes[2] else tr("lower is better")
        return [
            (tr("Time"), clock_time(session.seconds), notes[0]),
            (tr("Moves"), number(session.step.move_count), notes[1]),
            (*score_in_words(session, session.step), notes[2]),
        ]

    def _loss_in_words(self) -> Message:
        done, total = self._session.game.progress(self._session.position)
        return Message(
            "No move leads anywhere new. You got through {done} of the {total} cards.", done=done, total=total
        )

    def buttons(self) -> tuple[list[Button], list[Button]]:
        session, offers = self._session, self._table_offers
        back = [self.way(tr("Review"), offers[Action.REVIEW].run, Action.REVIEW.icon)]
        if session.won:
            back.append(self.button(tr("Share"), self._share, Icon.COPY, 42))
        else:
            back.append(self.way(tr("Rewind"), offers[Action.REWIND].run, Icon.REWIND))
        return back, self._ways_on()

    def _ways_on(self) -> list[Button]:
        app, session, offers = self.app, self._session, self._table_offers
        if (feat := feat_played_for(session)) and not has_done_feat(session):
            again = partial(app.go.feat, feat.game, afresh=True)
            return [self._way_back(), self.way(tr("Try afresh"), again, Icon.RESTART)]
        if feat:
            return [self._way_back()]
        if day := session.daily:
            ways = self.ways_from_day(day, lambda: app.push(openers.daily_page(app, day)))
            return (
                ways if session.won else [ways[0], self.way(tr("Try again"), offers[Action.RESTART].run, Icon.RESTART)]
            )
        ways = [self._way_back(), self.way(tr("Another deal"), offers[Action.NEW].run, Icon.NEW)]
        if session.game.id == "freecell" and not session.layout and session.number < LAST_DEAL:
            following = self.way(tr("Deal {number}", number=session.number + 1), self._deal_next_number)
            following.tip, following.rect.w = tr("Play the next deal by number"), min(following.rect.w, 150)
            ways.insert(1, following)
        return ways

    def _way_back(self) -> Button:
        if self.app.came_by_map:
            return self.way(Action.JOURNEY.label, partial(self.app.go.journey, self._session.game), Icon.MAP)
        return self.way(tr("All games"), self.app.go.gallery, Icon.GAMES)

    def _deal_next_number(self) -> None:
        self.app.go.take_up(Session(self._session.game, self._session.number + 1, self.app.settings.scoring))

    def _share(self) -> None:
        is_copied = clipboard.put(str(shared_line(self._session)))
        copied = Message("Copied. Whoever pastes that line into the game gets this deal.")
        self._remark = copied if is_copied else Message("The clipboard cannot be reached.")
        self.rebuild()


def shared_line(session: Session) -> Message:
    deal = deal_tag(session.game, session.number)
    if session.layout:
        deal = write_record(record_of(session, with_moves=False))
    name, time, moves = tr(session.game.name), clock_time(session.seconds), session.step.move_count
    # Translators: in these three, keep {deal} last and after a space, so that the line can be pasted into the game.
    if not session.won or session.watched:
        return Message(
            "Can you win this deal of {game}? Paste this into Tarock Solitaire: {deal}", game=name, deal=deal
        )
    if session.help:
        return Message(
            "I won {game} in {time} and {moves:,} moves, with help. Your turn, in Tarock Solitaire: {deal}",
            game=name,
            time=time,
            moves=moves,
            deal=deal,
        )
    return Message(
        "I won {game} in {time} and {moves:,} moves. Your turn, in Tarock Solitaire: {deal}",
        game=name,
        time=time,
        moves=moves,
        deal=deal,
    )
