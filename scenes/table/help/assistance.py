"""The solver's help at the table: hints, rewinding, watching and the guide. Only one of the last two runs at a time."""

from game.play.coach import Verdict
from scenes.table.help.guide import Guide
from scenes.table.help.hints import Hints
from scenes.table.help.watch import Watch
from scenes.table.play import Play


class Assistance:
    def __init__(self, play: Play) -> None:
        self._play, self._app = play, play.app
        self.hints = Hints(play)
        self.watch: Watch | None = None
        self.guide: Guide | None = None
        self.offers_guide = False
        self.follows_unfinished_deal = False

    @property
    def replaying(self) -> bool:
        return self.watch is not None and self.watch.recorded

    @property
    def can_go_back(self) -> bool:
        """To the deal that this one replaced, which is kept until this one is begun."""
        return self.follows_unfinished_deal and not self._play.session.started

    @property
    def state(self) -> object:
        """Changes whenever the bar or the foot of the table would."""
        coach, watch, guide = self._app.coach, self.watch, self.guide
        return (
            (coach.verdict, coach.busy, coach.stuck, self.offers_guide),
            watch and (watch.ready, watch.paused),
            guide and guide.instruction,
        )

    def start_watching(self) -> None:
        if not self._play.session.won:
            self.leave_guide()
            self.watch = self.watch or Watch(self._play, recorded=False)

    def take_over(self) -> None:
        self.watch = None

    def start_guide(self) -> None:
        self.guide, self._play.holds_cards_back = Guide(self._play, self.hints), True
        self._keep_guided(True)

    def leave_guide(self) -> None:
        self.guide, self.offers_guide, self._play.holds_cards_back = None, False, False
        self.hints.clear()
        self._keep_guided(False)

    def _keep_guided(self, guided: bool) -> None:
        deals, session = self._app.settings.guided, self._play.session
        if guided:
            deals[session.game.id] = session.number
        else:
            deals.pop(session.game.id, None)
        self._app.store.save_settings()

    def undo(self) -> None:
        if self.can_go_back:
            self._app.go.play(self._play.game)
            return
        if self.watch:
            self.watch.paused = True
        self._play.undo()

    def rewind(self) -> None:
        coach, say = self._app.coach, self._app.notices.say
        coach.seek()
        if coach.verdict is not Verdict.LOST:
            known = coach.verdict is Verdict.WON
            say("This game can still be won." if known else "It is not known yet if this game is lost.")
        elif (cursor := coach.last_winnable()) is None:
            say("No earlier position of this deal is known to be winnable.")
        else:
            self._play.note_help()
            self._play.go_to(cursor)
            say("Back at the last position that is known to be winnable.")

    def note_change(self) -> None:
        self.hints.clear()
        self.offers_guide = False
        if self._play.session.won and not self.replaying:
            self.watch = None
        elif self.guide:
            self.guide.note_change()
            self._play.holds_cards_back = self.guide.has_more_to_teach

    def update(self, seconds: float) -> bool:
        if self.watch and (reason := self.watch.hopeless):
            self.watch = None
            self._app.notices.say(reason)
        if self.guide:
            self.guide.update()
        return self.hints.update(seconds) | (self.watch is not None and self.watch.update(seconds))
