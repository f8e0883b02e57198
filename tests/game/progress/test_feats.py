"""Every feat can be done, and asks for more than a win."""

import pytest
from find_feats import played

from game import GAMES, find_game
from game.deals.winnable import winnable_deals, winning_line
from game.moves import DEAL, parse_move
from game.play.automatic import play_what_follows
from game.play.session import Help
from game.play.settings import AutoPlay
from game.play.step import Mover
from game.progress.feats import FeatState, Measure, feat_of, has_done_feat, measured
from game.progress.journey import stops


def proved(feat, mover=Mover.PLAYER):
    session = feat.new_session()
    for move in feat.proof:
        session.play(move, mover=mover)
    return session


@pytest.mark.parametrize("game", stops(), ids=lambda game: game.id)
def test_the_proof_does_the_feat_and_an_ordinary_win_does_not(game):
    feat = feat_of(game)
    assert has_done_feat(proved(feat))
    ordinary = (played(game, deal.number, winning_line(game, deal.number)) for deal in winnable_deals(game)[:8])
    assert any(measured(feat.measure, win) > feat.limit for win in ordinary)


def test_the_road_passes_every_game_once():
    assert sorted(game.id for game in stops()) == sorted(game.id for game in GAMES)


def test_help_the_solver_and_another_slot_earn_nothing():
    feat = feat_of(find_game("freecell"))
    helped, elsewhere = proved(feat), proved(feat)
    helped.help.add(Help.HINT)
    elsewhere.slot = "main"
    assert not any(map(has_done_feat, (helped, elsewhere, proved(feat, Mover.SOLVER), proved(feat, Mover.RECORD))))


def test_a_feat_is_lost_by_the_move_over_its_limit_and_stands_again_after_undo():
    feat = feat_of(find_game("freecell"))
    session, states = feat.new_session(), []
    for cell in range(1, 5):
        session.play(parse_move(f"t1-c{cell}"))
        states.append(feat.state(session))
    assert states == [FeatState.STANDS] * 3 + [FeatState.OVER_LIMIT]
    session.undo()
    assert feat.state(session) is FeatState.STANDS


@pytest.mark.parametrize(
    ("name", "moves", "measure", "count"),
    [
        ("klondike", "deal " * 8, Measure.REDEALS, 0),
        ("klondike", "deal " * 18, Measure.REDEALS, 2),
        ("golf", "deal " * 3, Measure.DRAWS, 3),
        ("freecell", "t1-c1 t2-c2 t3-c3", Measure.PARKED, 3),
        ("freecell", "t6-c1 t6-c2 t6-c3 t6-f1", Measure.PAR, 3),
    ],
)
def test_what_is_counted(name, moves, measure, count):
    game = find_game(name)
    session = played(game, 1, map(parse_move, moves.split()[:-1]))
    last = parse_move(moves.split()[-1])
    # Which foundation is the card's own does not matter here.
    session.play(next(move for move in game.legal_moves(session.position) if str(move)[:4] == str(last)[:4]))
    assert measured(measure, session) == count


def test_a_chain_turns_where_its_ranks_do():
    feat = feat_of(find_game("black-hole"))
    session = proved(feat)
    ranks = [card.rank for card in session.position.piles["f1"][1:]]
    assert measured(Measure.TURNS, session) == sum(a == b for a, b in zip(ranks, ranks[2:], strict=False))


def test_the_redeals_of_a_game_that_finishes_itself_are_not_the_players():
    feat = feat_of(find_game("klondike"))
    session = feat.new_session()
    for move in feat.proof:
        if not session.won:
            session.play(move)
            play_what_follows(session, AutoPlay.OFF)
    assert has_done_feat(session)
    session.restart()
    for _ in range(40):
        session.play(DEAL, automatic=True)
    assert session.position.redeals_used > feat.limit and feat.state(session) is FeatState.STANDS
