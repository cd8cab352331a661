from contextlib import closing

import pytest

from voice_battleship.storage import Store


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def launch(home, warnings):
    """Makes a store as a fresh copy of the game would."""
    home.mkdir(exist_ok=True)
    stores = []

    def launch():
        stores.append(Store(warnings.append))
        stores[-1].open()
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def store(home, warnings):
    """One that has read nothing yet, so that a test can put files there first."""
    home.mkdir(exist_ok=True)
    with closing(Store(warnings.append)) as store:
        yield store
