import pygame
import pytest
from sample_games import WINS

from game import Record, find_game, read_record, write_record
from game.formats.records import positions_of
from game.formats.starts import read_start
from game.play.scoring import Scoring
from scenes import clipboard

CTRL = pygame.KMOD_CTRL


def paste(player, text):
    clipboard.put(text)
    player.key(pygame.K_v, CTRL)
    player.wait()


def layout_of(game, position):
    return Record(game, 1, start=read_start(game, position.notation()))


@pytest.mark.parametrize("name", ["klondike", "braid", "spider"])
def test_a_layout_is_played_saved_and_shared_and_sets_no_record(start, name):
    won = WINS[name]
    middle = len(won.moves) // 2
    layout = layout_of(won.game, list(positions_of(won))[middle])
    player = start()
    paste(player, write_record(layout))
    assert "Your own layout" in player.screen_text() and not player.misplaced()
    player.make(won.moves[middle])
    reached = player.session.position

    player = start()
    player.choose(next(button.label for button in player.scene.widgets if "Continue" in getattr(button, "label", "")))
    assert player.session.position == reached
    player.key(pygame.K_c, CTRL | pygame.KMOD_SHIFT)
    assert read_record(clipboard.get()) == Record(won.game, 1, player.session.moves, layout.start)
    assert player.app.store.history(None, 10) == []


def test_a_won_layout_is_not_counted_and_pays_no_bet(start):
    game = find_game("klondike", {"redeals": 2})
    home = {
        f"f{place}": [f"{face.index}{suit.letter}" for face in suit.faces]
        for place, suit in enumerate(game.pack.suits, 1)
    }
    home["t1"] = [home["f1"].pop()]
    player = start(scoring=Scoring.VEGAS, vegas_total=True)
    paste(player, write_record(Record(game, 1, start=read_start(game, home))))
    player.click(player.at("t1"))
    player.wait(30)
    assert player.session.won and "not counted" in player.words()
    store = player.app.store
    assert (store.history(None, 10), store.vegas_total(), store.in_progress()) == ([], 0, [])


def test_a_layout_is_not_the_deal_whose_number_it_borrows(start):
    game = find_game("freecell")
    player = start(game)
    player.click(player.at("t1"))
    paste(player, write_record(layout_of(game, game.deal(2))))
    assert "Give up your deal?" in player.screen_text()
    player.choose("Play this one")
    player.key(pygame.K_h)
    player.wait_until(lambda: player.session.help)
    player.app.go.deal(game, 1)
    assert not player.session.help and player.session.started
