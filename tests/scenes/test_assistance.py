"""Hints, the indicator, rewinding, watching and the guide, with the real worker process."""

import time

import pygame
import pytest
from player import UNSHIPPED
from sample_games import WINS, arranged

from game import GAMES, find_game, parse_move
from game.advice.lessons import lessons_in, syllabus, teaching_deal
from game.deals.winnable import winning_line
from game.play.session import Help
from game.play.settings import AutoPlay
from game.rules.parts.description import sections
from game.solver.worker import Worker
from scenes.table.help.hints import PATIENCE


def hint(player):
    player.choose("Hint")
    hints = player.table.assistance.hints
    player.wait_until(lambda: hints.shown)
    return hints.shown


def indicator(player, label):
    player.wait_until(lambda: player.widgets(label))


def test_following_hints_wins_and_counts_as_helped(start):
    player = start("bakers-dozen", UNSHIPPED, show_verdict=True, auto_play=AutoPlay.SAFE, size=(1024, 640))
    indicator(player, "Winnable")
    for _ in player.until_won():
        shown = hint(player)
        assert shown.sure and player.notice.endswith("This leads to a win.")
        player.make(shown.move)
    figures = player.app.store.statistics(None)
    assert (figures.won, figures.helped_wins) == (0, 1)


def test_a_click_on_the_hinted_card_follows_the_hint(start):
    player = start("freecell", size=(800, 500))
    for _ in range(25):
        move = hint(player).move
        player.wait(0.5)
        player.click(player.at(move.source, move.count))
        assert player.session.moves[-1] == move


def test_a_hint_is_a_guess_after_a_few_frames_and_never_waits_for_a_silent_solver(start, monkeypatch):
    player = start("freecell", UNSHIPPED)
    monkeypatch.setattr(Worker, "ask", lambda *question: None)
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("a frame slept"))
    player.key(pygame.K_h)
    assert not player.notice and PATIENCE < 0.18
    player.wait(PATIENCE)
    assert player.notice.startswith("A guess")
    assert player.table.assistance.hints.shown.move in player.session.game.legal_moves(player.session.position)


def test_a_deal_that_cannot_be_won_says_so_and_offers_no_rewind(start):
    player = start("freecell", 781948, show_verdict=True)
    player.key(pygame.K_r)  # or a slow solver would not be given the time
    indicator(player, "Cannot be won")
    assert "rewind" not in player.screen_text()
    player.choose("Cannot be won")
    assert player.notice == "This deal cannot be won, however it is played."


def test_rewind_goes_back_to_where_the_game_could_be_won(start):
    player = start(*teaching_deal(find_game("klondike", {"draw": 1, "redeals": 0})), show_verdict=True)
    indicator(player, "Winnable")
    for _ in range(24):
        player.key(pygame.K_SPACE)
    indicator(player, "Lost: rewind")
    player.choose("Lost: rewind")
    indicator(player, "Winnable")
    assert player.session.cursor < 24 and player.session.help == {Help.REWIND}


def test_the_indicator_says_that_it_sees_hidden_cards_and_can_be_hidden(start):
    player = start("klondike", show_verdict=True)
    indicator(player, "Winnable")
    assert "sees the hidden cards" in player.pause_over(player.centre("Winnable"))
    assert not start("klondike", show_verdict=False).widgets("Winnable")


def test_watching_can_be_paused_stepped_and_taken_over(start):
    player = start("freecell")
    player.key(pygame.K_w)
    player.wait_until(lambda: player.session.cursor)
    player.choose("Pause")
    paused_at = player.session.cursor
    player.wait(3)
    player.choose("Step")
    assert player.session.cursor == paused_at + 1
    player.choose("Play")
    player.choose("Take over")
    player.wait(3)
    assert player.session.cursor == paused_at + 1


def test_watching_lets_the_cards_land_before_the_next_move(start):
    player = start("freecell", auto_play=AutoPlay.SAFE, size=(800, 500))
    player.key(pygame.K_w)
    board, controller, longest_chain = player.table.board, player.table.controller, 0
    play, landed = controller.play_solvers_move, []
    controller.play_solvers_move = lambda: (landed.append(board.at_rest), play())
    for _ in player.until_won():
        before = player.session.cursor
        player.send(seconds=0.2)
        longest_chain = max(longest_chain, player.session.cursor - before)
    assert all(landed)
    assert longest_chain > 4


