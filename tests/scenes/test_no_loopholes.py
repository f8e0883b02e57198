"""By whatever way a player comes to a table, no game is lost, and help, losses and money are counted as they were."""

from datetime import date, timedelta

import pygame
import pytest
from player import playing
from sample_games import short_deal

from game import Record, find_game, write_record
from game.deals.daily import daily_deal
from game.deals.winnable import winning_line
from game.play.scoring import Scoring
from game.play.session import Session
from game.storage.store import Store
from scenes import clipboard
from scenes.pages import daily

CTRL = pygame.KMOD_CTRL
SMALL = (800, 500)
GAME, NUMBER = short_deal(find_game("bakers-dozen"))
LINE = winning_line(GAME, NUMBER)
VEGAS, VEGAS_NUMBER = short_deal(find_game("klondike", {"redeals": 2}))
BETTING = {"scoring": Scoring.VEGAS, "vegas_total": True, "game_options": {"klondike": VEGAS.options}}


@pytest.fixture
def sit(start):
    """Starts the game with nothing drawn, which would only make these slow."""

    def sit(*arguments, **settings):
        player = start(*arguments, size=SMALL, reduced_motion=True, **settings)
        player.send(pygame.Event(pygame.WINDOWMINIMIZED))
        return player

    return sit


@pytest.fixture
def player(sit):
    return sit(GAME, NUMBER)


def figures(player):
    return player.app.store.statistics(None)


def win(player):
    line = winning_line(player.session.game, player.session.number)
    for _ in player.until_won():
        player.make(line[player.session.cursor])
    player.wait(1)


def go_to_deal(player, number):
    player.key(pygame.K_g)
    player.type(str(number))
    player.key(pygame.K_RETURN)


def any_move(player):
    player.make(player.session.game.legal_moves(player.session.position)[0])


def give_up(player):
    player.choose("New")
    any_move(player)


def from_menu(player, *choices):
    for name in "Menu", *choices:
        player.choose(name)


def hint(player):
    player.hint()


def watch(player, moves=1000):
    player.key(pygame.K_w)
    for _ in range(moves):
        if not player.session.won:
            player.watch_a_move()
    player.wait(1)
    player.key(pygame.K_ESCAPE)


def paste(player, record):
    clipboard.put(write_record(record))
    player.key(pygame.K_v, CTRL)
    if player.widgets("Play this one"):
        player.choose("Play this one")


def test_the_same_command_goes_on_with_the_same_deal(player, sit):
    for move in LINE[:4]:
        player.make(move)
    assert sit(GAME, NUMBER).session.moves == LINE[:4]


def test_the_same_options_on_the_command_line_go_on_with_their_deal(tmp_path):
    for moves in range(2):
        with playing(tmp_path, SMALL, game=VEGAS, options_given=True) as player:
            assert player.session.started == bool(moves)
            player.key(pygame.K_SPACE)


WAYS_TO_ANOTHER_DEAL = {
    "command line": lambda player, sit: sit(GAME, NUMBER + 1),
    "new": lambda player, sit: player.choose("New"),
    "number": lambda player, sit: go_to_deal(player, NUMBER + 1),
    "paste": lambda player, sit: paste(player, Record(GAME, NUMBER + 1, ())),
    "new, then watching": lambda player, sit: (player.choose("New"), watch(player, 1), player.choose("Undo"), None)[-1],
}


@pytest.mark.parametrize("way", WAYS_TO_ANOTHER_DEAL)
def test_undo_brings_back_the_deal_that_was_left(player, sit, way):
    player.make(LINE[0])
    player = WAYS_TO_ANOTHER_DEAL[way](player, sit) or player
    assert player.session.number != NUMBER
    player.choose("Undo")
    assert (player.session.number, player.session.moves, figures(player).lost) == (NUMBER, LINE[:1], 0)


def help_on_a_lost_deal(get_help):
    def way(player, sit, folder):
        player.make(LINE[0])
        give_up(player)
        go_to_deal(player, NUMBER)
        player.make(LINE[0])
        get_help(player)
        give_up(player)

    return way


def hint_before_the_first_move(player, sit, folder):
    hint(player)
    return sit(GAME, NUMBER)


def hint_in_a_pasted_copy(player, sit, folder):
    player.make(LINE[0])
    paste(player, Record(GAME, NUMBER, LINE[:1]))
    hint(player)
    return sit(GAME, None)


def somebody_elses_solution(player, sit, folder):
    player.make(LINE[0])
    paste(player, Record(GAME, NUMBER, LINE))
    return sit(GAME, None)


WAYS_TO_HELP = {
    "a hint on a lost deal": help_on_a_lost_deal(hint),
    "watching a lost deal": help_on_a_lost_deal(lambda player: watch(player, 1)),
    "a hint before the first move": hint_before_the_first_move,
    "a hint in a pasted copy": hint_in_a_pasted_copy,
    "somebody else's solution": somebody_elses_solution,
}


@pytest.mark.parametrize("way", WAYS_TO_HELP)
def test_help_stays_with_the_deal(player, sit, tmp_path, way):
    player = WAYS_TO_HELP[way](player, sit, tmp_path) or player
    if player.session.number != NUMBER:
        go_to_deal(player, NUMBER)
    win(player)
    assert (figures(player).won, figures(player).helped_wins) == (0, 1)


def test_a_replay_gives_no_hint(player):
    any_move(player)
    from_menu(player, "Statistics", "Watch")
    assert not player.widgets("Hint")[0].enabled


