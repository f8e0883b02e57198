"""The window speaks the system's language, the command line's or the player's, and changes at once."""

import pygame
import pytest
from made_up_language import MadeUp, stretched, untranslated
from player import keep_settings, playing
from screens import show

from game import Record, find_game, languages
from game.languages import current_language, set_language
from scenes.pages.settings import SettingsDialog
from scenes.picture import draw_table
from scenes.system_language import system_language
from scenes.ui.icons import Icon


@pytest.fixture(autouse=True)
def system(monkeypatch, tmp_path_factory):
    """Every language is offered, and is the made-up one. Returns a way to set what the system asks for."""
    (file := tmp_path_factory.mktemp("locale") / "any.mo").touch()
    monkeypatch.setattr(languages, "compiled_file", lambda language: file)
    monkeypatch.setattr(languages, "read_catalogue", lambda language, file: MadeUp(language))

    def ask_for(desktop=(), **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        locales = [{"language": language, "country": country} for language, country in desktop]
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)

    ask_for()
    return ask_for


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "vi_VN"}, "vi"),
        ({"LANG": "de_DE", "LC_MESSAGES": "vi_VN", "LC_ALL": "fr_FR@euro"}, "fr"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE", "LC_ALL": "C", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "it_IT", "desktop": [("de", "DE")]}, "en"),
        ({"LANG": "zh_TW.UTF-8"}, "zh"),
        ({"LANGUAGE": "zh_TW:en"}, "en"),
        ({"LANGUAGE": "zh_CN:en"}, "zh"),
        ({"desktop": [("ko", "KR"), ("ja", None), ("en", "US")]}, "ja"),
        ({"desktop": [("zh", "HK"), ("en", "GB")]}, "en"),
    ],
)
def test_the_systems_language(system, asked, spoken):
    system(**asked)
    assert system_language() == spoken


def test_the_flag_outranks_the_setting_for_one_run_and_the_setting_outranks_the_system(system, tmp_path):
    def spoken(**request):
        with playing(tmp_path, **request):
            return current_language().code

    system(LANG="fr_FR")
    assert spoken() == "fr"
    keep_settings(tmp_path, language="ja")
    assert [spoken(), spoken(language="es"), spoken()] == ["ja", "es", "ja"]


def choose_language(player, name):
    """As someone would who can read nothing but that name."""
    player.app.push(SettingsDialog(player.app))
    player.send()
    player.choose(next(tab.label for tab in player.scene.widgets if getattr(tab, "icon", None) is Icon.GLOBE))
    player.choose(name)
    player.key(pygame.K_ESCAPE)


def test_a_choice_is_kept_and_ends_the_flags_reign(system, tmp_path):
    system(LANG="fr_FR")
    with playing(tmp_path, language="es") as player:
        choose_language(player, "简体中文")
        assert current_language().code == "zh"
        assert player.app.window._window.title == stretched("Tarock Solitaire")
    with playing(tmp_path) as player:
        assert current_language().code == "zh"
        choose_language(player, stretched("System"))
        assert current_language().code == "fr"


@pytest.mark.parametrize("screen", ["title", "hint", "refusal", "watching", "lesson-exercise", "puzzle", "dead-end"])
def test_what_is_showing_changes_at_once(start, screen):
    player = start(reduced_motion=True)
    show(player, screen)
    choose_language(player, "Deutsch")
    assert untranslated(player.screen_text()) == set()


def test_the_words_on_the_cloth_change_too(start):
    def table(player):
        player.wait()
        return pygame.image.tobytes(player.app.window.surface.subsurface(0, 50, 1280, 600), "RGB")

    player = start("klondike", reduced_motion=True)
    english = table(player)
    choose_language(player, "Deutsch")
    assert english != table(player) == table(start("klondike"))


def test_a_picture_is_english_unless_a_language_is_asked_for(system):
    def picture():
        return pygame.image.tobytes(draw_table(Record(find_game("golf"), 1), (640, 360)), "RGB")

    english = picture()
    system(LANG="de_DE")
    assert picture() == english
    set_language("de")
    assert picture() != english
