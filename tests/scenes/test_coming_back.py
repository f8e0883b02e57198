"""Puzzles, the daily games and the summary, as a player meets them."""

from datetime import date

import pygame
import pytest
from sample_games import WINS, short_deal

from game import find_game
from game.advice.greedy import greedy_line
from game.advice.view import view_of
from game.deals.daily import DailyKind, classic_deal, daily_deal, daily_line
from game.deals.winnable import winnable_deals, winning_line
from game.play.scoring import Scoring
from game.play.session import Help, Session
from game.progress.puzzles import book, choices, covered_cards, daily_puzzle
from game.solver import Verdict, solve
from game.wording import full_date, money, short_day
from scenes import clipboard
from scenes.pages.daily import DailyDialog
from scenes.pages.puzzles import PuzzlesDialog
from scenes.table import notable
from scenes.table.summary import Summary, SummarySheet

PUZZLE = min((puzzle for puzzle in book() if puzzle.game.id == "golf"), key=lambda puzzle: puzzle.par)


@pytest.fixture
def sit(start):
    def sit(*arguments, **settings):
        player = start(*arguments, size=(800, 500), reduced_motion=True, **settings)
        player.send(pygame.Event(pygame.WINDOWMINIMIZED))  # drawing would only make these slow
        return player

    return sit


def play_out(player, line):
    for _ in player.until_won():
        player.send(seconds=0.5)
        player.make(line[player.session.cursor])
    until_summary(player)


def until_summary(player):
    player.wait_until(lambda: player.wait(0.5) or isinstance(player.scene, SummarySheet), 10)


def open_puzzle(player):
    player.app.push(PuzzlesDialog(player.app, PUZZLE))
    player.wait(0.5)
    player.choose(str(PUZZLE.number))
    assert player.session.position == PUZZLE.start


def test_the_obvious_move_is_shown_failing_and_the_puzzle_is_then_solved(sit):
    open_puzzle(player := sit())
    player.make(PUZZLE.obvious)
    player.wait_until(lambda: player.wait(0.5) or "no other way of going on wins" in player.words(), 10)
    assert player.session.cursor > 1 and not player.session.won
    player.key(pygame.K_RETURN)
    assert player.session.position == PUZZLE.start
    play_out(player, PUZZLE.lines[0])
    assert "first try" not in player.words() and f"solved 1 of the {len(book())}" in player.words()
    player.choose("Next puzzle")
    assert player.table.puzzle.number == PUZZLE.number + 1
    player = sit()
    player.choose("Puzzles")
    assert f"1 of {len(book())} solved" in player.words()
    progress = player.app.store.puzzle_progress()[PUZZLE.id]
    assert (progress.solved, progress.mistakes, player.app.store.statistics(None).played) == (True, 1, 0)


def test_a_later_mistake_goes_back_only_as_far_as_it_must(start):
    game, position = PUZZLE.game, PUZZLE.start
    for made, move in enumerate(PUZZLE.lines[0], 1):
        position = game.play(position, move)
        wrong = [
            each for each in choices(game, position) if solve(game, game.play(position, each)).verdict is Verdict.LOST
        ]
        if wrong:
            line = [*PUZZLE.lines[0][:made], wrong[0]]
            break
    open_puzzle(player := start(size=(800, 500), reduced_motion=True))
    for move in line:
        player.send(seconds=0.5)
        player.make(move)
    player.wait_until(lambda: player.widgets("Try again"), 30)
    player.choose("Try again")
    assert player.session.position == position


def test_a_puzzle_keeps_its_moves_and_its_hint(sit):
    open_puzzle(player := sit())
    player.hint()
    player.make(PUZZLE.lines[0][0])
    assert player.app.store.puzzle_progress()[PUZZLE.id].hinted
    player = sit()
    player.app.go.puzzle(PUZZLE)
    player.send()
    assert player.session.moves == PUZZLE.lines[0][:1]
    player.key(pygame.K_ESCAPE)
    assert player.scene.focus.label == str(PUZZLE.number)


def test_the_stock_of_a_puzzle_is_shown_face_up(start):
    puzzle = next(puzzle for puzzle in book() if len(puzzle.start.piles.get("stock", ())) > 2)
    player = start()
    player.app.go.puzzle(puzzle)
    player.wait(0.5)
    drawn, image = [], player.table.board.images.image
    player.table.board.images.image = lambda card: drawn.append(card) or image(card)
    assert "STOCK, NEXT FIRST" in player.screen_text()
    assert all(
        card.turned(True) in drawn for cards in covered_cards(puzzle.game, puzzle.start).values() for card in cards
    )


