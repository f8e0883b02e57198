import pytest

from game.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data ?#% ü"


@pytest.fixture
def open_store(folder):
    opened = []

    def open_one(place=folder):
        opened.append(Store(place))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
