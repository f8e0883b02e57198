"""What a scene is, and what every scene can reach."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

import pygame

from game.cards import Deck
from game.deals.daily import DailyKind
from game.formats.records import Record
from game.languages import set_language
from game.play.deal_picker import DealPicker
from game.play.layout_draft import LayoutDraft
from game.play.scheduler import Scheduler
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.settings import Settings, Speed
from game.play.verdicts import Verdicts
from game.progress.puzzles import Puzzle
from game.rules import Game
from game.storage.store import Store
from scenes.actions import Action, Offer, Offers, Prompts
from scenes.art.card_images import CardImages
from scenes.art.cloth import Backdrop
from scenes.art.design import FaceStyle
from scenes.art.looks import Looks
from scenes.art.miniatures import Miniatures
from scenes.art.painter import Painter
from scenes.art.weaving import Cloth
from scenes.board.leftovers import forget_leftovers
from scenes.reading.narrator import Narrator
from scenes.sound import Speaker
from scenes.system_language import system_language
from scenes.ui.frame import Frame
from scenes.ui.nodes import Node
from scenes.ui.notices import Notices
from scenes.ui.pads import Make
from scenes.ui.shapes import Size
from scenes.window import Window

_DURATIONS = {Speed.SLOW: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.55}


class Navigator(Protocol):
    """The ways between the main scenes, so that none of them need import another."""

    def title(self) -> None: ...

    def gallery(self) -> None: ...

    def journey(self, game: Game | None = None) -> None:
        """The map, at this game's stop or else the next one."""

    def feat(self, game: Game, afresh: bool = False) -> None:
        """Go on with the try at this game's feat, or start one. A try begun `afresh` has had no help."""

    def play(self, game: Game) -> None:
        """Go on with this game's unfinished deal, or start a new one."""

    def deal(self, game: Game, number: int | None = None) -> None:
        """Start a new deal, with the player's options: this one, or one of the kind that the player likes."""

    def take_up(self, session: Session) -> None:
        """Go on with this deal if it is the unfinished one, or else start it."""

    def lesson(self, game: Game, finished: Callable[[], object] | None = None) -> None:
        """Take up a game's lesson over the present scene. `finished` is called if the player wins its ending."""

    def offer(self, session: Session) -> None:
        """Put a session on the table, asking first if it would end an unfinished deal."""

    def daily(self, day: date, kind: DailyKind) -> None:
        """Begin one of a day's games, or go on with it."""

    def puzzle(self, puzzle: Puzzle) -> None: ...

    def replay(self, record: Record, scoring: Scoring) -> None:
        """Show a past game, and then come back."""

    def review(self, session: Session, known: Verdicts | None = None) -> None:
        """Review a session's moves up to its cursor, and then come back. `known` saves proving anything twice."""

    def paste(self, text: str | None = None) -> None:
        """The clipboard's text, or one that was dropped on the window."""

    def drop(self, path: str) -> None: ...


