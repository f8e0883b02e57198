"""How hard a winnable deal is for a person. build/grade_deals.py grades the shipped ones by this."""

from collections.abc import Callable, Mapping

from game.advice.greedy import greedy_play
from game.advice.planning import planned_line
from game.advice.view import hides_nothing, view_of
from game.deals.winnable import Grade
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.solver import solve

GREEDY_DEPTH = 2  # where nothing is hidden, a deal that is won by looking no further ahead is easy
_MOST_POSITIONS = 300_000
_LEAST_EASY, _MOST_HARD = 1 / 5, 1 / 3  # of such a game's deals


def is_open(game: Game) -> bool:
    return hides_nothing(game, view_of(game, [game.deal(1)]).position)


def hidden_grade(game: Game, deal: Position, adviser_wins: Callable[[], bool]) -> Grade:
    if greedy_play(game, deal)[1]:
        return Grade.EASY
    return Grade.MEDIUM if adviser_wins() else Grade.HARD


def fair_win(game: Game, deal: Position, stopped: Callable[[], bool]) -> tuple[Grade, list[Move]] | None:
    """For a fresh deal with hidden cards: its grade and its proof, if it turns out easy or medium."""
    moves, won = greedy_play(game, deal)
    if won:
        return Grade.EASY, moves
    position, view, moves = deal, view_of(game, [deal]), []
    while not (game.is_won(position) or stopped()) and (line := planned_line(view)):
        for move in line:
            position = game.play(position, move)
            view = view.after(position)
        moves += line
    return (Grade.MEDIUM, moves) if game.is_won(position) else None


def lookahead(game: Game, deal: Position) -> int:
    """How far ahead one must look: in moves if the greedy player wins, or else in positions searched."""
    for depth in range(1, GREEDY_DEPTH + 1):
        if greedy_play(game, deal, depth)[1]:
            return depth
    return GREEDY_DEPTH + 1 + solve(game, deal, positions=_MOST_POSITIONS, shorten=False).nodes


def open_grades(lookaheads: Mapping[int, int]) -> dict[int, Grade]:
    """By deal. Some games always take foresight, so the deals that take least are called easy too."""
    ranked = sorted(lookaheads, key=lambda number: (lookaheads[number], number))
    easy = max(sum(depth <= GREEDY_DEPTH for depth in lookaheads.values()), round(len(ranked) * _LEAST_EASY))
    hard = min(round(len(ranked) * _MOST_HARD), len(ranked) - easy)
    grades = [Grade.EASY] * easy + [Grade.MEDIUM] * (len(ranked) - easy - hard) + [Grade.HARD] * hard
    return dict(zip(ranked, grades, strict=True))
