import pytest

from tests.player import in_battle


@pytest.fixture
def saved():
    """A game with one shot fired, at D4, as it would be saved."""
    player = in_battle()
    player.type("D4")
    return player.to_save
