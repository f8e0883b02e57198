import pygame
import pytest

from game import GAMES, find_game
from game.deals import odds
from game.deals.good_play import GoodPlay
from game.decks import DECKS
from game.rules.parts.description import chosen_rules, sections
from scenes.gallery import GalleryScene
from scenes.gallery_tile import Tile
from scenes.title import TitleScene


@pytest.fixture
def player(start):
    player = start()
    player.choose("Play")
    return player


def tiles(player):
    return [widget.game.id for widget in player.scene.widgets if isinstance(widget, Tile)]


def test_the_title_leads_through_the_gallery_to_a_table_and_back(player):
    assert tiles(player)[-len(GAMES) :] == [game.id for game in GAMES]
    player.choose("Imperial Trumps")
    assert player.session.game.id == "imperial-trumps"
    player.choose("Menu")
    player.choose("All games")
    assert isinstance(player.scene, GalleryScene)
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, TitleScene)
    player.choose("Quit")
    assert not player.app.running


def test_typing_searches_without_regard_to_accents(player):
    player.type("to tom")
    assert tiles(player) == ["the-way-of-shrimps"]
    player.key(pygame.K_RETURN)
    assert player.session.game.id == "the-way-of-shrimps"


def test_it_opens_with_three_shelves(player):
    assert player.words().startswith("Choose a game Start here Classics Two minutes Klondike")
    assert tiles(player)[0] == "klondike"
    assert tiles(player)[10 : -len(GAMES)] == ["pyramid", "golf", "tripeaks", "black-hole"]


@pytest.mark.parametrize(
    ("words", "first", "count"),
    [
        ("solitaire", "klondike", 50),
        ("Patience", "klondike", 50),
        ("tarot", "imperial-trumps", 22),
        ("poets", "isshu-kaido", 1),
        ("spider", "spider", 2),
        ("napoleon", "forty-thieves", 1),
        ("hopper", "grasshopper", 2),
    ],
)
def test_the_search_covers_other_names_decks_and_summaries(player, words, first, count):
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    player.type(words)
    assert (tiles(player)[0], len(tiles(player))) == (first, count)


def test_filters_combine(player):
    player.choose("French")
    player.choose("Up to 5 min")
    assert {"golf", "cruel", "black-hole"} < set(tiles(player)) and "klondike" not in tiles(player)
    player.choose("Hard")
    assert tiles(player) == ["black-hole"]
    player.choose("East Asian")
    assert "No game matches." in player.words()


def test_a_tile_gives_the_facts(player, monkeypatch):
    monkeypatch.setattr(odds, "good_play", lambda game: GoodPlay(41, 100))
    player.type("ponytail")
    game, text = find_game("ponytail"), player.screen_text()
    for fact in (game.summary, "Tarock · 2 packs · 2 redeals", "Easy · about 15 minutes", "wins 4 in 10"):
        assert fact in text


def test_favourites_recent_games_and_unfinished_ones_are_there_next_time(player, start):
    player.choose("Favourite", 1)
    player.choose("Klondike")
    player.click(player.at("stock"))
    player = start()
    assert player.widgets("Continue Klondike")
    player.choose("Play")
    assert tiles(player)[:2] == ["tripeaks", "klondike"] and "In progress" in player.screen_text()


def test_a_preset_chosen_in_the_gallery_is_dealt(player):
    player.choose("Game options")
    player.choose("Vegas")
    player.choose("Deal with these")
    assert (player.session.game.options, player.session.score) == ({"redeals": 2}, -52)


def test_the_arrow_keys_reach_the_last_game(player):
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    for key in [pygame.K_DOWN] * 20 + [pygame.K_RIGHT] * 3:
        player.key(key)
    player.wait()
    assert player.scene.scroller.window.contains(player.scene.shown_at(player.scene.focus))
    player.key(pygame.K_RETURN)
    assert player.session.game is GAMES[-1]


def test_the_keys_act_on_the_game_that_has_the_focus(player):
    player.key(pygame.K_RIGHT)
    player.key(pygame.K_d, pygame.KMOD_CTRL)
    assert player.app.settings.favourites == ["tripeaks"]
    player.type("spider")
    player.key(pygame.K_o, pygame.KMOD_CTRL)
    assert "Spider options" in player.words()


def test_every_rules_page_has_its_rules_advice_and_choices(player):
    player.send(pygame.Event(pygame.WINDOWMINIMIZED))
    for game in GAMES:
        player.type(game.name)
        player.key(pygame.K_F1)
        wanted = [game.advice, *(section.text for section in sections(game)), *chosen_rules(game)]
        assert [text for text in wanted if text not in player.words()] == []
        player.key(pygame.K_ESCAPE)
        player.key(pygame.K_ESCAPE)


def test_every_deck_has_a_page_with_all_its_cards(start):
    player = start(size=(800, 500))
    player.choose("Decks")
    for deck in DECKS:
        player.choose(deck.name)
        assert deck.status in player.words()
        shown = [str(widget.card) for widget in player.scene.widgets if hasattr(widget, "card")]
        assert shown == list(map(str, deck.cards()))


def test_the_tigers_page_does_not_pass_our_pictures_off_as_the_real_pack(start):
    player = start()
    player.choose("Decks")
    player.choose("Tigers")
    assert "The pictures are our own." in player.words()
