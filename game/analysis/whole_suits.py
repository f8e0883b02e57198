"""When a finished suit should stay in the rows for now.

A suit in the rows can be taken apart to hold other cards, so sending it up is never proved safe. It is held back for
the three ways in which that is seen to cost a game, and otherwise goes up as players expect.
"""

from game.analysis.dead_end import stranded_stock
from game.analysis.outlook import Outlook
from game.analysis.upward import Ascent
from game.messages import Message
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.parts.building import AnyOrder
from game.rules.parts.dealing import DealToRows
from game.rules.parts.foundations import WholeSuit

_LOOKING_AHEAD = 150  # steps of the search for a dead end: a few milliseconds


def is_whole_suit(game: Game, move: Move) -> bool:
    return move.count > 1 and game.piles[move.target].group.find(WholeSuit) is not None


def suit_risk(game: Game, position: Position, move: Move) -> Message | None:
    """What a legal move could cost, if it sends up a whole suit."""
    if not is_whole_suit(game, move):
        return None
    after, dealing = game.play(position, move), game.dealing
    if isinstance(dealing, DealToRows) and after.piles["stock"]:
        if stranded_stock(game, after):
            return Message(
                "Keep this suit for now: without it, too few cards are left to fill all {rows} rows for the next deal.",
                rows=len(dealing.rows),
            )
        if game.find(AnyOrder):
            return Message("This suit can wait: a card that is dealt onto it can be carried away with it.")
    outlook = Outlook(game, after)
    outlook.finish_within(_LOOKING_AHEAD)
    if outlook.stuck:
        return Message("Keep this suit for now: without its cards to build on, no move leads anywhere new.")
    return None


def waiting_suits(game: Game, position: Position) -> dict[Move, Message]:
    """The finished suits that are held back, each with the reason."""
    risks = ((move, suit_risk(game, position, move)) for move in Ascent(game, position).moves())
    return {move: risk for move, risk in risks if risk}
