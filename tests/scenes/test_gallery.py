import pygame
import pytest

from game import GAMES, find_game
from game.deals import odds
from game.deals.good_play import GoodPlay
from game.decks import DECKS
from game.rules.parts.description import chosen_rules, sections
from scenes.gallery import GalleryScene, Tile
from scenes.title import TitleScene


@pytest.fixture
def player(start):
    player = start()
    player.choose("Play")
    return player


def tiles(player):
    return [widget.game.id for widget in player.scene.widgets if isinstance(widget, Tile)]


def test_the_title_leads_through_the_gallery_to_a_table_and_back(player):
    assert tiles(player) == [game.id for game in GAMES]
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


def test_filters_combine(player):
    player.choose("French")
    player.choose("Balanced")
    assert tiles(player) == ["klondike", "canfield", "cruel"]
    player.choose("Zodiac")
    assert "No game matches." in player.words()


def test_a_tile_gives_the_facts(player, monkeypatch):
    monkeypatch.setattr(odds, "good_play", lambda game: GoodPlay(41, 100))
    player.type("ponytail")
    game, text = find_game("ponytail"), player.screen_text()
    for fact in (game.summary, "Tarock · 2 packs · mostly skill", "2 redeals", "A good player wins 4 in 10"):
        assert fact in text


def test_favourites_recent_games_and_unfinished_ones_are_there_next_time(player, start):
    player.choose("Favourite", 1)
    player.choose("Klondike")
    player.click(player.at("stock"))
    player = start()
    assert player.widgets("Continue Klondike")
    player.choose("Play")
    assert tiles(player)[:2] == ["imperial-trumps", "klondike"] and "In progress" in player.screen_text()


def test_a_preset_chosen_in_the_gallery_is_dealt(player):
    player.choose("Options")
    player.choose("Vegas")
    player.choose("Deal with these")
    assert (player.session.game.options, player.session.score) == ({"redeals": 2}, -52)


def test_the_arrow_keys_reach_the_last_game(player):
    for _ in range(14):
        player.key(pygame.K_DOWN)
    player.wait()
    assert player.scene.scroller.window.contains(player.scene.shown_at(player.scene.focus))
    player.key(pygame.K_RETURN)
    assert player.session.game is GAMES[-1]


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
