"""What a click means: where cards go, or why they cannot."""

from game.analysis.pile_symmetry import only_changes_place
from game.analysis.upward import Ascent
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.piles import Role
from game.wording import sentence

# A field takes more kinds of card than a cell does, so it is kept for last.
_BEST_FIRST = (Role.FOUNDATION, Role.ROW, Role.CELL, Role.FIELD)


def best_move(game: Game, position: Position, source: str, count: int) -> Move | None:
    """Where one click sends the top `count` cards of a pile."""
    moves = [move for move in game.moves_of(position, source, count) if _has_a_point(game, position, move)]
    return min(moves, key=lambda move: preference(game, position, move), default=None)


def _has_a_point(game: Game, position: Position, move: Move) -> bool:
    if game.piles[move.source].role is Role.FOUNDATION:
        return game.piles[move.target].role is Role.ROW
    return not only_changes_place(game, position, move)


def preference(game: Game, position: Position, move: Move) -> tuple[int, ...]:
    """Orders the places that the same cards could go to, the best lowest."""
    target, onto = game.piles[move.target], position.piles[move.target]
    card = position.piles[move.source][-move.count]
    names = target.group.names
    breaks_run = bool(onto) and any(lift.refuse((onto[-1], card)) for lift in target.group.lifts)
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


def why_no_move(game: Game, position: Position, source: str, count: int) -> str:
    """A sentence about cards that have no best move."""
    if reason := game.lift_refusal(position, source, count):
        return reason
    card = position.piles[source][-count]
    subject = sentence(card.phrase if count == 1 else f"the run from {card.phrase}")
    homes = [] if count > 1 or game.piles[source].role is Role.FOUNDATION else game.names(Role.FOUNDATION)
    waiting = [
        name
        for name in homes
        if game.piles[name].suit is card.suit and card.rank in (game.piles[name].possible_ranks(position) or ())
    ]
    rows = {name: position.piles[name] for name in game.names(Role.ROW) if name != source}
    fitting = [name for name, cards in rows.items() if cards and game.goes_on(position, card, cards[-1])]
    empty = [name for name, cards in rows.items() if not cards]
    # A place that looks right and is refused has something to teach.
    for target in (*waiting, *fitting, *empty):
        if reason := game.refusal(position, Move(source, target, count)):
            return reason
    if game.moves_of(position, source, count):
        return f"{subject} has nowhere better to go."
    return f"{subject} has nowhere to go yet."


def send_up(game: Game, position: Position) -> list[Move]:
    """Everything that can go to the foundations, one after another, short of a choice between directions."""
    ascent = Ascent(game, position)
    while move := _next_up(ascent):
        ascent.play(move)
    return ascent.made


def _next_up(ascent: Ascent) -> Move | None:
    deciding: dict[int, Move] = {}
    for move in ascent.moves():
        direction = ascent.direction_after(move)
        if direction == ascent.position.direction:
            return move
        deciding.setdefault(direction, move)
    return deciding.popitem()[1] if len(deciding) == 1 else None
