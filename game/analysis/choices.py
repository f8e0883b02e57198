"""What a click means: where cards go, or why they cannot."""

from game.analysis.pile_symmetry import only_changes_place
from game.analysis.upward import Ascent
from game.analysis.whole_suits import suit_risk
from game.messages import Message
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.parts.matching import Adjacent
from game.rules.parts.piles import Role

# A field takes more kinds of card than a cell does, so it is kept for last.
_BEST_FIRST = (Role.FOUNDATION, Role.ROW, Role.WASTE, Role.STOCK, Role.CELL, Role.FIELD, Role.RESERVE, Role.BRAID)


def best_move(game: Game, position: Position, source: str, count: int) -> Move | None:
    """Where one click sends the top `count` cards of a pile."""
    moves = [move for move in game.moves_of(position, source, count) if _has_a_point(game, position, move)]
    return min(moves, key=lambda move: preference(game, position, move), default=None)


def meant_move(game: Game, position: Position, move: Move) -> Move:
    """What a player means by a drop: on an empty foundation of another suit, a card is meant for its own."""
    target = game.piles[move.target]
    if target.suit is None or position.piles[move.target] or game.objection(position, move) is None:
        return move
    homes = (home for home in game.moves_of(position, move.source, move.count) if game.piles[home.target].suit)
    return next((home for home in homes if not position.piles[home.target]), move)


def _has_a_point(game: Game, position: Position, move: Move) -> bool:
    if game.piles[move.source].role is Role.FOUNDATION:
        return game.piles[move.target].role is Role.ROW
    return not only_changes_place(game, position, move)


def preference(game: Game, position: Position, move: Move) -> tuple[int, ...]:
    """Orders the places that the same cards could go to, the best lowest."""
    target, onto = game.piles[move.target], position.piles[move.target]
    card = position.piles[move.source][-move.count]
    names = target.group.names
    breaks_run = bool(onto) and not target.group.joins(onto[-1], card)
    covers_wild_card = bool(onto) and onto[-1].suit.extra and not card.suit.extra
    # Counting on from the source makes repeated clicks visit each of several equal places.
    start = names.index(move.source) if move.source in names else 0
    return (
        _BEST_FIRST.index(target.role),
        not onto,
        breaks_run,
        covers_wild_card,
        len(names),  # a row kept for trumps, before one that any card could use
        (names.index(move.target) - start) % len(names),
    )


def why_no_move(game: Game, position: Position, source: str, count: int) -> Message:
    """A sentence about cards that have no best move."""
    if reason := game.lift_objection(position, source, count):
        return reason
    card = position.piles[source][-count]
    # A place that looks right and is refused has something to teach.
    for target in _likely_targets(game, position, source, count):
        if reason := game.objection(position, Move(source, target, count)):
            return reason
    if game.moves_of(position, source, count):
        one, many = Message("{card} has nowhere better to go."), Message("The cards from {card} are as well off here.")
    else:
        one, many = Message("{card} has nowhere to go yet."), Message("The cards from {card} have nowhere to go yet.")
    return (many if count > 1 else one).using(card=card)


def _likely_targets(game: Game, position: Position, source: str, count: int) -> list[str]:
    if sole := [name for name, pile in game.piles.items() if pile.group.find(Adjacent)]:
        return sole
    if game.pairing:
        return [game.pairing.foundation]
    card = position.piles[source][-count]
    homes = [] if count > 1 or game.piles[source].role is Role.FOUNDATION else game.names(Role.FOUNDATION)
    waiting = [
        name
        for name in homes
        if game.piles[name].suit is card.suit and card.rank in (game.piles[name].possible_ranks(position) or ())
    ]
    rows = {name: position.piles[name] for name in game.names(Role.ROW) if name != source}
    fitting = [name for name, cards in rows.items() if cards and game.goes_on(position, card, cards[-1])]
    return [*waiting, *fitting, *(name for name, cards in rows.items() if not cards)]


def send_up(game: Game, position: Position) -> list[Move]:
    """Everything that can go to the foundations, one after another, short of a choice between directions."""
    ascent = Ascent(game, position)
    while move := _next_up(ascent):
        ascent.play(move)
    return ascent.made


def _next_up(ascent: Ascent) -> Move | None:
    deciding: dict[int, Move] = {}
    for move in ascent.moves():
        if suit_risk(ascent.game, ascent.position, move):
            continue
        direction = ascent.direction_after(move)
        if direction == ascent.position.direction:
            return move
        deciding.setdefault(direction, move)
    return deciding.popitem()[1] if len(deciding) == 1 else None
