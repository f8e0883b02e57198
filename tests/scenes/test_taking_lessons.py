"""Lessons, taken with the mouse and the keys."""

import re
import sqlite3
from contextlib import closing
from itertools import pairwise

import pygame
import pytest
from devices import Finger
from screens import lesson_step, nothing, with_pad

from game import GAMES, find_game
from game.lessons.glossary import GLOSSARY
from game.lessons.lesson import lesson_steps
from game.lessons.steps import Exercise, Look
from game.lessons.trial import trials
from game.messages import all_of
from game.moves import DEAL, Move
from game.play.course import Course
from game.play.settings import CardPlay, Settings
from game.rules.parts.piles import Role
from game.solver import Verdict, solve
from game.storage.statistics import statistics_key
from scenes.board.board import Spot
from scenes.device_words import for_device
from scenes.pages.glossary import GlossaryDialog
from scenes.table.help.lesson import LATE_CLICK_SECONDS, LessonScene
from scenes.ui.pads import Make
from scenes.ui.theme import SLATE
from scenes.ui.widgets import Label


@pytest.fixture
def take(start):
    """Opens a lesson from the title, at one of its steps."""

    def take(name, at=None, **settings):
        player = start(reduced_motion=True, lesson_places={name: at} if at else {}, **settings)
        player.app.go.lesson(find_game(name))
        player.wait(0.5)
        assert at in (None, player.scene.step.id)
        return player

    return take


def do_step(player):
    """And say how many actions it took."""
    step = player.scene.step
    if isinstance(step, Look):
        player.choose("Next")
        return 1
    moves = [step.answer] if isinstance(step, Exercise) else step.line
    for move in moves:
        player.make(move)
    for _ in range(40):
        if getattr(player.scene, "step", None) is step:
            player.send(seconds=0.5)
    player.send(seconds=LATE_CLICK_SECONDS)
    return len(moves)


def take_to_the_end(player):
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))  # so that nothing is drawn
    actions = 0
    while isinstance(player.scene, LessonScene):
        step = player.scene.step
        actions += do_step(player)
        assert getattr(player.scene, "step", None) is not step
    return actions


@pytest.mark.parametrize("name", ["imperial-trumps", "braid", "pyramid"])
@pytest.mark.sweep
def test_a_lesson_is_finished_with_the_mouse_in_25_actions(take, name):
    player = take(name)
    assert take_to_the_end(player) <= 25
    assert "Lesson finished" in player.words() and player.app.settings.lessons_finished == [name]


def test_a_lesson_leaves_the_deal_and_the_statistics_alone_and_gives_the_deal_back(start, tmp_path):
    def stored():
        player.app.store.statistics(statistics_key(session.game))  # which waits for what is being written
        with closing(sqlite3.connect(next(tmp_path.glob("*.sqlite3")))) as db:
            return [line for line in db.iterdump() if '"settings"' not in line]

    player = start("golf", reduced_motion=True)
    player.make(DEAL)
    session = player.session
    player.key(pygame.K_t)
    before = stored()
    take_to_the_end(player)
    assert stored() == before and any("saved_moves" in line and "deal" in line for line in before)
    player.choose("Play Golf")
    assert player.session is session and session.moves == (DEAL,) and not session.help


def test_a_late_click_on_next_skips_no_step(take):
    steps = Course(find_game("wicked"), Settings(), print).steps
    done, unread = next(pair for pair in pairwise(steps) if isinstance(pair[0], Exercise) and isinstance(pair[1], Look))
    player = take("wicked", done.id)
    player.make(done.answer)
    player.wait_until(lambda: player.scene.step.id == unread.id)
    player.choose("Next")
    assert player.scene.step.id == unread.id
    player.wait(1)
    player.choose("Next")
    assert player.scene.step.id != unread.id


def test_a_lesson_is_offered_only_the_first_time(start):
    player = start("skiz", deal=None)
    assert "New to Skiz?" in player.words()
    player.choose("Teach me")
    assert "Welcome to Skiz" in player.words()
    player.choose("Leave the lesson")
    assert "New to" not in player.words() and not player.session.started
    assert "New to" not in start("skiz", deal=None).words()


