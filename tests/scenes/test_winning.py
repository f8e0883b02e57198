import re

import pygame
import pytest
from sample_games import WINS
from tables import table

from game import GAMES, Record, find_game
from game.moves import DEAL
from game.play.scoring import Scoring
from game.play.session import Session
from game.play.settings import AutoPlay
from game.storage.statistics import statistics_key
from scenes.board.celebrations import CELEBRATIONS
from scenes.board.layout import Fan
from scenes.table.summary import Summary
from scenes.table.victory import CelebrationScene
from scenes.ui.widgets import Drawing

ONE_OF_EACH_FAMILY = {record.game.family.id: record for record in WINS.values()}


def with_mouse(player, move):
    player.make(move)


def with_keys(player, move):
    keyboard = player.table.keyboard

    def tab_to(pile):
        for _ in range(len(player.table.board.geometry.rooms) + 1):
            if keyboard.in_use and keyboard.spot.pile == pile:
                return
            player.manager.step([pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)], 0)
        pytest.fail(f"Tab never reaches {pile}")

    if move == DEAL:
        player.key(pygame.K_SPACE)
        return
    tab_to(move.source)
    fan = player.table.board.geometry.rooms[move.source].fan
    for _ in range(move.count - keyboard.spot.depth):
        player.key({Fan.LEFTWARD: pygame.K_RIGHT, Fan.RIGHTWARD: pygame.K_LEFT}.get(fan, pygame.K_UP))
    player.key(pygame.K_RETURN)
    if player.table.hand.spot:  # a card that needs no target has gone already
        tab_to(move.target)
        player.key(pygame.K_RETURN)


def win(player, record, make=with_mouse):
    for made, move in enumerate(record.moves):
        if player.session.won:  # it has finished itself
            break
        assert player.session.cursor == made
        make(player, move)
        if player.table.hand.suits.question:
            make(player, move)
    player.wait_until(lambda: over(player))


def over(player):
    player.wait(0.5)
    return isinstance(player.scene, CelebrationScene | Summary)


def test_every_family_has_a_game_here():
    assert set(ONE_OF_EACH_FAMILY) == {game.family.id for game in GAMES}


@pytest.mark.parametrize("family", ONE_OF_EACH_FAMILY)
@pytest.mark.parametrize("make", [with_mouse, with_keys], ids=["mouse", "keys"])
@pytest.mark.sweep
def test_a_game_of_each_family_is_won(start, family, make):
    record = ONE_OF_EACH_FAMILY[family]
    player = start(record.game, record.deal, size=(1024, 640))
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))  # drawing every frame would only make this slow
    win(player, record, make)
    assert player.app.store.statistics(statistics_key(record.game)).won == 1


@pytest.mark.parametrize("earlier_wins", range(len(CELEBRATIONS)))
def test_a_click_skips_the_celebration_and_the_summary_deals_again(start, earlier_wins):
    record = WINS["bakers-dozen"]
    player = start(record.game, record.deal, size=(800, 500))
    player.app.wins_celebrated = earlier_wins
    win(player, record)
    assert type(player.scene.celebration) is CELEBRATIONS[earlier_wins]
    before = player.pixels()
    player.wait(1)
    assert player.pixels() != before
    player.click((400, 300))
    assert "You won" in player.words() and "You have won 1 of 1" in player.words()
    player.choose("Another deal")
    assert not player.session.started and player.session.number != record.deal


def test_finishing_somebody_elses_record_is_no_win(start):
    record = WINS["bakers-dozen"]
    player = start(record=Record(record.game, record.deal, record.moves[:-1]))
    player.make(record.moves[-1])
    player.wait_until(lambda: over(player))
    assert "not counted as a win" in player.words()
    assert player.app.store.statistics(None).won == 0


def test_the_home_count_keeps_pace_with_the_finish(start):
    player = start("freecell", auto_play=AutoPlay.SAFE)
    ranks = [*"KQJ", "10", *"98765432A"]
    rows = {f"t{row}": " ".join(rank + suit for rank in ranks) for row, suit in enumerate("CDHS", 1)}
    player.lay(table("freecell", **rows)[1])
    player.click(player.at("t1"))
    counts = []
    while not player.table.board.at_rest:
        counts.append(int(re.search(r"(\d+)/52", player.screen_text())[1]))
        player.send(seconds=0.2)
    assert player.session.won and counts == sorted(counts) and counts[0] < 3 and len(set(counts)) > 10
    assert player.table.view.step_shown is player.session.step


@pytest.mark.parametrize("scoring", [Scoring.STANDARD, Scoring.VEGAS])
def test_the_score_and_the_moves_keep_pace_too(start, scoring):
    game = find_game("klondike").with_options({"draw": 1, "redeals": 0})
    player = start(game, scoring=scoring)
    ranks = [*"KQJ", "10", *"98765432A"]
    rows = {f"t{row}": " ".join(rank + suit for rank in ranks) for row, suit in enumerate("CDHS", 1)}
    player.app.go.seat(Session(game, 1, scoring, table("klondike", **rows)[1]))
    player.wait(3)
    player.key(pygame.K_a)
    scores, moves = set(), set()
    while not player.table.board.at_rest:
        scores.add(re.search(r"(?:SCORE|VEGAS) (\S+)", player.screen_text())[1])
        moves.add(int(re.search(r"MOVES (\d+)", player.screen_text())[1]))
        player.send(seconds=0.2)
    assert player.session.won and len(scores) > 10
    assert min(moves) == 0 and max(moves) == player.session.step.move_count


def test_the_figures_keep_their_places_in_the_bar_at_a_win(start):
    def figures():
        return [widget.rect for widget in player.table.widgets if isinstance(widget, Drawing) and widget.rect.top == 0]

    record = WINS["bakers-dozen"]
    player = start(record=Record(record.game, record.deal, record.moves[:-1]), show_verdict=True)
    before = figures()
    player.make(record.moves[-1])
    assert player.session.won and figures()[: len(before)] == before and len(before) > 3
    assert [button.enabled for button in player.widgets("Solved")] == [False]


def test_the_bar_says_won_of_the_players_own_win(start):
    record = WINS["bakers-dozen"]
    player = start(record.game, record.deal, size=(800, 500), show_verdict=True, reduced_motion=True)
    win(player, record)
    assert {"Solved", "Won"} & {getattr(widget, "label", "") for widget in player.table.widgets} == {"Won"}
