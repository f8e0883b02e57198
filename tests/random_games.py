"""Small games, declared at random from the whole vocabulary, and the truth about them by exhaustive search."""

import random
from dataclasses import dataclass, replace
from functools import cache

from game.cards import Pack
from game.decks import FRENCH, TAROCK
from game.messages import Message
from game.rules import Game
from game.rules.parts.aims import ClearRows
from game.rules.parts.building import ALTERNATE, ANY_SUIT, SAME_SUIT, AnyOrder, FaceUp, Runs, TopCard
from game.rules.parts.covering import TurnUncovered, overlapping
from game.rules.parts.dealing import DealToRows, DrawToWaste, Regather
from game.rules.parts.foundations import MAY_RETURN, NO_RETURN, InSequence, foundations, whole_suit_foundations
from game.rules.parts.game import Family
from game.rules.parts.matching import Adjacent, Alone, Pairing, Played
from game.rules.parts.piles import PileGroup, Role, numbered
from game.rules.parts.restrictions import AcesAtOnce, AllOrNone, FromWasteOnly, OneOrWholeRow
from game.rules.parts.rows import (
    ANY_CARD,
    HIGH_CARD,
    NO_CARD,
    SINGLE_CARD,
    Capacity,
    HoldsOne,
    RunLimit,
    TurnUp,
    cells,
    rows,
)
from game.rules.parts.stock import STOCK, WASTE, Refill, TakesNothing, supply

BUILDS = (ALTERNATE, ANY_SUIT, SAME_SUIT)


@dataclass(frozen=True, kw_only=True, repr=False)
class RandomGame(Game):
    family = Family("random", "Random")

    parts: tuple
    places: tuple  # that the deal gives a card to, each with whether it is face up
    dealing_piece: object = None
    aim_piece: object = None
    priority_pieces: tuple = ()

    def make_piles(self):
        return self.parts

    def make_dealing(self):
        return self.dealing_piece

    def make_aim(self):
        return self.aim_piece or super().make_aim()

    def make_priorities(self):
        return self.priority_pieces

    def lay_out(self, dealer):
        sequence = self.find(InSequence)
        if sequence and sequence.from_base:
            dealer.base_card()
            dealer.draft.direction = 0 if sequence.either_way else 1
        for name, face_up in self.places:
            dealer.give([name], face_up)
        for name, pile in self.piles.items():
            if pile.group.find(TurnUp) and pile.role is not Role.STOCK:
                dealer.draft.turn_up(name)
        if getattr(self.dealing, "shows_top", False):
            dealer.make_stock()
            dealer.draft.turn_up("stock")

    def __repr__(self):
        return f"<{self.name} {self.pack.cards()} {self.pieces}>"


@cache
def small_pack(deck, letters, ranks, copies):
    suits = tuple(replace(deck.suit(letter), faces=deck.suit(letter).faces[:ranks]) for letter in letters)
    return Pack(replace(deck, suits=suits), copies)


def _declared(seed, pack, parts, places, **more):
    words = {"id": f"random-{seed}", "name": f"Random {seed}", "summary": "", "advice": "", "layout": ""}
    return RandomGame(pack=pack, parts=tuple(parts), places=tuple(places), **words, **more)


def _draw(chance):
    redeals = chance.choice([0, 1, 2, None, None])
    return DrawToWaste(chance.choice([1, 1, 2, 3]), redeals, reshuffle=redeals == 1 and chance.random() < 0.4)