def test_a_watched_game_is_no_win(start):
    player = start("bakers-dozen", WINS["bakers-dozen"].deal, size=(800, 500))
    player.key(pygame.K_w)
    player.wait_until(lambda: player.wait(1) or "Solved" in player.words())
    figures = player.app.store.statistics(None)
    assert (figures.played, figures.won, figures.helped_wins) == (0, 0, 0)


def test_a_stuck_game_says_so_and_offers_ways_out(start):
    player = start("bakers-dozen")
    player.lay(arranged("bakers-dozen", t1="AC 9S", t2="AD 5H", t3="6D 4C")[1])
    player.wait()
    assert "No move" not in player.words()
    player.make(parse_move("t3-t2"))
    player.wait_until(lambda: "No move leads anywhere new." in player.words())
    assert player.widgets("New deal") and len(player.widgets("Restart")) == 2
    player.choose("Undo", 1)
    assert "No move" not in player.words()


def test_the_guide_is_offered_only_the_first_time(start):
    player = start("skiz", deal=None)
    assert "New to Skiz?" in player.words()
    player.choose("No thanks")
    assert "New to" not in player.words()
    assert "New to" not in start("skiz", deal=None).words()


def test_the_guide_explains_each_rule_once_on_the_way_to_a_win(start):
    player = start("cavalier", deal=None, size=(1024, 640), auto_play=AutoPlay.SAFE)
    player.choose("Guide me")
    assert "bring all 78 cards" in player.words() and "Trumps run from 1 to 22" in player.words()
    player.choose("Begin")
    player.send()
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    hints, said = player.table.assistance.hints, []
    for _ in player.until_won():
        player.wait_until(lambda: player.wait(0.5) or hints.shown)
        said.append(player.words())
        player.make(hints.shown.move)
    assert "met every rule" in said[-1]
    for rule in ("Build down by one rank, in alternate", "moves as one", "upward from the lowest rank"):
        assert sum(rule in words for words in said) == 1


def test_the_guide_keeps_off_the_cards_and_can_be_left_at_any_time(start):
    player = start("ponytail")
    player.key(pygame.K_t)
    player.choose("Begin")
    player.wait()
    lowest, number = player.table.board.extent("stock").bottom, player.session.number
    assert lowest < player.widgets("Leave the guide")[0].rect.top
    player.choose("Leave the guide")
    player.wait()
    assert player.table.board.extent("stock").bottom > lowest and player.session.number == number
    assert player.table.assistance.hints.shown is None


def follow_guide(player):
    hints = player.table.assistance.hints
    player.wait_until(lambda: player.wait(0.5) or hints.shown)
    player.make(hints.shown.move)


def test_the_guide_is_kept_over_a_quit_until_it_is_left_and_can_be_taken_up_again(start):
    player = start("tiger-tracks")
    player.key(pygame.K_t)
    player.choose("Begin")
    follow_guide(player)
    player = start()
    player.choose("Continue Tiger Tracks")
    follow_guide(player)
    player.choose("Leave the guide")
    player = start()
    player.choose("Continue Tiger Tracks")
    assert not player.widgets("Leave the guide")
    player.key(pygame.K_t)
    assert player.widgets("Leave the guide") and player.session.cursor == 2


def test_a_tooltip_at_the_foot_of_the_window_leaves_its_button_in_sight(start):
    player = start("ponytail")
    player.key(pygame.K_t)
    player.choose("Begin")
    for _ in range(12):  # through the opening fade
        player.wait(0.25)
    player.point(player.centre("Leave the guide"))
    player.wait(0.25)
    button, screen = player.widgets("Leave the guide")[0].rect, player.app.window.surface
    before = pygame.image.tobytes(screen.subsurface(button), "RGB")
    assert "Play on by yourself" not in player.screen_text()
    player.wait()
    assert "Play on by yourself" in player.screen_text()
    assert pygame.image.tobytes(screen.subsurface(button), "RGB") == before


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_game_is_taught_in_the_words_of_its_rules_page(game):
    _, number = teaching_deal(game)
    line, page = winning_line(game, number), {section.title: section.text for section in sections(game)}
    lessons = syllabus(game, game.deal(number), line)
    assert lessons_in(game, game.deal(number), line[0])
    assert "Foundations" in {lesson.title for lesson in lessons} and len(lessons) >= 4
    assert [lesson for lesson in lessons if lesson.text not in page[lesson.title]] == []


def test_a_daily_deal_of_a_new_game_offers_the_guide(start):
    player = start()
    player.choose("Daily deal")
    player.choose("Play")
    assert player.session.daily and player.widgets("Guide me")
