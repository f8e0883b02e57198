"""Positions that may make puzzles: the endings of winning lines, and variations of them.

A well-played ending has room to spare, so nearly every move wins. A variation lays its last cards as careless play
would leave them: the cells full, no row empty, no redeal left, and in an order that is one swap away from a loss.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from puzzle_proof import MOST_COVERED, MOST_WINNING, as_read, verdict

from game.advice.evaluation import safe_move
from game.advice.greedy import greedy_line
from game.cards import Card, Suit
from game.position import Cards, Position
from game.progress.puzzles import choices, covered_cards, open_view
from game.rules import Game
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.piles import Role
from game.solver import Verdict

_CARDS_LEFT = range(14, 42)
_FEW_CHOICES, _MOST_CHOICES = 3, 8
_SWAPS = 300  # for one ending
_BUILT_ROWS = ("klondike", "canfield", "wheel-of-fortune")  # the families whose face-up cards are always in sequence

Piles = dict[str, Cards]
Place = tuple[str, int]


def variations(game: Game, line: list[Position], chance: random.Random) -> Iterator[Position]:
    """From the positions of a won game. Each can be won, and has no card that is face down in a row."""
    endings = [position for position in line if _is_ending(game, position)]
    if lay := _FROM_THE_WIN.get(game.family.id):
        tries = (lay(game, line[-1], chance) for _ in range(_SWAPS // 20))
        yield from (position for position in tries if verdict(game, position) is Verdict.WON)
    elif endings:
        ending = chance.choice(endings[: len(endings) // 2 + 1])
        if game.building and chance.random() < 0.7:
            yield from _on_the_edge(game, _crowded(game, ending, chance), chance)
        else:
            yield from _kept_winnable(game, _laid_open(game, ending), chance)


def tightened(game: Game, position: Position, chance: random.Random) -> Iterator[Position]:
    """From a position in which the obvious move loses, swaps that keep that so and leave no more moves that win."""
    places, fewest = _loose_places(game, position), _MOST_CHOICES
    for _ in range(_SWAPS // 5):
        swapped = _mixed(position, chance.sample(places, 2))
        obvious = greedy_line(open_view(game, swapped))
        if obvious and verdict(game, game.play(swapped, obvious[0])) is Verdict.LOST and as_read(game, swapped):
            verdicts = [verdict(game, game.play(swapped, move)) for move in choices(game, swapped)]
            if Verdict.WON in verdicts and (open_ways := len(verdicts) - verdicts.count(Verdict.LOST)) <= fewest:
                position, fewest = swapped, open_ways
                if fewest <= MOST_WINNING:
                    yield position
                    return


def _kept_winnable(game: Game, position: Position, chance: random.Random) -> Iterator[Position]:
    """For an ending that is tight as it is, and needs only to be led away from its line."""
    places = _loose_places(game, position)
    for _ in range(_SWAPS // 20 if len(places) > 3 else 0):
        swapped = _mixed(position, chance.sample(places, 4))
        if verdict(game, swapped) is Verdict.WON:
            yield (position := swapped)


def _laid_open(game: Game, position: Position) -> Position:
    rows = {name: tuple(card.turned(True) for card in position.piles[name]) for name in game.names(Role.ROW)}
    return replace(position, piles={**position.piles, **rows})


def _on_the_edge(game: Game, position: Position, chance: random.Random) -> Iterator[Position]:
    """Swap cards to close moves until it is lost, then to open them. A swap that saves it leaves a narrow way."""
    places, freedom, is_lost = _loose_places(game, position), _freedom(game, position), False
    for _ in range(_SWAPS if len(places) > 1 else 0):
        swapped = _mixed(position, chance.sample(places, 2))
        new_freedom = _freedom(game, swapped)
        if not is_lost and new_freedom <= freedom:
            is_tighter = new_freedom < freedom or new_freedom < _FEW_CHOICES
            position, freedom = swapped, new_freedom
            is_lost = is_tighter and freedom <= _MOST_CHOICES and verdict(game, position) is Verdict.LOST
        elif is_lost and min(freedom, _FEW_CHOICES + 1) <= new_freedom <= _MOST_CHOICES:
            found = verdict(game, swapped)
            if found is Verdict.LOST:
                position, freedom = swapped, new_freedom
            elif found is Verdict.WON:
                yield swapped


def _is_ending(game: Game, position: Position) -> bool:
    done, total = game.progress(position)
    is_open = game.building is not None and game.family.id not in _BUILT_ROWS
    is_open = is_open or all(card.face_up for name in game.names(Role.ROW) for card in position.piles[name])
    return is_open and total - done in _CARDS_LEFT and _covered(game, position) <= MOST_COVERED


def _covered(game: Game, position: Position) -> int:
    return sum(map(len, covered_cards(game, position).values()))


def _freedom(game: Game, position: Position) -> int:
    """How many choices there are. A card that would go up by itself counts as too many."""
    return len(choices(game, position)) + _MOST_CHOICES * bool(safe_move(game, position))


def _loose_rows(game: Game) -> tuple[str, ...]:
    return () if game.family.id in _BUILT_ROWS else game.names(Role.ROW)


def _crowded(game: Game, ending: Position, chance: random.Random) -> Position:
    piles, dealt, rows = dict(ending.piles), game.deal(1).piles, _loose_rows(game)
    cards = [card.turned(True) for name in (*rows, *game.names(Role.CELL)) for card in piles[name]]
    piles |= dict.fromkeys((*rows, *game.names(Role.CELL)), ())
    room = [*game.names(Role.CELL), *(name for layer in range(9) for name in rows if layer < len(dealt[name]))]
    for name, card in zip(cycle(room), cards):
        piles[name] += (card,)
    if isinstance(game.dealing, DrawToWaste):
        more = chance.randint(MOST_COVERED // 2, MOST_COVERED) - _covered(game, ending)
        suits = chance.sample(game.pack.suits, len(game.pack.suits))
        piles["stock"] += tuple(card.turned(False) for card in _taken_back(game, piles, suits, more))
    return _shuffled(game, ending, piles, chance)


def _unsorted(game: Game, won: Position, chance: random.Random) -> Position:
    """The stock must be sorted in little room, since the table's cards all wait for those at the foot of the waste."""
    piles, suits = dict(won.piles), chance.sample(game.pack.suits, len(game.pack.suits))
    if game.names(Role.BRAID):
        places = ["braid", *game.names(Role.FIELD), *game.names(Role.CELL)[chance.randint(1, 2) :]]
        cards = _taken_back(game, piles, suits[1:], len(places))
        for place, card in zip(chance.sample(places, len(places)), cards, strict=False):
            piles[place] += (card,)
    else:
        _fill_with_pairs(game, piles, suits[1:], chance)
    stripped = [name for name in game.names(Role.FOUNDATION) if piles[name] != won.piles[name]]
    twins = {name: [each for each in stripped if piles[each][0].suit is piles[name][0].suit] for name in stripped}
    for name, level in {name: min(len(piles[each]) for each in twins[name]) - 1 for name in stripped}.items():
        piles["waste"], piles[name] = piles["waste"] + piles[name][level:], piles[name][:level]
    loose = _taken_back(game, piles, suits[:1], min(chance.randint(9, 13), MOST_COVERED - len(piles["waste"])))
    chance.shuffle(loose)
    for row in game.names(Role.ROW):
        piles[row] = piles[row] or (loose.pop(),)
    drawn = chance.randint(2, 4)
    drawn += (len(loose) - drawn - len(game.deal(1).piles["stock"])) % game.cards_drawn
    piles["waste"] += tuple(loose[:drawn])
    piles["stock"] = tuple(card.turned(False) for card in loose[drawn:])
    return replace(won, piles=piles, redeals_used=_all_redeals(game))


