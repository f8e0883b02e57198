"""Whether a card can go to its foundation without ever costing the game.

The proof. Call a card *settled* if it is the card sent, lies under a settled card on a foundation, or could be built
on a settled card or be carried along on one. (A card that is home and can never return has nothing built on it.) We
ask that every copy of every settled card is home, or has a foundation waiting for it.

Take any line that wins without sending the card, and shadow it in the game where it was sent. The shadow makes the
same moves, except that a settled card that is home stays there, and settled cards that the line builds on such a card
go home instead, top card first. They can: their foundations are waiting, and the trump gate is open, since they rank
below the card sent, and the trump of that lower rank is itself settled and home. Only settled cards ever lie on
settled cards, so each pile of the shadow is the line's pile less some top cards, and every other move stays legal:
runs are no longer, rows no fuller, cells no fewer, and the shadow has at least as many of each card home, so a twin
never takes another's place. An Ace that the strict rules force up early is settled too. So the shadow wins.

That leaves what the card's absence does to the dealing of other cards, which `_disturbs_dealing` rules out. The proof
is for the rules in `_PROVED_FOR`, and with any others no move is called safe.
"""

from functools import lru_cache

from game.cards import Card, Suit
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.building import AnyOrder, BuildsDown, Runs
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.foundations import DecidesDirection, InSequence, MayReturn, TrumpGate, first_rank
from game.rules.parts.piles import Role
from game.rules.parts.scope import BUILDING_GAMES, WITH_FOUNDATIONS
from game.rules.parts.stock import Refill

_PROVED_FOR = (
    (BUILDING_GAMES | WITH_FOUNDATIONS)
    .allowing(None, DrawToWaste)
    .allowing(Role.ROW, AnyOrder)
    .allowing(Role.FOUNDATION, TrumpGate, DecidesDirection)
)


def is_safe(game: Game, position: Position, move: Move) -> bool:
    """For a legal move of one card to a foundation, which does not decide the direction."""
    if not _is_proved_for(game):
        return False
    if any(priority.refuse(position, DEAL) for priority in game.priorities):
        return True  # the rules allow nothing else until it is made
    return not _disturbs_dealing(game, position, move) and _is_settled(game, position, position.piles[move.source][-1])


@lru_cache(maxsize=16)
def _is_proved_for(game: Game) -> bool:
    sequence = game.find(InSequence)
    if not (_PROVED_FOR.covers(game) and sequence):
        return False
    builds = [piece.build for piece in game.pieces if isinstance(piece, BuildsDown | Runs)]
    # Where ranks wrap, a card that comes back can take one that is far from home, and the trump gate opens in another
    # order than the cards go up.
    goes_round = sequence.from_base or any(build.wraps for build in builds)
    return not (goes_round and (game.find(MayReturn) or game.find(TrumpGate)))


def _disturbs_dealing(game: Game, position: Position, move: Move) -> bool:
    role, dealing = game.piles[move.source].role, game.dealing
    if role is Role.WASTE and isinstance(dealing, DrawToWaste):
        if dealing.redeals_left(position) == 0 or dealing.turns_freely:
            return False
        # Later passes show the same cards if they come one at a time, or if this card is the last of all.
        return dealing.reshuffle or (dealing.draw > 1 and bool(position.piles["stock"]))
    refill = game.find(Refill)
    if refill is None or not position.piles[refill.source]:
        return False
    # A pile that is refilled early holds the card that the line still has on top of the reserve or braid, and offers
    # it just as well. That needs the refilled piles to be alike, which trump rows and other rows are not.
    unlike_rows = sum(group.role is Role.ROW for group in game.groups) > 1
    return unlike_rows and (role is Role.RESERVE or len(position.piles[move.source]) == 1)


def _is_settled(game: Game, position: Position, sent: Card) -> bool:
    heights: dict[Suit, int] = {}  # of each suit's lowest foundation
    for name in game.names(Role.FOUNDATION):
        if suit := game.piles[name].suit:
            heights[suit] = min(len(position.piles[name]), heights.get(suit, suit.length))
    may_return, carries_anything = bool(game.find(MayReturn)), bool(game.find(AnyOrder))
    floor = min(heights.values())  # up to here every card is home, and so is all that could be built on it
    waiting = [Card(sent.suit, sent.rank)]
    seen: set[Card] = set()
    while waiting:
        card = waiting.pop()
        place = _place(position, card)
        if place > heights[card.suit]:
            return False
        is_out = place == heights[card.suit]
        if card in seen or place < floor or not (is_out or may_return):
            continue
        may_carry = is_out and bool(seen)
        if may_carry and carries_anything:
            return False
        waiting += _could_lie_on(game, card, may_carry)
        seen.add(card)
        if may_return and place:
            waiting.append(Card(card.suit, card.rank - 1))
    return True


def _place(position: Position, card: Card) -> int:
    """How many cards go under this one on its foundation."""
    return (card.rank - first_rank(position, card.suit)) * (position.direction or 1) % card.suit.length


def _could_lie_on(game: Game, under: Card, carried: bool) -> list[Card]:
    runs = game.find(Runs) if carried else None
    builds = [build for build in (game.building, runs and runs.build) if build]
    ranks = {build.rank_for(under) for build in builds}
    cards = [Card(suit, rank) for suit in game.pack.suits for rank in ranks if 0 < rank <= suit.length]
    return [card for card in cards if any(build.fits(card, under) for build in builds)]
