"""Lays out a shuffled pack."""

from collections.abc import Iterable

from game.cards import Card
from game.position import Draft, Position
from game.rules.parts.piles import Pile


class Dealer:
    def __init__(self, number: int, cards: list[Card], piles: Iterable[Pile]) -> None:
        self._piles = tuple(piles)
        self.cards = cards  # still to deal, the next one last
        self.dealt: list[Card] = []
        self.draft = Draft(Position(number, {pile.name: () for pile in self._piles}))

    def give(self, names: Iterable[str], face_up: bool = True) -> None:
        """One card to each of these piles, for as long as the cards last."""
        for name in names:
            if self.cards:
                self._place(self.cards.pop().turned(face_up), name)

    def found(self, card: Card) -> None:
        """Put a card on the first empty foundation of its suit."""
        empty = (pile for pile in self._piles if pile.suit is card.suit and not self.draft.piles[pile.name])
        self._place(card, next(empty).name)

    def aces_first(self) -> None:
        for card in self.cards:
            if card.rank == 1:
                self.found(card)
        self.cards = [card for card in self.cards if card.rank != 1]

    def base_card(self) -> None:
        card = self.cards.pop()
        self.draft.base_rank = card.rank
        self.found(card)

    def pick_out(self, card: Card, name: str) -> None:
        """Take a card from wherever it is in the pack, and put it on a pile."""
        self.cards.remove(card)
        self._place(card, name)

    def make_stock(self) -> None:
        """Of all the cards that are left."""
        if "stock" not in self.draft.piles:
            raise ValueError(f"the deal leaves {len(self.cards)} cards over, and the game has no stock")
        self.draft.piles["stock"] += tuple(card.turned(False) for card in self.cards)
        self.cards = []

    def finish(self) -> Position:
        if self.cards:
            self.make_stock()
        return self.draft.finish()

    def _place(self, card: Card, name: str) -> None:
        self.draft.piles[name] += (card,)
        self.dealt.append(card)
