"""Real play for the storage tests, and what a store can be seen to hold."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import count, islice

from game.moves import DEAL
from game.play.session import Session
from game.rules import find_game
from game.storage.places import FILE_NAME

DRAW_ONE = find_game("klondike", {"draw": 1})
DRAW_THREE = find_game("klondike")
VEGAS = find_game("klondike", {"draw": 1, "redeals": 0})
SPIDER = find_game("spider")


def greedy_move(game, position):
    def rank(move):
        if move == DEAL:
            return 3
        below = position.piles[move.source][: -move.count]
        if move.target[0] == "f":
            return 1
        if move.source[0] == "t" and (not below[-1].face_up if below else position.piles[move.target]):
            return 0
        return 2 if move.source == "waste" else 4

    return min(game.legal_moves(position), key=rank, default=None)


@cache
def winning_line(number):
    """The moves with which a greedy player wins a deal of draw-one Klondike, if it does."""
    session = Session(DRAW_ONE, number)
    for _ in range(1000):
        if session.won or session.position.redeals_used >= 4 or not (move := greedy_move(DRAW_ONE, session.position)):
            break
        session.play(move)
    return session.moves if session.won else None


def winnable(place):
    return next(islice(filter(winning_line, count(1)), place, None))


def played(store, game, number, moves, **flags):
    session = Session(game, number)
    vars(session).update(flags)
    for move in moves:
        session.play(move)
    store.save(session)
    return session


def begin(store, number, game=DRAW_ONE, moves=1, **flags):
    return played(store, game, number, [DEAL] * moves, **flags)


def win(store, place=0, **flags):
    return played(store, DRAW_ONE, winnable(place), winning_line(winnable(place)), **flags)


def state_of(session):
    if session is None:
        return None
    steps = [(step.move, step.automatic, step.mover, step.points, step.taken_back) for step in session.steps]
    return vars(session) | {"steps": steps, "position": session.position.notation()}


def contents(store):
    """All that a player could see of a store, but for the time of day."""
    results = store.history(None, 10**6)
    return (
        [state_of(store.resume(game)) for game in store.in_progress()],
        [(result._replace(when=None), store.record(result).moves) for result in results],
        store.statistics(None),
        store.daily_wins(),
    )


def sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(script)
