import random
from collections import Counter

import pytest
from tables import SHRINKABLE_GAMES, session_at, small_position, table

from game.analysis.outlook import Outlook
from game.analysis.useful_moves import useful_moves
from game.moves import parse_move
from game.rules.parts.piles import Role

FULL_ROWS = {"t4": "#3D 5C", "t5": "#4D 5S", "t6": "#5D JC", "t7": "#6D JS"}


def looked_over(game, position, taken_back=()):
    outlook = Outlook(game, position, taken_back)
    outlook.advance(60)
    assert outlook.done
    return outlook


def klondike(options=None, **piles):
    return table("klondike", options, **{"t1": "#2D 9C 8H", "t2": "#7D 9S", "t3": "#10H 2S", **FULL_ROWS, **piles})


def test_a_card_that_only_goes_to_and_fro_does_not_hide_a_dead_end():
    game, position = klondike(stock="#KH #KC")
    assert len(game.legal_moves(position)) == 2
    assert looked_over(game, position).stuck


def test_the_same_move_is_useful_if_it_frees_a_card_for_a_foundation():
    outlook = looked_over(*klondike(home=[8], t4="#3D 4S"))
    assert not outlook.stuck
    assert outlook.way == (parse_move("t1-t2"),)


@pytest.mark.parametrize(
    ("options", "piles", "stuck"),
    [
        ({}, {"stock": "#KH #AC #KC"}, True),
        ({}, {"stock": "#AC #KH #KC"}, False),
        ({}, {"stock": "#KS", "waste": "KH KC AC KD"}, False),
        ({"redeals": 0}, {"stock": "#KS", "waste": "KH KC AC KD"}, True),
        ({"draw": 1}, {"stock": "#KH #AC #KC"}, False),
        ({"reshuffle": True}, {"stock": "#KH #AC #KC"}, False),
    ],
)
def test_only_the_cards_that_dealing_can_show_count(options, piles, stuck):
    assert looked_over(*klondike(options, **piles)).stuck is stuck


def test_a_card_fetched_back_from_a_foundation_can_be_the_way_on():
    outlook = looked_over(*klondike(home=[0, 0, 4], t3="#10H 3S"))
    assert [move.source for move in outlook.way] == ["f3"]


def test_putting_a_card_back_up_is_still_a_move():
    session = session_at(*klondike(home=[0, 0, 4]))
    assert looked_over(session.game, session.position).stuck
    session.play(parse_move("f3-t4"))
    assert not looked_over(session.game, session.position, session.taken_back).stuck


def test_a_dead_end_with_countless_shuffles_is_found():
    suits = ["CSHD", "SHDC", "HDCS", "DCSH"] * 2
    rows = {f"t{n}": f"A{a} Q{a} C{b} J{c} 10{d} 9{a}" for n, (a, b, c, d) in enumerate(suits[:7], 1)}
    cells = {f"c{n}": f"{17 + (n - 1) // 2}T" for n in range(1, 11)}
    game, position = table("corkscrew", **rows, **cells, t8="QD CC JS", t9="13T")
    assert len(game.legal_moves(position)) > 10
    assert looked_over(game, position).stuck


def test_a_won_game_is_not_stuck():
    assert not looked_over(*table("freecell", home=[13] * 4)).stuck


def reachable(game, start, limit=150):
    positions, seen = [start], {start.key()}
    for position in positions:
        for move in game.legal_moves(position):
            after = game.play(position, move)
            if after.key() not in seen:
                seen.add(after.key())
                positions.append(after)
        if len(positions) > limit:
            break
    return positions


def gains(game, position):
    """Each of these only rises when a game gets somewhere."""
    piles = position.piles
    hidden = sum(not card.face_up for name in game.names(Role.ROW) for card in piles[name])
    waiting = sum(len(piles.get(name, ())) for name in ("stock", "waste", "reserve", "braid"))
    return game.cards_home(position), -hidden, -waiting


def tally_against_search(seeds):
    """Positions by whether they are called stuck, and whether some line from them gains anything."""
    tally = Counter()
    for game in SHRINKABLE_GAMES:
        for seed in seeds:
            small, position = small_position(game, seed)
            chance = random.Random(seed)
            for _ in range(30):
                outlook = looked_over(small, position)
                moves = [move for move in small.legal_moves(position) if outlook.is_progress(position, move)]
                if not (moves or outlook.way):
                    break
                position = small.play(position, chance.choice(moves) if moves else outlook.way[0])
            if not small.is_won(position):
                now = gains(small, position)
                later = [gains(small, other) for other in reachable(small, position)]
                gaining = any(new > old for other in later for new, old in zip(other, now, strict=True))
                tally[looked_over(small, position).stuck, gaining] += 1
    return tally


def test_a_small_game_is_never_called_stuck_while_anything_can_be_gained():
    tally = tally_against_search(range(5))
    assert not tally[True, True]
    assert tally[True, False] > 30


def test_useful_moves_leave_out_those_that_only_go_to_and_fro():
    def useful(name, **piles):
        return {str(move) for move in useful_moves(Outlook(*table(name, **piles)))}

    assert useful("klondike", t1="9S 8H", t2="9C", t3="#2D 8D", t4="KH", waste="AS") == {"t3-t2", "waste-f2", "deal"}
    assert useful("freecell", t1="AC 9S", c1="8H") == {"t1-c2", "t1-t2", "c1-t1"}
    assert useful("spider", t1="#2C 9S 8H", t2="9H", t3="9D") == {"t1-t2"}
