"""Holds each `lost` against a search with no shortcuts, on positions that careless play reaches.

The searches that may say `lost` are run one by one, since in `solve` a quick win by another would hide their mistakes.
"""

import random
from collections import Counter
from functools import cache
from itertools import product

from small_games import exhaustive_verdict, small_position

from game.analysis.dead_end import stranded_stock
from game.deals.winnable import winnable_deals, winning_line
from game.errors import IllegalMove
from game.moves import DEAL
from game.rules import GAMES
from game.solver.mazes import maze_search
from game.solver.plain import PlainSearch
from game.solver.plans import plan_for
from game.solver.trials import provers

LONGEST_GAME = 400  # moves
IDLENESS = 0.1  # how often a careless player will think of an idle move
PLAIN_SLOWNESS = 5  # about how many times slower the real rules are than a form
SETTING_UP = 20  # positions that take as long as making a small position does


@cache
def option_sets(game):
    """The game with every mix of its options. The fewer are changed, the sooner a mix comes."""
    keys = [option.key for option in game.offers]
    mixes = product(*(option.values for option in game.offers))
    games = (game.with_options(dict(zip(keys, mix, strict=True))) for mix in mixes)
    return sorted(games, key=lambda variant: len(variant.options))


def variant_for(game, seed):
    """Even seeds go round the single options, and odd ones round all their mixes."""
    variants = [variant for variant in option_sets(game) if seed % 2 or len(variant.options) <= 1]
    return variants[seed // 2 % len(variants)]


def well_begun(game, chance):
    """A position on the way to a shipped win, most often a late one, and whether that win is by these options.

    Careless play alone seldom gets so far.
    """
    shipped = game if winnable_deals(game) else next(each for each in GAMES if each.id == game.id)
    if not winnable_deals(shipped):
        return game.deal(chance.randrange(1, 30_000)), False
    number = chance.choice(winnable_deals(shipped)).number
    position, line = game.deal(number), winning_line(shipped, number)
    for move in line[: int(len(line) * chance.random() ** chance.choice([0.3, 0.5, 2]))]:
        try:
            position = game.play(position, move)
        except IllegalMove:  # the line is for other options
            break
    return position, shipped is game


def is_idle(game, position, move):
    """Whether a move takes a card back, or leaves part of a run behind."""
    return move != DEAL and (move.source.startswith("f") or move.count < game.liftable(position, move.source))


def careless_game(game, position, chance):
    """The positions of a game played at random, without going back to any, until it is won or seems stuck."""
    positions, seen = [position], {position.key()}
    thrift = chance.random()  # how often a card that can go home does
    patience = chance.random()  # how often the stock is left while there is another move
    while len(positions) < LONGEST_GAME:
        moves = game.legal_moves(position)
        chance.shuffle(moves)
        if chance.random() < patience:
            moves.sort(key=lambda move: move == DEAL)
        if chance.random() < thrift:
            moves.sort(key=lambda move: not move.target.startswith("f"))
        if chance.random() > IDLENESS:
            moves = (move for move in moves if move.target.startswith("f") or not is_idle(game, positions[-1], move))
        following = (game.play(positions[-1], move) for move in moves)
        position = next((after for after in following if after.key() not in seen), None)
        if position is None or game.is_won(position):
            break
        seen.add(position.key())
        positions.append(position)
    return positions


def proof_of(game, position, limit):
    """Whether the position is called lost, and how many positions it took to say."""
    if stranded_stock(game, position):
        return True, 0
    if plan := plan_for(game):
        trials = provers(game, position, plan)
        for trial in trials:
            trial.run(limit)
        return any(trial.proves_loss() for trial in trials), sum(trial.nodes for trial in trials)
    search = maze_search(game, position) or PlainSearch(game, position)
    search.run(lambda: search.nodes >= limit)
    return search.is_exhausted, search.nodes


def can_be_won(game, position, limit):
    """With no shortcuts: by the game's form, which other tests hold to the rules, or else by the rules themselves."""
    if plan_for(game):
        return exhaustive_verdict(game, position, limit)
    search = PlainSearch(game, position)
    search.run(lambda: search.nodes >= limit // PLAIN_SLOWNESS)
    return True if search.line else False if search.is_exhausted else None


def is_called_lost(game, position, limit):
    return proof_of(game, position, limit)[0]


def lost_positions(game, positions, limit):
    """Those called lost in a search by halves for the first of them, which is the likeliest to be wrong."""
    low, high, probe = 0, len(positions), len(positions) - 1
    while low < high:
        if is_called_lost(game, positions[probe], limit):
            yield positions[probe]
            high = probe
        else:
            low = probe + 1
        probe = (low + high) // 2


def small_lost_positions(game, chance, limit):
    """Those called lost among as many as the limit allows for."""
    while limit > 0 and (small := small_position(game, chance.getrandbits(32))):
        is_lost, nodes = proof_of(*small, limit)
        limit -= nodes + SETTING_UP
        if is_lost:
            yield small


def check(game, seed, limit):
    """Counts what became of each `lost` in one careless game and on a shrunken deck, and lists the false ones."""
    chance = random.Random(seed)
    game = variant_for(game, seed)
    start, is_winnable = well_begun(game, chance)
    # A known win needs no search, so this checks proofs that are too large to search again.
    findings = [("winnable", start, is_called_lost(game, start, 5 * limit))] if is_winnable else []
    if chance.random() < 0.4:
        start = game.deal(chance.randrange(1, 30_000))
    for position in lost_positions(game, careless_game(game, start, chance), limit):
        findings.append(("full", position, can_be_won(game, position, 5 * limit)))
    for small, position in small_lost_positions(game, chance, limit):
        findings.append(("small", position, can_be_won(small, position, 5 * limit)))

    counts = Counter({True: "false", False: kind, None: "too large"}[is_false] for kind, _, is_false in findings)
    faults = [f"{game!r}, seed {seed}, {kind}: {at.notation()}" for kind, at, is_false in findings if is_false]
    return counts, faults
