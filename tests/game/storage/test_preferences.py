import json
import sqlite3
from contextlib import closing
from dataclasses import fields, replace

from hypothesis import given
from hypothesis import strategies as st
from storage_play import sql

from game.play.settings import Settings, Speed
from game.storage import preferences
from game.storage.places import FILE_NAME
from game.storage.schema import blank_database

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["fast", "klondike", ""]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["klondike", "draw", "x"]), inner),
    max_leaves=4,
)


def test_settings_are_kept(store, open_store):
    store.settings.speed, store.settings.fullscreen = Speed.FAST, True
    store.settings.favourites.append("spider")
    store.settings.game_options["klondike"] = {"draw": 1, "strict": True, "redeals": "unlimited"}
    store.save_settings()
    store.close()
    reopened = open_store().settings
    assert reopened == store.settings != Settings()
    assert reopened.speed is Speed.FAST


def test_a_glimpse_has_the_settings_and_makes_no_file(store, folder):
    assert preferences.glimpse(folder / "elsewhere" / FILE_NAME) == Settings()
    assert not (folder / "elsewhere").exists()
    store.settings.window_width = 900
    store.save_settings()
    store.close()
    assert preferences.glimpse(folder / FILE_NAME) == replace(Settings(), window_width=900)


@given(at=st.integers(0, 120) | st.integers(0, 20_000), junk=st.binary(min_size=1, max_size=200), cut=st.booleans())
def test_a_glimpse_of_a_damaged_file_neither_fails_nor_changes_it(tmp_path_factory, at, junk, cut):
    with closing(blank_database()) as db:
        preferences.save(db, {"volume": "5"})
        whole = db.serialize()
    damaged = whole[:at] + junk + (b"" if cut else whole[at + len(junk) :])
    (path := tmp_path_factory.mktemp("glimpse") / FILE_NAME).write_bytes(damaged)
    assert preferences.glimpse(path).cloth == Settings.cloth
    assert path.read_bytes() == damaged


def test_bad_values_fall_back_singly_and_unknown_keys_stay(store, folder, open_store):
    sql(
        folder,
        """INSERT INTO settings VALUES ('volume', '900'), ('speed', '"warp"'), ('muted', 'true'), ('cloth', '{'),
        ('window_width', 'true'), ('recent', '["spider", 4, "chess"]'), ('future', '1'),
        ('game_options', '{"klondike": {"draw": 1, "redeals": 9, "x": 1}, "chess": {}, "spider": 3}')""",
    )
    store = open_store()
    assert store.settings == replace(Settings(), muted=True, recent=["spider"], game_options={"klondike": {"draw": 1}})
    store.settings.volume = 1
    store.save_settings()
    store.close()
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        assert {("future", "1"), ("volume", "1")} <= set(db.execute("SELECT * FROM settings"))


def test_two_windows_keep_each_others_settings(open_store):
    one, other = open_store(), open_store()
    one.settings.volume, other.settings.muted = 5, True
    for store in one, other:
        store.save_settings()
        store.close()
    assert open_store().settings == replace(Settings(), volume=5, muted=True)


@given(JSON)
def test_any_stored_value_gives_settings_of_the_right_kinds(value):
    with closing(blank_database()) as db:
        preferences.save(db, {field.name: json.dumps(value) for field in fields(Settings)})
        settings = preferences.load(db)
    assert list(map(type, vars(settings).values())) == list(map(type, vars(Settings()).values()))