def test_a_daily_deal_of_a_new_game_offers_its_lesson(start):
    player = start()
    player.choose("Daily deal")
    player.choose("Play")
    assert player.session.daily and player.widgets("Teach me")


def test_the_folded_row_of_the_tour_is_folded(take):
    for name in "serpent", "snake":
        scene = take(name, "folds").scene
        assert all(len({place.x for place in scene.board.places[pile]}) > 1 for pile, _ in scene.step.marks)


def test_the_place_is_kept_over_a_quit_and_the_keys_go_to_and_fro(take, start):
    player = take("wicked")
    for key in pygame.K_RETURN, pygame.K_SPACE, pygame.K_RETURN, pygame.K_b:
        player.key(key)
    assert "STEP 3 OF" in player.words()
    player = start("wicked")
    player.key(pygame.K_t)
    assert "STEP 3 OF" in player.words() and "The trumps" in player.words()
    player.key(pygame.K_ESCAPE)
    assert not isinstance(player.scene, LessonScene)


def test_no_card_moves_during_the_tour(take):
    player = take("freecell")
    player.make(Move("t1", "c1"))
    assert "just look" in player.notice and not player.session.started


def test_a_wrong_try_is_answered_and_moves_nothing(take):
    player = take("imperial-trumps", "turn-up-first/find")
    step = player.scene.step
    rows = [name for name in step.game.names(Role.ROW) if step.position.piles[name]]
    illegal = next(Move(rows[0], row) for row in rows[1:] if step.game.objection(step.position, Move(rows[0], row)))
    player.make(illegal)
    assert player.notice == step.game.refusal(step.position, illegal)
    player.make(DEAL)
    assert player.notice.endswith("deal now. But that turns up none of the layout's face-down cards.")
    player.key(pygame.K_RETURN)  # which is no way past an exercise
    assert not player.session.started and player.scene.step is step
    assert str(step.instruction) not in player.words()
    player.choose("Show me")
    assert str(step.instruction) in player.words()
    player.click(player.at(step.answer.source, step.answer.count))
    assert player.session.moves == (step.answer,)


def test_any_move_that_shows_the_topic_is_a_find_and_nothing_follows_it(take):
    player = take("freecell", "going-up/find", auto_play="all")
    step = player.scene.step
    other = next(
        each.move
        for each in trials(step.game, step.position)
        if each.move != step.answer and not step.objection(each.move)
    )
    player.make(other)
    player.click(player.at("t1"), pygame.BUTTON_RIGHT)
    assert player.session.moves == (other,) and "Well found!" in player.words()


def test_a_stock_that_is_held_down_deals_once(take):
    player = take("cockroach", "stock-1-0")
    session = player.session
    player.press(player.at("stock"))
    player.wait(1.2)
    assert session.moves == (DEAL,)


def test_a_spoilt_ending_says_so_and_can_be_undone_or_shown(take):
    def losing_moves(game):
        first_moves = trials(game, lesson_steps(game)[-1].position)
        return [each.move for each in first_moves if solve(game, each.after, positions=5000).verdict is Verdict.LOST]

    game = next(game for game in reversed(GAMES) if losing_moves(game))
    player = take(game.id, "ending")
    player.make(losing_moves(game)[0])
    player.wait_until(lambda: "cannot be won" in player.words())
    player.choose("Undo", -1)
    player.wait_until(lambda: "Now win by yourself" in player.words())
    player.choose("Show me")
    player.wait_until(lambda: player.notice)
    assert player.app.settings.lessons_finished == []


def test_whoever_asked_for_the_lesson_is_told_of_its_end_and_gets_the_window_back(start):
    player, told = start(reduced_motion=True, lesson_places={"golf": "ending"}), []
    title = player.scene
    player.app.go.lesson(find_game("golf"), lambda: told.append(list(player.app.settings.lessons_finished)))
    player.wait(0.5)
    take_to_the_end(player)
    player.key(pygame.K_ESCAPE)
    assert told == [["golf"]] and player.app.stack == [title]
    settings = start().app.settings
    assert (settings.lessons_finished, settings.lesson_places) == (["golf"], {})