def building_game(seed, chance):
    def rarely(odds=0.12):
        return chance.random() < odds

    shape = chance.choice([("CSHD", 3, 1), ("CSH", 4, 1), ("CH", 6, 1), ("CH", 3, 2), ("C", 4, 3), ("CHT", 4, 1)])
    pack = small_pack(TAROCK if "T" in shape[0] else FRENCH, *shape)
    names = numbered("t", chance.choice([2, 3, 3, 4]))
    based = rarely()
    build = chance.choice(BUILDS)
    build = build.wrapping() if based != rarely(0.08) else build
    lift = chance.choice([TopCard(), Runs(build), Runs(build), Runs(chance.choice(BUILDS)), AnyOrder()])
    free = cells(chance.choice([1, 2]) if rarely(0.25) else 0)
    dealing = chance.choice([None, None, _draw(chance), _draw(chance), DealToRows(names, rarely(0.5)), Regather(names)])
    has_waste = isinstance(dealing, DrawToWaste)
    has_reserve, strict = rarely(0.3 if has_waste else 0.06), rarely(0.1)
    limits = [
        *[RunLimit(free.names, names if rarely(0.5) else ())] * rarely(0.4 if free.names else 0.08),
        *[Capacity(chance.choice([3, 4]))] * rarely(0.08),
        *[OneOrWholeRow()] * rarely(0.08),
        *[AllOrNone()] * (strict or rarely(0.04)),
    ]
    start = chance.choice([ANY_CARD, ANY_CARD, HIGH_CARD, HIGH_CARD, SINGLE_CARD, NO_CARD])
    effects = (Refill(Role.RESERVE),) * (has_reserve and not rarely())
    if not based and not strict and rarely(0.6 if isinstance(dealing, DealToRows) else 0.1):
        homes = whole_suit_foundations(pack)
    else:
        returns = NO_RETURN if rarely(0.8 if strict or based else 0.3) else MAY_RETURN
        homes = foundations(pack, returns, InSequence(based), wait_for_trumps="T" in shape[0] and rarely(0.5))
    has_stock = has_waste or isinstance(dealing, DealToRows)
    parts = [*[STOCK] * has_stock, *[WASTE] * has_waste, *[supply(Role.RESERVE)] * has_reserve]
    parts += [rows(names, build, start, lift, *limits, effects=effects), free, homes]
    left = pack.size - based - 2 * has_reserve - (chance.randrange(2, 7) if has_waste else len(names) * has_stock)
    hidden = 0 if isinstance(dealing, Regather) else chance.choice([0, 0.3, 0.6])
    places = [("reserve", False)] * 2 * has_reserve
    places += [(names[place % len(names)], not rarely(hidden)) for place in range(left)]
    priorities = (AcesAtOnce((*["waste"] * has_waste, *names), homes.names),) * (strict and not based)
    return _declared(seed, pack, parts, places, dealing_piece=dealing, priority_pieces=priorities)


def stockless_game(seed, chance):
    """Like Spider, Simple Simon, Scorpion or Yukon, which chance alone would seldom put together."""
    pack = small_pack(FRENCH, *chance.choice([("CSH", 4, 1), ("CH", 6, 1), ("CSHD", 3, 1), ("CH", 3, 2)]))
    names = numbered("t", chance.choice([2, 3, 4]))
    build, start, lift, dealing, homes = chance.choice(
        [
            (ANY_SUIT, ANY_CARD, Runs(SAME_SUIT), DealToRows(names, chance.random() < 0.5), None),
            (ANY_SUIT, ANY_CARD, Runs(SAME_SUIT), None, None),
            (SAME_SUIT, HIGH_CARD, AnyOrder(), DealToRows(names[: chance.choice([1, 2])], True), None),
            (chance.choice(BUILDS), HIGH_CARD, AnyOrder(), None, foundations(pack, NO_RETURN)),
        ]
    )
    parts = [*[STOCK] * bool(dealing), rows(names, build, start, lift), homes or whole_suit_foundations(pack)]
    left = pack.size - (len(dealing.rows) if dealing else 0)
    places = [(names[place % len(names)], place >= len(names) or chance.random() < 0.5) for place in range(left)]
    return _declared(seed, pack, parts, places, dealing_piece=dealing)


def braid_game(seed, chance):
    pack = small_pack(FRENCH, *chance.choice([("CH", 6, 1), ("C", 6, 2), ("CH", 3, 2)]))
    fields = PileGroup(Role.FIELD, ("b1",), takes=(HoldsOne(),), after_giving=(Refill(Role.BRAID),))
    spare = PileGroup(Role.CELL, ("c1",), takes=(HoldsOne(), FromWasteOnly()))
    homes = foundations(pack, NO_RETURN, InSequence(from_base=True, either_way=True))
    places = [(name, True) for name in (*["braid"] * chance.randrange(1, 6), "b1", "c1")]
    parts = [STOCK, WASTE, supply(Role.BRAID), fields, spare, homes]
    return _declared(seed, pack, parts, places, dealing_piece=_draw(chance))


