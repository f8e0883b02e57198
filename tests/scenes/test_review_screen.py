"""The review screen, by mouse and keys. The worker is a stand-in that does the real work in this process."""

import pygame
import pytest
from sample_games import WINS, WRONG_SEVEN
from tables import Oracle

from game import Move, parse_move
from game.advice import hindsight
from game.deals.winnable import winning_line
from game.play.scheduler import Scheduler
from game.play.session import Help
from game.solver import Verdict, solve
from game.solver.worker import Answer
from scenes.pages.review.timeline import Timeline
from scenes.ui.widgets import Emphasis

MOVES = [*map(parse_move, WRONG_SEVEN.split()), *[parse_move("deal")] * 3]


@pytest.fixture(autouse=True)
def quick_judgement(monkeypatch):
    monkeypatch.setattr(hindsight, "LOOKALIKES", 1)


def played(start, moves, answer=None, game="klondike", deal=4):
    player = start(game, deal, size=(800, 450), reduced_motion=True)
    player.app.scheduler = Scheduler(Oracle(answer))
    player.app.scheduler.close = lambda: None
    for move in moves:
        player.table.controller.move(move)
    player.send()
    return player


def settled(player):
    player.wait_until(lambda: not player.scene.review.searching)
    player.send()
    return player.scene


def along_timeline(player, share):
    (track,) = (widget.rect for widget in player.scene.widgets if isinstance(widget, Timeline))
    return pygame.Vector2(track.x + track.w * share, track.centery) * player.scene.ruler.scale


def test_it_goes_to_the_losing_move_and_try_from_here_plays_on_with_help(start):
    player = played(start, MOVES)
    player.key(pygame.K_v)
    assert settled(player).place == 44
    for words in ("Move 45 lost the game", "Move the Seven of Diamonds onto the Eight of Spades.", "KEPT THE WIN"):
        assert words in player.words()
    player.choose("Try from here")
    assert (player.scene, player.session.moves, player.session.help) == (player.table, (*MOVES[:44],), {Help.REVIEW})


def test_seeing_the_winning_move_is_help_even_without_trying_from_there(start):
    player = played(start, MOVES)
    player.key(pygame.K_v)
    settled(player)
    player.key(pygame.K_ESCAPE)
    assert (player.session.cursor, player.app.store.resume("klondike").help) == (len(MOVES), {Help.REVIEW})


def test_the_timeline_follows_a_drag_and_the_keys_and_the_cards_follow_it(start):
    player = played(start, MOVES)
    player.key(pygame.K_v)
    scene = settled(player)
    player.press(along_timeline(player, 0.1))
    player.point(along_timeline(player, 0.5))
    assert scene.place == 24 and scene.board.position is player.session.steps[24].position
    player.point(along_timeline(player, 1.3))
    player.release(along_timeline(player, 1.3))
    places = [scene.place]
    for key in pygame.K_LEFT, pygame.K_PAGEUP, pygame.K_HOME, pygame.K_LEFT, pygame.K_RIGHT:
        player.key(key)
        places.append(scene.place)
    player.choose("To the losing move")
    assert [*places, scene.place] == [48, 47, 37, 0, 0, 1, 44]


def test_unknown_verdicts_give_a_range_and_no_blame(start):
    def answer(game, position):
        place = [step.position for step in player.session.steps].index(position)
        return Answer(Verdict.LOST if place >= 46 else Verdict.UNKNOWN if place > 30 else Verdict.WON, MOVES[:1])

    player = played(start, MOVES, answer)
    player.key(pygame.K_v)
    assert settled(player).place == 30
    assert "Lost between moves 31 and 46" in player.words() and "THAT LOST" not in player.words()
    assert player.widgets("Think for longer") and not player.session.help


def test_a_past_game_is_reviewed_from_the_history_and_never_replaces_a_deal_unasked(start):
    player = played(start, MOVES)
    player.app.go.deal(player.session.game, 5)
    player.send()
    player.key(pygame.K_SPACE)
    for name in "Menu", "Statistics":
        player.choose(name)
    player.choose("Review", 1)
    settled(player)
    player.choose("Try from here")
    assert "will count it as lost" in player.words()
    player.choose("Cancel")
    assert player.app.store.resume("klondike").number == 5
    player.choose("Try from here")
    player.choose("Play this one")
    assert (player.session.number, player.session.cursor, player.session.watched) == (4, 44, False)
    assert player.app.store.resume("klondike").help == {Help.REVIEW}


def test_a_win_is_compared_with_the_shortest_line_which_can_be_watched(start):
    player = played(start, [Move("t1", "c1"), *[Move("c1", "c2"), Move("c2", "c1")] * 3], game="freecell", deal=1)
    line = winning_line(player.session.game, 1)
    for move in solve(player.session.game, player.session.position).moves:
        player.session.won or player.table.controller.move(move)
    player.wait_until(lambda: player.widgets("Another deal"))
    player.choose("Review")
    shortest = settled(player).review.shortest
    assert player.scene.place == 0
    assert len(shortest) <= len(line) and f"in {player.session.cursor - len(shortest)} moves fewer" in player.words()
    player.choose("Watch the shortest")
    assert tuple(step.move for step in player.session.steps[1:]) == shortest
    assert player.app.store.statistics(None).won == 1


def test_trying_again_is_not_urged_after_a_win(start):
    record = WINS["bakers-dozen"]
    player = start(record=record)
    player.key(pygame.K_v)
    (button,) = player.widgets("Try from here")
    assert button.enabled and button.emphasis is Emphasis.PLAIN


def test_trying_on_is_not_urged_where_the_game_is_known_to_be_lost(start):
    player = played(start, MOVES)
    player.key(pygame.K_v)
    settled(player)
    assert player.widgets("Try from here")[0].emphasis is Emphasis.STRONG
    player.key(pygame.K_RIGHT)
    assert player.widgets("Try from here")[0].emphasis is Emphasis.PLAIN
