"""Long played games, whose rows grow as long as play can make them."""

import random
from functools import cache

from sample_games import short_deal

from game import Record
from game.deals.winnable import winning_line
from game.formats.records import positions_of
from game.moves import DEAL
from game.rules.parts.piles import Role


def heaped(game, number, length):
    """The positions of play that sends nothing up, and favours the longest pile that will take more."""
    chance, positions = random.Random(number), [game.deal(number)]
    seen, homes = {positions[0].key()}, game.names(Role.FOUNDATION)

    def liking(move):
        size = 2 if move == DEAL else len(positions[-1].piles[move.target]) + move.count
        return size * chance.random()

    for _ in range(length):
        moves = sorted((move for move in game.legal_moves(positions[-1]) if move.target not in homes), key=liking)
        onward = (game.play(positions[-1], move) for move in reversed(moves))
        if (position := next((each for each in onward if each.key() not in seen), None)) is None:
            break
        seen.add(position.key())
        positions.append(position)
    return positions


def won(game):
    taught, number = short_deal(game)
    return list(positions_of(Record(taught, number, winning_line(taught, number) or ())))


def piles_in(positions):
    """Each pile, once for every length and depth of face-down cards that it has had."""
    shapes = {
        (name, len(cards), sum(card.face_up for card in cards)): (name, cards)
        for position in positions
        for name, cards in position.piles.items()
    }
    return list(shapes.values())


@cache
def piles_seen(game):
    """For a won game and a heaped one: the deal, and its piles."""
    return [(positions[0], piles_in(positions)) for positions in (won(game), heaped(game, 7, 120))]
