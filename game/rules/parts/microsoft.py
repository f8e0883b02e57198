"""The moves that Microsoft's FreeCell makes by itself, which people leave out of the solutions that they write."""

from game.cards import Card
from game.position import Position
from game.rules.parts.game import Game


def microsoft_sends_up(game: Game, position: Position, card: Card) -> bool:
    """For a free card that fits its foundation."""
    other_colour = (pile for pile in game.piles.values() if pile.suit and pile.suit.colour is not card.suit.colour)
    return card.rank <= 2 or all(card.rank <= len(position.piles[pile.name]) + 1 for pile in other_colour)
