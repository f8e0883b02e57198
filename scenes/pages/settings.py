"""The settings. Each takes effect, and is kept, as it is chosen."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial

from pygame import FRect

from game.cards import Card
from game.decks import TAROCK
from game.play.settings import AutoPlay, DealChoice, Speed
from scenes.art.card_images import CardImages
from scenes.art.cloth import CLOTHS
from scenes.pages.form import OFF_ON, FormDialog
from scenes.sound import Sound
from scenes.ui.frame import Frame
from scenes.ui.widgets import Drawing, Slider

_SAMPLES = (("C", 7), ("H", 13), ("S", 12), ("D", 9), ("T", 17))
_SAMPLE_SIZE = (85, 119)


def _named(values: Iterable[StrEnum]) -> list[tuple[str, object]]:
    return [(value.capitalize(), value) for value in values]


class SettingsDialog(FormDialog):
    _samples: CardImages | None = None

    def build(self) -> None:
        room = self.lay_sheet("Settings", 1180, 560)
        width = (room.w - 44) / 2
        self.start_column(room.x, room.y - 4, width)
        self._build_look()
        self.start_column(room.right - width, room.y - 4, width)
        self._build_play()

    def _build_look(self) -> None:
        self.heading("Look")
        self._setting("Cloth", "cloth", [(cloth.name.split()[-1].title(), key) for key, cloth in CLOTHS.items()])
        self._setting(
            "Suit colours", "four_colour", (("Two", False), ("Four", True)), "For the French and Tarock decks."
        )
        self._setting("Faces", "large_index", (("Pictures", False), ("Large index", True)))
        self._setting("Layout", "left_handed", (("Standard", False), ("Left-handed", True)))
        self.choice("Fullscreen", OFF_ON, self.app.window.fullscreen, self._set_fullscreen)
        self._setting("Tooltips", "tooltips", OFF_ON, "Names of cards and rules of piles, when the pointer pauses.")
        self.add(Drawing(FRect(self.line.x, self.line.y + 6, self.line.w, _SAMPLE_SIZE[1] + 30), self._draw_samples))

    def _build_play(self) -> None:
        self.heading("Play")
        self._setting("Cards go up", "auto_play", _named(AutoPlay), "Safe sends up only what cannot cost you the game.")
        self._setting("New deals", "deals", _named(DealChoice), "All but Any have been proved winnable by the solver.")
        self._setting("Can it be won?", "show_verdict", (("Hide", False), ("Show", True)), "The indicator in the bar.")
        self.line.y += 14
        self.heading("Motion and sound")
        self._setting("Speed", "speed", _named(Speed))
        self._setting("Motion", "reduced_motion", (("Full", False), ("Reduced", True)), "Reduced moves cards at once.")
        self._setting("Sound", "muted", (("Muted", True), ("On", False)))
        self.add(Slider(self.labelled("Volume"), self.app.settings.volume, partial(self._set, "volume")))
        self.write(
            f"Your games are kept in {self.app.store.folder}",
            self.theme.small,
            self.line.move(0, 22).topleft,
            self.line.w,
        )

    def _setting(self, label: str, name: str, choices: Iterable[tuple[str, object]], tip: str = "") -> None:
        self.choice(label, choices, getattr(self.app.settings, name), partial(self._set, name), tip)

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.store.save_settings()
        if name in ("volume", "muted"):
            self.app.speaker.play(Sound.FOUNDATION)
        for scene in self.app.stack:
            scene.arrange(self.size)

    def _set_fullscreen(self, wanted: bool) -> None:
        if wanted != self.app.window.fullscreen:
            self.app.toggle_fullscreen()
            self.rebuild()

    def _draw_samples(self, frame: Frame, rect: FRect) -> None:
        size, style = frame.pixels(FRect((0, 0), _SAMPLE_SIZE)).size, self.app.face_style
        if self._samples is None or (self._samples.size, self._samples.style) != (size, style):
            self._samples = CardImages(self.app.painter, TAROCK, size, style)
        frame.box(rect, self.app.cloth.lit, 10)
        for place, (letter, rank) in enumerate(_SAMPLES):
            x = rect.centerx + (place - len(_SAMPLES) // 2) * (_SAMPLE_SIZE[0] + 16)
            frame.put_centred(
                self._samples.image(Card(TAROCK.suit(letter), rank)), x * frame.scale, rect.centery * frame.scale
            )
