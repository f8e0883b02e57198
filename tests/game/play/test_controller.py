import pytest
from tables import UNSHIPPED, Oracle, Transcript, hint_of, seated, session_at, table, think_it_out

from game.deals.winnable import winnable_deals
from game.moves import Move, parse_move
from game.play.analyst import Standing
from game.play.session import Help, Session
from game.play.settings import AutoPlay
from game.rules import find_game
from game.solver import Verdict
from game.solver.worker import Answer

KLONDIKE, FREECELL = find_game("klondike"), find_game("freecell")


def never_knows(game, position):
    return Answer(Verdict.UNKNOWN)


def shipped(game):
    return Session(game, winnable_deals(game)[0].number)


def assert_wins(game, position, line):
    for move in line:
        position = game.play(position, move)
    assert game.is_won(position)


def cell_shuffle(session, moves):
    """A long game of FreeCell."""
    session.play(Move("t1", "c1"))
    for turn in range(moves - 1):
        session.play(Move(f"c{turn % 2 + 1}", f"c{2 - turn % 2}"))
    return session


def test_one_undo_takes_back_a_move_and_what_followed_which_count_as_one():
    session = session_at(*table("freecell", t1="2C AC 9H", t2="KS QS"))
    controller = seated(session, Oracle(), AutoPlay.SAFE)
    controller.move(parse_move("t1-c1"))
    assert (list(map(str, session.moves)), session.step.move_count) == (["t1-c1", "t1-f1", "t1-f1"], 1)
    controller.undo()
    assert (session.cursor, session.step.move_count) == (0, 0)


def test_the_solvers_moves_are_not_counted_as_the_players():
    controller = seated(session := shipped(FREECELL), Oracle())
    while not controller.watch_onward():
        controller.think()
    controller.play_solvers_move()
    controller.move(controller.analyst.line[0])
    assert (session.cursor, session.step.move_count, session.help) == (2, 1, {Help.WATCH})


def test_undoing_the_fetching_of_a_card_lets_it_go_up_again():
    controller = seated(session := Session(FREECELL, 19), Oracle(), AutoPlay.SAFE)
    controller.move(parse_move("t3-c1"))
    gone_up = session.position.notation()
    assert controller.move(parse_move("f2-c2"))
    controller.undo()
    controller.undo()
    controller.move(parse_move("t3-c1"))
    assert session.position.notation() == gone_up


def test_the_game_finishes_itself_even_with_automatic_moves_off():
    session = session_at(*table("freecell", home=[13, 13, 13, 11], t1="QD KD"))
    controller = seated(session, Oracle())
    controller.move(parse_move("t1-c1"))
    assert session.won
    assert hint_of(controller) is None


def test_an_illegal_move_is_explained_and_changes_nothing():
    session, view = session_at(*table("freecell", t1="AC", t2="KS")), Transcript()
    assert not seated(session, Oracle(), AutoPlay.ALL, view).move(move := parse_move("t2-t1"))
    assert (session.started, view.said) == (False, [session.game.refusal(session.position, move)])


@pytest.mark.parametrize("move", ["t1-c4", "t2-c1", "t1-t5"])
def test_the_line_survives_another_cell_or_another_order(move):
    line = tuple(map(parse_move, ["t1-c1", "t2-c2", "t1-f3", "t2-f4", "c1-f3", "c2-f4", "t3-f3", "t4-f4"]))
    session = session_at(*table("freecell", home=[13, 13, 10, 10], t1="JH QH", t2="JD QD", t3="KH", t4="KD"))
    controller = seated(session, worker := Oracle(lambda *_: Answer(Verdict.WON, line)))
    think_it_out(controller)
    session.play(parse_move(move))
    controller.analyst.follow()
    assert_wins(session.game, session.position, controller.analyst.line)
    assert len(worker.asked) == 1


