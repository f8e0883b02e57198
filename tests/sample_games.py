"""Games for tests to play: won ones from the fixture, and positions laid out by hand."""

from dataclasses import replace
from pathlib import Path

from game import find_game
from game.deals.winnable import winnable_deals, winning_line
from game.formats.records import read_record_file

WINS_FILE = Path(__file__).parent / "fixtures" / "wins.jsonl"
WINS = {record.game.id: record for record in read_record_file(WINS_FILE)}
# FreeCell 1 in standard notation, without the moves that Microsoft's FreeCell makes by itself.
PEOPLES_SOLUTION = (
    "5a 5b 5c 5d b2 8b a8 7a b7 58 a5 85 6b 6a 8a 8h a2 8a 81 76 78 ah ch 1h 4h 3a b3 4c 4b d4 c7 b4 6d 6c 6b 6h c6 d6 "
    "2d 2h a2 d2 1c 1a 1d 1h dh a2 b1 3d 3h 3a 3b 34 3h b6 13 a1 67 57 26 2b 2a 25 5h 13 25 21 6h 7h 42 4d 6h 2h 3h 2h "
    "a4 d1 64 78"
)

# Klondike's deal 4, up to the move that loses it.
WRONG_SEVEN = """
    t2-f2 t7-f2 t5-t1 t7-t3 t7-t2 t1-t4x2 deal deal deal deal deal waste-t1 t6-t1 t6-t7 t3-t6x2 t6-t4x3 t6-f3 t6-f2
    t6-t3 t3-t6x2 deal deal deal waste-f4 waste-f2 deal deal deal deal deal deal waste-f4 deal waste-t5 deal deal deal
    deal deal deal deal waste-t5 deal deal waste-t5
"""
# For `tables.table`: a Klondike that t7-t4 loses, though it wins with the hidden cards in almost any other order.
UNLUCKY = {
    "home": [7] * 4,
    "t1": "#10D 9S",
    "t2": "#9D #10S 9C",
    "t3": "#KD #JD KC",
    "t4": "#8H #10C JS",
    "t5": "#QD #8D #KS 8C",
    "t6": "#JC #8S #JH QS",
    "t7": "#QH #KH #9H #QC 10H",
}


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


def short_deal(game):
    """A game, and its shipped deal with the shortest win."""
    numbers = [deal.number for deal in winnable_deals(game)]
    return game, min(numbers, key=lambda number: len(winning_line(game, number)), default=1)
