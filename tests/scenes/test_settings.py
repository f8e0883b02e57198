import pygame
import pytest
from listener import listening

from game.play.scoring import Scoring
from game.play.settings import Settings, TextSize
from scenes.pages.options import OptionsDialog
from scenes.pages.setting_kinds import Choice, Switch
from scenes.pages.setting_rows import PAGES
from scenes.pages.settings import SettingsDialog
from scenes.ui.frame import Frame
from scenes.ui.widgets import Button, Emphasis, Label, State

PREVIEW = pygame.Rect(830, 200, 380, 290)


def at_settings(start, page="cards", **settings):
    player = start(**settings)
    player.app.push(SettingsDialog(player.app, page))
    player.wait()
    return player


def controls(player, label):
    """The buttons on the line that has this label."""
    widgets = player.scene.widgets
    line = next(each.rect for each in widgets if isinstance(each, Label) and " ".join(each.lines) == label)
    return [each for each in widgets if isinstance(each, Button) and each.rect.top < line.centery < each.rect.bottom]


def change(player, label):
    """Click the first of a setting's choices that is not the chosen one."""
    button = next(each for each in controls(player, label) if each.emphasis is not Emphasis.STRONG)
    player.scene.scroller.reveal(button.rect)
    player.wait(0.5)
    player.click(pygame.Vector2(player.scene.shown_at(button).center) * player.scene.ruler.scale)


def preview(player):
    player.wait(1)
    return pygame.image.tobytes(player.app.window.surface.subsurface(PREVIEW), "RGB")


@listening()
@pytest.mark.parametrize("page", [page for page in PAGES if page != "language"])  # see test_choosing_a_language.py
def test_every_choice_can_be_changed_and_is_kept(start, page):
    player = at_settings(start, reduced_motion=True)
    title, rows = PAGES[page]
    player.choose(str(title))
    changed = {}
    for row in rows:
        if type(row) in (Choice, Switch) and row.shown(player.app):
            before = Settings(**vars(player.app.settings))
            change(player, str(row.label))
            changed[row.name] = getattr(player.app.settings, row.name)
            assert changed[row.name] != getattr(before, row.name)
    assert changed and changed.items() <= vars(start().app.settings).items()


@pytest.mark.parametrize(
    ("page", "labels"),
    [
        ("cards", ["Suit colours", "Index"]),
        ("table", ["Layout", "Clock", "Move count"]),
        ("assistance", ["Dim blocked cards"]),
        ("display", ["Size of text"]),
    ],
)
def test_the_preview_follows_each_change(start, page, labels):
    player = at_settings(start, page, reduced_motion=True)
    for label in labels:
        before = preview(player)
        assert preview(player) == before
        change(player, label)
        assert preview(player) != before, label


def test_the_keyboard_reaches_a_setting_and_has_it_explained(start):
    player = at_settings(start, "display")
    while player.scene.focus not in player.widgets("Largest"):
        player.key(pygame.K_TAB)
    assert "in the table's bar" in player.screen_text()
    player.key(pygame.K_RETURN)
    assert player.app.settings.text_size == "largest"
    assert player.scene.focus.label == "Largest"


def test_the_running_total_is_offered_only_with_vegas(start):
    player = start("klondike")
    player.app.push(OptionsDialog(player.app, player.session.game))
    player.wait()
    assert "Running total" not in player.screen_text()
    player.choose("Vegas")
    assert player.app.settings.scoring is Scoring.VEGAS
    assert "Running total" in player.screen_text()


def test_the_meaning_under_the_preview_says_which_setting_it_is_of(start):
    player = start()
    player.choose("Settings")
    player.choose("Assistance")
    assert "Dim blocked cards Cards that cannot move" in player.screen_text()


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "ja", "zh", "vi"])
def test_every_meaning_stays_on_the_sheet_in_the_largest_text(start, language):
    player = start(language=language, text_size=TextSize.LARGEST)
    player.app.push(dialog := SettingsDialog(player.app))
    player.send()
    frame, bottoms = Frame(dialog.size, text_scale=TextSize.LARGEST.scale), {}
    for row in (row for _, rows in PAGES.values() for row in rows):
        frame.text = lambda text, at, style, align=0, row=row: bottoms.update({row.name: at[1] + style.size})
        dialog._explained = row
        next(each for each in dialog.widgets if getattr(each, "paint", None) == dialog._draw_meaning).draw(
            frame, dialog.theme, State()
        )
    assert len(bottoms) > 20
    assert {name: bottom for name, bottom in bottoms.items() if bottom > dialog.sheet.bottom - 8} == {}
