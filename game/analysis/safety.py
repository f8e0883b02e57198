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

That leaves what the card's absence does to the dealing of other cards, which `_disturbs_dealing` rules out.
"""

from game.analysis.pile_symmetry import deals_to_rows
from game.cards import Card, Suit
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.foundations import MAY_RETURN, first_rank
from game.rules.klondike import KlondikeGame
from game.rules.piles import Role


def is_safe(game: Game, position: Position, move: Move) -> bool:
    """For a legal move to a foundation, which does not decide the direction."""
    if game.refuse_first(position, DEAL):
        return True  # the rules allow nothing else until it is made
    return not _disturbs_dealing(game, position, move) and _is_settled(game, position, position.piles[move.source][-1])


def reshuffles(game: Game) -> bool:
    return isinstance(game, KlondikeGame) and game.reshuffle


def turns_freely(game: Game, position: Position) -> bool:
    """Whether any card of the stock and waste can be brought to the top, at no cost."""
    return "waste" in game.piles and game.piles["waste"].group.fanned == 1 and game.redeals_left(position) is None


def _disturbs_dealing(game: Game, position: Position, move: Move) -> bool:
    if deals_to_rows(game):
        # In Cruel every card shifts the next redeal. In Spider a whole suit can be taken apart to hold other cards,
        # or be needed to fill the rows for a deal.
        return True
    role = game.piles[move.source].role
    if role is Role.WASTE:
        if game.redeals_left(position) == 0 or turns_freely(game, position):
            return False
        # Later passes show the same cards if they come one at a time, or if this card is the last of all.
        return reshuffles(game) or (game.piles["waste"].group.fanned > 1 and bool(position.piles["stock"]))
    # A pile that is refilled early holds the card that the line still has on top of the reserve or braid, and offers
    # it just as well. That needs the refilled piles to be alike, which trump rows and other rows are not.
    unlike_rows = sum(group.role is Role.ROW for group in game.groups) > 1
    shifts_reserve = role is Role.RESERVE or len(position.piles[move.source]) == 1
    return unlike_rows and shifts_reserve and bool(position.piles.get("reserve"))


def _is_settled(game: Game, position: Position, sent: Card) -> bool:
    homes = [game.piles[name] for name in game.names(Role.FOUNDATION)]
    heights: dict[Suit, int] = {}  # of each suit's lowest foundation
    for home in homes:
        if home.suit:
            heights[home.suit] = min(len(position.piles[home.name]), heights.get(home.suit, home.suit.length))
    may_return = MAY_RETURN in homes[0].group.lifts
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
        waiting += _could_lie_on(game, position, card, carried=is_out and bool(seen))
        seen.add(card)
        if may_return and place:
            waiting.append(Card(card.suit, card.rank - 1))
    return True


def _place(position: Position, card: Card) -> int:
    """How many cards go under this one on its foundation."""
    return (card.rank - first_rank(position, card.suit)) * (position.direction or 1) % card.suit.length


def _could_lie_on(game: Game, position: Position, under: Card, carried: bool) -> list[Card]:
    rows, rank = game.names(Role.ROW), game.build.rank_for(under)
    if not rows:
        return []
    lifts = game.piles[rows[-1]].group.lifts
    cards = [Card(suit, rank) for suit in game.pack.suits if 0 < rank <= suit.length]
    return [
        card
        for card in cards
        if game.goes_on(position, card, under) or (carried and not any(lift.refuse((under, card)) for lift in lifts))
    ]
