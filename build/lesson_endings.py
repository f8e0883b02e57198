"""Finds the ending of a lesson: a few moves from a win, with few cards left, and hard to spoil."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.analysis.upward import Ascent
from game.lessons.examples import Example
from game.lessons.syllabus import SHORTEST_ENDING
from game.lessons.trial import Trial, trials
from game.moves import DEAL, Move
from game.play.automatic import finishing_moves
from game.position import Position
from game.rules import Game
from game.rules.parts.piles import Role

LONGEST_ENDING = 7
SHORTLIST, PLAYOUTS, PLAYOUT_MOVES = 10, 8, 25


class Walk:
    """A winning line, played only as far as it is asked for."""

    def __init__(self, game: Game, number: int, line: Sequence[Move]) -> None:
        self.game, self.line = game, line
        self._trials = [Trial(game, game.deal(number), game.spelt(line[0]))]

    def trial(self, place: int) -> Trial:
        while len(self._trials) <= place:
            move = self.game.spelt(self.line[len(self._trials)])
            self._trials.append(Trial(self.game, self._trials[-1].after, move))
        return self._trials[place]


def is_over(game: Game, position: Position) -> bool:
    """It is won, or it finishes itself."""
    return game.is_won(position) or finishing_moves(game, position) is not None


def wins(game: Game, ending: Example) -> bool:
    """With its last move, and no sooner."""
    position = ending.position
    for move in ending.moves:
        if game.objection(position, move) or is_over(game, position):
            return False
        position = game.play(position, move)
    return is_over(game, position)


def _last_choice(walk: Walk) -> int:
    """How many of the line's moves are made before the game finishes itself."""
    low, high = 0, len(walk.line)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_over(walk.game, walk.trial(middle).before) else (middle, high)
    return high


def _endings(walk: Walk, longest: int) -> Iterator[Example]:
    end = _last_choice(walk)
    for length in range(SHORTEST_ENDING, min(longest, end) + 1):
        moves = tuple(walk.trial(place).move for place in range(end - length, end))
        if moves.count(DEAL) <= length // 2:
            yield Example(walk.trial(end - length).before, moves)


def _cards_out(game: Game, position: Position) -> int:
    done, total = game.progress(position)
    return total - done


def _wins_by_fumbling(game: Game, position: Position, chance: Random) -> bool:
    """As a newcomer might play: a card up if one can go, and else any move, dealing last."""
    seen = {position.key()}
    for _ in range(PLAYOUT_MOVES):
        move = next(Ascent(game, position).moves(), None)
        if move is None:
            fresh = [
                each
                for each in trials(game, position)
                if each.source is not Role.FOUNDATION and each.after.key() not in seen
            ]
            plays = [each for each in fresh if not each.deals and each.target not in (Role.CELL, Role.FIELD)]
            if not fresh:
                return False
            move = chance.choice(plays or fresh).move
        position = game.play(position, move)
        seen.add(position.key())
        if is_over(game, position):
            return True
    return False


def best_ending(game: Game, walks: Sequence[Walk], room: int) -> Example:
    def clutter(ending: Example) -> float:
        """Each move to practise is worth some more cards on the table, and each different kind of move many more."""
        piles = game.piles
        plays = [(piles[move.source].role, piles[move.target].role) for move in ending.moves if move != DEAL]
        builds = sum(target is Role.ROW for _, target in plays)
        kinds = len({target for _, target in plays}) + (DEAL in ending.moves)
        return _cards_out(game, ending.position) - 2 * len(plays) - 6 * kinds - 6 * min(builds, 2)

    def fumbled_wins(ending: Example) -> int:
        chance = Random(0)
        return sum(_wins_by_fumbling(game, ending.position, chance) for _ in range(PLAYOUTS))

    endings = sorted((ending for walk in walks for ending in _endings(walk, min(room, LONGEST_ENDING))), key=clutter)
    shortlist = list(islice((ending for ending in endings if wins(game, ending)), SHORTLIST))
    if not shortlist:
        raise SystemExit(f"no shipped win of {game.name} has an ending of at most {room} moves")
    forgiving = (ending for ending in shortlist if fumbled_wins(ending) >= PLAYOUTS - 2)
    return next(forgiving, None) or max(shortlist, key=fumbled_wins)
