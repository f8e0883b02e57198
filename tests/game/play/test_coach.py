import pytest
from tables import UNSHIPPED, Oracle, session_at, settle, table

from game.deals.winnable import Grade, winnable_deals, winning_line
from game.errors import IllegalMove
from game.moves import DEAL, Move, parse_move
from game.play.coach import Coach, Hint, Verdict
from game.play.deal_picker import MOST_SEARCHES, RESERVE
from game.play.session import Session
from game.play.settings import AutoPlay, DealChoice
from game.rules import GAMES, find_game
from game.solver.worker import Answer

KLONDIKE, FREECELL = find_game("klondike"), find_game("freecell")
ONE_OF_EACH_FAMILY = [*{game.family: game for game in GAMES}.values()]


def never_knows(game, position):
    return Answer(Verdict.UNKNOWN)


def seated(session, answer=None):
    worker = Oracle(answer)
    coach = Coach(worker)
    coach.follow(session)
    return coach, worker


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


@pytest.mark.parametrize("mode", list(AutoPlay))
@pytest.mark.parametrize("game", [KLONDIKE, find_game("serpent"), *ONE_OF_EACH_FAMILY[1:]], ids=repr)
def test_following_hints_wins_with_no_search(game, mode):
    session = shipped(game)
    coach, worker = seated(session)
    for _ in winning_line(game, session.number):
        if hint := coach.hint():
            assert hint.sure
            coach.play_together(session, [hint.move], mode)
            coach.poll()
    assert session.won
    assert coach.verdict is Verdict.WON
    assert not worker.asked


def test_one_undo_takes_back_a_move_and_what_followed():
    session = session_at(*table("freecell", t1="2C AC 9H", t2="KS QS"))
    coach, _ = seated(session)
    coach.play_together(session, [parse_move("t1-c1")], AutoPlay.SAFE)
    assert list(map(str, session.moves)) == ["t1-c1", "t1-f1", "t1-f1"]
    session.undo()
    assert session.cursor == 0


def test_the_game_finishes_itself_even_with_automatic_moves_off():
    session = session_at(*table("freecell", home=[13, 13, 13, 11], t1="QD KD"))
    coach, _ = seated(session)
    coach.play_together(session, [parse_move("t1-c1")], AutoPlay.OFF)
    assert session.won
    assert coach.hint() is None


def test_an_illegal_move_or_none_at_all_changes_nothing():
    session = session_at(*table("freecell", t1="AC", t2="KS"))
    coach, _ = seated(session)
    with pytest.raises(IllegalMove):
        coach.play_together(session, [parse_move("t2-t1")], AutoPlay.ALL)
    coach.play_together(session, [], AutoPlay.ALL)
    assert not session.started


def ending_with_line(line, **piles):
    session = session_at(*table("freecell", home=[13, 13, 10, 10], **piles))
    coach, worker = seated(session, lambda *_: Answer(Verdict.WON, tuple(map(parse_move, line.split()))))
    settle(coach)
    return session, coach, worker


@pytest.mark.parametrize("move", ["t1-c4", "t2-c1", "t1-t5"])
def test_the_line_survives_another_cell_or_another_order(move):
    line = "t1-c1 t2-c2 t1-f3 t2-f4 c1-f3 c2-f4 t3-f3 t4-f4"
    session, coach, worker = ending_with_line(line, t1="JH QH", t2="JD QD", t3="KH", t4="KD")
    session.play(parse_move(move))
    coach.follow(session)
    assert_wins(session.game, session.position, coach.line())
    assert len(worker.asked) == 1


@pytest.mark.parametrize("guided", [True, False])
def test_a_card_waits_only_for_a_player_who_is_being_shown_the_way(guided):
    # The black Jack has to rest on the Queen of Hearts, to let the Ten out.
    piles = {"t1": "KC QC 10C JC", "t2": "QH KD", "t3": "KH"}
    session = session_at(*table("bakers-dozen", home=[9, 13, 11, 12], **piles))
    coach, _ = seated(session)
    settle(coach)
    coach.play_together(session, [coach.hint().move if guided else Move("t2", "f4")], AutoPlay.ALL)
    assert session.game.cards_home(session.position) == 45 + (1 if guided else 3)
    settle(coach)
    assert coach.verdict is (Verdict.WON if guided else Verdict.LOST)


def test_verdicts_are_kept_with_the_history():
    session = Session(FREECELL, UNSHIPPED)
    verdicts = iter([Verdict.LOST])
    coach, worker = seated(session, lambda *_: Answer(next(verdicts)))
    assert (coach.busy, coach.verdict) == (True, Verdict.UNKNOWN)
    assert coach.poll()
    settle(coach)
    assert not coach.poll()
    coach.play_together(session, [Move("t1", "c1")], AutoPlay.OFF)
    coach.follow(shipped(KLONDIKE))
    assert coach.verdict is Verdict.WON
    coach.follow(session)
    assert (coach.verdict, coach.last_winnable(), len(worker.asked)) == (Verdict.LOST, None, 1)