@pytest.mark.parametrize("hinted", [True, False])
def test_a_card_waits_for_a_player_who_is_shown_the_way_and_not_for_a_mere_question(hinted):
    # The black Jack has to rest on the Queen of Hearts, to let the Ten out.
    piles = {"t1": "KC QC 10C JC", "t2": "QH KD", "t3": "KH"}
    session = session_at(*table("bakers-dozen", home=[9, 13, 11, 12], **piles))
    controller = seated(session, Oracle(), AutoPlay.ALL)
    think_it_out(controller)
    assert controller.analyst.line
    controller.move(hint_of(controller).move if hinted else Move("t2", "f4"))
    assert session.cursor == (1 if hinted else 3)
    think_it_out(controller)
    assert controller.analyst.verdict is (Verdict.WON if hinted else Verdict.LOST)
    assert bool(session.help) is hinted


def test_a_deal_that_is_lost_at_the_start_stays_so_and_is_not_rewound():
    view, worker = Transcript(), Oracle(lambda *_: Answer(Verdict.LOST))
    controller = seated(session := Session(FREECELL, UNSHIPPED), worker, view=view)
    think_it_out(controller)
    controller.move(Move("t1", "c1"))
    controller.rewind()
    assert (controller.standing, len(worker.asked), session.cursor) == (Standing.UNWINNABLE_DEAL, 1, 1)
    assert (view.said, session.help) == (["This deal cannot be won, however it is played."], set())


def test_a_win_carries_backward_with_a_line_and_is_forgotten_past_a_branch():
    controller = seated(session := Session(FREECELL, UNSHIPPED), worker := Oracle())
    analyst = controller.analyst
    controller.move(Move("t1", "c1"))
    think_it_out(controller)
    controller.undo()
    assert_wins(FREECELL, session.position, analyst.line)
    assert len(worker.asked) == 1
    session.play_together([Move("t8", f"c{cell}") for cell in range(1, 5)])
    analyst.follow()
    assert (analyst.verdict, analyst.line, analyst.last_winnable) == (Verdict.UNKNOWN, None, 0)
    controller.undo()
    assert_wins(FREECELL, session.position, analyst.line)


@pytest.mark.parametrize("undecided", [(), (499, 500), (700,)])
def test_rewind_waits_until_the_last_winnable_position_is_narrowed_down(undecided):
    session = cell_shuffle(Session(FREECELL, UNSHIPPED), 1000)
    places = {id(step.position): place for place, step in enumerate(session.steps)}

    def answer(game, position):
        place = places[id(position)]
        return Answer(Verdict.UNKNOWN if place in undecided else Verdict.WON if place <= 700 else Verdict.LOST)

    controller = seated(session, worker := Oracle(answer), view=(view := Transcript()))
    controller.think()
    controller.think()
    controller.rewind()
    assert (session.cursor, session.help) == (1000, set())
    think_it_out(controller)
    assert (session.cursor, session.help) == (699 if 700 in undecided else 700, {Help.REWIND})
    assert len(worker.asked) < 16
    assert view.said[-1].endswith(f"“Move {session.steps[1].position.piles['c1'][0].phrase} to an empty cell.”")
    assert ("the move that lost" in view.said[-1]) == (700 not in undecided)


def test_with_verdicts_off_it_searches_only_when_asked():
    controller = seated(Session(FREECELL, UNSHIPPED), worker := Oracle(), show_verdict=False)
    think_it_out(controller)
    assert (controller.analyst.line, controller.analyst.last_winnable, worker.asked) == (None, None, [])
    assert not worker.set_tasks
    assert hint_of(controller).proof == controller.analyst.line


def test_leaving_drops_the_search():
    controller = seated(Session(KLONDIKE, UNSHIPPED), worker := Oracle())
    controller.think()
    assert worker.waiting
    controller.leave()
    assert not worker.waiting


def test_a_dead_end_is_found_by_thinking():
    controller = seated(session_at(*table("bakers-dozen", t1="AC 9C 8H", t2="9S")), Oracle(never_knows))
    think_it_out(controller)
    assert controller.analyst.stuck
    assert hint_of(controller) is None


def test_a_position_that_only_bears_a_deals_number_does_not_get_its_proof():
    dealt = shipped(FREECELL)
    dealt.play(Move("t1", "c1"))
    assert seated(Session(FREECELL, dealt.number, start=dealt.position), Oracle()).analyst.line is None
