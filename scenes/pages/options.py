"""A game's options: its presets, the house rules beneath them, and its scoring."""

from functools import partial

from pygame import FRect

from game.messages import Message, tr
from game.play.scoring import VEGAS_NEEDS, Scoring, offered_scoring, scorings_for
from game.play.session import Session
from game.rules import Game
from game.rules.parts.options import Preset, Value, value_title
from scenes.pages.form import LINE_HEIGHT, FormDialog
from scenes.scene import App
from scenes.ui.icons import Icon
from scenes.ui.widgets import Emphasis

_SCORINGS = {
    Scoring.NONE: Message("None", context="scoring"),
    Scoring.STANDARD: Message("Standard", context="scoring"),
    Scoring.TIMED: Message("Timed", context="scoring"),
    Scoring.VEGAS: Message("Vegas"),
}


class OptionsDialog(FormDialog):
    """Choices are kept for the next deal. Scoring alone can change in the deal on the table."""

    def __init__(self, app: App, game: Game, session: Session | None = None) -> None:
        super().__init__(app)
        self._game, self._session = app.as_chosen(game), session

    def build(self) -> None:
        game, settings = self._game, self.app.settings
        # Where the presets are just the values of the one option, there are no house rules beneath them.
        house_rules = game.offers if len(game.offers) > 1 or not game.presets else ()
        vegas = game.scored and offered_scoring(game, settings.scoring) is Scoring.VEGAS
        lines = len(house_rules) + game.scored + vegas
        height = 190 + lines * LINE_HEIGHT + 58 * bool(game.presets) + 38 * (bool(house_rules) + game.scored)
        room = self.lay_sheet(tr("{game} options", game=tr(game.name)), 940, height)
        self.start_column(room.x, room.y, room.w)
        if game.presets:
            self.line.h = 44
            self.add_choice(
                self.line.copy(), [(tr(each.name), each) for each in game.presets], game.preset, self._use_preset
            )
            self.start_column(room.x, room.y + 56, room.w)
        if house_rules:
            self.heading(tr("House rules"))
        for option in house_rules:
            choices = [(str(value_title(value)), value) for value in option.values]
            self.choice(
                tr(option.title), choices, getattr(game, option.key), partial(self._set, option.key), tr(option.meaning)
            )
        if game.scored:
            self.heading(tr("Scoring"))
            scorings = [(str(_SCORINGS[scoring]), scoring) for scoring in scorings_for(game)]
            lack = "" if Scoring.VEGAS in scorings_for(game) else str(VEGAS_NEEDS)
            self.choice(tr("Score"), scorings, offered_scoring(game, settings.scoring), self._score, lack)
        if vegas:
            self.choice(
                tr("Running total"),
                [(str(value_title(running)), running) for running in (False, True)],
                settings.vegas_total,
                self._total,
                tr("Carry Vegas winnings from deal to deal. Each deal is paid for as it is dealt."),
            )
        self.focus = deal = self.button(tr("Deal with these"), lambda: self.app.go.deal(self._game), Icon.NEW)
        deal.emphasis = Emphasis.STRONG
        ways = self.line_up([self.button(tr("Close"), self.close), deal], (room.right, room.bottom - 38), 1)
        note = FRect(room.x, ways.y, ways.x - room.x - 12, ways.h)
        self.write_within(tr("Changed rules apply from the next deal."), self.theme.small, note)

    def _use_preset(self, preset: Preset | None) -> None:
        if preset:
            self._game, settings = self._game.with_options(preset.options), self.app.settings
            if self._game.scored and Scoring.VEGAS in (preset.scoring, settings.scoring):
                settings.scoring = Scoring(preset.scoring)
            self._keep()

    def _set(self, key: str, value: Value) -> None:
        self._game = self._game.with_options({**self._game.options, key: value})
        self._keep()

    def _score(self, scoring: Scoring) -> None:
        self.app.settings.scoring = scoring
        session = self._session
        # Vegas is a bet, so it cannot be taken up or dropped once the deal has begun.
        if session and not (session.started and Scoring.VEGAS in (scoring, session.scoring)):
            session.scoring = offered_scoring(session.game, scoring)
        self._keep()

    def _total(self, running: bool) -> None:
        self.app.settings.vegas_total = running
        self._keep()

    def _keep(self) -> None:
        self.app.settings.game_options[self._game.id] = self._game.options
        self.app.commanded = None
        self.app.store.save_settings()
        self.rebuild()
