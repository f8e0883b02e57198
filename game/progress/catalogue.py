"""How a player finds a game: by shelf, length, difficulty, deck, or any of its names."""

import unicodedata
from collections.abc import Iterable
from enum import Enum

from game.decks import FRENCH, TAROCK
from game.messages import Message, tr
from game.progress.feats import usual_minutes
from game.rules import GAMES, Game, find_game
from game.rules.parts.description import SKILLS


class Length(Enum):
    SHORT = Message("Up to 5 min")
    MIDDLING = Message("6 to 10 min")
    LONG = Message("Longer")


class Difficulty(Enum):
    EASY = Message("Easy")
    MEDIUM = Message("Medium")
    HARD = Message("Hard")


class DeckGroup(Enum):
    FRENCH = Message("French")
    TAROCK = Message("Tarock")
    EASTERN = Message("East Asian")


# Our own judgement of what a careful player meets, since the solver's odds are as high for Spider as for TriPeaks.
_EASY = """
    tripeaks eight-off open-trumps open-double-trumps double-grasshopper five-aces cavalier nasty wheel-of-fortune
    ponytail astral-kaido chrysanthemum-path rainbow-road the-way-of-shrimps tiger-tracks
"""
_HARD = """
    spider scorpion forty-thieves simple-simon beleaguered-castle bakers-game black-hole cockroach double-cockroach
    tarocco excuse serpent rambling isshu-kaido myriad-kaido
"""
_START_HERE = ("klondike", "tripeaks", "freecell", "imperial-trumps", "astral-kaido")
_CLASSICS = ("spider", "pyramid", "yukon", "canfield", "forty-thieves")
_OTHER_NAMES = {  # by the id of a game or a deck
    "klondike": Message("Solitaire, Patience"),
    "canfield": Message("Demon"),
    "freecell": Message("Free Cell"),
    "tripeaks": Message("Three Peaks, Tri Towers"),
    "forty-thieves": Message("Napoleon at St Helena, Big Forty, 40"),
    "braid": Message("Plait, Zopf"),
    "french": Message("Standard, Classic"),
    "tarock": Message("Tarot, Tarocchi"),
    "zodiac": Message("Chinese, China"),
    "colours": Message("Four Colour, Colors, Chinese, China"),
    "tigers": Message("Six Tigers, Hakka, Chinese, China"),
    "money-suit": Message("Chinese, China"),
    "to-tom": Message("Vietnamese"),
    "tam-cuc": Message("Vietnamese"),
    "unsun-karuta": Message("Japanese"),
    "uta-karuta": Message("Hyakunin Isshu, Japanese"),
}
_OF_EVERY_GAME = Message("Solitaire, Patience")


def length_of(game: Game) -> Length | None:
    minutes = usual_minutes(game)
    if minutes is None:
        return None
    return Length.SHORT if minutes <= 5 else Length.MIDDLING if minutes <= 10 else Length.LONG


def difficulty_of(game: Game) -> Difficulty:
    if game.id in _EASY.split():
        return Difficulty.EASY
    return Difficulty.HARD if game.id in _HARD.split() else Difficulty.MEDIUM


def deck_group_of(game: Game) -> DeckGroup:
    return {FRENCH.id: DeckGroup.FRENCH, TAROCK.id: DeckGroup.TAROCK}.get(game.pack.deck.id, DeckGroup.EASTERN)


def shelves() -> dict[Message, list[Game]]:
    return {
        Message("Start here"): list(map(find_game, _START_HERE)),
        Message("Classics"): list(map(find_game, _CLASSICS)),
        Message("Two minutes"): [game for game in GAMES if usual_minutes(game) in (1, 2)],
    }


def _plain(*texts: object) -> str:
    """Without case, accents or punctuation, so that "to tom" finds Tổ Tôm."""
    text = unicodedata.normalize("NFD", " ".join(map(str, texts)).casefold())
    return "".join(each for each in text if each.isalnum() or each == " ").strip()


def _closeness(game: Game, search: str) -> int | None:
    """0 for its very name, and more the further afield the words had to be looked for."""
    deck, name = game.pack.deck, _plain(tr(game.name))
    if name == search:
        return 0
    about = ""
    for closeness, texts in enumerate(
        (
            (name, _OTHER_NAMES.get(game.id, "")),
            (tr(game.family.name), tr(deck.name), deck.native, _OTHER_NAMES.get(deck.id, "")),
            (tr(game.summary), SKILLS[game.skill], _OF_EVERY_GAME),
        ),
        1,
    ):
        about += " " + _plain(*texts)
        if all(f" {word}" in about or word in name or word in deck.native for word in search.split()):
            return closeness
    return None


def found(games: Iterable[Game], search: str) -> list[Game]:
    """The best match first."""
    matches = {game: closeness for game in games if (closeness := _closeness(game, _plain(search))) is not None}
    return sorted(matches, key=matches.__getitem__)
