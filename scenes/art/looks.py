"""The cloth and the cards that the settings ask for, with the player's own pictures and card sets among them."""

from collections.abc import Callable
from pathlib import Path

from game.cards import Deck
from game.errors import BadInput
from game.formats.card_sets import CardSet, OtherDeck, read_card_set, read_config
from game.messages import tr
from game.play.settings import Settings
from game.progress.journey import Journey
from game.storage import own_art
from scenes.art.backs import BACKS, Back
from scenes.art.cloth import cloth_of_picture, cloth_picture
from scenes.art.design import FaceStyle
from scenes.art.gifts import Gift, withheld
from scenes.art.set_faces import check_pictures
from scenes.art.weaving import CLOTHS, Cloth, cloth_named

_PICTURE = "picture:"  # before a file's name, in the setting for the cloth


def checked_card_set(path: Path) -> CardSet:
    card_set = read_card_set(path)
    check_pictures(card_set)
    return card_set


class Looks:
    """What has gone missing gives way to our own, with one warning. The choice is kept, in case it comes back."""

    def __init__(
        self, settings: Settings, data_dir: Path, warn: Callable[[str], None], journey: Callable[[], Journey]
    ) -> None:
        self._settings, self._data_dir, self._warn = settings, data_dir, warn
        self._journey = journey
        self._cloth: tuple[str, Cloth] | None = None
        self._sets: dict[str, tuple[str, CardSet | None]] = {}  # by deck id, with its name in the folder
        self.commanded: CardSet | None = None  # by --cardset, until the player chooses other faces for its deck

    def backs(self) -> dict[str, Back]:
        """Those that the player may choose."""
        unearned = withheld(self._journey())
        return {key: back for key, back in BACKS.items() if Gift("back", key) not in unearned}

    def cloths(self) -> dict[str, Cloth]:
        """Those that the player may choose."""
        pictures = own_art.cloths_in(self._data_dir)
        unearned = withheld(self._journey())
        ours = {key: cloth for key, cloth in CLOTHS.items() if Gift("cloth", key) not in unearned}
        return ours | {_PICTURE + path.name: cloth_of_picture(path) for path in pictures}

    def card_sets(self) -> list[tuple[Path, str, Deck | None]]:
        """Those in the data directory, each with its name and deck. One that cannot be read has no deck."""
        found: list[tuple[Path, str, Deck | None]] = []
        for path in own_art.card_sets_in(self._data_dir):
            try:
                config = read_config(path)
                found.append((path, config.name, config.deck))
            except OtherDeck:
                continue
            except BadInput:
                found.append((path, path.name, None))
        return found

    @property
    def cloth(self) -> Cloth:
        key = self._settings.cloth
        if self._cloth is None or self._cloth[0] != key:
            self._cloth = key, self._find_cloth(key)
        return self._cloth[1]

    def _find_cloth(self, key: str) -> Cloth:
        if key.startswith(_PICTURE):
            path = self._data_dir / own_art.CLOTHS / key.removeprefix(_PICTURE)
            try:
                own_art.read_cloth(path)
                return cloth_of_picture(path)
            except BadInput as error:
                self._warn(tr("Your picture has given way to baize, because {cause}.", cause=error))
        return cloth_named(key)

    def choose_cloth(self, key: str) -> None:
        if key.startswith(_PICTURE):
            cloth_picture(self._data_dir / own_art.CLOTHS / key.removeprefix(_PICTURE))
        self._settings.cloth, self._cloth = key, None

    def add_cloth(self, path: Path) -> None:
        cloth_picture(path)
        self.choose_cloth(_PICTURE + own_art.keep_cloth(self._data_dir, path.name, own_art.read_cloth(path)).name)

    @property
    def face_style(self) -> FaceStyle:
        settings = self._settings
        sets = [self.commanded, *(self._chosen_set(*choice) for choice in settings.card_sets.items())]
        return FaceStyle(
            four_colour=settings.four_colour,
            large_index=settings.large_index,
            plain=settings.plain_faces,
            back=settings.back,
            card_sets=tuple(filter(None, sets)),
            index_over_sets=settings.index_over_sets,
        )

    def _chosen_set(self, deck_id: str, name: str) -> CardSet | None:
        if deck_id not in self._sets or self._sets[deck_id][0] != name:
            self._sets[deck_id] = name, None
            try:
                self._sets[deck_id] = name, read_card_set(self._data_dir / own_art.CARD_SETS / name)
            except BadInput as error:
                self._warn(tr("{name} has given way to our own cards, because {cause}.", name=name, cause=error))
        return self._sets[deck_id][1]

    def place_of_set(self, deck: Deck) -> Path | None:
        """In the data directory, of the set that was chosen for this deck, unless --cardset overrules it."""
        name = self._settings.card_sets.get(deck.id)
        overruled = self.commanded and self.commanded.deck is deck
        return self._data_dir / own_art.CARD_SETS / name if name and not overruled else None

    def choose_card_set(self, path: Path) -> None:
        """One in the data directory."""
        self._wear(checked_card_set(path), path.name)

    def add_card_set(self, path: Path) -> CardSet:
        card_set = checked_card_set(path)
        self._wear(card_set, own_art.keep_card_set(self._data_dir, card_set).name)
        return card_set

    def choose_our_cards(self, deck: Deck) -> None:
        self._settings.card_sets.pop(deck.id, None)
        if self.commanded and self.commanded.deck is deck:
            self.commanded = None

    def _wear(self, card_set: CardSet, name: str) -> None:
        self.choose_our_cards(card_set.deck)
        self._settings.card_sets[card_set.deck.id] = name
        self._sets[card_set.deck.id] = name, card_set