def test_each_daily_deal_is_saved_apart_and_forfeits_nothing(sit):
    game, number = classic_deal(today := date.today())
    player = sit(game, 77)
    player.make(game.legal_moves(player.session.position)[0])
    for which in 0, 0:  # the classic, and then the rota's, since the first has become Continue
        player.key(pygame.K_ESCAPE)
        player.choose("Daily deals")
        player.choose("Play", which)
        player.make(player.session.game.legal_moves(player.session.position)[0])
    assert (player.session.game, player.session.number) == daily_deal(today)
    player = sit()
    player.choose("Daily deal")
    assert len(player.widgets("Continue")) == 2
    player.choose("Continue")
    assert (player.session.number, player.session.cursor, player.session.daily) == (number, 1, today)
    player.key(pygame.K_F2)
    assert (player.session.number, player.session.cursor, player.app.store.statistics(None).lost) == (77, 1, 0)


@pytest.mark.parametrize("kind", [DailyKind.CLASSIC, DailyKind.PUZZLE])
def test_any_one_game_wins_the_day(sit, kind):
    player, today = sit(), date.today()
    player.choose("Daily deal")
    player.choose("Play", list(DailyKind).index(kind))
    play_out(player, daily_puzzle(today).lines[0] if kind is DailyKind.PUZZLE else daily_line(*classic_deal(today)))
    assert "The day is won." in player.words() and "in a row" not in player.words() and "par of" in player.words()
    assert list(player.app.store.daily_results()) == [(today, kind)]
    player.choose("Calendar")
    assert isinstance(player.scene, DailyDialog) and "Won in" in player.words()
    assert player.widgets(str(today.day))[0].won == tuple(each is kind for each in DailyKind)


def test_par_is_not_beaten_by_a_right_click(sit):
    game, number = short_deal(find_game("cruel"))
    player, line = sit(game, number), winning_line(game, number)
    session = player.session
    for move in line[:-1]:
        session.play(move, automatic=move.target.startswith("f") and session.cursor > 0)
    session.play(line[-1])
    assert session.step.move_count < len(line) / 2
    assert [str(each)[:10] for each in notable._par(player.app, session)] == ["Level with"]


def test_a_first_win_is_notable_and_its_line_pastes_back(sit, monkeypatch):
    copied, record = [], WINS["freecell"]
    monkeypatch.setattr(clipboard, "put", lambda text: copied.append(text) or True)
    play_out(player := sit(record.game, record.deal), record.moves)
    assert "Your first win at FreeCell." in player.words()
    player.choose("Share")
    assert copied[0].startswith("I won FreeCell in ") and "Copied" in player.words()
    player.choose("Play the next deal by number")
    assert player.session.number == record.deal + 1
    player.app.go.paste(copied[0])
    player.send()
    assert (player.session.number, player.session.started) == (record.deal, False)


def test_only_a_better_unhelped_win_is_a_record(sit):
    def summary(number, seconds, helped=()):
        session = Session(game, number)
        for move in winning_line(game, number):
            session.play(move)
        session.seconds, session.help = seconds, set(helped)
        player.app.store.save(session)
        player.app.push(Summary(player.app, session, player.table.offers()))
        player.send()
        return player.words()

    game, player = find_game("golf"), sit("golf")
    numbers = [deal.number for deal in winnable_deals(game)]
    assert "first win" in summary(numbers[0], 100)
    assert "best time" not in summary(numbers[1], 120)
    assert "your best time" in summary(numbers[2], 90)
    words = summary(numbers[3], 10, [Help.HINT])
    assert "A record" not in words and "has had a hint" in words


def test_a_dead_end_is_summed_up_once_with_the_vegas_result(sit):
    player = sit("klondike", scoring=Scoring.VEGAS, vegas_total=True)
    game = find_game("klondike", {"draw": 1, "redeals": 0})
    player.app.go.take_up(Session(game, 2, Scoring.VEGAS))
    player.send()
    while not player.table.controller.analyst.stuck:
        player.make(next(iter(greedy_line(view_of(game, [step.position for step in player.session.steps]), 4))))
        player.wait_until(lambda: not player.table.controller.analyst.looking_for_moves)
    until_summary(player)
    result = money(player.session.score)
    assert "A dead end" in player.words() and f"VEGAS {result} " in player.words() and " in all" in player.words()
    assert player.widgets("Review") and player.widgets("Rewind")
    player.key(pygame.K_BACKSPACE)
    player.key(pygame.K_y, pygame.KMOD_CTRL)
    player.wait(4)
    assert player.scene is player.table and player.table.controller.analyst.stuck


def test_a_daily_deal_goes_by_its_date_at_the_table_and_in_review(sit):
    player, today = sit(), date.today()
    player.choose("Daily deal")
    player.choose("Play")
    number = str(player.session.number)
    assert f"Daily deal · {short_day(today)}" in player.screen_text() and number not in player.screen_text()
    assert player.table.describe().name.endswith(f"a daily deal of {full_date(today)}")
    player.make(daily_line(*classic_deal(today))[0])
    player.key(pygame.K_v)
    assert f"a daily deal of {full_date(today)}" in player.words() and number not in player.words()
