"""Games for tests to play: won ones from the fixture, and positions laid out by hand."""

from dataclasses import replace
from pathlib import Path

from game import find_game
from game.formats.records import read_record_file

WINS_FILE = Path(__file__).parent / "fixtures" / "wins.jsonl"
WINS = {record.game.id: record for record in read_record_file(WINS_FILE)}


def arranged(name, options=None, **changes):
    """A game, and a position with only the piles given in notation. Other keywords are the position's own fields."""
    game = find_game(name, options)
    spare = game.pack.cards()

    def take(written):
        card = next(card for card in spare if str(card) == written.lstrip("#"))
        spare.remove(card)
        return card.turned(not written.startswith("#"))

    piles = {pile: tuple(map(take, changes.pop(pile, "").split())) for pile in game.piles}
    return game, replace(game.deal(1), piles=piles, **changes)


def suit_run(letter, last):
    """A Tarock foundation in notation, up to a rank."""
    names = map(str, range(1, last + 1)) if letter == "T" else [*"A23456789", "10", *"JCQK"][:last]
    return " ".join(name + letter for name in names)
