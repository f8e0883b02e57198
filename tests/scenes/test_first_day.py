"""A newcomer's first day, with the mouse alone."""

from datetime import date

import pygame
from test_taking_lessons import take_to_the_end

from game import find_game
from game.deals.daily import DailyKind, daily_line
from game.deals.winnable import winning_line
from game.progress.feats import feat_of
from game.progress.journey import Seal
from game.progress.puzzles import daily_puzzle
from scenes.journey import SealButton
from scenes.table.summary import SummarySheet


def win(player, line):
    for move in line:
        if not player.session.won:  # it finishes itself
            player.send(seconds=0.5)
            player.make(move)
    assert player.session.won
    player.wait_until(lambda: player.wait(1) or isinstance(player.scene, SummarySheet), 30)


def earned(player):
    return [button.seal for button in player.scene.widgets if isinstance(button, SealButton) and button.earned]


def test_three_seals_a_daily_deal_and_a_puzzle(start):
    klondike, today = find_game("klondike"), date.today()
    player = start(size=(800, 500))
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))  # so that nothing is drawn
    player.choose("The journey")
    player.choose("Lesson")
    player.wait(3)
    take_to_the_end(player)
    player.wait_until(lambda: player.wait(1) or hasattr(player.scene, "sheet"), 30)
    player.choose("Close")
    assert earned(player) == [Seal.LESSON]

    player.choose("Win")
    win(player, winning_line(klondike, player.session.number))
    assert "The seal for a win is on your map" in player.words()
    player.choose("The journey")
    assert earned(player) == [Seal.LESSON, Seal.WIN]

    player.choose("Feat")
    win(player, feat_of(klondike).proof)
    assert "The feat is done" in player.words()
    player.choose("The journey")
    assert earned(player) == list(Seal)

    player.choose("Back")
    assert player.widgets("Journey to Canfield")
    player.choose("Daily deal")
    player.choose("Play", 2)
    win(player, daily_puzzle(today).lines[0])
    player.choose("Calendar")
    player.choose("Play")
    win(player, daily_line(player.session.game, player.session.number))

    player = start(size=(800, 500))
    assert player.app.store.journey().seals(klondike) == set(Seal)
    assert set(player.app.store.daily_results()) == {(today, DailyKind.PUZZLE), (today, DailyKind.CLASSIC)}
