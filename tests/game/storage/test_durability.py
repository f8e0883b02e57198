from contextlib import closing

from game.storage.database import Database


def test_a_checkpoint_is_flushed_past_the_drives_cache(tmp_path):
    with closing(Database(tmp_path / "games.sqlite3", print)) as database:
        assert database.read(lambda db: db.execute("PRAGMA checkpoint_fullfsync").fetchone()) == (1,)
