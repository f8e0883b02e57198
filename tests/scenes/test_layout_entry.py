import pygame
import pytest
from sample_games import PEOPLES_SOLUTION

from game import GAMES, Move, find_game, last_position, read_record
from game.formats.boards import is_open
from game.play.layout_draft import LayoutDraft
from scenes import clipboard
from scenes.pages.card_picker import CardTile

FREECELL = find_game("freecell")
OPEN_GAMES = [game for game in GAMES if is_open(game)]


def from_menu(player, name):
    player.key(pygame.K_ESCAPE)
    player.choose(name)


def entering(start, name="freecell"):
    player = start(name, reduced_motion=True)
    from_menu(player, "Enter a layout")
    return player


def click_tile(player, written):
    tile = next(tile for tile in player.scene.widgets if isinstance(tile, CardTile) and str(tile.card) == written)
    player.click(tile.rect.center)


def click_pile(player, name):
    player.click(player.scene.board.extent(name).center)


def entered(player, name):
    return player.scene.draft.position.notation()[name]


def dealt_cards(position):
    return [card for name, cards in position.piles.items() if name[0] != "f" for card in cards]


def test_it_is_offered_where_one_deck_is_dealt_face_up(start):
    assert {"freecell", "pagat", "cruel", "black-hole"} < {game.id for game in OPEN_GAMES}
    assert not {"snake", "yukon", "golf", "pyramid"} & {game.id for game in OPEN_GAMES}
    player = start("klondike")
    player.key(pygame.K_ESCAPE)
    assert not player.widgets("Enter a layout") and not player.widgets("Copy for other programs")


@pytest.mark.parametrize("game", OPEN_GAMES, ids=repr)
def test_a_deal_is_entered_by_its_cards_alone(game):
    draft = LayoutDraft(game)
    for card in dealt_cards(game.deal(9)):
        draft.put(card)
    assert draft.record().start.notation() == game.deal(9).notation()


@pytest.mark.parametrize("name", ["freecell", "wicked"])
def test_a_deal_is_typed_and_played(start, name):
    player, deal = entering(start, name), find_game(name).deal(9)
    for row in (cards for pile, cards in deal.notation().items() if pile[0] == "t"):
        player.type(row.lower())
        player.key(pygame.K_RETURN)
    assert player.scene is player.table and player.session.layout.notation() == deal.notation()


def test_a_game_under_way_is_clicked_in(start):
    player = entering(start)
    position = last_position(read_record("#1\n" + PEOPLES_SOLUTION[: 3 * 62]))
    for pile, cards in position.notation().items():
        for written in cards.split()[-1:] if pile[0] == "f" else cards.split():
            if player.scene.draft.pile != pile:
                click_pile(player, pile)
            click_tile(player, written)
    player.choose("Play it")
    assert FREECELL.cards_home(position) > 10 and player.session.layout.notation() == position.notation()


def test_mistakes_are_named_and_mended(start):
    player = entering(start)
    player.type("th 9s 8d 9s")
    assert "The Nine of Spades is already on the table." in player.words()
    player.type("9x")
    assert "'9X' is not a card" in player.words()
    click_tile(player, "9S")
    player.type("9c")
    assert entered(player, "t1") == "10H 9C 8D"
    player.key(pygame.K_BACKSPACE)
    player.key(pygame.K_RIGHT)
    player.type("kd")
    player.key(pygame.K_UP)
    player.type("2c 3c")
    assert [entered(player, name) for name in ("t1", "t2", "c2", "c3")] == ["10H 8D", "KD", "2C", "3C"]

    player.key(pygame.K_ESCAPE)
    from_menu(player, "Enter a layout")
    assert entered(player, "t2") == "KD"
    player.choose("Clear")
    player.choose("Clear")
    assert "52 cards to go" in player.screen_text()


def test_a_layout_that_cannot_be_is_not_played(start):
    player = entering(start)
    *most, last = dealt_cards(FREECELL.deal(1))
    player.type(" ".join(map(str, most)))
    click_pile(player, "t1")
    player.type(str(last))
    player.choose("Play it")
    assert "The Ten of Clubs cannot have been dealt or played onto the Six of Spades" in player.words()


def test_freecell_is_copied_for_other_programs(start):
    player = start("freecell", 617)
    player.make(Move("t8", "t3"))
    from_menu(player, "Copy for other programs")
    player.choose("As standard notation")
    assert clipboard.get() == "Game #617\n83\n"
    from_menu(player, "Copy for other programs")
    player.choose("As a board")
    assert read_record(clipboard.get()).start.piles == player.session.position.piles


def test_a_dropped_board_is_of_the_game_on_the_table(start, tmp_path):
    player = start("bakers-game")
    (file := tmp_path / "stuck.board").write_text("\n".join(FREECELL.deal(5).notation().values()))
    player.send(pygame.Event(pygame.DROPFILE, file=str(file)))
    assert (player.session.game.id, player.pile("t1")) == ("bakers-game", FREECELL.deal(5).notation()["t1"])