def _last_pass(game: Game, won: Position, chance: random.Random) -> Position:
    """The highest cards of each suit are in the stock and waste, but for some that begin rows."""
    piles = dict(won.piles)
    suits = [_taken_back(game, piles, [suit], chance.randint(4, 5)) for suit in game.pack.suits]
    for row, cards in zip(game.names(Role.ROW), suits[: chance.randint(2, 4)], strict=False):
        piles[row] = (cards.pop(0),)
    loose = [card for cards in suits for card in cards]
    chance.shuffle(loose)
    drawn = chance.randint(1, 5)
    piles["waste"], piles["stock"] = tuple(loose[:drawn]), tuple(card.turned(False) for card in loose[drawn:])
    return replace(won, piles=piles, redeals_used=_all_redeals(game))


def _few_rows(game: Game, won: Position, chance: random.Random) -> Position:
    """Where an empty row takes nothing, the fewer rows are left the tighter. Kings lie lowest, as they are dealt."""
    piles, depth = dict(won.piles), len(game.deal(1).piles["t1"])
    cards = [card for suit in game.pack.suits for card in _taken_back(game, piles, [suit], chance.randint(4, 6))]
    chance.shuffle(cards)
    for row, first in zip(game.names(Role.ROW), range(0, len(cards), depth), strict=False):
        piles[row] = tuple(sorted(cards[first : first + depth], key=lambda card: not card.is_high))
    return replace(won, piles=piles)