@dataclass(eq=False, repr=False)
class App:
    """What the scenes share."""

    window: Window
    store: Store
    painter: Painter
    scheduler: Scheduler
    speaker: Speaker
    miniatures: Miniatures
    stack: list["Scene"] = field(default_factory=list)
    deal_picker: DealPicker = field(default_factory=DealPicker)
    notices: Notices = field(default_factory=Notices)
    now: float = 0.0  # seconds of the frame loop
    focused: bool = True
    visible: bool = True  # neither minimised nor hidden
    pointer: tuple[float, float] = (-1, -1)  # in pixels
    keyboard_in_use: bool = False  # or a pad: the focus shows
    pad: Make | None = None  # while one is in use
    by_touch: bool = False  # the last press was a finger's
    prompts_height: int = 0  # in pixels
    running: bool = True
    wins_celebrated: int = 0
    came_by_map: bool = False  # to the table, and not by the title or the gallery
    commanded: Game | None = None  # with the command line's options, which hold until the player chooses others
    commanded_language: str | None = None  # likewise
    layout_drafts: dict[Game, LayoutDraft] = field(default_factory=dict)  # so that leaving the page loses none
    _card_images: CardImages | None = None
    go: Navigator = field(init=False)
    backdrop: Backdrop = field(init=False)
    looks: Looks = field(init=False)
    narrator: Narrator = field(init=False)

    def __post_init__(self) -> None:
        self.narrator = Narrator(self.store, self.notices, self.window.bridge, self.settings_changed)
        self.backdrop = Backdrop(self.painter)
        self.looks = Looks(self.settings, self.store.folder, self.notices.warn, self.store.journey)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def stage(self) -> Size:
        """The size of a scene: the window's, less a pad's prompts."""
        width, height = self.window.surface.size
        return width, height - self.prompts_height

    @property
    def cloth(self) -> Cloth:
        return self.looks.cloth

    @property
    def face_style(self) -> FaceStyle:
        return self.looks.face_style

    @property
    def tempo(self) -> float:
        """What the length of every animation is multiplied by. With reduced motion, nought."""
        return 0.0 if self.settings.reduced_motion else _DURATIONS[self.settings.speed]

    def as_chosen(self, game: Game) -> Game:
        """The game with the options that its next deal will have."""
        commanded = self.commanded
        return commanded if commanded and commanded.id == game.id else self.settings.with_chosen_options(game)

    def card_images(self, deck: Deck, size: Size) -> CardImages:
        """The table's cards. Only the latest set is kept, since a large one is tens of megabytes."""
        last = self._card_images
        if last and (last.deck, last.size, last.style) == (deck, size, self.face_style):
            return last
        self._card_images = images = CardImages(self.painter, deck, size, self.face_style)
        if last:
            images.replace(last)
            forget_leftovers()
        self.miniatures.forget()
        return images

    def push(self, scene: "Scene") -> None:
        if scene.overlay:
            self.notices.dismiss()  # it was about what is now covered
        self.stack.append(scene)

    def offers(self) -> Offers:
        """The actions that work in every scene."""
        return {
            Action.FULLSCREEN: Offer(self.toggle_fullscreen),
            Action.PASTE: Offer(self.go.paste),
            Action.QUIT: Offer(self.quit),
            **self.narrator.offers(),
        }

    def perform(self, action: Action) -> None:
        """Do what an action does in the top scene, if it is offered there and enabled."""
        offer = self.stack[-1].all_offers().get(action)
        if offer and offer.enabled:
            offer.run()

    def follow_language(self) -> None:
        set_language(self.commanded_language or self.settings.language or system_language())
        self.window.name_again()
        self.notices.dismiss()

    def settings_changed(self) -> None:
        self.store.save_settings()
        for scene in list(self.stack):
            scene.arrange(self.stack[-1].size)

    def toggle_fullscreen(self) -> None:
        self.window.set_fullscreen(not self.window.fullscreen)
        self.settings.fullscreen = self.window.fullscreen
        self.store.save_settings()

    def quit(self) -> None:
        self.running = False


class Scene(ABC):
    overlay = False  # the scene beneath shows round it
    shows_notices = False  # itself, while it is on top

    def __init__(self, app: App) -> None:
        self.app = app
        self.size: Size = (0, 0)

    @property
    def on_top(self) -> bool:
        return self.app.stack[-1:] == [self]

    @property
    def text_area(self) -> pygame.FRect | None:
        """Where text is typed, in pixels. A scene gets TEXTINPUT events only while it has one."""
        return None

    @property
    def next_change(self) -> float:
        """Seconds until something changes that must not be late, though the frame loop is resting."""
        return math.inf

    def close(self) -> None:
        if self in self.app.stack:
            self.app.stack.remove(self)

    def offers(self) -> Offers:
        """This scene's actions, as things now stand. Their keys never reach `handle`."""
        return {}

    def all_offers(self) -> Offers:
        return {**self.app.offers(), **self.offers()}

    def prompts(self) -> Prompts:
        """What a pad's prompts call an action, where its label will not do. None leaves it out."""
        return {}

    def arrange(self, size: Size) -> None:
        """The window's size, the stack or the settings may have changed. Called before anything else."""
        self.size = size

    def interrupt(self) -> None:  # noqa: B027
        """Input is going elsewhere: let go of whatever is held."""

    def leave(self) -> None:  # noqa: B027
        """The scene is off the stack for good."""

    @abstractmethod
    def describe(self) -> Node:
        """All that it shows, for a player who listens."""

    @abstractmethod
    def handle(self, event: pygame.Event) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Move on in time, and say whether there is anything new to draw."""

    @abstractmethod
    def draw(self, frame: Frame) -> None: ...
