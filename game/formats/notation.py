"""FreeCell's moves as others write them: standard notation (`3a`, `83v2`), and Freecell Solver's sentences."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.errors import BadInput, IllegalMove, at_line, at_move, quoted
from game.messages import Message
from game.moves import Move
from game.position import Position
from game.rules import Game
from game.rules.parts.microsoft import microsoft_sends_up
from game.rules.parts.piles import Role

HOME = "h"

_PILES = {str(row): f"t{row}" for row in range(1, 9)} | {"a": "c1", "b": "c2", "c": "c3", "d": "c4", HOME: HOME}
_LETTERS = {pile: letter for letter, pile in _PILES.items()}
_MOVE = re.compile(r"([1-8a-d])([1-8a-dh])(?:v([1-9a-f]))?")
_PLACE = r"(stack|freecell) ([0-9]{1,2})"
_SENTENCE = re.compile(
    rf"move (?:(a|[1-9][0-9]?) cards? from|the sequence on top of) {_PLACE} to (?:{_PLACE}|the foundations?)\.?"
)
_MOVES_IN_A_LINE = 10
_TRIES_FOR_EACH_MOVE = 30


class Written(NamedTuple):
    line: int
    text: str
    source: str
    target: str  # HOME for whichever foundation takes it
    count: int | None  # type: ignore[assignment]  # None where it is not said


class Habit(Enum):
    SOLVERS = auto()  # every move is written, and an empty row takes one card
    PEOPLE = auto()  # Microsoft's automatic moves are left out, and an empty row takes the longest run
    UNCOUNTED = auto()  # every move is written, but not how many cards go to an empty row: `fc-solve -sn`


def is_move(word: str) -> bool:
    return _MOVE.fullmatch(word.lower()) is not None


def read_move(line: int, word: str) -> Written:
    if not (found := _MOVE.fullmatch(word.lower())):
        fault = Message("{text} is not a move: write where from and where to, with 1-8, a-d and h, as in 3a or 7h.")
        raise BadInput(fault.using(text=quoted(word)))
    return Written(line, found[0], _PILES[found[1]], _PILES[found[2]], int(found[3], 16) if found[3] else None)


def read_sentence(line: int, text: str) -> Written:
    if not (found := _SENTENCE.fullmatch(" ".join(text.lower().split()))):
        fault = Message("{text} is not a move, such as 'Move a card from stack 4 to freecell 0'.")
        raise BadInput(fault.using(text=quoted(text.strip())))
    count = {None: None, "a": 1}.get(found[1], found[1])
    target = _pile(found[4], found[5]) if found[4] else HOME
    return Written(line, found[0], _pile(found[2], found[3]), target, int(count) if count else None)


def _pile(kind: str, index: str) -> str:
    return f"{'t' if kind == 'stack' else 'c'}{int(index) + 1}"


class _Reading(NamedTuple):
    moves: list[Move]
    end: Position
    followed: int  # of the written moves


def played_through(game: Game, start: Position, written: Sequence[Written], by_solver: bool) -> list[Move]:
    """The real moves, in a habit in which they all play: one that wins, if there is one."""
    habits = [Habit.SOLVERS, *([] if by_solver or game.id != "freecell" else [Habit.PEOPLE]), Habit.UNCOUNTED]
    readings = []
    for habit in habits:
        readings.append(reading := _read(game, start, written, habit))
        if reading.followed == len(written) and game.is_won(reading.end):
            return reading.moves
    # The last habit can explain away a slip for a while, so it is not asked where the fault lies.
    whole = (reading for reading in readings if reading.followed == len(written))
    best = next(whole, None) or max(readings[:-1], key=lambda reading: reading.followed)
    if best.followed < len(written):
        wrong = written[best.followed]
        with at_line(wrong.line), at_move(best.followed + 1, wrong.text):
            raise IllegalMove(_objection(game, best.end, wrong))
    return best.moves


def _read(game: Game, position: Position, written: Sequence[Written], habit: Habit) -> _Reading:
    moves: list[Move] = []
    untried: list[tuple[int, int, Position, Move]] = []  # other lengths of run, with where to go back to for them
    followed = 0
    for _ in range(len(written) * _TRIES_FOR_EACH_MOVE):
        if followed == len(written):
            break
        meant = _meanings(game, position, written[followed], habit)
        untried += [(followed, len(moves), position, move) for move in meant]
        if not untried:
            break
        followed, made, position, move = untried.pop()
        moves[made:] = [move]
        position, followed = game.play(position, move), followed + 1
        while habit is Habit.PEOPLE and (automatic := next(_microsoft_moves(game, position), None)):
            moves.append(automatic)
            position = game.play(position, automatic)
    return _Reading(moves, position, followed)


def _meanings(game: Game, position: Position, written: Written, habit: Habit) -> list[Move]:
    """The legal moves that it may stand for, the likeliest last."""
    source = written.source
    if source not in game.piles:
        return []
    targets = game.names(Role.FOUNDATION) if written.target == HOME else (written.target,)
    counts = [written.count] if written.count else range(1, game.liftable(position, source) + 1)
    moves = (Move(source, target, count) for target in targets for count in counts)
    legal = [move for move in moves if game.objection(position, move) is None]
    if habit is Habit.UNCOUNTED and written.target != HOME:
        return legal
    return legal[-1:] if habit is Habit.PEOPLE else legal[:1]


def _microsoft_moves(game: Game, position: Position) -> Iterator[Move]:
    for name in game.names(Role.CELL) + game.names(Role.ROW):
        for card in position.piles[name][-1:]:
            move = Move(name, _home_of(game, position, name))
            if microsoft_sends_up(game, position, card) and game.objection(position, move) is None:
                yield move


def _home_of(game: Game, position: Position, source: str) -> str:
    suits, homes = [card.suit for card in position.piles.get(source, ())[-1:]], game.names(Role.FOUNDATION)
    return next((name for name in homes if game.piles[name].suit in suits), homes[0])


def _objection(game: Game, position: Position, written: Written) -> Message | None:
    source, count = written.source, written.count or 1
    target = _home_of(game, position, source) if written.target == HOME else written.target
    if written.count is None and source in game.piles and (onto := position.piles.get(target)):
        # Where a run would fit but is too long, that is the rule to name.
        sizes = range(1, game.liftable(position, source) + 1)
        count = next((size for size in sizes if game.goes_on(position, position.piles[source][-size], onto[-1])), 1)
    return game.objection(position, Move(source, target, count))


def write_moves(game: Game, position: Position, moves: Sequence[Move]) -> str:
    """In the solvers' habit, which leaves nothing out."""
    words = []
    for number, move in enumerate(moves, 1):
        if move.source not in _LETTERS:
            fault = Message("Move {number} takes {card} back from its foundation, which standard notation cannot say.")
            raise BadInput(fault.using(number=number, card=position.piles[move.source][-1]))
        is_counted = move.count > 1 and not position.piles[move.target]
        words.append(
            _LETTERS[move.source] + _LETTERS.get(move.target, HOME) + (f"v{move.count:x}" if is_counted else "")
        )
        position = game.play(position, move)
    lines = (words[first : first + _MOVES_IN_A_LINE] for first in range(0, len(words), _MOVES_IN_A_LINE))
    return "".join(" ".join(line) + "\n" for line in lines)