_FROM_THE_WIN = {"braid": _unsorted, "wheel-of-fortune": _unsorted, "klondike": _last_pass, "bakers-dozen": _few_rows}


def _fill_with_pairs(game: Game, piles: Piles, suits: list[Suit], chance: random.Random) -> None:
    """All the rows but three, for a game whose rows hold two cards."""
    givers = [name for name in game.names(Role.FOUNDATION) if piles[name][0].suit in suits]
    for row in chance.sample(game.names(Role.ROW), len(game.names(Role.ROW)) - 3):
        giver = max(givers, key=lambda name: len(piles[name]))
        piles[row], piles[giver] = piles[giver][:-3:-1], piles[giver][:-2]


def _taken_back(game: Game, piles: Piles, suits: list[Suit], count: int) -> list[Card]:
    """Cards off the foundations, the latest first. They are from few suits, so that few can be played at a time."""
    begun = [name for name in game.names(Role.FOUNDATION) if piles[name] and piles[name][0].suit in suits]
    names: list[str] = []
    for name in sorted(begun, key=lambda name: suits.index(piles[name][0].suit)):
        if sum(len(piles[each]) - 2 for each in names) < count:
            names.append(name)
    cards: list[Card] = []
    while len(cards) < count and names and len(piles[name := max(names, key=lambda each: len(piles[each]))]) > 2:
        cards.append(piles[name][-1])
        piles[name] = piles[name][:-1]
    return cards


def _all_redeals(game: Game) -> int:
    return game.dealing.redeals or 0 if isinstance(game.dealing, DrawToWaste) else 0


def _shuffled(game: Game, ending: Position, piles: Piles, chance: random.Random) -> Position:
    position = replace(ending, piles=piles, redeals_used=_all_redeals(game))
    places = _loose_places(game, position)
    return _mixed(position, chance.sample(places, len(places)))


def _loose_places(game: Game, position: Position) -> list[Place]:
    squared = (role.value for role in covered_cards(game, position))
    names = (*_loose_rows(game), *game.names(Role.CELL), *squared)
    return [(name, index) for name in names for index in range(len(position.piles[name]))]


def _mixed(position: Position, places: list[Place]) -> Position:
    """With the card of each of these places moved on to the next."""
    piles = dict(position.piles)
    for (source, depth), (name, index) in zip(places, places[1:] + places[:1], strict=True):
        card = position.piles[source][depth].turned(position.piles[name][index].face_up)
        piles[name] = (*piles[name][:index], card, *piles[name][index + 1 :])
    return replace(position, piles=piles)
