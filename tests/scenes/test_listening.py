"""Playing by ear, through real keys."""

import random
from dataclasses import replace
from types import MappingProxyType

import pygame
import pytest
from listener import listening
from player import keep_settings, playing
from proofs import unpainted
from sample_games import UNLUCKY
from tables import table

from game import GAMES, find_game, parse_move
from game.messages import tr
from game.play.settings import AutoPlay
from scenes.actions import ROW_ACTIONS, Action
from scenes.board.layout import Fan
from scenes.pages.setting_rows import PAGES
from scenes.pages.settings import SettingsDialog
from scenes.ui.widgets import Emphasis


@pytest.fixture
def ear():
    with listening() as ear, unpainted():
        yield ear


def hearing(player, ear, *keys, mod=0):
    ear.heard()
    for key in keys:
        player.key(key, mod)
    return ear.heard()


def test_one_key_turns_speech_on_anywhere_even_where_text_is_typed_and_it_is_kept(start, ear):
    player = start()
    player.app.go.gallery()
    assert hearing(player, ear, pygame.K_F3) == "" and "press F8" in player.notice
    assert "Speech is on" in (heard := hearing(player, ear, pygame.K_F8)) and "Klondike, button" in heard
    player = start()
    assert "Play, button" in ear.heard()
    assert hearing(player, ear, pygame.K_F8, pygame.K_TAB) == "Speech is off."


def test_cards_are_taken_refused_moved_and_taken_back_by_ear(start, ear):
    player = start("klondike", speech=True)
    player.lay(table("klondike", t1="#9C 5D", t2="6S", t3="6H")[1])
    assert hearing(player, ear, pygame.K_1) == "Row 1: Five of Diamonds, 1 face down."
    assert hearing(player, ear, pygame.K_1) == "Row 1: 1 face down, Five of Diamonds."
    assert hearing(player, ear, pygame.K_RETURN) == "You hold the Five of Diamonds. Places: Row 2."
    heard = hearing(player, ear, pygame.K_3, pygame.K_RETURN)
    assert player.notice and player.notice in heard and "Put back." in heard
    assert "in row 2. That uncovers the Nine of Clubs." in hearing(
        player, ear, pygame.K_RETURN, pygame.K_TAB, pygame.K_RETURN
    )
    assert hearing(player, ear, pygame.K_BACKSPACE).startswith("The move of the Five of Diamonds is undone.")


def test_the_same_words_are_said_as_often_as_they_are_asked_for(start, ear):
    player = start("klondike", speech=True)
    once = hearing(player, ear, pygame.K_s)
    assert once == "Waste: empty. Stock: 24 cards."
    assert hearing(player, ear, pygame.K_s, pygame.K_F4) == f"{once} {once}"
    assert hearing(player, ear, pygame.K_c) == "This game has no such piles."


def test_a_new_deal_and_the_way_back_from_a_lesson_are_heard(start, ear):
    player = start("klondike", speech=True)
    heard = hearing(player, ear, pygame.K_F2)
    assert heard.startswith(deal := f"Klondike, deal {player.session.number}.")
    assert hearing(player, ear, pygame.K_t).startswith("Learning Klondike. Step 1 of")
    assert hearing(player, ear, pygame.K_RETURN).startswith("Step 2 of")
    assert hearing(player, ear, pygame.K_ESCAPE).startswith(deal)


def test_a_hint_takes_the_focus_to_its_card(start, ear):
    player = start("freecell", speech=True, fair_hints=True)
    move = player.hint().move
    assert "Enter twice plays it." in ear.heard()
    hearing(player, ear, pygame.K_RETURN, pygame.K_RETURN)
    assert player.session.moves == (move,)


def test_a_verdict_is_said_when_it_changes_and_only_then(start, ear):
    player = start("klondike", speech=True, show_verdict=True)
    ear.heard()
    player.lay(table("klondike", **UNLUCKY)[1])
    player.wait_until(lambda: "can still be won" in " ".join(ear.said))
    player.make(parse_move("t7-t4"))
    player.wait_until(lambda: "cannot be won" in " ".join(ear.said))
    player.wait(1)
    heard = ear.heard()
    assert heard.count("can still be won") == heard.count("This game cannot be won") == 1


def test_a_long_page_is_begun_and_can_be_read_on_line_by_line(start, ear):
    player = start("braid", speech=True)
    opening = hearing(player, ear, pygame.K_F1)
    assert opening.startswith("Braid, dialog. The aim") and "Ctrl+Down reads on." in opening
    following = hearing(player, ear, pygame.K_DOWN, mod=pygame.KMOD_CTRL)
    assert following not in opening and following[:-1] in player.words()
    assert hearing(player, ear, pygame.K_UP, mod=pygame.KMOD_CTRL) in opening


