"""What a player has seen of a game. The adviser is given nothing else, so it cannot peek."""

from collections import Counter
from collections.abc import Iterable
from types import MappingProxyType

from game.cards import Card, Face, Naming, Suit
from game.frozen import frozen
from game.position import Position
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste

# Stands for every card that has never been face up. Its rank is far from any real one, so the real rules can play on
# a masked position: a card that turns up there simply fits nowhere.
NO_SUIT = Suit("?", "Unseen", (Face("?", Naming("unseen", "Unseen", "", "Unseen card", "an unseen card")),) * 999)
UNSEEN = Card(NO_SUIT, 500, -1, face_up=False)


@frozen
class View:
    game: Game
    recent: tuple[Position, ...]  # masked: the one that last showed something new, and all since
    seen: frozenset[int]  # the serials of the cards whose places are known
    from_deal: bool  # nothing new has been shown since the deal
    idle_redeals: int  # since a card last left the stock and waste

    @property
    def position(self) -> Position:
        return self.recent[-1]

    def after(self, position: Position) -> "View":
        """The view one move later, given the real position then."""
        return _continued(self, [position])


def view_of(game: Game, positions: Iterable[Position]) -> View:
    """From the real positions of a game so far, the deal first."""
    deal, *later = positions
    seen = _face_up(deal)
    return _continued(View(game, (_masked(deal, seen),), seen, True, 0), later)


def _continued(view: View, positions: list[Position]) -> View:
    recent, seen, from_deal, idle_redeals = list(view.recent), view.seen, view.from_deal, view.idle_redeals
    reshuffles = isinstance(view.game.dealing, DrawToWaste) and view.game.dealing.reshuffle
    for position in positions:
        is_redeal = position.redeals_used != recent[-1].redeals_used
        idle_redeals = idle_redeals + is_redeal if _talon_size(position) == _talon_size(recent[-1]) else 0
        known = seen | _face_up(position)
        if is_redeal and reshuffles:
            known -= {card.serial for card in position.piles["stock"]}
        if known != seen:
            recent, seen, from_deal = [], known, False
        recent.append(_masked(position, seen))
    return View(view.game, tuple(recent), seen, from_deal, idle_redeals)


def _face_up(position: Position) -> frozenset[int]:
    return frozenset([card.serial for cards in position.piles.values() for card in cards if card.face_up])


def _talon_size(position: Position) -> int:
    return len(position.piles.get("stock", ())) + len(position.piles.get("waste", ()))


def _masked(position: Position, seen: frozenset[int]) -> Position:
    piles = {
        name: tuple([card if card.serial in seen else UNSEEN for card in cards])
        for name, cards in position.piles.items()
    }
    return Position(0, MappingProxyType(piles), position.redeals_used, position.base_rank, position.direction)


def is_unseen(card: Card) -> bool:
    return card.suit is NO_SUIT


def shows_unseen(position: Position) -> bool:
    """Whether moves on a masked position have turned up a card that nobody knows yet."""
    return any(card.face_up and card.suit is NO_SUIT for cards in position.piles.values() for card in cards[-3:])


def hides_nothing(game: Game, position: Position) -> bool:
    """Whether all that can happen from a masked position is known."""
    dealing = game.dealing
    may_reshuffle = isinstance(dealing, DrawToWaste) and dealing.reshuffle and dealing.redeals_left(position) != 0
    if may_reshuffle and _talon_size(position):
        return False
    return not any(card.suit is NO_SUIT for cards in position.piles.values() for card in cards)


def unseen_cards(game: Game, position: Position) -> list[Card]:
    """The pack less the cards that a masked position shows, in the pack's order and with no serials."""
    missing = Counter((card.suit, card.rank) for card in game.pack.cards())
    missing.subtract((card.suit, card.rank) for cards in position.piles.values() for card in cards)
    return [Card(suit, rank) for suit, rank in missing.elements()]
