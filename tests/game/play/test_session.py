import pytest
from sample_games import WINS

from game import IllegalMove, find_game, parse_move
from game.moves import DEAL
from game.play.recording import session_of
from game.play.session import Session

HEARTS_UP, SPADES_UP = parse_move("t6-f3"), parse_move("t7-f2")


@pytest.fixture
def session():
    return Session(find_game("klondike"), 1)


def test_undo_and_redo_stop_at_the_ends(session):
    dealt = session.position
    session.play(HEARTS_UP)
    played = session.position
    for _ in range(2):
        session.undo()
        assert (session.position, session.moves, session.can_undo, session.can_redo) == (dealt, (), False, True)
    for _ in range(2):
        session.redo()
        assert (session.position, session.moves, session.can_redo) == (played, (HEARTS_UP,), False)


def test_a_new_move_ends_redo(session):
    session.play(HEARTS_UP)
    session.play(SPADES_UP)
    session.go_to(0)
    session.play(DEAL)
    assert (session.moves, session.can_redo) == ((DEAL,), False)


def test_an_illegal_move_changes_nothing(session):
    session.play(HEARTS_UP)
    session.undo()
    with pytest.raises(IllegalMove):
        session.play(parse_move("t1-f1"))
    session.redo()
    assert session.moves == (HEARTS_UP,)


def test_one_undo_takes_back_a_move_with_what_followed_from_it(session):
    session.play(DEAL)
    session.play_together([DEAL, HEARTS_UP, SPADES_UP])
    session.play(DEAL)
    cursors = []
    for act in [session.undo] * 3 + [session.redo] * 3:
        act()
        cursors.append(session.cursor)
    assert cursors == [4, 1, 0, 1, 4, 5]


def test_the_clock_starts_at_the_first_move_and_undo_does_not_stop_it(session):
    session.tick(5)
    session.play(DEAL)
    session.tick(2)
    session.undo()
    session.tick(1)
    assert session.seconds == 3


def test_the_clock_stops_at_the_win():
    session = session_of(WINS["bakers-dozen"])
    session.tick(5)
    assert (session.won, session.seconds) == (True, 0)


def test_restart_clears_the_clock_and_keeps_the_moves_to_redo(session):
    session.play(HEARTS_UP)
    session.tick(9)
    session.restart()
    session.tick(1)
    assert (session.cursor, session.seconds, session.score, session.can_redo) == (0, 0, 0, True)


def test_a_card_counts_as_taken_back_until_it_goes_up_again():
    session = session_of(WINS["klondike"])
    king = session.position.piles["f1"][-1]
    session.play(parse_move("f1-t1"))
    assert session.taken_back == {king.serial}
    session.play(parse_move("t1-f1"))
    assert session.taken_back == set()
