import os
import sqlite3
import time
from contextlib import closing

from storage_play import begin, win

from game.storage.places import FILE_NAME


def test_nothing_that_is_stored_or_exported_changes_with_the_language(open_store, tmp_path, speak, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000.0)
    monkeypatch.setattr(os, "urandom", bytes)

    def files_after_play(name):
        store = open_store(tmp_path / name)
        win(store)
        begin(store, 1234567)
        store.take_new_achievements()
        store.export_csv(store.folder / "results.csv")
        store.export_progress(store.folder / "progress.tarock")
        title = store.tables()[0].title
        store.close()
        with closing(sqlite3.connect(store.folder / FILE_NAME)) as db:
            rows = list(db.iterdump())
        return title, rows, [(store.folder / file).read_bytes() for file in ("results.csv", "progress.tarock")]

    english_title, *english = files_after_play("en")
    speak("de", {("", "{game} ({preset})"): "{game}: {preset}", ("", "Klondike"): "Goldfluss"})
    german_title, *german = files_after_play("de")
    assert (english_title, german_title) == ("Klondike (Draw one)", "Goldfluss: Eine ziehen")
    assert german == english
