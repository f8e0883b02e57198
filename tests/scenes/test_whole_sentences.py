"""What is said is put together by what its parts are, and never by how their words came out."""

import json

import pytest
from pygame import FRect

from game.languages import current_catalogue, set_language
from game.storage.progress import SavedGame
from scenes.pages.statistics.transfer import _names
from scenes.ui.text import Ruler
from scenes.ui.widgets import Button

BAD_RECORDS = [
    {"game": "freecell", "deal": 1, "moves": ["t1-f1"]},
    {"game": "freecell", "deal": 1, "moves": ["nonsense"]},
    {"game": "freecell", "start": {"nowhere": "AS"}},
    {"game": "no such game", "deal": 1},
]


@pytest.mark.parametrize(("language", "stop"), [("en", "."), ("ja", "。")])
def test_a_cause_ends_with_one_stop_whether_it_is_a_clause_or_a_sentence(start, language, stop):
    player = start(language=language)
    for record in BAD_RECORDS:
        player.app.notices.dismiss()
        player.app.go.paste(json.dumps(record))
        assert player.notice.endswith(stop) and not player.notice.endswith(stop * 2), player.notice


def test_a_tip_that_happens_to_begin_with_its_label_does_not_replace_it():
    button = Button(FRect(), "Play", print, tip="Playing counts as help.")
    node = button.describe(Ruler(1))
    assert (node.name, node.detail) == ("Play", "Playing counts as help.")


def test_a_list_of_imported_games_agrees_with_its_last_name(monkeypatch):
    set_language("es")
    entry = current_catalogue().entry
    monkeypatch.setattr(current_catalogue(), "entry", lambda *key: "[i] Isla" if key[1] == "Golf" else entry(*key))
    try:
        saved = [SavedGame._make([None] * len(SavedGame._fields))._replace(game=game) for game in ("klondike", "golf")]
        assert str(_names(saved)) == "Klondike e Isla"
    finally:
        set_language("en")
