import pytest

from tests.player import Player, in_battle
from voice_battleship.rules import Mode


@pytest.mark.parametrize("line", ["I'm Tom", "Hi, I am Tom.", "I\u2019m Tom"])
def test_an_introduction_is_asked_about(line):
    player = in_battle()
    assert player.type(line) == 'Is your name "Tom"?'
    assert player.type("yes") == "Hello, Tom. Your shot."


@pytest.mark.parametrize("line", ["I'm ready", "I'm lost", "it's Charlie", "Tom", "I'm playing Tom"])
def test_other_words_are_no_introduction(line):
    assert "name" not in in_battle().type(line)


def test_one_player_can_introduce_the_other():
    player = Player().open(Mode(two_players=True))
    player.type("her name is Zoltána")
    assert player.game.names == ("", "Zoltána")