def test_a_family_that_is_known_gets_the_difference_and_may_ask_for_the_whole(take, start):
    player = take("nasty", lessons_finished=["wicked"])
    assert "STEP 1 OF 4" in player.words() and "only what is new" in player.words()
    player.choose("Whole lesson")
    player.choose("Next")
    player = start("nasty")
    player.key(pygame.K_t)
    assert "Suits and ranks" in player.words() and not player.widgets("Whole lesson")


def test_settings_that_were_stored_with_a_guided_game_still_open(start, tmp_path):
    start("skiz").make(Move("t1", "c1"))
    start(volume=33)
    with closing(sqlite3.connect(next(tmp_path.glob("*.sqlite3")))) as db, db:
        db.execute("INSERT INTO settings VALUES ('guided', '{\"skiz\": 1}')")
    player = start()
    player.choose("Continue Skiz")
    assert player.app.settings.volume == 33 and player.session.cursor == 1 and not player.notice


def test_help_has_the_glossary(start):
    player = start()
    player.choose("Help")
    player.choose("Glossary")
    assert "The card itself says “FOOL”" in player.words()


@pytest.mark.parametrize("device", [{"by_touch": True}, {"pad": Make.PLAYSTATION}], ids=["finger", "pad"])
def test_no_lesson_tells_a_finger_or_a_pad_to_use_a_mouse(start, device):
    app = start().app
    vars(app).update(device)
    steps = [step for game in GAMES for step in lesson_steps(game)]
    sentences = [sentence for step in steps for sentence in step.text]
    sentences += [step.instruction for step in steps if isinstance(step, Exercise)]
    said = {str(for_device(app, sentence)) for sentence in (*sentences, *GLOSSARY.values())}
    assert [words for words in said if re.search("click|hover|pointer|point at", words, re.I)] == []


def test_a_lesson_changes_its_words_with_the_device(start):
    player = start(reduced_motion=True)
    lesson_step("freecell", -1)(player)
    player.send()
    assert "right-click" in player.words()
    Finger(player).tap((640, 60))
    player.send()
    assert "The Send up button" in player.words()
    with_pad(nothing)(player)
    player.send()
    assert "Press Y to send" in player.words()


def test_the_japanese_glossary_goes_by_subject_and_a_long_list_has_only_commas(start):
    player = start(language="ja", reduced_motion=True)
    player.app.push(GlossaryDialog(player.app))
    player.send()
    labels = [" ".join(widget.lines) for widget in player.scene.widgets if isinstance(widget, Label)]
    words = ["カード", "スート", "ランク", "場", "山札", "捨て札", "プレイ", "連番"]
    assert [label for label in labels if label in words] == words
    assert (str(all_of("AB")), str(all_of("ABC"))) == ("AとB", "A、B、C")


@pytest.mark.parametrize("card_play", CardPlay)
def test_a_lesson_says_that_a_click_moves_a_card_only_where_it_does(take, card_play):
    player = take("klondike", card_play=card_play)
    while isinstance(player.scene.step, Look):
        player.choose("Next")
    assert "To move a card, drag it" in player.words()
    assert ("just click it" in player.words()) == (card_play is CardPlay.CLICK_SENDS)


@pytest.mark.parametrize("name", ["isshu-kaido", "canfield"])
def test_the_praise_for_finding_the_base_rank_makes_sense_alone(take, name):
    steps = [step for step in lesson_steps(find_game(name)) if isinstance(step, Exercise) and not step.is_pointed_out]
    step = next(step for step in steps if "base rank" in str(step.heading))
    player = take(name, step.id)
    player.make(step.answer)
    assert "Well found!" in player.words() and "Here the base rank is " in player.words()


def test_the_ringed_piles_keep_their_labels_above_the_shade(take):
    player = take("rainbow-road")
    while "braid" not in [mark.pile for mark in player.scene.step.marks]:
        player.choose("Next")
    player.wait()
    outline = player.table.board.outline(Spot("braid", 1))
    foot = player.app.window.surface.subsurface(outline.move(0, outline.h * 0.3).scale_by(0.5, 0.3))
    assert pygame.mask.from_threshold(foot, SLATE, (12, 12, 12)).count() > 100
