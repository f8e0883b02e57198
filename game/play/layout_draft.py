"""A layout that the player is entering, card by card."""

from collections.abc import Iterator

from game.cards import Card
from game.errors import BadInput
from game.formats.records import Record
from game.formats.starts import start_from
from game.messages import Message
from game.position import Draft, Position
from game.rules import Game
from game.rules.parts.foundations import WholeSuit
from game.rules.parts.piles import Role


class LayoutDraft:
    """For a game with one deck. The next card goes into `pile`, at `index` from the bottom."""

    def __init__(self, game: Game) -> None:
        self.game, self.deal = game, game.deal(1)
        self._pack = {card.face: card for card in game.pack.cards()}
        self._order = game.names(Role.ROW) + game.names(Role.CELL) + game.names(Role.FOUNDATION)
        self.clear()

    def clear(self) -> None:
        """Back to the cards that every deal puts on the foundations."""
        homes = self.game.names(Role.FOUNDATION)
        self.piles = {name: list(cards) if name in homes else [] for name, cards in self.deal.piles.items()}
        self._entered: list[Card] = []
        self.choose(self._order[0])

    @property
    def position(self) -> Position:
        return Draft(Position(1, {name: tuple(cards) for name, cards in self.piles.items()})).finish()

    @property
    def cards_left(self) -> int:
        return len(self._pack) - sum(map(len, self.piles.values()))

    def pile_of(self, card: Card) -> str | None:
        return next((name for name, cards in self.piles.items() if self._pack[card.face] in cards), None)

    def choose(self, pile: str) -> None:
        self.pile, self.index = pile, len(self.piles[pile])
        self._has_moved_on = False

    def end_pile(self) -> None:
        """Go on to the next pile, unless the last card has just done that."""
        self.choose(self.pile if self._has_moved_on else next(self._piles_after()))

    def put(self, card: Card) -> None:
        """Raises BadInput, and changes nothing, if the card cannot go where the next one goes."""
        card, role = self._pack[card.face], self.game.piles[self.pile].role
        self._check_free(card)
        if role is Role.FOUNDATION:
            self._found(card)
        elif role is Role.CELL and self.piles[self.pile]:
            raise BadInput(Message("That place holds one card, and it has {card}.", card=self.piles[self.pile][0]))
        else:
            self.piles[self.pile].insert(self.index, card)
            self._move_on()
        self._entered.append(card)

    def take(self, card: Card) -> None:
        """Take a card off the table. The next one goes in its place."""
        card, name = self._pack[card.face], self.pile_of(card)
        if name is None:
            return
        cards = self.piles[name]
        self.choose(name)
        self.index = cards.index(card)
        if self.game.piles[name].role is not Role.FOUNDATION:
            cards.remove(card)
        else:
            self.index = 0 if self.game.find(WholeSuit) else self.index
            del cards[self.index :]

    def take_last(self) -> None:
        while self._entered and not self.pile_of(self._entered[-1]):
            self._entered.pop()
        if self._entered:
            self.take(self._entered.pop())

    def record(self) -> Record:
        """Raises BadInput if the game could not come to lie so."""
        return Record(self.game, 1, start=start_from(self.game, self.piles))

    def _check_free(self, card: Card) -> None:
        if self.pile_of(card):
            raise BadInput(Message("{card} is already on the table.", card=card))

    def _found(self, card: Card) -> None:
        """A foundation's top card brings those that lie under it."""
        game, homes = self.game, self.game.names(Role.FOUNDATION)
        suit = [self._pack[face] for face in card.suit.faces]
        if game.find(WholeSuit):
            name, cards = next(name for name in (self.pile, *homes) if not self.piles[name]), suit[::-1]
        elif own := [name for name in homes if game.piles[name].suit is card.suit]:
            name, cards = own[0], suit[len(self.piles[own[0]]) : card.rank]
        else:
            name, cards = self.pile, [card]
        for each in cards:
            self._check_free(each)
        self.piles[name] += cards
        self.choose(name)

    def _move_on(self) -> None:
        """From a cell, or a row that has just become as long as a deal's, to the next pile that a deal fills more."""
        cells = self.game.names(Role.CELL)
        onward = [name for name in self._piles_after() if len(self.piles[name]) < len(self.deal.piles[name])]
        if self.pile in cells:
            free = [name for name in self._piles_after() if name in cells and not self.piles[name]]
            onward = [name for name in onward if name in free] + free + onward
        elif len(self.piles[self.pile]) != len(self.deal.piles[self.pile]):
            onward = []
        self.index += 1
        if onward:
            self.choose(onward[0])
        self._has_moved_on = bool(onward)

    def _piles_after(self) -> Iterator[str]:
        place = self._order.index(self.pile) + 1
        return iter(self._order[place:] + self._order[:place])