def test_a_win_carries_backward_with_a_line_and_is_forgotten_past_a_branch():
    session = Session(FREECELL, UNSHIPPED)
    session.play_together([Move("t1", "c1")])
    coach, worker = seated(session)
    settle(coach)
    session.undo()
    coach.follow(session)
    assert_wins(FREECELL, session.position, coach.line())
    assert len(worker.asked) == 1
    session.play_together([Move("t8", f"c{cell}") for cell in range(1, 5)])
    coach.follow(session)
    assert (coach.verdict, coach.line(), coach.last_winnable()) == (Verdict.UNKNOWN, None, 0)
    session.undo()
    coach.follow(session)
    assert_wins(FREECELL, session.position, coach.line())


@pytest.mark.parametrize("undecided", [(), (499, 500), (700,)])
def test_rewind_narrows_down_the_last_winnable_position(undecided):
    session = cell_shuffle(Session(FREECELL, UNSHIPPED), 1000)
    places = {id(step.position): place for place, step in enumerate(session.steps)}

    def answer(game, position):
        place = places[id(position)]
        return Answer(Verdict.UNKNOWN if place in undecided else Verdict.WON if place <= 700 else Verdict.LOST)

    coach, worker = seated(session, answer)
    settle(coach)
    assert coach.last_winnable() == (699 if 700 in undecided else 700)
    assert len(worker.asked) < 16


def test_an_unknown_position_gets_one_longer_try():
    coach, worker = seated(Session(KLONDIKE, UNSHIPPED), never_knows)
    settle(coach)
    assert not coach.hint().sure
    first, second = (seconds for *_, seconds in worker.asked)
    assert second > first


def test_with_verdicts_off_it_searches_only_when_asked():
    worker, session = Oracle(), Session(FREECELL, UNSHIPPED)
    coach = Coach(worker)
    coach.wants_verdicts = False
    coach.follow(session)
    settle(coach)
    assert (coach.line(), coach.last_winnable(), worker.asked) == (None, None, [])
    assert not coach.hint().sure
    settle(coach)
    assert coach.hint() == Hint(coach.line()[0], sure=True)


def test_resting_drops_the_question():
    coach, worker = seated(Session(KLONDIKE, UNSHIPPED))
    coach.rest()
    assert not (worker.waiting or coach.busy or coach.hint())


def test_a_dead_end_is_announced_by_poll():
    coach, _ = seated(session_at(*table("bakers-dozen", t1="AC 9C 8H", t2="9S")), never_knows)
    settle(coach)
    assert coach.stuck
    assert coach.hint() is None


def test_shipped_deals_are_handed_out_once_and_by_grade():
    deals, coach = winnable_deals(KLONDIKE), Coach(Oracle())
    played = {deals[0].number}
    handed = [coach.next_deal(KLONDIKE, DealChoice.HARD, played) for _ in deals[1:]]
    assert sorted((deal.number, deal.grade) for deal in handed) == sorted((d.number, d.grade) for d in deals[1:])
    assert handed == sorted(handed, key=lambda deal: deal.grade is not Grade.HARD)
    assert all(deal.proved for deal in handed)
    assert not Coach(Oracle()).next_deal(KLONDIKE, DealChoice.ANY, set()).proved


def test_a_proof_serves_for_other_options_only_if_it_replays():
    for options, proved in (({"face_up": True}, True), ({"suits": 2}, False)):
        game = find_game("klondike" if proved else "spider", options)
        played = {deal.number for deal in winnable_deals(game)}
        coach = Coach(Oracle())
        deal = coach.next_deal(game, DealChoice.WINNABLE, played)
        assert deal.proved is proved
    game = find_game("klondike", {"reshuffle": True})
    for _ in range(5):
        deal = coach.next_deal(game, DealChoice.WINNABLE, set())
        coach.follow(Session(game, deal.number))
        if deal.proved:
            assert_wins(game, game.deal(deal.number), coach.line())


@pytest.mark.parametrize(("verdict", "searches"), [(Verdict.WON, RESERVE), (Verdict.LOST, MOST_SEARCHES)])
def test_the_worker_looks_for_fresh_deals_after_the_table_and_then_rests(verdict, searches):
    played = {deal.number for deal in winnable_deals(FREECELL)}
    worker = Oracle(lambda *_: Answer(verdict, (DEAL,) if verdict is Verdict.WON else ()))
    coach = Coach(worker)
    first = coach.next_deal(FREECELL, DealChoice.WINNABLE, played)
    coach.follow(Session(FREECELL, first.number))
    for _ in range(50):
        coach.poll()
    numbers = [position.number for _, position, _ in worker.asked]
    assert (first.proved, numbers[0], len(numbers)) == (False, first.number, 1 + searches)
    second = coach.next_deal(FREECELL, DealChoice.WINNABLE, played)
    assert second.proved == (second.number in numbers) == (verdict is Verdict.WON)
