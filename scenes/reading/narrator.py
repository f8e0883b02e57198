"""Follows the top scene for whoever is listening, and decides what is said. With no listener it does nothing."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Protocol
from weakref import WeakKeyDictionary

from game.languages import current_language
from game.messages import Message, in_words, series, tr
from game.storage.store import Store
from scenes.actions import Action, Offer, Offers
from scenes.reading.bridge import Bridge, Request
from scenes.reading.phrases import phrase, state_of
from scenes.reading.voice import Voice
from scenes.ui.nodes import CARDS, Kind, Node
from scenes.ui.notices import Notices
from scenes.ui.transcript import as_sentence, as_spoken

_REFRESH_SECONDS = 0.2  # for changes that no key or click has caused
_LONGEST_NEWS = 600  # characters of a page that are read unasked


class Described(Protocol):
    def describe(self) -> Node: ...


class Narrator:
    """While the game speaks by itself a screen reader is told nothing, so there are never two voices."""

    def __init__(self, store: Store, notices: Notices, bridge: Bridge, settings_changed: Callable[[], object]) -> None:
        self._store, self._notices, self._bridge, self._settings_changed = store, notices, bridge, settings_changed
        notices.listener = self.say
        self._voice: Voice | None = None
        self._pending: list[str] = []
        self._last_said = ""
        self._scene: Described | None = None
        self._heard: WeakKeyDictionary[Described, set[str]] = WeakKeyDictionary()  # each one's news, as it last was
        self._way: list[Node] = []  # to the focus, as it last was
        self._line = -1  # that reading has reached
        self._described_at = 0.0
        self._is_stale = False
        self.is_first_table = True  # no table has yet told of its keys

    @property
    def listening(self) -> bool:
        return self._store.settings.speech or self._bridge.active

    def say(self, *sentences: Message | str | None) -> None:
        """Have these spoken, after whatever else this frame has to say."""
        if self.listening and (words := in_words(sentences)):
            self._pending.append(as_spoken(words))

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    # The keys

    def offers(self) -> Offers:
        return {
            Action.SPEECH: Offer(self._toggle_speech),
            Action.READ_ALL: self.reading(lambda: map(phrase, self._lines())),
            Action.READ_ON: self.reading(lambda: [self._next_line(1)]),
            Action.READ_BACK: self.reading(lambda: [self._next_line(-1)]),
            Action.REPEAT: self.reading(lambda: [self._last_said]),
        }

    def reading(self, read: Callable[[], Iterable[Message | str | None]]) -> Offer:
        """An action that only speaks. With nobody to speak, it says how to get a voice."""

        def explain() -> None:
            key = Action.SPEECH.key_names[0]
            self._notices.say(tr("That key reads aloud. Start a screen reader, or press {key} for speech.", key=key))

        return Offer((lambda: self.say(*read())) if self.listening else explain)

    def _toggle_speech(self) -> None:
        self._store.settings.speech = not self._store.settings.speech
        self._settings_changed()

    def _lines(self) -> list[Node]:
        nodes = self._scene.describe().walk() if self._scene else ()
        return [node for node in nodes if node.name and node.kind is not Kind.CARD]

    def _next_line(self, step: int) -> Message | str:
        lines = self._lines()
        self._line = min(max(self._line + step, -1), len(lines))
        if 0 <= self._line < len(lines):
            return phrase(lines[self._line])
        return Message("That is the end.") if step > 0 else Message("That is the beginning.")

    # Each frame

    def obey(self, scene: Callable[[], Described]) -> bool:
        """Do what a screen reader has asked for, and say whether there was anything."""
        for request, node in self._bridge.take_requests(lambda: scene().describe()):
            if node.take_focus:
                node.take_focus()
            if request is Request.PRESS and node.press:
                node.press()
            elif request in (Request.RAISE, Request.LOWER) and node.step:
                node.step(1 if request is Request.RAISE else -1)
            return True
        return False

    def follow(self, scene: Described, now: float, prompted: bool, moving: bool, has_focus: bool) -> None:
        """`prompted` is whether the player has just done something, which cuts short what was being said."""
        self._follow_setting()
        is_wanted = self._bridge.poll(has_focus)
        if self._bridge.failure:
            self._store.log_error(self._bridge.failure)
            self._bridge.failure = None
        if not self.listening:
            self._scene, self._way = None, []
            return
        self._is_stale |= moving
        is_due = self._is_stale and now - self._described_at >= _REFRESH_SECONDS
        if not (prompted or is_due or self._pending or scene is not self._scene or is_wanted):
            return
        self._is_stale, self._described_at = False, now
        root = self.tree(scene)
        is_arrival, self._scene = scene is not self._scene, scene
        text, said, self._pending = self._news_of(scene, root, is_arrival), self._pending, []
        news = in_words([*text, *said] if is_arrival and root.kind is not Kind.DIALOG else [*said, *text])
        before, self._way = self._way, root.way_to_focus() or [root]
        words = self._spoken(before, news)
        self._last_said = words or self._last_said
        if self._voice and (words or prompted):
            self._voice.say(words, prompted, current_language().code, self._store.settings.speech_rate)
        if self._bridge.active:
            self._bridge.show(root, "" if self._voice else news, has_focus, follows_focus=not self._voice)

    def _moved(self, before: list[Node]) -> bool:
        return [node.key for node in before] != [node.key for node in self._way]

    def _follow_setting(self) -> None:
        settings, voice = self._store.settings, self._voice
        if voice and voice.failure:
            self._store.log_error(voice.failure)
            settings.speech, self._voice = False, None
            self._settings_changed()
            self._notices.dismiss()  # it may still be saying that speech is on
            self._notices.warn(tr("The game cannot speak, since it has found no working speech on this computer."))
        elif settings.speech and not voice:
            self._voice, self._scene, self._way = Voice(), None, []
            self._heard.clear()
            welcome = Message(
                "Speech is on. {off} turns it off, {read} reads the screen, and {repeat} repeats.",
                off=Action.SPEECH.key_names[0],
                read=Action.READ_ALL.key_names[0],
                repeat=Action.REPEAT.key_names[0],
            )
            self._notices.say(str(welcome))
        elif voice and not settings.speech:
            voice.say(tr("Speech is off."), True, current_language().code, settings.speech_rate)
            voice.close()
            self._voice = None
            self._notices.dismiss()

    def tree(self, scene: Described) -> Node:
        root = scene.describe()
        notice = [Node(Kind.TEXT, self._notices.text, key="notice")] if self._notices.text else []
        return replace(root, children=(*root.children, *notice))

    def _news_of(self, scene: Described, root: Node, is_arrival: bool) -> list[str]:
        """Its text that has not been heard. Of a long one, the start; reading goes on from there."""
        heard, news = self._heard.get(scene, set()), [node for node in root.walk() if node.is_news]
        self._heard[scene] = {node.value or node.name for node in news}
        has_cards = any(node.kind is Kind.TABLE for node in root.children)  # what is said at a table is said whole
        if is_arrival:
            self._line = -1
        fresh = [node for node in news if (node.value or node.name) not in heard]
        words = [as_sentence(node.value or node.name) for node in fresh]
        for place, length in enumerate(accumulate(map(len, words))):
            if length > _LONGEST_NEWS and place and fresh[place - 1].kind is not Kind.HEADING and not has_cards:
                self._line = [line.key for line in self._lines()].index(fresh[place].key) - 1
                return [*words[:place], tr("{key} reads on.", key=Action.READ_ON.key_names[0])]
        return words

    def _spoken(self, before: list[Node], news: str) -> str:
        """What a screen reader would make of the change."""
        root, *below = self._way
        if self._moved(before):
            pairs = enumerate(zip(self._way, before, strict=False))
            shared = next((place for place, (new, old) in pairs if new.key != old.key), len(before))
            entered = self._way[min(shared, len(below)) :]
            opening = [entered.pop(0)] if entered[0] is root else []
            if len(entered) > 1 and entered[-1].name == entered[-2].name:  # a slider, and its row
                entered[-1] = replace(entered[-1], name="")
            return in_words([*map(phrase, opening), news, *map(phrase, entered)])
        focus, was = self._way[-1], before[-1]
        if focus.name != was.name and not (news and focus.kind in CARDS):
            return in_words([news, phrase(focus)])
        if state_of(focus) != state_of(was) and state_of(focus):
            return in_words([as_sentence(str(series(state_of(focus)))), news])
        return news