def test_a_hint_in_a_second_window_counts_in_the_first(sit, tmp_path):
    first, session = Store(tmp_path), Session(GAME, NUMBER)
    session.play(LINE[0])
    first.save(session)
    first.in_progress()
    second = sit(GAME, None)
    session.play(LINE[1])
    first.save(session)
    first.in_progress()
    hint(second)
    second.app.store.in_progress()
    session.play_together(LINE[2:])
    first.save(session)
    assert (first.statistics(None).won, first.statistics(None).helped_wins) == (0, 1)
    first.close()


def test_a_copy_of_ones_own_game_is_no_help(player):
    player.make(LINE[0])
    paste(player, Record(GAME, NUMBER, LINE[:1]))
    win(player)
    assert figures(player).won == 1


def test_pasting_ones_own_game_does_not_put_the_clock_back(player):
    player.make(LINE[0])
    player.wait(8)
    paste(player, Record(GAME, NUMBER, LINE[:1]))
    assert player.session.seconds >= 8


def test_a_helped_win_says_by_what(player):
    hint(player)
    watch(player, 1)
    player.choose("Undo")
    win(player)
    assert "this deal has had a hint and some watched moves." in player.words()


def test_a_solution_less_its_last_move_sets_no_score(sit):
    game, number = short_deal(find_game("klondike"))
    player, line = sit(game, number), winning_line(game, number)
    player.make(line[0])
    score = player.session.score
    paste(player, Record(game, number, line[:-1]))
    player.make(line[-1])
    assert player.session.won and figures(player).best_score in (None, score)


def test_the_clock_runs_while_watching_is_paused(player):
    player.make(LINE[0])
    player.key(pygame.K_w)
    player.choose("Pause")
    player.wait(30)
    assert player.session.seconds >= 30


def test_watching_alone_records_nothing(player):
    watch(player, 3)
    player.choose("New")
    watch(player)
    assert player.session.won and figures(player).played == 0


def test_the_win_rate_leaves_out_unfinished_deals(player, sit):
    win(player)
    player = sit("klondike")
    player.key(pygame.K_SPACE)
    from_menu(player, "Statistics", "All games")
    assert "Won · 100%" in player.words()


def test_the_solvers_moves_win_no_money(sit):
    player = sit(VEGAS, VEGAS_NUMBER, **BETTING)
    player.make(winning_line(VEGAS, VEGAS_NUMBER)[0])
    earned = player.session.score
    watch(player)
    assert player.session.won and figures(player).vegas_total == earned < 0


@pytest.mark.parametrize(("running_total", "owed"), [(True, 156), (False, 0)])
def test_with_a_running_total_a_deal_is_paid_for_when_it_is_seen(sit, running_total, owed):
    player = sit(VEGAS, 1, **BETTING | {"vegas_total": running_total})
    for number in 2, 3, 2:
        go_to_deal(player, number)
    assert (figures(player).vegas_total, figures(player).played) == (-owed, 0)


def test_changing_the_scoring_wipes_no_debt(sit):
    player = sit(VEGAS, 1, **BETTING)
    player.key(pygame.K_SPACE)
    from_menu(player, "Game options", "Standard")
    player.key(pygame.K_ESCAPE)
    from_menu(player, "Statistics", "Play again", "Play this one")
    player.key(pygame.K_SPACE)
    assert (player.session.scoring, figures(player).vegas_total) == (Scoring.STANDARD, -52)


def test_a_replay_shows_its_own_deals_money(sit):
    player = sit(VEGAS, 1, **BETTING)
    player.key(pygame.K_SPACE)
    go_to_deal(player, 2)
    player.key(pygame.K_SPACE)
    from_menu(player, "Statistics", "Watch")
    assert "−$52" in player.screen_text()


@pytest.fixture
def calendar(monkeypatch):
    """Sets the date. It starts on the day after one whose deal is quick to win."""

    class Calendar(date):
        now = next(
            day + timedelta(1)
            for day in (date(2027, 1, 10) - timedelta(days) for days in range(999))
            if daily_deal(day)[0] == GAME and day.day < 28
        )

        @classmethod
        def today(cls):
            return cls.now

    for module in "scenes.pages.daily", "scenes.table.notable", "scenes.navigation":
        monkeypatch.setattr(f"{module}.date", Calendar, raising=False)
    return Calendar


def open_yesterdays_deal(player, calendar):
    player.choose("Daily deal")
    player.choose(str(calendar.now.day - 1))
    player.choose("Play", 1)


def test_winning_yesterdays_deal_after_todays_makes_two_in_a_row(sit, calendar):
    player, today = sit(), Session(*daily_deal(calendar.now))
    today.daily = calendar.now
    today.play_together(winning_line(today.game, today.number))
    player.app.store.save(today)
    open_yesterdays_deal(player, calendar)
    win(player)
    assert "2 days in a row" in player.words()


@pytest.mark.parametrize("way", ["number", "statistics"])
def test_a_daily_deal_that_is_reopened_earns_its_day(sit, calendar, way):
    open_yesterdays_deal(player := sit(), calendar)
    number = player.session.number
    any_move(player)
    go_to_deal(player, number + 1)
    any_move(player)
    if way == "number":
        go_to_deal(player, number)
    else:
        from_menu(player, "Statistics")
        player.choose("Play again", 1)
        player.choose("Play this one")
    win(player)
    assert player.app.store.daily_wins() == {calendar.now - timedelta(1)}


def test_todays_deal_is_the_daily_deal_however_it_is_opened(sit, calendar):
    assert sit(*daily_deal(calendar.now)).session.daily == calendar.now


def test_the_calendar_turns_over_at_midnight(sit, calendar):
    player = sit()
    player.choose("Daily deal")
    calendar.now += timedelta(1)
    player.send()
    assert isinstance(player.scene, daily.DailyDialog)
    player.choose("Play")
    assert player.session.daily == calendar.now
