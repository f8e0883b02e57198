"""Carries a winning line across a move that is not its next, so that no new search is needed."""

from collections.abc import Hashable, Sequence

from game.analysis.pile_symmetry import kind_of
from game.analysis.upward import Ascent
from game.errors import IllegalMove
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role

HORIZON = 24  # moves of the line to look through: enough for most, and a millisecond or two


def carried(
    game: Game, before: Position, line: Sequence[Move], after: Position, horizon: int = HORIZON
) -> tuple[Move, ...] | None:
    """A line that wins from `after`, given one that wins from `before`, and no longer than that.

    The line is shadowed under the real rules, card for card, until both games reach the same position.
    """
    opening: list[Move] = []
    for done, move in enumerate(line[:horizon], 1):
        shadow = _shadow_of(game, before, move, after)
        before = game.play(before, move)
        if shadow:
            try:
                after = game.play(after, shadow)
            except IllegalMove:
                return None
            opening.append(shadow)
        if (names := _renaming(game, before, after)) is not None:
            return (*opening, *(_renamed(move, names) for move in line[done:]))
    return None


def _shadow_of(game: Game, real: Position, move: Move, shadow: Position) -> Move | None:
    """The move of the same card to the same place, or None if there is nothing left to do."""
    if move == DEAL:
        return None if _has_dealt(real, shadow) else DEAL
    card = real.piles[move.source][-move.count]
    source, count = next(
        (name, len(cards) - place)
        for name in (move.source, *shadow.piles)
        for cards in [shadow.piles[name]]
        for place, held in enumerate(cards)
        if held.serial == card.serial
    )
    is_home = game.piles[source].role is Role.FOUNDATION
    if is_home and game.piles[move.source].role is not Role.FOUNDATION:
        return None
    onto, kind = real.piles[move.target][-1:], kind_of(game, real, move.target)
    for name in (source, move.target, *shadow.piles):
        cards = shadow.piles[name][:-count] if name == source else shadow.piles[name]
        if cards[-1:] == onto and kind_of(game, real, name) == kind:
            return None if name == source else Move(source, name, count)
    # The card that it was to lie on has gone up, so it may be able to follow.
    return next((up for up in Ascent(game, shadow).moves() if up.source == source), Move(source, move.target, count))


def _has_dealt(real: Position, shadow: Position) -> bool:
    """Whether the shadow is ahead in turning the stock."""
    passes = shadow.redeals_used - real.redeals_used
    return passes > 0 or (not passes and len(shadow.piles.get("stock", ())) < len(real.piles.get("stock", ())))


def _renaming(game: Game, real: Position, shadow: Position) -> dict[str, str] | None:
    """Where the shadow keeps each pile that it has elsewhere, if that is all the difference between them."""
    if (real.direction, real.redeals_used) != (shadow.direction, shadow.redeals_used):
        return None
    differing = [name for name, cards in real.piles.items() if cards != shadow.piles[name]]
    if sorted(len(real.piles[name]) for name in differing) != sorted(len(shadow.piles[name]) for name in differing):
        return None
    places: dict[Hashable, list[str]] = {}
    for name in differing:
        places.setdefault((kind_of(game, real, name), shadow.piles[name]), []).append(name)
    names = {}
    for name in differing:
        if not (alike := places.get((kind_of(game, real, name), real.piles[name]))):
            return None
        names[name] = alike.pop()
    return names


def _renamed(move: Move, names: dict[str, str]) -> Move:
    if move.source in names or move.target in names:
        return Move(names.get(move.source, move.source), names.get(move.target, move.target), move.count)
    return move
