"""Positions that a player could not tell from the real one. They show whether a loss was due to a hidden card."""

import random
from collections.abc import Iterator
from dataclasses import replace

from game.advice.view import View
from game.position import Draft, Position


def lookalikes(view: View, position: Position, count: int) -> Iterator[Position]:
    """The unseen cards are shuffled among their places, and so is any reshuffle that is still to come."""
    unseen = [card for cards in position.piles.values() for card in cards if card.serial not in view.seen]
    unseen.sort(key=lambda card: card.serial)
    for seed in range(1, count + 1):
        shuffled = random.Random(seed).sample(unseen, len(unseen))
        draft = Draft(replace(position, number=seed))
        for name, cards in position.piles.items():
            draft.piles[name] = tuple(card if card.serial in view.seen else shuffled.pop() for card in cards)
        yield draft.finish()
