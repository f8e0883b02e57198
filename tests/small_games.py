"""Every game with its suits cut short, so that plain exhaustive search can decide its positions."""

import random
from dataclasses import fields, replace
from functools import cache

from game.cards import Card, Pack
from game.position import Draft, Position
from game.rules import GAMES, find_game
from game.rules.parts.piles import Role
from game.solver.packing import Packing, directions
from game.solver.plans import plan_for
from game.solver.reading import terms_of
from game.solver.search import Search
from game.solver.terms import Tactic

OPTIONS = [
    find_game("klondike", options)
    for options in (
        {"draw": 1},
        {"draw": 1, "redeals": 0},
        {"draw": 1, "redeals": 1},
        {"redeals": 0},
        {"redeals": 2},
        {"face_up": True},
        {"strict": True},
        {"strict": True, "draw": 1, "face_up": True},
        {"reshuffle": True, "redeals": 2},
        {"reshuffle": True, "redeals": 1, "draw": 1},
    )
] + [find_game("spider", {"suits": 2}), find_game("spider", {"suits": 1})]
EVERY_GAME = [game for game in (*GAMES, *OPTIONS) if plan_for(game)]
SHRINKABLE = {
    "klondike",
    "canfield",
    "freecell",
    "snake",
    "bakers-dozen",
    "cruel",
    "wheel-of-fortune",
    "braid",
    "spider",
}
SHRINKABLE_GAMES = [game for game in EVERY_GAME if game.family.id in SHRINKABLE]
SAFE = dict.fromkeys(["settle", "on_demand", "keep_runs", "deadlocks"], True)
SHORTCUTS = [*({name: True} for name in SAFE), SAFE]


def form_for(game, position, **shortcuts):
    plan = plan_for(game)
    return plan.form(terms_of(game), Tactic(weights=plan.weights, **shortcuts), position.number)


@cache
def shrunk(game, ranks, rows, cells):
    deck = game.pack.deck
    suits = tuple(replace(suit, faces=suit.faces[: ranks + suit.extra]) for suit in deck.suits)
    if game.pack.copies > 1 and game.family.id != "spider":
        suits = suits[1:3] + suits[4:5]  # one of each colour, and the trumps
    sizes = {"rows": rows, "cells": cells, "fields": 1, "rim": rows, "axle": 0}
    changes = {field.name: sizes[field.name] for field in fields(game) if field.name in sizes}
    copies = 1 if game.family.id == "spider" else min(game.pack.copies, 2)
    return replace(game, pack=Pack(replace(deck, suits=suits), copies), **changes)


def scattered(game, chance):
    """A position with the cards anywhere that they could be in the middle of a game, and some in runs."""
    draft = Draft(Position(chance.randrange(1, 1000), dict.fromkeys(game.piles, ())))
    cards = game.pack.cards()
    if game.family.id != "spider":
        for name in game.names(Role.FOUNDATION):
            for rank in range(1, chance.choice([1, 1, 1, 2, 3])):
                if card := next((c for c in cards if c.suit is game.piles[name].suit and c.rank == rank), None):
                    cards.remove(card)
                    draft.piles[name] += (card,)
    chance.shuffle(cards)

    def give(name, count, face_up=True):
        for _ in range(min(count, len(cards)) if name in draft.piles else 0):
            draft.piles[name] += (cards.pop().turned(face_up),)

    rows = game.names(Role.ROW)[getattr(game, "trump_rows", 0) :]
    for name in game.names(Role.FIELD):
        give(name, 1)
    for name in game.names(Role.CELL):
        give(name, chance.randrange(2))
    give("braid", 3)
    give("stock", len(rows) if game.family.id == "spider" else chance.randrange(6), face_up=False)
    give("waste", chance.randrange(3))
    for name in rows:
        give(name, 1)
    give("reserve", chance.randrange(4), face_up=False)
    while cards:
        roomy = [name for name in rows if len(draft.piles[name]) < getattr(game, "capacity", 99)]
        name = chance.choice(roomy or ["waste"])
        if roomy and chance.random() < 0.3:
            cards.sort(key=lambda card: game.building.fits(card, draft.piles[name][-1]))
        give(name, 1)
    if game.family.id in ("klondike", "spider", "bakers-dozen"):
        interleaved = game.family.id == "bakers-dozen"  # as Cavalier deals: down, up, down, up
        for name in rows:
            hidden = chance.randrange(len(draft.piles[name]) or 1)
            shown = [place >= hidden or (interleaved and place % 2 == 1) for place in range(len(draft.piles[name]))]
            draft.piles[name] = tuple(map(Card.turned, draft.piles[name], shown))
    if "reserve" in draft.piles:
        draft.turn_up("reserve")
    return draft.finish()


def small_position(game, seed):
    """A shrunken game and a position in it, or None for a family that cannot be shrunk."""
    if game.family.id not in SHRINKABLE:
        return None
    chance = random.Random(seed)
    ranks = chance.choice([3, 4] if game.pack.copies > 1 or game.pack.deck.extra_suit else [4, 5])
    rows = {"cruel": ranks + 1, "wheel-of-fortune": chance.choice([2, 3])}.get(game.family.id, chance.choice([2, 3, 4]))
    small = shrunk(game, ranks, rows, chance.choice([1, 2]))
    return small, scattered(small, chance)


def wandered(game, seed, steps):
    """A position of the real game, some random moves after the deal."""
    chance = random.Random(seed)
    position = game.deal(seed + 1)
    for _ in range(steps):
        moves = game.legal_moves(position)
        upward = [move for move in moves if move.target in game.names(Role.FOUNDATION)]
        if not moves or game.is_won(position):
            break
        position = game.play(position, chance.choice(upward if upward and chance.random() < 0.5 else moves))
    return position


def exhaustive_verdict(game, position, limit=20_000, **shortcuts):
    """Whether the position can be won, or None if there are too many positions to try."""
    form = form_for(game, position, **shortcuts)
    search = Search(
        form, [Packing(game, form, position.base_rank, way).state(position) for way in directions(position)]
    )
    search.run(limit)
    return search.winner >= 0 if search.is_over() else None
