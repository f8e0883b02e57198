"""PySol's card sets, French and Tarock: a config.txt, and a picture for each card."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from game.cards import Deck, Suit
from game.decks import FRENCH, TAROCK
from game.errors import BadInput
from game.formats.bundles import MEGABYTE, Bundle, bundles_beside
from game.formats.image_headers import SUFFIXES, check_image
from game.formats.json_text import text_of
from game.frozen import frozen
from game.messages import all_of, tr

CONFIG = "config.txt"
LONGEST_SIDE = 2048
MOST_BYTES_IN_CONFIG, MOST_BYTES_IN_A_CARD, MOST_BYTES_IN_A_SET = MEGABYTE // 10, 8 * MEGABYTE, 80 * MEGABYTE

_HEADINGS = ("pysolfc solitaire cardset", "pysol solitaire cardset")
_DECKS = {1: FRENCH, 3: TAROCK}  # by PySol's number for the type
_LONGEST_NAME, _MISSING_NAMED = 60, 3


class OtherDeck(BadInput):
    """A sound card set, for one of PySol's other decks."""


@frozen
class Config:
    name: str
    deck: Deck
    suffix: str
    backs: tuple[str, ...]  # the default first


@dataclass(frozen=True, eq=False, repr=False)
class CardSet:
    """Held whole in memory, so that nothing that befalls its files can spoil a game."""

    name: str
    deck: Deck
    files: Mapping[str, bytes]
    faces: Mapping[tuple[Suit, int], str]  # the file of each suit and rank
    back: str

    @cached_property
    def digest(self) -> str:
        """Differs between any two sets that look different."""
        sums = [(name, blake2b(content).hexdigest()) for name, content in self.files.items()]
        return blake2b(ascii([sums, self.faces, self.back]).encode()).hexdigest()


def read_config(path: Path) -> Config:
    with _only_set(path) as bundle:
        return _parsed(bundle.read(CONFIG, MOST_BYTES_IN_CONFIG))


def read_card_set(path: Path) -> CardSet:
    """From a folder, its config.txt, or a zip. The pictures' headers are checked, but they are not unpacked."""
    with _only_set(path) as bundle:
        files = {CONFIG: bundle.read(CONFIG, MOST_BYTES_IN_CONFIG)}
        config = _parsed(files[CONFIG])
        faces, back = _faces(bundle, config), _back(bundle, config)
        for name in (*faces.values(), back):
            files[name] = bundle.read(name, MOST_BYTES_IN_A_CARD)
            check_image(name, files[name], LONGEST_SIDE, LONGEST_SIDE**2)
            if sum(map(len, files.values())) > MOST_BYTES_IN_A_SET:
                raise BadInput(tr("the card set is larger than {size} MB", size=MOST_BYTES_IN_A_SET // MEGABYTE))
    return CardSet(config.name, config.deck, files, faces, back)


@contextmanager
def _only_set(path: Path) -> Iterator[Bundle]:
    with bundles_beside(CONFIG, path.parent if path.name.lower() == CONFIG else path) as bundles:
        if not bundles:
            raise BadInput(tr("{name} has no config.txt, so it is not a PySol card set", name=path.name or path))
        if len(bundles) > 1:
            raise BadInput(tr("{name} holds {count} card sets: choose one folder", name=path.name, count=len(bundles)))
        yield bundles[0]


def _parsed(data: bytes) -> Config:
    lines = [" ".join(line.split()) for line in text_of(data).strip("\x1a").split("\n")]
    lines = [line for line in lines if line and not line.startswith("#")]
    heading = [field.strip() for field in lines[0].lower().split(";")] if lines else [""]
    if heading[0] not in _HEADINGS:
        raise BadInput(tr('config.txt does not begin "PySolFC solitaire cardset"'))
    if len(lines) < 6:
        raise BadInput(tr("config.txt has {count} of the six lines that it needs", count=len(lines)))
    suffix, kind = ".gif", 1
    if _number(heading, 1) >= 3:
        kind, suffix = _number(heading, 3), heading[2]
    if kind not in _DECKS:
        raise OtherDeck(tr("the card set is of type {kind}, and only French (1) and Tarock (3) can be used", kind=kind))
    identity, _, name = "".join(filter(str.isprintable, lines[1])).partition(";")
    backs = tuple(back.strip().lower() for back in (lines[4], *lines[5].split(";")))
    return Config((name.strip() or identity or "PySol")[:_LONGEST_NAME], _DECKS[kind], suffix, backs)


def _number(heading: list[str], place: int) -> int:
    try:
        return int(heading[place])
    except (IndexError, ValueError):
        raise BadInput(tr("config.txt needs a number as field {place} of its first line", place=place + 1)) from None


def _file_for(stem: str, bundle: Bundle, config: Config) -> str | None:
    """A set whose pictures were converted may still name the old kind in its config.txt."""
    suffixes = sorted(SUFFIXES, key=lambda suffix: suffix != config.suffix)
    return next((stem + suffix for suffix in suffixes if stem + suffix in bundle.files), None)


def _faces(bundle: Bundle, config: Config) -> dict[tuple[Suit, int], str]:
    faces, missing = {}, []
    for card in config.deck.cards():
        stem = f"{card.rank:02}{'z' if card.suit.extra else card.suit.letter.lower()}"
        if name := _file_for(stem, bundle, config):
            faces[card.suit, card.rank] = name
        else:
            missing.append(stem + config.suffix[:8])
    if len(missing) > _MISSING_NAMED:
        files = all_of(missing[:_MISSING_NAMED])
        raise BadInput(tr("the card set lacks {count} cards, among them {files}", count=len(missing), files=files))
    if missing:
        raise BadInput(tr("the card set lacks {files}", files=all_of(missing)))
    return faces


def _back(bundle: Bundle, config: Config) -> str:
    for back in config.backs:
        if name := _file_for(PurePosixPath(back).stem, bundle, config):
            return name
    raise BadInput(tr("the card set lacks its back, {name:.40}", name=config.backs[0]))