def test_a_setting_is_heard_with_its_row_and_its_state(start, ear):
    player = start(speech=True)
    player.app.push(SettingsDialog(player.app, "display"))
    player.send()
    player.scene.move_focus(player.widgets("Reduced")[0])
    heard = hearing(player, ear, pygame.K_LSHIFT)
    assert heard.startswith("Motion. Reduced moves cards") and heard.endswith("Reduced, not chosen.")
    assert hearing(player, ear, pygame.K_RETURN) == "Chosen."


@pytest.mark.parametrize("page", PAGES)
def test_every_choice_among_the_settings_says_whether_it_is_the_chosen_one(start, ear, page):
    player = start(speech=True)
    player.app.push(SettingsDialog(player.app, page))
    player.send()
    marked = [widget for widget in player.scene.widgets if getattr(widget, "emphasis", None) is Emphasis.STRONG]
    assert len(marked) > 1 and all(widget.describe(player.scene.ruler).chosen for widget in marked)


def test_a_listener_who_uses_the_mouse_is_shown_what_it_points_at(start, ear):
    player = start("klondike", speech=True)
    player.point(player.at("t1"))
    player.wait(2)
    assert "Queen of Hearts" in player.table.explainer.words
    assert hearing(player, ear, pygame.K_RIGHT) == "Waste: empty."


@pytest.mark.parametrize(("engine", "cause"), [("missing", "prism"), ("crashes", "status 134")])
def test_if_speech_fails_the_game_says_so_and_plays_on(start, monkeypatch, tmp_path, engine, cause):
    monkeypatch.setenv("TEST_SPEECH", engine)
    player = start("klondike")
    player.key(pygame.K_F8)
    player.wait_until(lambda: not player.app.settings.speech)
    assert "Speech is on" not in player.notice
    player.send()
    assert "cannot speak" in player.notice
    player.key(pygame.K_SPACE)
    assert player.session.cursor == 1
    assert cause in (tmp_path / "errors.log").read_text()


def test_the_words_reach_the_speech_library_to_the_last(start, monkeypatch, tmp_path):
    player = start("klondike", language="de")
    monkeypatch.setenv("TEST_SPEECH", str(said := tmp_path / "said.txt"))
    said.touch()
    player.key(pygame.K_F8)
    player.key(pygame.K_F8)
    player.wait_until(lambda: said.read_text("utf-8").endswith(f"0.5 {tr('Speech is off.')}\n"))
    assert "F8" in said.read_text("utf-8")


def test_with_nobody_listening_no_scene_is_described(start, monkeypatch):
    player = start("klondike")
    monkeypatch.setattr(type(player.scene), "describe", None)
    monkeypatch.setattr("scenes.table.view.change_in_words", None)
    player.key(pygame.K_SPACE)
    player.wait()
    assert player.session.cursor == 1


# Hidden cards


@pytest.fixture(scope="module")
def fair_listener(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    keep_settings(folder, speech=True, reduced_motion=True, auto_play=AutoPlay.OFF, show_verdict=False)
    with listening() as ear, unpainted(), playing(folder, game=find_game("golf"), deal=1) as player:
        yield player, ear


def hidden_places(geometry, position):
    """By how the table is drawn: the cards that are face down, or under others in a squared pile."""
    for name, cards in position.piles.items():
        fan = geometry.rooms[name].fan
        shown = geometry.game.cards_drawn if fan is Fan.SPREAD else len(cards) if fan else 1
        yield from ((name, at) for at, card in enumerate(cards) if not card.face_up or at < len(cards) - shown)


def with_hidden_cards_swapped(geometry, position, chance):
    """Those on the foundations stay, since their order tells what they are."""
    places = [(name, at) for name, at in hidden_places(geometry, position) if not name.startswith("f")]
    piles = {name: list(cards) for name, cards in position.piles.items()}
    for (name, at), (other, there) in zip(places, chance.sample(places, len(places)), strict=True):
        piles[name][at] = position.piles[other][there].turned(position.piles[name][at].face_up)
    return replace(position, piles=MappingProxyType({name: tuple(cards) for name, cards in piles.items()}))


def all_that_can_be_had(player, ear, position):
    player.lay(position)
    ear.heard()
    readings = [action for action in player.scene.commentary.offers() if action not in ROW_ACTIONS[3:]]
    for action in [*readings, Action.UP, Action.READ_PILE]:
        player.app.perform(action)
        player.send(seconds=0)
    player.wait(2)  # for what a pause over a card shows
    return player.app.narrator.tree(player.scene), ear.heard()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_swapping_hidden_cards_changes_neither_the_tree_nor_the_speech(fair_listener, game):
    (player, ear), chance = fair_listener, random.Random(game.id)
    position = game.deal(chance.randrange(1, 10**6))
    player.app.go.deal(game, 1)
    player.send()
    for _ in range(2):
        swapped = with_hidden_cards_swapped(player.table.board.geometry, position, chance)
        tree, speech = all_that_can_be_had(player, ear, position)
        assert speech and all_that_can_be_had(player, ear, swapped) == (tree, speech)
        for _ in range(25):
            position = game.play(position, chance.choice(moves)) if (moves := game.legal_moves(position)) else position