def chain_game(seed, chance):
    pack = small_pack(FRENCH, *chance.choice([("CSH", 5, 1), ("CH", 7, 1), ("CH", 6, 1), ("CSHD", 3, 1)]))
    rule = Adjacent(wraps=chance.random() < 0.6, dead_high=chance.random() < 0.2)
    in_stock = chance.choice([0, 0, 2, 4])
    role, target = (Role.WASTE, "waste") if in_stock else (Role.FOUNDATION, "f1")
    count, nothing = pack.size - in_stock - 1, (TakesNothing(Role.ROW),)
    if chance.random() < 0.3:
        covers = overlapping({place: place + 3 for place in range(1, count - 3)})
        group = PileGroup(Role.ROW, numbered("t", count), (covers,), nothing, (TurnUncovered(covers),))
        places = [(name, name not in covers.covers) for name in group.names]
    else:
        group = PileGroup(Role.ROW, numbered("t", chance.choice([3, 4, 5])), (TopCard(),), nothing)
        places = [(group.names[place % len(group.names)], True) for place in range(count)]
    parts = [*[STOCK] * bool(in_stock), group, PileGroup(role, (target,), (Played(),), (rule,))]
    dealing = DrawToWaste(chance.choice([1, 1, 1, 2]), chance.choice([0, 0, 0, 1])) if in_stock else None
    aim = ClearRows(group.names, count, Message("Clear them."))
    return _declared(seed, pack, parts, [*places, (target, True)], dealing_piece=dealing, aim_piece=aim)


def pairing_game(seed, chance):
    pack = small_pack(FRENCH, *chance.choice([("CSH", 5, 1), ("CH", 7, 1), ("CH", 9, 1)]))
    total, lines = pack.suits[0].length, chance.choice([3, 4])
    line_of = [line for line in range(1, lines + 1) for _ in range(line)]
    names = numbered("t", len(line_of))
    covers = overlapping({place: place + line for place, line in enumerate(line_of, 1) if line < lines})
    pairing = Pairing(total, (*names, "waste", "stock"))
    parts = [
        PileGroup(Role.STOCK, ("stock",), (FaceUp(), TopCard()), (pairing,), (TurnUp(),)),
        PileGroup(Role.WASTE, ("waste",), (TopCard(),), (pairing,)),
        PileGroup(Role.ROW, names, (covers,), (pairing,)),
        PileGroup(Role.FOUNDATION, ("f1",), (NO_RETURN,), (Alone(total),)),
    ]
    aim = ClearRows(names, len(names), Message("Clear it.")) if chance.random() < 0.6 else None
    dealing = DrawToWaste(chance.choice([1, 1, 1, 2]), chance.choice([0, 1, 2, None]), shows_top=True)
    return _declared(seed, pack, parts, [(name, True) for name in names], dealing_piece=dealing, aim_piece=aim)


def random_game(seed):
    """A game, and a position a few careless moves into one of its deals."""
    chance = random.Random(seed)
    game = chance.choice([*[building_game] * 8, *[stockless_game] * 2, braid_game, chain_game, pairing_game])(
        seed, chance
    )
    position = game.deal(32_000 + seed)
    for _ in range(chance.choice([0, 0, 2, 6, 12])):
        if not game.is_won(position) and (moves := game.legal_moves(position)):
            position = game.play(position, chance.choice(moves))
    return game, position


def can_be_won(game, start, limit=1500):
    """By the real rules alone. None if there are too many positions to try."""

    def key(position):
        cards = tuple(map(repr, position.piles.values()))
        return cards, position.direction, position.redeals_used if game.redeals_left(position) is not None else 0

    seen, waiting = {key(start)}, [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        if game.is_won(position):
            return True
        following = [game.play(position, move) for move in game.legal_moves(position)]
        for after in sorted(following, key=game.progress):
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return None if waiting else False
