"""Where things are kept: in the folder that the player has named, or else in the system's usual ones."""

from pathlib import Path

FILE_NAME = "games.sqlite3"
_OUR_FOLDER = "tarock-solitaire"


def data_folder(named: Path | None) -> Path:
    if named:
        return named
    from platformdirs import user_data_path

    return user_data_path(_OUR_FOLDER, appauthor=False)


def cache_folder(named: Path | None) -> Path:
    if named:
        return named / "cache"
    from platformdirs import user_cache_path

    return user_cache_path(_OUR_FOLDER, appauthor=False)
