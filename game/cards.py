"""Cards, and the suits, decks and packs that they belong to."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from game.frozen import frozen


class Colour(StrEnum):
    """What counts in alternate building. A suit with no colour is wild."""

    RED = "red"
    BLACK = "black"


@dataclass(frozen=True, slots=True)
class Naming:
    """The English templates and words that a card's name is composed of, and that are translated."""

    system: str  # keeps one deck's words apart from another's in the catalogues
    suit: str
    word: str  # what {rank} stands for, if the card has more than a {number}
    title: str
    phrase: str
    article: str = "a"  # before the word, in English


@dataclass(frozen=True, slots=True)
class Face:
    """What one rank of one suit is called."""

    index: str  # as the notation and the card's corner write it: "A", "10", "22"
    naming: Naming
    native: str = ""  # in the deck's own script
    rank_name: str = ""  # the rank alone, where it has a word of its own: "Five", "Rat"

    @property
    def name(self) -> str:
        """In English, as a title: "Five of Hearts"."""
        return self._in_english(self.naming.title)

    @property
    def phrase(self) -> str:
        """In English, within a sentence: "the Five of Hearts", "trump 5"."""
        return self._in_english(self.naming.phrase)

    def _in_english(self, template: str) -> str:
        return template.format(number=self.index, rank=self.naming.word, suit=self.naming.suit)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Suit:
    letter: str
    name: str
    faces: tuple[Face, ...]
    native: str = ""
    colour: Colour | None = None
    extra: bool = False  # stands apart from the deck's ordinary suits, as the trumps do

    @property
    def length(self) -> int:
        return len(self.faces)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    suit: Suit
    rank: int
    serial: int = 0  # tells twins apart in a pack of several decks
    face_up: bool = True

    @property
    def face(self) -> Face:
        return self.suit.faces[self.rank - 1]

    @property
    def phrase(self) -> str:
        return self.suit.faces[self.rank - 1].phrase

    @property
    def is_high(self) -> bool:
        return self.rank == len(self.suit.faces)

    def turned(self, face_up: bool) -> "Card":
        return self if face_up == self.face_up else Card(self.suit, self.rank, self.serial, face_up)

    def __repr__(self) -> str:
        return f"{'' if self.face_up else '#'}{self.face.index}{self.suit.letter}"


@dataclass(frozen=True, eq=False, repr=False)
class Deck:
    id: str
    name: str
    suits: tuple[Suit, ...]
    origin: str  # a few lines on where it comes from
    status: str  # how far it is a reconstruction
    native: str = ""

    def cards(self) -> list[Card]:
        return Pack(self).cards()

    def suit(self, letter: str) -> Suit:
        return next(suit for suit in self.suits if suit.letter == letter)

    @property
    def extra_suit(self) -> Suit | None:
        return next((suit for suit in self.suits if suit.extra), None)

    def __repr__(self) -> str:
        return self.name


@frozen
class Pack:
    """All the cards of a game: some copies of one deck."""

    deck: Deck
    copies: int = 1
    letters: str = ""  # the suits of each copy, where they are not the deck's own

    @property
    def suits(self) -> tuple[Suit, ...]:
        return tuple(map(self.deck.suit, self.letters)) or self.deck.suits

    @property
    def size(self) -> int:
        return self.copies * sum(suit.length for suit in self.suits)

    def cards(self) -> list[Card]:
        """Copy after copy, suits in deck order, ranks upward."""
        return list(_cards_of(self))


@lru_cache(maxsize=4)  # a new table deals several times in one frame
def _cards_of(pack: Pack) -> tuple[Card, ...]:
    kinds = [(suit, rank) for suit in pack.suits for rank in range(1, suit.length + 1)] * pack.copies
    return tuple(Card(suit, rank, serial) for serial, (suit, rank) in enumerate(kinds))
