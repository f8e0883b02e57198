"""Plays Golf and TriPeaks: the chain that leaves the best table, up to the next new card."""

from functools import lru_cache

from game.advice.chain_search import ChainSearch, ChainTable, ChainWeights
from game.advice.view import is_unseen, shows_unseen, unseen_cards
from game.cards import Card
from game.moves import DEAL, Move
from game.position import Position
from game.rules import Game
from game.rules.parts.aims import ClearRows
from game.rules.parts.building import TopCard
from game.rules.parts.covering import TurnUncovered, Uncovered
from game.rules.parts.dealing import DrawToWaste
from game.rules.parts.matching import Adjacent, Played
from game.rules.parts.piles import Role
from game.rules.parts.scope import WITH_STOCK, Scope, kinds
from game.rules.parts.stock import TakesNothing

_TARGET = WITH_STOCK | Scope(kinds(None, ClearRows, DrawToWaste) | kinds(Role.WASTE, Adjacent, Played))
_ROWS = _TARGET | Scope(kinds(Role.ROW, TopCard, TakesNothing))
_PEAKS = _TARGET | Scope(kinds(Role.ROW, Uncovered, TurnUncovered, TakesNothing))

_ROW_WEIGHTS = ChainWeights(card=100, covered=-8, depth=48, hidden=0, scarce=172, alike=-5, opening=-142, chain=-216)
_PEAK_WEIGHTS = ChainWeights(card=100, covered=-8, depth=30, hidden=85, scarce=133, alike=25, opening=-44, chain=-343)


@lru_cache(maxsize=16)
def understands(game: Game) -> bool:
    is_even = len({suit.length for suit in game.pack.suits}) == 1
    return (_ROWS.covers(game) or _PEAKS.covers(game)) and game.dealing == DrawToWaste(1, 0) and is_even


def chain_line(game: Game, position: Position) -> list[Move]:
    places = [(name, card) for name in game.names(Role.ROW) for card in position.piles[name]]
    line: list[Move] = []
    if waste := position.piles["waste"]:
        search = ChainSearch(
            chain_table(game, position, places), _PEAK_WEIGHTS if game.find(Uncovered) else _ROW_WEIGHTS
        )
        search.extend((1 << len(places)) - 1, waste[-1].rank)
        for place in search.best:
            line.append(Move(places[place][0], "waste"))
            position = game.play(position, line[-1])
            if shows_unseen(position):
                return line
    return line if game.objection(position, DEAL) else [*line, DEAL]


def chain_table(game: Game, position: Position, places: list[tuple[str, Card]]) -> ChainTable:
    rule, covering, suit = game.find(Adjacent), game.find(Uncovered), game.pack.suits[0]
    assert rule
    covers = []
    for place, (name, _) in enumerate(places):
        on_it = covering.covers.get(name, ()) if covering else (name,)
        covers.append([other for other in range(place + 1, len(places)) if places[other][0] in on_it])
    above = [0] * len(places)
    for place in reversed(range(len(places))):
        for other in covers[place]:
            above[place] |= 1 << other | above[other]
    ranks = range(1, suit.length + 1)
    unseen = [card.rank for card in unseen_cards(game, position)]
    return ChainTable(
        ranks=[0 if is_unseen(card) else card.rank for _, card in places],
        covers=[sum(1 << other for other in others) for others in covers],
        above=above,
        takes=[0, *(sum(1 << taken for taken in rule.neighbours(Card(suit, rank))) for rank in ranks)],
        unseen=[0, *map(unseen.count, ranks)],
        stock=len(position.piles["stock"]),
    )
