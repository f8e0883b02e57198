"""Whether a position makes a puzzle, and the proof if it does."""

from bisect import bisect_left
from dataclasses import replace
from typing import Any

from game.advice.evaluation import safe_move
from game.advice.greedy import greedy_line
from game.deals.winnable import Grade
from game.errors import BadInput
from game.formats.starts import start_fields, start_from
from game.moves import Move
from game.play.verdicts import Line
from game.position import Position
from game.progress.par import par
from game.progress.puzzles import choice_of, choices, covered_cards, open_view, simple_play
from game.rules import Game
from game.solver import Verdict, solve

POSITIONS = 8000  # for each verdict: a loss that takes more is too deep for a person to see
MOST_WINNING = 2
_OBVIOUS_MOVES = 10
LEAST_PAR = 6
MOST_COVERED = 16  # cards that fit beside the table


def as_read(game: Game, position: Position) -> Position | None:
    """As the game will read it back. None if play could not have left the cards so."""
    try:
        read = replace(start_from(game, position.piles), redeals_used=position.redeals_used)
    except BadInput:
        return None
    return read if (read.base_rank, read.direction) == (position.base_rank, position.direction) else None


def least_choices(game: Game) -> int:
    """With a stock, each card that is turned is a new choice, so two at a time make a puzzle."""
    return 2 if game.cards_drawn else 3


def verdict(game: Game, position: Position, positions: int = POSITIONS) -> Verdict:
    return solve(game, position, positions=positions, shorten=False).verdict


def winning_moves(game: Game, position: Position, moves: list[Move]) -> list[Move] | None:
    """None unless there are few, and each of the others is proved to lose."""
    winning = []
    for move in moves:
        found = verdict(game, game.play(position, move))
        if found is Verdict.WON:
            winning.append(move)
        if found is Verdict.UNKNOWN or len(winning) > MOST_WINNING:
            return None
    return winning


def grade(game: Game, position: Position, line: Line) -> Grade:
    """By how much of the solution must be found before simple play does the rest."""
    for place, move in enumerate(line[:8], 1):
        position = game.play(position, move)
        if place in (2, 8) and simple_play(game, position, len(line) + 10)[1]:
            return Grade.EASY if place == 2 else Grade.MEDIUM
    return Grade.MEDIUM if len(line) <= 8 else Grade.HARD


def first_blunder(game: Game, position: Position) -> tuple[Position, Move] | None:
    """Where obvious moves first throw away a game that can be won, and by which move."""
    path, moves = [position], list[Move]()
    while len(moves) < _OBVIOUS_MOVES and not game.is_won(path[-1]):
        if not (line := greedy_line(open_view(game, path[-1]))):
            break
        moves.append(line[0])
        path.append(game.play(path[-1], line[0]))
    if not moves or verdict(game, path[-1]) is not Verdict.LOST:
        return None
    lost = bisect_left(path, True, 1, len(moves), key=lambda each: verdict(game, each) is Verdict.LOST)
    return path[lost - 1], moves[lost - 1]


def proved(game: Game, candidate: Position, obvious: Move, most_par: int) -> dict[str, Any] | None:
    """A puzzle's fields, as they are shipped, for a position whose obvious move is proved to lose."""
    position = as_read(game, candidate)
    if position is None or safe_move(game, position) or len(moves := choices(game, position)) < least_choices(game):
        return None
    if sum(map(len, covered_cards(game, position).values())) > MOST_COVERED:
        return None
    others = [move for move in moves if choice_of(game, position, move) != choice_of(game, position, obvious)]
    winning = winning_moves(game, position, others)
    if not winning:
        return None
    lines = [(move, *solve(game, game.play(position, move), positions=POSITIONS).moves) for move in winning]
    lines.sort(key=len)
    if not LEAST_PAR <= (moves_needed := par(game, position, lines[0])) <= most_par:
        return None
    return {
        "game": game.id,
        "options": game.options,
        "start": start_fields(position),
        "redeals_used": position.redeals_used,
        "obvious": str(obvious),
        "lines": [" ".join(map(str, line)) for line in lines],
        "par": moves_needed,
        "grade": grade(game, position, lines[0]),
    }
