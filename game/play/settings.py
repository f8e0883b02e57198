"""Everything that the player can choose. A new field needs a default and no migration."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.errors import BadInput
from game.play.scoring import Scoring
from game.rules import Game
from game.rules.parts.options import Value


class AutoPlay(StrEnum):
    OFF = "off"
    SAFE = "safe"
    ALL = "all"
    MICROSOFT = "microsoft"  # in FreeCell, what Microsoft's sends up; elsewhere, what is safe


class DealChoice(StrEnum):
    EASY_OR_MEDIUM = "easy or medium"
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class CardPlay(StrEnum):
    CLICK_SENDS = "send"  # one click sends a card to its best place
    CLICK_TARGET = "target"  # one click chooses a card, and a second says where it goes
    DRAG_ONLY = "drag"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def scale(self) -> float:
        return {TextSize.NORMAL: 1.0, TextSize.LARGE: 1.15, TextSize.LARGEST: 1.3}[self]


@dataclass
class Settings:
    """The defaults are for a newcomer."""

    language: str = ""  # a code, or "" for the system's
    cloth: str = "baize"
    four_colour: bool = False
    large_index: bool = False
    plain_faces: bool = False  # of the French deck
    back: str = ""  # in place of each deck's own
    card_sets: dict[str, str] = field(default_factory=dict)  # by deck id, a name in the data directory's cardsets
    index_over_sets: bool = False
    left_handed: bool = False
    text_size: TextSize = TextSize.NORMAL
    dim_unmovable: bool = False
    card_play: CardPlay = CardPlay.CLICK_SENDS
    show_clock: bool = True
    show_moves: bool = True
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: int = 70  # per cent
    muted: bool = False
    music: bool = False
    music_volume: int = 50  # per cent
    speech: bool = False  # the game's own voice
    speech_rate: int = 50  # per cent
    auto_play: AutoPlay = AutoPlay.SAFE
    deals: DealChoice = DealChoice.EASY_OR_MEDIUM
    show_verdict: bool = True
    fair_hints: bool = False  # they never depend on a hidden card
    watch_speed: Speed = Speed.NORMAL
    tooltips: bool = True
    scoring: Scoring = Scoring.STANDARD
    vegas_total: bool = False
    window_width: int = 1280
    window_height: int = 720
    maximised: bool = False
    fullscreen: bool = False
    favourites: list[str] = field(default_factory=list)  # game ids
    recent: list[str] = field(default_factory=list)  # game ids, the latest first
    introduced: list[str] = field(default_factory=list)  # ids of the games whose lesson has been offered
    lessons_finished: list[str] = field(default_factory=list)  # game ids
    lesson_places: dict[str, str] = field(default_factory=dict)  # by game id, the step at which its lesson was left
    whole_lessons: list[str] = field(default_factory=list)  # ids of the games whose lesson is being taken in full
    achievements_named: list[str] = field(default_factory=list)  # ids of those that the player has been told of
    game_options: dict[str, dict[str, Value]] = field(default_factory=dict)  # by game id

    def with_chosen_options(self, game: Game) -> Game:
        try:
            return game.with_options(self.game_options.get(game.id, {}))
        except BadInput:  # chosen in a version that has more of them
            return game
