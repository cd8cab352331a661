import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests import quick
from voice_battleship.support.process import set_up_process

set_up_process()  # as the game does, so nothing above may import numpy
NO_RELAYS = "none"  # on Windows, setting a variable to "" unsets it for any child process
os.environ["VOICE_BATTLESHIP_RELAYS"] = NO_RELAYS  # for fixtures that outlive a test, and so start first

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out whatever needs sound or a browser")


def pytest_configure(config):
    quick.is_on = config.getoption("quick")


def pytest_ignore_collect(collection_path):
    # There it is the game's own code, and no helper, that opens devices and starts synthesizers.
    return True if quick.is_on and collection_path == Path(__file__).with_name("sound") else None


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the settings or saves of whoever runs it."""
    monkeypatch.setenv("VOICE_BATTLESHIP_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_public_relays(monkeypatch):
    """Unset, this would mean the public relays. A test that wants some starts its own: see relays.py."""
    monkeypatch.setenv("VOICE_BATTLESHIP_RELAYS", NO_RELAYS)


@pytest.fixture
def ears():
    """With no model this fails, and does not skip: scripts/test fetches one."""
    from tests.ears import shared_ears

    return shared_ears()


@pytest.fixture(params=["alone", "with the encoder"])
def either_reader(request, monkeypatch):
    """Runs a test twice: the game must hold with its optional sentence encoder, and without."""
    from tests.ears import cached_extras

    if request.param != "alone":
        monkeypatch.setenv("VOICE_BATTLESHIP_EXTRAS", str(cached_extras()))
