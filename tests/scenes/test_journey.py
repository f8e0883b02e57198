"""The map, its seals and its gifts."""

import shutil
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pygame
import pytest
from devices import Finger
from proofs import faults, unpainted

from game import find_game
from game.deals.winnable import winnable_deals, winning_line
from game.decks import DECKS
from game.languages import offered_languages
from game.moves import DEAL
from game.play.session import Session
from game.progress.feats import feat_of
from game.progress.journey import Seal, stops
from scenes.art.gifts import gift_of
from scenes.art.journey_map import load_map
from scenes.journey import JourneyScene, SealButton, Stop
from scenes.journey_names import covered
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon

KLONDIKE, TRIPEAKS = find_game("klondike"), find_game("tripeaks")


def on_the_map(player):
    return {stop.label: stop.seals for stop in player.scene.widgets if isinstance(stop, Stop) and stop.seals}


def store_a_win(player, game):
    session = Session(game, winnable_deals(game)[0].number)
    session.play_together(winning_line(game, session.number))
    player.app.store.save(session)


def play_on(player, line):
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))  # so that nothing is drawn
    for move in line:
        if not player.session.won:
            player.make(move)
    player.wait()


@pytest.fixture
def at_feat(start):
    player = start(reduced_motion=True)
    player.choose("The journey")
    player.choose("TriPeaks")
    player.choose("Feat")
    return player


def test_the_road_passes_the_stops_in_order_and_each_deck_has_one_region_and_a_gift():
    chart = load_map()
    at = {stop.rect.topleft: stop.name for stop in chart.of_kind("stop")}
    road = [*chart.of_kind("road")[0].points, *chart.of_kind("crossing")[0].points[1:]]
    assert [at[point] for point in map(tuple, road) if point in at] == [game.id for game in stops()]
    regions = [deck.id for deck, _ in groupby(game.pack.deck for game in stops())]
    assert sorted(regions) == sorted(label.name for label in chart.of_kind("deck"))
    assert len({gift_of(deck) for deck in DECKS} - {None}) == len(regions)


def test_a_format_1_file_opens_with_its_wins_on_the_map(start, tmp_path):
    shutil.copy(Path(__file__).parent.parent / "fixtures" / "format-1.sqlite3", tmp_path / "games.sqlite3")
    player = start()
    player.choose("Journey to Canfield")
    assert on_the_map(player) == {"Klondike": {Seal.WIN}}
    player.key(pygame.K_ESCAPE)
    player.choose("Play")
    assert "2 wins" in player.screen_text()


def test_the_keys_reach_every_stop_and_its_seals(start):
    player = start()
    player.key(pygame.K_j)
    player.key(pygame.K_RIGHT)
    assert "2. Canfield" in player.words()
    for _ in range(2):
        player.key(pygame.K_PAGEUP)
    assert "50. Isshu Kaido" in player.words()
    player.key(pygame.K_TAB)
    player.key(pygame.K_TAB)
    assert isinstance(player.scene.focus, SealButton)
    player.key(pygame.K_PAGEUP)
    for key in (pygame.K_RETURN, pygame.K_TAB, pygame.K_RETURN):
        player.key(key)
    assert (player.session.game.id, player.session.slot) == ("unsun-kaido", "main")  # and no game is locked
    player.key(pygame.K_j)
    assert "49. Unsun Kaido" in player.words()


@pytest.mark.parametrize("size", [(1200, 700), (800, 500)])
def test_no_name_is_broken_within_a_word(start, size):
    player = start(size=size)
    player.choose("The journey")
    text = player.screen_text()
    assert [game.name for game in stops() if game.name not in text] == []


def test_a_game_that_is_not_on_the_map_opens_it_at_the_next_stop(start):
    player, stranger = start(), replace(TRIPEAKS, id="four-peaks")
    player.app.go.feat(stranger)
    player.app.go.journey(stranger)
    player.wait(0.1)
    assert isinstance(player.scene, JourneyScene) and player.scene.game is KLONDIKE


def test_the_table_says_whether_the_feat_stands(at_feat):
    player, limit = at_feat, feat_of(TRIPEAKS).limit
    play_on(player, [DEAL] * limit)
    assert f"no more than {limit} cards from the stock. So far: {limit} of {limit}." in player.words()
    player.make(DEAL)
    assert "the feat is lost unless you go back" in player.words()
    player.key(pygame.K_BACKSPACE)
    assert "So far: " in player.words()


def test_a_feat_has_a_saved_game_of_its_own(at_feat, start):
    at_feat.make(DEAL)
    at_feat.key(pygame.K_j)
    at_feat.choose("Win")
    play_on(at_feat, [DEAL] * 2)
    player = start()
    player.app.go.journey(TRIPEAKS)
    player.wait(0.1)
    player.choose("Feat, in progress")
    assert (player.session.number, player.session.moves) == (feat_of(TRIPEAKS).deal, (DEAL,))
    assert player.app.store.resume("tripeaks").moves == (DEAL, DEAL)


def test_help_spoils_the_try_even_after_quitting_but_not_the_next_one(at_feat, start):
    line = list(feat_of(TRIPEAKS).proof)
    at_feat.make(line[0])
    at_feat.key(pygame.K_h)
    at_feat.wait_until(lambda: "cannot earn the feat" in at_feat.words())
    player = start()
    player.app.go.feat(TRIPEAKS)
    player.wait()
    play_on(player, line[1:])
    assert player.app.store.journey().seals(TRIPEAKS) == {Seal.WIN}
    player.wait_until(lambda: player.wait(1) or "The feat is still to do" in player.words())
    player.choose("Try afresh")
    player.wait()
    player.make(line[0])
    player.key(pygame.K_h)
    player.wait_until(lambda: player.widgets("Try afresh"))
    player.choose("Try afresh")
    player.wait()
    assert not player.session.can_redo
    play_on(player, line)
    assert start().app.store.journey().seals(TRIPEAKS) == {Seal.WIN, Seal.FEAT}


def test_the_summary_names_the_gift(start):
    game = find_game("rainbow-road")
    player = start(game, reduced_motion=True)
    *most, last = winning_line(game, 1)
    player.session.play_together(most)
    player.table.controller.move(last)
    player.wait_until(lambda: player.wait(1) or "the Jade cloth is yours" in player.words(), 10)
    assert player.widgets("All games")


def test_a_finished_region_gives_its_gift_for_good(start):
    player = start()
    assert "dragon" not in player.app.looks.backs() and "jade" not in player.app.looks.cloths()
    for name in ("astral-kaido", "rainbow-road", "klondike"):
        store_a_win(player, find_game(name))
    player.app.store.reset_statistics(None)
    player = start()
    assert "jade" in player.app.looks.cloths() and "vienna" not in player.app.looks.backs()
    player.choose("Settings")
    player.choose("Dragon")
    assert player.app.face_style.back == "dragon"


@pytest.mark.parametrize("code", [language.code for language in offered_languages()])
def test_no_name_crosses_the_road_or_the_artwork(start, code):
    with unpainted():
        player = start(language=code, reduced_motion=True)
        player.app.go.journey()
        player.send()
    sheet, zoom = player.scene._sheet, player.scene._zoom
    for stop in (widget for widget in player.scene.widgets if isinstance(widget, Stop)):
        name = pygame.FRect([side / zoom for side in stop.name.rect.move(-sheet.x, -sheet.y)])
        assert covered(name) < 10, stop.label  # a corner of its box may touch
        assert stop.name.rect.colliderect(stop.rect.inflate(30, 30)), stop.label


def test_a_finger_sees_the_wins_of_a_game_that_has_options(start):
    player = start(reduced_motion=True)
    store_a_win(player, KLONDIKE)
    Finger(player).choose("Play")
    player.send()
    assert player.app.by_touch and "1 win" in player.screen_text() and not faults(player)


def test_a_feat_says_that_help_spoils_it_before_any_is_taken(at_feat):
    assert "from the stock. A hint or other help spoils the try." in at_feat.words()
    at_feat.make(DEAL)
    assert "So far: 1 of " in at_feat.words()


def stars(player):
    frame, icons = Frame(player.scene.size), []
    frame.icon = lambda icon, *place_and_look: icons.append(icon)
    player.scene.draw(frame)
    return [icon for icon in icons if icon in (Icon.STAR, Icon.FULL_STAR)]


def test_a_missed_feat_gets_no_gold_star(at_feat):
    store_a_win(at_feat, TRIPEAKS)  # so that nothing else is notable
    at_feat.app.store.take_new_achievements()
    at_feat.hint()
    play_on(at_feat, feat_of(TRIPEAKS).proof)
    at_feat.wait_until(lambda: at_feat.wait(1) or "The feat is still to do" in at_feat.words())
    assert stars(at_feat) == [Icon.STAR]


def test_a_win_over_par_gets_no_gold_star_for_that(start):
    number = winnable_deals(TRIPEAKS)[0].number
    player, line = start(TRIPEAKS, number, reduced_motion=True), winning_line(TRIPEAKS, number)
    player.app.deal_picker.proof = lambda game, start: line[1:]
    play_on(player, line)
    player.wait_until(lambda: player.wait(1) or "1 move over a par" in player.words(), 10)
    assert stars(player)[-2:] == [Icon.FULL_STAR, Icon.STAR]
